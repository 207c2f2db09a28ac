//! Lost for Words.
