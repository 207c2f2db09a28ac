//! What a game tells the referee of its rooms.

use crate::games::{
    common::stored::Stored,
    room::{Fault, GRACE_SECONDS, MemberId, Placing, Progress, RoomGame},
};

/// What a referee needs from the world to answer one request.
#[derive(Debug, Clone, Copy)]
pub struct Context {
    /// Seconds on a clock that never goes back.
    pub now: u64,
    /// Fresh secure randomness: two parts for a token and one for a seed.
    pub entropy: [u64; 3],
    /// Whose share a new game or room counts against. `None` has no share to exceed.
    pub client: Option<u64>,
}

/// Who may make a move, and when.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MoveKind {
    /// The leader, between games. It goes to [`Table::set_up`].
    Setting,
    /// Any member, even before the first game: a seat, for one.
    Choice,
    /// Any member, in the game that they have on show.
    Play,
}

pub type MoveOf<T> = <<T as Table>::Game as RoomGame>::Move;
pub type ViewOf<T> = <<T as Table>::Game as RoomGame>::View;

/// One room's settings and its game, with their secrets.
///
/// The room has checked who may ask for what, and that a move is for the game in play and is not
/// a repeat. What is refused must change nothing.
pub trait Table: Sized {
    type Game: RoomGame;
    /// What all tables share, such as word lists.
    type Library;
    /// Its fields stand beside the room's own in a save, whose format it names. The default is the
    /// table of a new room.
    type Saved: Stored + Default;

    /// How long a game waits for a player whose connection has dropped.
    const WAIT_SECONDS: u64 = GRACE_SECONDS;

    /// Whether play among some of the members could reach it, as a save claims.
    fn is_sound(saved: &Self::Saved, is_member: impl Fn(MemberId) -> bool) -> bool;

    /// Any clock starts afresh.
    fn open(saved: Self::Saved, library: &Self::Library, now: u64) -> Result<Self, Fault>;

    /// It must be quick, as a server copies every table while nobody can move.
    fn save(&self) -> Self::Saved;

    fn kind(step: &MoveOf<Self>) -> MoveKind;

    fn set_up(&mut self, setting: &MoveOf<Self>, library: &Self::Library) -> Result<(), Fault>;

    /// How much the leader has uploaded, such as the words of a list.
    fn bulk(&self) -> usize {
        0
    }

    /// What that would be after a setting.
    fn bulk_after(&self, _setting: &MoveOf<Self>) -> usize {
        self.bulk()
    }

    /// In a room with more members than players, these come first.
    fn has_asked_to_play(&self, _member: MemberId) -> bool {
        false
    }

    fn start(&mut self, number: u32, players: &[MemberId], context: Context);

    fn play(&mut self, player: MemberId, step: &MoveOf<Self>, now: u64) -> Result<(), Fault>;

    /// Runs the clocks, and deals with players who have gone or been away too long. Says whether
    /// anything changed.
    fn advance(&mut self, is_present: impl Fn(MemberId) -> bool, now: u64) -> bool;

    /// The referee's page has reloaded, and cut off the other players. A game that cannot wait for
    /// them is dropped, with no result.
    fn call_off(&mut self);

    /// Of the game in play, or the last one.
    fn progress(&self) -> Option<Progress>;

    /// A player's result in that game if nobody made another move. `None` for a watcher.
    fn standing(&self, member: MemberId) -> Option<Placing>;

    /// `None` is someone who has left, and sees only the settings.
    fn view(&self, member: Option<MemberId>, now: u64) -> ViewOf<Self>;
}
