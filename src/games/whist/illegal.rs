//! Why some cards are not a position of Whist.

use crate::games::cards::Card;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("a deal is 52 different cards, 13 to each player")]
    Deal,
    #[error("the card that sets trumps must be the dealer's")]
    TurnUp,
    #[error("the player on turn does not hold {0}")]
    NotHeld(Card),
    #[error("{0} does not follow suit")]
    Revoke(Card),
    #[error("the hand does not fit the cards played")]
    View,
    #[error("the hands do not make a game")]
    Game,
    #[error("only the player on lead can claim, and only tricks that cannot be lost")]
    Claim,
    #[error("the cards are not those of a finished hand")]
    Transcript,
}
