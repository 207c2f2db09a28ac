//! The face of a card, 1,000 units wide and 1,400 high.

use yew::prelude::*;

use super::{
    shapes::{self, place},
    symbol,
};
use crate::games::cards::{Card, Rank};

const CENTRE: (i32, i32) = (500, 700);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub card: Card,
}

/// A picture only: whatever holds it gives the card's name.
///
/// All shapes of one colour make one path, because a browser's work grows with the elements.
#[component]
pub fn Face(&Props { card }: &Props) -> Html {
    let suit = shapes::suit(card.suit);
    let (pips, figure) = match card.rank {
        Rank::ACE => (place(suit, CENTRE, 230), Html::default()),
        rank if rank > Rank::TEN => (String::new(), court(rank)),
        _ => (pips(card), Html::default()),
    };
    html! {
        <svg class={classes!("face", card.suit.name())} viewBox="0 0 1000 1400" aria-hidden="true">
            {figure}
            <path d={pips + &both_ways(suit, (155, 440))} />
            <path class="rank" d={both_ways(shapes::rank(card.rank), (155, 185))} />
        </svg>
    }
}

/// A card as its rank and symbol, for lists and sentences.
pub fn chip(card: Card) -> Html {
    let class = classes!("card-chip", card.suit.name());
    let rank = if card.rank == Rank::TEN { "10".to_owned() } else { card.rank.letter().into() };
    html! {
        <span key={card.to_string()} {class} role="img" aria-label={card.name()}>
            {rank}{symbol(card.suit)}
        </span>
    }
}

/// `shape` about a point, and again as the player opposite sees it.
fn both_ways(shape: &str, (x, y): (i32, i32)) -> String {
    place(shape, (x, y), 100) + &place(shape, (2 * CENTRE.0 - x, 2 * CENTRE.1 - y), -100)
}

fn pips(card: Card) -> String {
    // The heights of the pips in the two side columns, and of those between them.
    let (sides, middle): (&[i32], &[i32]) = match card.rank.value() {
        2 => (&[], &[380, 1020]),
        3 => (&[], &[380, 700, 1020]),
        4 => (&[380, 1020], &[]),
        5 => (&[380, 1020], &[700]),
        6 => (&[360, 700, 1040], &[]),
        7 => (&[360, 700, 1040], &[530]),
        8 => (&[360, 700, 1040], &[530, 870]),
        9 => (&[300, 560, 840, 1100], &[700]),
        _ => (&[300, 560, 840, 1100], &[430, 970]),
    };
    let sides = sides.iter().flat_map(|&y| [(390, y), (610, y)]);
    let pip = |(x, y)| place(shapes::suit(card.suit), (x, y), if y > CENTRE.1 { -80 } else { 80 });
    sides.chain(middle.iter().map(|&y| (CENTRE.0, y))).map(pip).collect()
}

fn court(rank: Rank) -> Html {
    html! {
        <>
            <rect class="frame" x="300" y="100" width="400" height="1200" rx="40" />
            for (class, half) in shapes::figure(rank) {
                <path {class} d={both_ways(&half, CENTRE)} />
            }
        </>
    }
}
