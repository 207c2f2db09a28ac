//! The face of a card, 100 units wide and 140 high.

use yew::prelude::*;

use super::symbol::{outline, symbol};
use crate::games::cards::{Card, Rank, Suit};

const STOCK: &str = r#"<rect class="stock" x="1" y="1" width="98" height="138" rx="9"/>"#;
const FRAME: &str = r#"<rect class="frame" x="30" y="10" width="40" height="120" rx="4"/>"#;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub card: Card,
}

/// A picture only: whatever holds it gives the card's name.
///
/// It is written as markup, which the browser parses several times as fast as Yew can build the
/// 200 shapes of a hand. Nothing from outside goes into it.
#[component]
pub fn Face(&Props { card }: &Props) -> Html {
    let (suit, rank) = (card.suit.name(), rank_text(card.rank));
    let width = if card.rank == Rank::TEN { "ten" } else { "" };
    let index = format!(r#"<text x="17" y="29" class="{width}">{rank}</text>"#);
    let index = both_ways(&(index + &pip(card.suit, 16, 45, "1")));
    let centre = match card.rank {
        Rank::ACE => pip(card.suit, 50, 70, "2.3"),
        rank if rank > Rank::TEN => court(rank),
        _ => pips(card),
    };
    let open = format!(r#"<svg class="face {suit}" viewBox="0 0 100 140" aria-hidden="true">"#);
    Html::from_html_unchecked(format!("{open}{STOCK}{centre}{index}</svg>").into())
}

/// A card as its rank and symbol, for lists and sentences.
pub fn chip(card: Card) -> Html {
    let class = classes!("card-chip", card.suit.name());
    html! {
        <span key={card.to_string()} {class} role="img" aria-label={card.name()}>
            {rank_text(card.rank)}{symbol(card.suit)}
        </span>
    }
}

fn rank_text(rank: Rank) -> String {
    if rank == Rank::TEN { "10".to_owned() } else { rank.letter().to_string() }
}

/// `shapes`, and the same upside down.
fn both_ways(shapes: &str) -> String {
    format!(r#"{shapes}<g transform="rotate(180 50 70)">{shapes}</g>"#)
}

fn pip(suit: Suit, x: u8, y: u8, scale: &str) -> String {
    format!(r#"<path d="{}" transform="translate({x} {y}) scale({scale})"/>"#, outline(suit))
}

fn pips(card: Card) -> String {
    // The heights of the pips in the two side columns, and of those between them.
    let (sides, middle): (&[u8], &[u8]) = match card.rank.value() {
        2 => (&[], &[38, 102]),
        3 => (&[], &[38, 70, 102]),
        4 => (&[38, 102], &[]),
        5 => (&[38, 102], &[70]),
        6 => (&[36, 70, 104], &[]),
        7 => (&[36, 70, 104], &[53]),
        8 => (&[36, 70, 104], &[53, 87]),
        9 => (&[30, 56, 84, 110], &[70]),
        _ => (&[30, 56, 84, 110], &[43, 97]),
    };
    let sides = sides.iter().flat_map(|&y| [(39, y), (61, y)]);
    let places = sides.chain(middle.iter().map(|&y| (50, y)));
    places.map(|(x, y)| pip(card.suit, x, y, if y > 70 { "-.8" } else { ".8" })).collect()
}

/// A double-ended figure, known by its hat and hair.
fn court(rank: Rank) -> String {
    let (hair, hat, trim) = match rank {
        Rank::KING => (
            "M39 33h22v13l-5 8-6 5-6-5-5-8z",
            "M39 34l-2-17 7.5 7L50 14l5.5 10 7.5-7-2 17z",
            "M42 45q8 3 8-1 0 4 8 1-1 8-8 13-7-5-8-13z",
        ),
        Rank::QUEEN => (
            "M50 27c-14 0-10 15-15 26q15 6 30 0c-5-11-1-26-15-26z",
            "M42 32l-4-11 7 3 5-8 5 8 7-3-4 11q-8-3-16 0z",
            "M47 46h6q-3 3.5-6 0z",
        ),
        _ => (
            "M40 32h20l3 16H37z",
            "M37 35q-2-12 13-12 16 0 13 12zM55 24q1-9 11-10 0 9-11 10z",
            "M47 46h6v1h-6z",
        ),
    };
    let path = |class: &str, outline: &str| format!(r#"<path class="{class}" d="{outline}"/>"#);
    let half = [
        path("", "M30 70q0-16 20-18 20 2 20 18z"),
        path("braid", "M39 56l11 12 11-12"),
        path("hair", hair),
        r#"<ellipse class="skin" cx="50" cy="41" rx="8" ry="10.5"/>"#.to_owned(),
        path("eyes", "M46.5 40v.5M53.5 40v.5"),
        path(if rank == Rank::KING { "hair" } else { "" }, trim),
        path(if rank == Rank::JACK { "" } else { "gold" }, hat),
    ];
    format!("{FRAME}{}", both_ways(&half.concat()))
}
