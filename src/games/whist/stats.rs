//! Results against the bots.

use serde::{Deserialize, Serialize};

use super::{BOOK, Deal, Level, Occasion, Players, Session};
use crate::games::common::{Date, Streak, stored::Stored};

/// How many hands are remembered as counted: more than the longest game has.
const DEALS_KEPT: usize = 32;

/// Results against one level.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub games: u32,
    pub games_won: u32,
    pub hands: u32,
    pub hands_won: u32,
    pub tricks: u32,
}

impl Record {
    /// The mean tricks a hand, to one decimal place.
    pub fn mean_tricks(self) -> Option<String> {
        let hands = u64::from(self.hands);
        let tenths = (u64::from(self.tricks) * 10 + hands / 2).checked_div(hands)?;
        Some(format!("{}.{}", tenths / 10, tenths % 10))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    /// Indexed by [`Level`].
    records: [Record; 3],
    /// The tricks taken on the first finish of each daily deal.
    dailies: Vec<(Date, u8)>,
    /// The deals of the latest hands of games, newest first. Two tabs can hold the same hand.
    #[serde(default)]
    counted: Vec<Deal>,
}

impl Stored for Stats {
    const FORMAT: &'static str = "whist.stats";
}

impl Stats {
    /// Counts the hand that has just ended. Practice, the lesson, a deal that was finished
    /// before, and a table that is not people against bots count for nothing.
    pub fn count(&mut self, session: &Session, players: Players) {
        let (Some(score), Some((side, level))) = (session.score(), players.against_bots()) else {
            return;
        };
        let tricks = score.tricks[side as usize];
        let winner = match session.occasion() {
            None => match session.game() {
                Some(game) if self.is_first_finish(game.current().deal()) => game.winner(),
                _ => return,
            },
            Some(Occasion::Daily(date)) if self.daily(date).is_none() => {
                self.dailies.push((date, tricks));
                None
            }
            Some(_) => return,
        };
        let add = |total: &mut u32, amount: u8| *total = total.saturating_add(amount.into());
        let record = &mut self.records[level as usize];
        add(&mut record.hands, 1);
        add(&mut record.hands_won, (tricks > BOOK).into());
        add(&mut record.tricks, tricks);
        add(&mut record.games, winner.is_some().into());
        add(&mut record.games_won, (winner == Some(side)).into());
    }

    /// Notes a deal as counted, unless it is already.
    fn is_first_finish(&mut self, deal: &Deal) -> bool {
        let first = !self.counted.contains(deal);
        if first {
            self.counted.insert(0, *deal);
            self.counted.truncate(DEALS_KEPT);
        }
        first
    }

    pub fn against(&self, level: Level) -> Record {
        self.records[level as usize]
    }

    /// The tricks taken in that day's deal, if it has been played.
    pub fn daily(&self, date: Date) -> Option<u8> {
        self.dailies.iter().find(|(day, _)| *day == date).map(|&(_, tricks)| tricks)
    }

    pub fn dailies_played(&self) -> usize {
        self.dailies.len()
    }

    /// Days in a row on which the daily deal was finished. A deal can be unwinnable.
    pub fn streak(&self, today: Date) -> Streak {
        Streak::of(self.dailies.iter().map(|&(day, _)| day), today)
    }
}
