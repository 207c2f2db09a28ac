//! What a table is waiting for, and the ways to move it on.

use veranda::games::{
    cards::{Card, CardSet},
    whist::{Seat, View},
};
use yew::prelude::*;

/// What the table is waiting for.
#[derive(Clone, PartialEq)]
pub enum Stage {
    /// The learner to read this page of the lesson's introduction.
    Introduction(usize),
    /// The learner to read why the last trick went as it did.
    Explanation,
    /// The device to reach the next person.
    Handover(Seat),
    Person(View),
    /// The referee's answer to this card, or to a claim.
    Sending(Option<Card>),
    /// Another player's card, or a trick to be gathered.
    Pause,
    Over,
}

#[derive(Clone, PartialEq)]
pub struct Flow {
    pub stage: Stage,
    /// Whether the last trick is still on the table.
    pub lingers: bool,
    /// The seat at the near edge.
    pub near: Seat,
    /// That seat's cards, if they may be shown.
    pub hand: CardSet,
    pub play_card: Callback<Card>,
    pub claim: Callback<()>,
    /// Moves on from an introduction, an explanation or a handover.
    pub proceed: Callback<()>,
}
