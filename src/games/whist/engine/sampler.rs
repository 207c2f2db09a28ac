//! Deals the unseen cards in ways that agree with the play so far.

use rand::RngExt;

use crate::games::{
    cards::{Card, CardSet},
    common::SeededRng,
    whist::{Seat, TRICKS, View},
};

/// Draws every consistent layout with the same chance, and never has to reject one.
///
/// It counts the ways to finish the deal from each point, and gives each card to a seat in
/// proportion to the ways that this leaves.
pub struct Sampler {
    /// Only the viewer's own is filled.
    hands: [CardSet; 4],
    others: [Seat; 3],
    may_hold: [CardSet; 3],
    room: Room,
    cards: Vec<Card>,
    /// `ways[n][a][b]`: the ways to deal the first `n` cards with `a` of them going to the first
    /// other seat, `b` to the second and the rest to the third. At most 3³⁹, under 2⁶².
    ways: Vec<[[u64; TRICKS + 1]; TRICKS + 1]>,
}

/// How many more cards each of the other three seats takes.
type Room = [usize; 3];

impl Sampler {
    /// `None` when no layout fits, as after a revoke.
    pub fn new(view: &View) -> Option<Self> {
        let others = [1, 2, 3].map(|steps| view.seat().after(steps));
        let mut hands = [CardSet::EMPTY; 4];
        hands[view.seat() as usize] = view.hand();
        let mut sampler = Self {
            hands,
            others,
            may_hold: others.map(|seat| view.may_hold(seat)),
            room: others.map(|seat| view.table().cards_left(seat)),
            cards: view.unseen().iter().collect(),
            ways: vec![[[0; TRICKS + 1]; TRICKS + 1]; view.unseen().len() + 1],
        };
        sampler.ways[0][0][0] = 1;
        for count in 1..=sampler.cards.len() {
            for a in 0..=TRICKS.min(count) {
                for b in 0..=TRICKS.min(count - a) {
                    let ways = sampler.ways_by_seat([a, b, count - a - b]);
                    sampler.ways[count][a][b] = ways.iter().sum();
                }
            }
        }
        (sampler.layouts() > 0).then_some(sampler)
    }

    /// How many layouts agree with the play.
    pub fn layouts(&self) -> u64 {
        self.ways[self.cards.len()][self.room[0]][self.room[1]]
    }

    /// The hands of North, East, South and West.
    pub fn draw(&self, rng: &mut SeededRng) -> [CardSet; 4] {
        let (mut hands, mut room) = (self.hands, self.room);
        let mut layout = rng.random_range(0..self.layouts());
        for &card in self.cards.iter().rev() {
            let ways = self.ways_by_seat(room);
            let mut other = 0;
            while layout >= ways[other] {
                layout -= ways[other];
                other += 1;
            }
            room[other] -= 1;
            let hand = &mut hands[self.others[other] as usize];
            *hand = hand.with(card);
        }
        hands
    }

    /// The ways to fill `room` from the first cards, by the seat that gets the last of them.
    fn ways_by_seat(&self, room: Room) -> [u64; 3] {
        let last = room.iter().sum::<usize>() - 1;
        [0, 1, 2].map(|other| {
            if room[other] == 0 || !self.may_hold[other].contains(self.cards[last]) {
                return 0;
            }
            let mut rest = room;
            rest[other] -= 1;
            self.ways[last][rest[0]][rest[1]]
        })
    }
}
