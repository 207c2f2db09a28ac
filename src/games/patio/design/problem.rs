//! Why a design cannot be laid.

use crate::games::patio::ReadError;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("The patio dimensions are not big enough.")]
    TooSmall,
    #[error("Check {0}. {1}")]
    Range(&'static str, ReadError),
    #[error("A price is over $100000.00, or a pack does not hold 1 to 10000 stones.")]
    PriceOrPack,
    #[error("A patio has 3 to 100 corners, a setting for each edge, and at most 20 cut-outs.")]
    Counts,
    #[error("The notch must be smaller than the patio, both across and down.")]
    NotchTooLarge,
    #[error("Corners {0} and {1} are in the same place. Move one or remove it.")]
    RepeatedCorner(String, String),
    #[error("The outline crosses itself: {0} meets {1}.")]
    SelfCrossing(String, String),
    #[error("Cut-out {0} is outside the patio. Move it or remove it.")]
    CutoutOutside(usize),
    #[error("The curbs and cut-outs leave no room for pavers.")]
    NoRoom,
    #[error(
        "This takes about {0} pieces, and the limit is 250,000. Use larger stones, or plan the \
         patio in parts."
    )]
    TooManyPieces(String),
    #[error("The curves have more than 5,000 straight sections. Use longer curbs or fewer curves.")]
    TooManyChords,
    #[error(
        "Herringbone needs a paver at least 1 1/2 times as long as it is wide, so that the end of \
         one meets the side of the next. This one is {0}. Try a brick size."
    )]
    TooSquareForHerringbone(String),
    #[error(
        "Basketweave needs a paver as long as two or more side by side. This one is {size}, but \
         {count} side by side measure {across}, joints included. Try a brick size."
    )]
    NoSquareForBasketweave { size: String, count: i64, across: String },
}
