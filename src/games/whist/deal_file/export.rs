//! A hand as PBN.

use crate::games::{
    cards::Card,
    common::Date,
    whist::{Play, Seat, SeatedTrick, Seating},
};

/// Whist is written as the bridge that it amounts to: the dealer declares a contract of one, which
/// needs seven tricks and gives the lead to the dealer's left. `TurnUp` is a tag of our own.
pub fn to_pbn(play: &Play, seating: &Seating, date: Date) -> String {
    let (table, dealer) = (play.table(), play.table().dealer());
    let (year, month, day) = date.parts();
    let hands = [0, 1, 2, 3].map(|steps| play.deal().hand(dealer.after(steps)).to_string());
    let result = table.is_over().then(|| table.tricks_won(dealer.side()).to_string());
    let players = [Seat::West, Seat::North, Seat::East, Seat::South];
    let mut tags = vec![
        ("Event", "Whist".to_owned()),
        ("Site", "Veranda".to_owned()),
        ("Date", format!("{year}.{month:02}.{day:02}")),
        ("Board", "1".to_owned()),
    ];
    tags.extend(players.map(|seat| (seat.name(), seating.name(seat))));
    tags.extend([
        ("Dealer", dealer.letter().into()),
        ("Vulnerable", "None".to_owned()),
        ("Deal", format!("{}:{}", dealer.letter(), hands.join(" "))),
        ("Scoring", "?".to_owned()),
        ("Declarer", dealer.letter().into()),
        ("Contract", format!("1{}", table.trump())),
        ("Result", result.unwrap_or_else(|| "?".to_owned())),
        ("TurnUp", written(table.turn_up())),
        ("Play", dealer.left().letter().into()),
    ]);
    let tag = |(name, value): (&str, String)| {
        format!("[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
    };
    // A trick's columns are those of the first, whoever leads to it.
    let trick = |seated: SeatedTrick| {
        let of_seat = |steps| seated.plays().find(|play| play.0 == dealer.after(steps));
        [1, 2, 3, 4].map(|steps| of_seat(steps).map_or("-".into(), |it| written(it.1))).join(" ")
    };
    let head = ["% PBN 2.1", "%Content-type: text/x-pbn; charset=UTF-8"].map(str::to_owned);
    let end = (!table.is_over()).then(|| "*".to_owned());
    let lines = head.into_iter().chain(tags.into_iter().map(tag));
    lines.chain(table.tricks().map(trick)).chain(end).map(|line| line + "\r\n").collect()
}

/// PBN has the suit first.
fn written(card: Card) -> String {
    format!("{}{}", card.suit, card.rank.letter())
}
