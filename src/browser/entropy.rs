//! Unpredictable seeds for the rules, which take all their randomness as arguments.

/// A fresh seed from the browser's cryptographic generator.
pub fn seed() -> u64 {
    // Every browser that runs WebAssembly has that generator, on plain HTTP too. Should one block
    // it, a game is better served by a weaker seed than by a panic.
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits())
}
