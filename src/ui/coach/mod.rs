//! The Five Letters coach.
