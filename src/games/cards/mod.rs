//! Cards, tricks and Whist.
