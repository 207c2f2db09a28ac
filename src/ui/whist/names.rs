//! What the page calls seats and sides, which depends on where the people sit.

use veranda::games::whist::{Player, Players, Seat, Side};

pub fn seat(players: Players, seat: Seat) -> &'static str {
    if players.only_person() == Some(seat) { "You" } else { seat.name() }
}

/// `You play` or `West plays`.
pub fn does(players: Players, who: Seat, verb: &str) -> String {
    let ending = if players.only_person() == Some(who) { "" } else { "s" };
    format!("{} {verb}{ending}", seat(players, who))
}

/// What goes under a seat's name.
pub fn role(players: Players, seat: Seat) -> &'static str {
    match (players.only_person(), players.at(seat)) {
        (Some(you), _) if you == seat => seat.name(),
        (Some(you), _) if you == seat.partner() => "Partner",
        // A bare "Club" would read as the suit.
        (_, Player::Bot(level)) => ["Casual bot", "Club bot", "Expert bot"][level as usize],
        (_, Player::Person) => "",
    }
}

/// Both sides, the people's first.
pub fn sides(players: Players) -> [Side; 2] {
    let first = players.against_bots().map_or(Side::NorthSouth, |(side, _)| side);
    [first, first.other()]
}

/// For the subject of a sentence, in the singular.
pub fn side(players: Players, side: Side) -> &'static str {
    match players.against_bots() {
        Some((ours, _)) if ours == side => "Your side",
        _ => side.name(),
    }
}

/// For a column or a corner of the table.
pub fn side_briefly(players: Players, side: Side) -> &'static str {
    match players.against_bots() {
        Some((ours, _)) if ours == side => "Us",
        Some(_) => "Them",
        None => ["N–S", "E–W"][side as usize],
    }
}
