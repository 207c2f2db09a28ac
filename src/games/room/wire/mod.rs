//! What the messages of every referee have in common, in a room or not.

mod envelope;
mod fault;
mod token;

pub use envelope::{Envelope, MAX_MESSAGE_BYTES, VERSION};
pub use fault::{Fault, FaultCode};
pub use token::Token;
