//! A Web Worker.

fn main() {}
