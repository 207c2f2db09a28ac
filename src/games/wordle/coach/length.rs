//! The one word length that the coach knows.

pub const LENGTH: usize = 5;
