//! The score in all its forms: a corner of the felt, the end of a hand, the sheet, and the end of
//! the evening.

use veranda::{
    games::{
        cards::{Card, Rank},
        common::text::count,
        whist::{GameScore, HandScore, Play, RUBBER_BONUS, Seating, Sheet, Side},
    },
    ui::cards::{Face, SUITS},
};
use yew::prelude::*;

use crate::table::both;

pub fn corner(sheet: &Sheet, seating: &Seating) -> Html {
    let target = sheet.rules.target.points();
    let game = if sheet.rules.rubber {
        format!("Game {}, to", sheet.games.len())
    } else {
        "Game to".into()
    };
    html! { <><span>{format!("{game} {target} ")}</span>{both(seating, sheet.latest().totals())}</> }
}

/// What a finished hand scored. A single hand has no sheet.
pub fn summary(play: &Play, score: HandScore, sheet: Option<&Sheet>, seating: &Seating) -> Html {
    let (side, name) = (score.winner(), |side| seating.side(side));
    let (tricks, points) = (score.tricks[side as usize], score.odd_tricks(side));
    let claim = play.claimed_at().map(|at| {
        let table = play.table().rewound(at);
        let (claimant, left) = (table.turn(), table.cards_left(table.turn()));
        format!("{} claimed the last {left}. ", seating.seat(claimant))
    });
    let honours = Side::ALL.into_iter().find(|&side| score.honours[side as usize] > 0);
    let game = sheet.and_then(|sheet| Some((sheet, sheet.latest().winner?)));
    html! {
        <>
            if let Some((sheet, winner)) = game.filter(|(sheet, _)| sheet.winner().is_some()) {
                {ending(sheet, winner, seating)}
            } else if let Some((sheet, winner)) = game {
                <h2>{format!("{} wins game {}, {}", name(winner), sheet.games.len(), dashed(score.totals, winner))}</h2>
            } else {
                <h2>{format!("{} wins the hand", name(side))}</h2>
            }
            <p>
                {claim}
                {format!("{} took {tricks} tricks, for {}.", name(side), count(points.into(), "point"))}
                if let Some(side) = honours {
                    {format!(" {} scores {} for honours.", name(side), score.honours[side as usize])}
                }
            </p>
        </>
    }
}

/// The label of the button that deals again.
pub fn next(sheet: &Sheet) -> &'static str {
    if sheet.latest().winner.is_some() { "Next game" } else { "Next hand" }
}

/// `5–2`, with the count of `first` first.
fn dashed(counts: [u8; 2], first: Side) -> String {
    format!("{}–{}", counts[first as usize], counts[first.other() as usize])
}

fn ending(sheet: &Sheet, winner: Side, seating: &Seating) -> Html {
    let is_ours = seating.ours() != Some(winner.other());
    let ace = |(place, suit)| {
        html! { <span style={format!("--place:{place}")}><Face card={Card { rank: Rank::ACE, suit }} /></span> }
    };
    let games: Vec<_> = sheet.games.iter().map(|game| dashed(game.totals(), winner)).collect();
    html! {
        <div class={classes!("whist-ending", is_ours.then_some("won"))}>
            if is_ours {
                <div class="whist-aces" aria-hidden="true">{for SUITS.into_iter().enumerate().map(ace)}</div>
            }
            <h2>{format!("{} win the {}", seating.pair(winner), sheet.rules.contest())}</h2>
            <p>
                <b>{games.join(" · ")}</b>
                if let Some(points) = sheet.rubber_points() {
                    {format!(" A rubber of {}.", count(points.into(), "point"))}
                }
            </p>
        </div>
    }
}

/// `review` gives the way to the review of a hand, counted from 0.
pub fn sheet(sheet: &Sheet, seating: &Seating, review: &dyn Fn(usize) -> Html) -> Html {
    let sides = seating.sides();
    let points = |score: &HandScore, side: Side| {
        let (odd, honours) = (score.odd_tricks(side), score.honours[side as usize]);
        if honours > 0 { format!("{odd} + {honours}") } else { odd.to_string() }
    };
    let hand = |(number, score): (usize, &HandScore)| {
        html! {
            <tr>
                <th scope="row">{review(number)}</th>
                <td>{dashed(score.tricks, sides[0])}</td>
                {for sides.map(|side| html! { <td class="number">{points(score, side)}</td> })}
            </tr>
        }
    };
    let total = |label: String, counts: [u8; 2], winner: Option<Side>| {
        let cell = |side| {
            let class = classes!("number", (winner == Some(side)).then_some("won"));
            html! { <td {class}>{counts[side as usize]}</td> }
        };
        html! { <tr class="total"><th scope="row" colspan="2">{label}</th>{for sides.map(cell)}</tr> }
    };
    let game = |(number, game): (usize, &GameScore)| {
        let label = match sheet.worth(game) {
            _ if !sheet.rules.rubber => "Points".to_owned(),
            Some(worth) => format!("Game {number}, a {}", worth.name()),
            None => format!("Game {number}"),
        };
        html! {
            <tbody>
                {for (game.first_hand..).zip(&game.hands).map(hand)}
                {total(label, game.totals(), game.winner)}
            </tbody>
        }
    };
    let heading = |side: Side| {
        let name = |seat| html! { <bdi>{seating.name(seat)}</bdi> };
        html! { <th class="number">{for side.seats().map(name)}</th> }
    };
    html! {
        <>
            <table class="table whist-sheet">
                <thead><tr><th>{"Hand"}</th><th>{"Tricks"}</th>{for sides.map(heading)}</tr></thead>
                {for (1..).zip(&sheet.games).map(game)}
                if sheet.rules.rubber {
                    <tfoot>{total("Games won".to_owned(), sheet.games_won(), sheet.winner())}</tfoot>
                }
            </table>
            <p class="hint">
                {sheet.rules.explained()}
                if sheet.rubber_points().is_some() {
                    {format!(" A single is worth 1, a double 2, a treble 3 and the rubber {RUBBER_BONUS}. \
                              The losers’ game comes off.")}
                }
            </p>
        </>
    }
}
