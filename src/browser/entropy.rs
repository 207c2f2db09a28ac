//! Unpredictable seeds for the rules, which take all their randomness as arguments.

use rand::SeedableRng;

use crate::games::common::SeededRng;

/// A generator whose numbers are fit to be keys.
pub fn generator() -> SeededRng {
    let mut bytes = [0; 32];
    bytes.chunks_mut(8).for_each(|part| part.copy_from_slice(&seed().to_le_bytes()));
    SeededRng::from_seed(bytes)
}

/// A fresh seed from the browser's cryptographic generator.
pub fn seed() -> u64 {
    // Every browser that runs WebAssembly has that generator, on plain HTTP too. Should one block
    // it, a game is better served by a weaker seed than by a panic.
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits())
}
