//! Before a room: choosing how to meet, or arriving by a friend's link.

mod arrival;
mod device;
mod handover;
mod name;
mod past;
mod server;
mod ways;

pub use arrival::arrival;
pub use ways::Start;
