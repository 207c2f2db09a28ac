//! Rooms, for any game: seats, names, leaders, invitations, resending and reconnecting.
//!
//! A game plugs in with [`RoomGame`] and [`Table`]. The [`RoomReferee`] holds its tables, and is the
//! same code in a Web Worker and in the server. A page's part in a room is a [`Meeting`], whose
//! [`Seat`]s each get a [`RoomView`]: the whole of what that member may see, and nothing else.
//!
//! All of them are state machines. Events go in, and what to send or store comes out.

mod client;
mod code;
mod fresh;
mod game;
mod link;
mod meeting;
mod name;
mod profile;
mod protocol;
mod reaction;
mod record;
mod referee;
mod saved;
mod seat;
mod signal;
mod view;
mod wire;

pub use client::{Carrier, Client, Order};
pub use code::{Code, CodeError};
pub use game::RoomGame;
pub use link::{RoomLink, RoomLinkError, address_in};
pub use meeting::{
    Change, Effect, Event, LineEvent, LineId, Meeting, Remedy, Stage, Stop, TabMessage, Target,
};
pub use name::{Name, NameError};
pub use profile::{IceServer, PUBLIC_STUN, Profile, RefereeChoice};
pub use protocol::{Action, Entry, Reply, Request};
pub use reaction::Reaction;
pub use record::Record;
pub use referee::{
    Context, Exceeded, FromWorker, LinkId, Load, MoveKind, RoomLimits, RoomReferee, SavedRooms,
    Shares, Table, ToWorker,
};
pub use saved::{Place, SavedSeat, SeatUpdate};
pub use seat::{Heard, Seat};
pub use signal::{Role, Signal, SignalError, Ticket};
pub use view::{
    CAPACITY, GRACE_SECONDS, MemberId, MemberView, Placing, Presence, Progress, RoomView,
    TableView, You,
};
pub use wire::{Envelope, Fault, FaultCode, MAX_MESSAGE_BYTES, Token, VERSION};
