//! Results against the bots.

use serde::{Deserialize, Serialize};

use super::{BOOK, Deal, Level};
use crate::games::common::{self, Date, Streak, is_default, stored::Stored};

/// How many deals version 1 remembered as counted.
const DEALS_KEPT: u64 = 32;

/// One finished hand of people against bots.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandResult {
    pub level: Level,
    pub tricks: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// If it ended a game: that game's level, and whether the people won it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<(Level, bool)>,
    /// The same for a rubber.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rubber: Option<(Level, bool)>,
}

/// Results against one level.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub games: u32,
    pub games_won: u32,
    pub hands: u32,
    pub hands_won: u32,
    pub tricks: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rubbers: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rubbers_won: u32,
}

impl Record {
    /// The mean tricks a hand, to one decimal place.
    pub fn mean_tricks(self) -> Option<String> {
        let hands = u64::from(self.hands);
        let tenths = (u64::from(self.tricks) * 10 + hands / 2).checked_div(hands)?;
        Some(format!("{}.{}", tenths / 10, tenths % 10))
    }

    fn figures(self) -> [u32; 7] {
        let Self { games, games_won, hands, hands_won, tricks, rubbers, rubbers_won } = self;
        [games, games_won, hands, hands_won, tricks, rubbers, rubbers_won]
    }

    fn add(&mut self, other: Self) {
        let Self { games, games_won, hands, hands_won, tricks, rubbers, rubbers_won } = self;
        let all = [games, games_won, hands, hands_won, tricks, rubbers, rubbers_won];
        for (own, more) in all.into_iter().zip(other.figures()) {
            *own = own.saturating_add(more);
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    /// Indexed by [`Level`].
    records: [Record; 3],
    /// The tricks taken on the first finish of each daily deal.
    dailies: Vec<(Date, u8)>,
    /// In the totals of version 1 only: the deals of the latest hands of games, newest first.
    #[serde(default)]
    counted: Vec<Deal>,
}

impl Stored for Stats {
    const FORMAT: &'static str = "whist.stats";
}

impl common::Record for Stats {
    type Result = HandResult;

    fn count(&mut self, HandResult { level, tricks, daily, game, rubber }: HandResult) {
        if daily.is_some_and(|date| self.daily(date).is_some()) {
            return;
        }
        self.dailies.extend(daily.map(|date| (date, tricks)));
        let (hands_won, tricks) = ((tricks > BOOK).into(), tricks.into());
        self.records[level as usize].add(Record {
            hands: 1,
            hands_won,
            tricks,
            ..Record::default()
        });
        if let Some((level, won)) = game {
            let game = Record { games: 1, games_won: won.into(), ..Record::default() };
            self.records[level as usize].add(game);
        }
        if let Some((level, won)) = rubber {
            let rubber = Record { rubbers: 1, rubbers_won: won.into(), ..Record::default() };
            self.records[level as usize].add(rubber);
        }
    }

    fn add(&mut self, other: &Self) {
        self.records.iter_mut().zip(other.records).for_each(|(own, other)| own.add(other));
        let new: Vec<_> = other.dailies.iter().filter(|day| self.daily(day.0).is_none()).collect();
        self.dailies.extend(new);
    }

    fn could_become(&self, later: &Self) -> bool {
        let figures = |stats: &Self| stats.records.into_iter().flat_map(Record::figures);
        let hands = |stats: &Self| stats.records.iter().map(|it| u64::from(it.hands)).sum::<u64>();
        let is_remembered =
            |deal| later.counted.contains(deal) || hands(later) >= hands(self) + DEALS_KEPT;
        figures(self).zip(figures(later)).all(|(then, now)| then <= now)
            && later.dailies.starts_with(&self.dailies)
            && self.counted.first().is_none_or(is_remembered)
    }
}

impl Stats {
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
