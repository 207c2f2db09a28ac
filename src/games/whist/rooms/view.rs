//! A table of Whist as one member may see it.

use serde::{Deserialize, Serialize};

use crate::games::{
    cards::CardSet,
    room::{self, MemberId, Placing, Presence, Progress},
    whist::{FinishedHand, Level, Player, Players, Rules, Seat, Seating, Sheet, Table, Turn, View},
};

/// More than the longest rubber: three games to 7, at a point a hand.
const MOST_HANDS: usize = 40;

pub type RoomView = room::RoomView<TableView>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    /// Never Expert, whose second of thought for a card no referee can spare.
    pub bots: Level,
}

impl Default for Setup {
    fn default() -> Self {
        Self { rules: Rules::RUBBER, bots: Level::Club }
    }
}

/// Who sits North, East, South and West. A bot has a seat that nobody has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats(pub [Option<MemberId>; 4]);

impl Seats {
    pub fn at(self, seat: Seat) -> Option<MemberId> {
        self.0[seat as usize]
    }

    pub fn of(self, member: MemberId) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.at(seat) == Some(member))
    }

    /// With only these members. Those who have not chosen fill the free seats, the first two as
    /// partners.
    pub fn arranged(self, members: &[MemberId]) -> Self {
        let mut seats = Self(self.0.map(|member| member.filter(|it| members.contains(it))));
        for &member in members.iter().filter(|&&member| self.of(member).is_none()) {
            let order = [Seat::South, Seat::North, Seat::West, Seat::East];
            if let Some(free) = order.into_iter().find(|&seat| seats.at(seat).is_none()) {
                seats.0[free as usize] = Some(member);
            }
        }
        seats
    }

    pub(super) fn members(self) -> impl Iterator<Item = MemberId> + Clone {
        self.0.into_iter().flatten()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TableView {
    /// These two are for the next rubber.
    pub setup: Setup,
    pub seats: Seats,
    pub rubber: Option<RubberView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RubberView {
    pub number: u32,
    pub setup: Setup,
    pub seats: Seats,
    /// The seats that a bot is playing until their people return.
    pub stand_ins: Vec<Seat>,
    /// The seats whose people have yet to ask for the next hand.
    pub awaited: Vec<Seat>,
    /// Oldest first, with the hand on the table once it is over. All their cards have been seen.
    pub finished: Vec<FinishedHand>,
    pub table: Table,
    /// The member's own cards, and the only ones here that are not on a table.
    pub hand: CardSet,
}

impl RubberView {
    pub fn sheet(&self) -> Sheet {
        let hands = self.finished.iter().map(|hand| &**hand);
        Sheet::of(self.setup.rules, hands, !self.table.is_over())
    }

    pub fn turn(&self) -> Turn {
        let hand = self.finished.len().saturating_sub(self.table.is_over().into());
        Turn(hand, self.table.cards().len())
    }

    /// What a member knows when it is their turn.
    pub fn view_of(&self, member: MemberId) -> Option<View> {
        let is_on_turn = self.seats.at(self.table.turn()) == Some(member);
        View::of(self.table.clone(), self.hand).ok().filter(|_| is_on_turn)
    }
}

impl room::TableView for TableView {
    fn progress(&self) -> Option<Progress> {
        let rubber = self.rubber.as_ref()?;
        Some(Progress { number: rubber.number, is_over: rubber.sheet().winner().is_some() })
    }

    fn has_move(&self, player: MemberId) -> bool {
        self.rubber.as_ref().is_some_and(|rubber| rubber.view_of(player).is_some())
    }

    fn placing(&self, player: MemberId) -> Option<Placing> {
        let rubber = self.rubber.as_ref()?;
        let has_won = rubber.sheet().winner()? == rubber.seats.of(player)?.side();
        Some(if has_won { Placing::Won } else { Placing::Lost })
    }

    fn is_sound(&self) -> bool {
        let is_sound = |rubber: &RubberView| {
            let last = rubber.finished.last().map(|hand| hand.table());
            rubber.finished.len() <= MOST_HANDS
                && (!rubber.table.is_over() || last == Some(&rubber.table))
                && rubber.stand_ins.len().max(rubber.awaited.len()) <= Seat::ALL.len()
                && (rubber.hand & rubber.table.played()).is_empty()
                && MemberId::are_distinct(rubber.seats.members())
        };
        MemberId::are_distinct(self.seats.members()) && self.rubber.as_ref().is_none_or(is_sound)
    }
}

impl RoomView {
    /// As the next rubber would begin.
    pub fn next_seats(&self) -> Seats {
        let staying = self.members.iter().filter(|member| member.presence == Presence::Here);
        self.table.seats.arranged(&Vec::from_iter(staying.map(|member| member.id)))
    }

    /// `own` are the members at this screen.
    pub fn seating(&self, seats: Seats, bots: Level, own: &[MemberId]) -> Seating {
        let player =
            |member: Option<MemberId>| member.map_or(Player::Bot(bots), |_| Player::Person);
        Seating {
            players: Players(seats.0.map(player)),
            names: seats.0.map(|id| Some(self.member(id?)?.name.clone())),
            own: own.iter().filter_map(|&member| seats.of(member)).collect(),
            stand_ins: self
                .table
                .rubber
                .as_ref()
                .map(|it| it.stand_ins.clone())
                .unwrap_or_default(),
        }
    }
}
