//! What seats and sides are called, which depends on who is looking.

use super::{Names, Player, Players, Seat, Side};
use crate::games::room::Name;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Seating {
    pub players: Players,
    /// Indexed by [`Seat`].
    pub names: [Option<Name>; 4],
    /// The seats of those who look at this screen.
    pub own: Vec<Seat>,
    /// The seats that a bot is playing until their people return.
    pub stand_ins: Vec<Seat>,
}

impl Seating {
    /// For a table at which everybody shares one device.
    pub fn new(players: Players, names: &Names) -> Self {
        let mut taken = Vec::new();
        let names = Seat::ALL.map(|seat| {
            let name = names.at(seat)?.unlike(&Vec::from_iter(&taken));
            taken.push(name.clone());
            Some(name)
        });
        Self { players, names, own: players.people(), stand_ins: Vec::new() }
    }

    /// The only seat of this screen, which can then be called "you".
    pub fn you(&self) -> Option<Seat> {
        if let [seat] = self.own[..] { Some(seat) } else { None }
    }

    /// The side of everybody at this screen, if they are all on one.
    pub fn ours(&self) -> Option<Side> {
        let side = self.own.first()?.side();
        self.own.iter().all(|seat| seat.side() == side).then_some(side)
    }

    pub fn is_bot(&self, seat: Seat) -> bool {
        self.players.at(seat) != Player::Person || self.stand_ins.contains(&seat)
    }

    /// The player's name, or else the seat's.
    pub fn name(&self, seat: Seat) -> String {
        self.names[seat as usize].as_ref().map_or_else(|| seat.name().to_owned(), Name::to_string)
    }

    /// The same, or `You`.
    pub fn seat(&self, seat: Seat) -> String {
        if self.you() == Some(seat) { "You".to_owned() } else { self.name(seat) }
    }

    /// `You play` or `West plays`.
    pub fn does(&self, seat: Seat, verb: &str) -> String {
        let ending = if self.you() == Some(seat) { "" } else { "s" };
        format!("{} {verb}{ending}", self.seat(seat))
    }

    /// What goes under a seat's name.
    pub fn role(&self, seat: Seat) -> &'static str {
        let is_named = self.names[seat as usize].is_some();
        match (self.you(), self.players.at(seat)) {
            _ if self.stand_ins.contains(&seat) => "Stand-in",
            (Some(you), _) if you == seat => seat.name(),
            (Some(you), _) if you == seat.partner() => "Partner",
            (_, Player::Bot(level)) => level.bot(),
            (_, Player::Person) if is_named => seat.name(),
            (_, Player::Person) => "",
        }
    }

    /// Both sides, ours first.
    pub fn sides(&self) -> [Side; 2] {
        let first = self.ours().unwrap_or(Side::NorthSouth);
        [first, first.other()]
    }

    /// For the subject of a sentence, in the singular.
    pub fn side(&self, side: Side) -> String {
        match side.seats().into_iter().find_map(|seat| self.names[seat as usize].as_ref()) {
            _ if self.ours() == Some(side) => "Your side".to_owned(),
            Some(name) => format!("{name}’s side"),
            None => side.name().to_owned(),
        }
    }

    /// For a column or a corner of the table.
    pub fn side_briefly(&self, side: Side) -> &'static str {
        match self.ours() {
            Some(ours) if ours == side => "Us",
            Some(_) => "Them",
            None => ["N–S", "E–W"][side as usize],
        }
    }

    /// `You and North`, or `Ann and Ben`.
    pub fn pair(&self, side: Side) -> String {
        let mut seats = side.seats();
        seats.sort_by_key(|&seat| self.you() != Some(seat));
        format!("{} and {}", self.seat(seats[0]), self.seat(seats[1]))
    }
}
