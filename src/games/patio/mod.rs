//! The patio planner.
