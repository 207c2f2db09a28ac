//! The WebSocket to a Five Letters server.
