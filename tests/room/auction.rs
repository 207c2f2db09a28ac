//! The least that a game needs to be played in a room: each bids once, and the highest bid wins.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use veranda::games::{
    common::stored::Stored,
    room::{Context, Fault, MemberId, MoveKind, Placing, Progress, RoomGame, Table, TableView},
};

/// It has no secrets, so one type is the game, its table, its save and its view.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Auction {
    number: u32,
    /// Whoever goes without bidding has bid 0.
    bids: Vec<(MemberId, Option<u8>)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Bid {
    pub bid: u8,
}

impl Stored for Auction {
    const FORMAT: &'static str = "auction.save";
}

impl RoomGame for Auction {
    const TITLE: &'static str = "Auction";
    const ROUTE: &'static str = "#/auction";
    const WORKER: &'static str = "auction_referee";
    const ENDPOINT: &'static str = "ws/auction";
    const SEAT_FORMAT: &'static str = "auction.seat";
    const RECORD_FORMAT: &'static str = "auction.record";
    const PLAYERS: RangeInclusive<usize> = 2..=4;

    type Move = Bid;
    type View = Self;
    type Input = ();
}

impl TableView for Auction {
    fn progress(&self) -> Option<Progress> {
        let is_over = self.bids.iter().all(|(_, bid)| bid.is_some());
        (!self.bids.is_empty()).then_some(Progress { number: self.number, is_over })
    }

    fn has_move(&self, player: MemberId) -> bool {
        self.bids.contains(&(player, None))
    }

    fn placing(&self, player: MemberId) -> Option<Placing> {
        self.standing(player).filter(|_| TableView::progress(self).is_some_and(|it| it.is_over))
    }

    fn is_sound(&self) -> bool {
        true
    }
}

impl Table for Auction {
    type Game = Self;
    type Library = ();
    type Saved = Self;

    fn is_sound(saved: &Self, is_member: impl Fn(MemberId) -> bool) -> bool {
        saved.bids.iter().all(|&(player, _)| is_member(player))
    }

    fn open(saved: Self, (): &(), _now: u64) -> Result<Self, Fault> {
        Ok(saved)
    }

    fn save(&self) -> Self {
        self.clone()
    }

    fn kind(_: &Bid) -> MoveKind {
        MoveKind::Play
    }

    fn set_up(&mut self, _: &Bid, (): &()) -> Result<(), Fault> {
        Ok(())
    }

    fn start(&mut self, number: u32, players: &[MemberId], _: Context) {
        *self = Self { number, bids: players.iter().map(|&player| (player, None)).collect() };
    }

    fn play(&mut self, player: MemberId, &Bid { bid }: &Bid, _now: u64) -> Result<(), Fault> {
        let own = self.bids.iter_mut().find(|it| **it == (player, None));
        own.ok_or_else(|| Fault::not_allowed("You have bid."))?.1 = Some(bid);
        Ok(())
    }

    fn advance(&mut self, is_present: impl Fn(MemberId) -> bool, _now: u64) -> bool {
        let gone =
            self.bids.iter_mut().filter(|(player, bid)| bid.is_none() && !is_present(*player));
        gone.map(|(_, bid)| *bid = Some(0)).count() > 0
    }

    fn call_off(&mut self) {
        self.bids.clear();
    }

    fn progress(&self) -> Option<Progress> {
        TableView::progress(self)
    }

    fn standing(&self, member: MemberId) -> Option<Placing> {
        let (_, own) = self.bids.iter().find(|&&(player, _)| player == member)?;
        let is_best = *own > Some(0) && self.bids.iter().all(|(_, other)| other <= own);
        Some(if is_best { Placing::Won } else { Placing::Lost })
    }

    fn view(&self, member: Option<MemberId>, _now: u64) -> Self {
        member.map(|_| self.clone()).unwrap_or_default()
    }
}
