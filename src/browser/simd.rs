//! Whether this browser runs WebAssembly's vector instructions.

use js_sys::{Uint8Array, WebAssembly};

/// A module of one function, `(func (drop (i8x16.splat (i32.const 0))))`.
const PROBE: &[u8] =
    b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x0A\x09\x01\x07\0\x41\0\xFD\x0F\x1A\x0B";

pub fn is_supported() -> bool {
    WebAssembly::validate(&Uint8Array::from(PROBE)).unwrap_or(false)
}
