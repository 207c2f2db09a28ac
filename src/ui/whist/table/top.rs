//! The felt and the hands, as both the game and the review draw them.

use veranda::{
    games::{
        cards::{Card, CardSet},
        whist::{Seat, SeatedTrick, Seating, Side, Table},
    },
    ui::cards::{Place, SUITS, chip, felt, trumps_corner},
};
use yew::prelude::*;

pub struct TableTop<'a> {
    pub table: &'a Table,
    pub trick: SeatedTrick<'a>,
    pub seating: &'a Seating,
    pub near: Seat,
    pub on_turn: Option<Seat>,
}

impl TableTop<'_> {
    /// The felt with trumps, the dealer and the tricks in three corners, and `fourth` in the last.
    pub fn with_corners(&self, fourth: Html) -> Html {
        let table = self.table;
        let tricks = Side::ALL.map(|side| table.tricks_won(side));
        self.draw(html! {
            <>
                {trumps_corner(table.trump())}
                <p class="corner end"><span>{"Tricks "}</span>{both(self.seating, tricks)}</p>
                <p class="corner start low">
                    <span><bdi>{self.seating.seat(table.dealer())}</bdi>{" turned "}</span>
                    <b>{chip(table.turn_up())}</b>
                </p>
                <p class="corner end low">{fourth}</p>
            </>
        })
    }

    pub fn draw(&self, corners: Html) -> Html {
        let place = |seat| Place {
            name: self.seating.seat(seat),
            detail: self.seating.role(seat).to_owned(),
            card: self.trick.plays().find(|&(player, _)| player == seat).map(|(_, card)| card),
            held: (seat != self.near).then(|| self.table.cards_left(seat)),
            on_turn: self.on_turn == Some(seat),
            wins: self.trick.winner() == Some(seat),
        };
        felt([0, 1, 2, 3].map(|steps| place(self.near.after(steps))), corners)
    }
}

/// `Us 3` and `Them 2`, from counts that are indexed by [`Side`].
pub fn both(seating: &Seating, counts: [u8; 2]) -> Html {
    let part = |side| format!("{} {} ", seating.side_briefly(side), counts[side as usize]);
    html! {
        <b class="whist-pair">
            {for seating.sides().map(|side| html! { <span>{part(side)}</span> })}
        </b>
    }
}

/// A hand in the order that it is held: by suit, with the highest card of each first.
pub fn sorted(hand: CardSet) -> impl Iterator<Item = Card> {
    SUITS.into_iter().flat_map(move |suit| hand.in_suit(suit).iter().rev())
}
