//! Five Letters.
