//! The standings of one puzzle over some days. Every browser with the same results gets the same.

use std::cmp::{Ordering, Reverse};

use super::{Circle, Contest, Period, Player, Review, Scored};
use crate::games::common::{Date, Streak};

#[derive(Debug, Clone, PartialEq)]
pub struct Standing {
    pub player: Player,
    /// One for each day of the period that they played, the earliest first.
    pub results: Vec<Scored>,
    pub points: u32,
    pub won: usize,
    /// The days of the period that are over and that they did not play, since their first result.
    pub missed: usize,
    /// Days won in a row, up to the period's end.
    pub streak: u32,
    /// The means over the results that have been reviewed, rounded down.
    pub review: Review,
}

/// The days that both of two players played.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct HeadToHead {
    pub ahead: u32,
    pub level: u32,
    pub behind: u32,
}

/// The most points first, and then the most wins. It has whoever has ever played the puzzle.
#[derive(Debug, Clone, PartialEq)]
pub struct Table(pub Vec<Standing>);

impl Circle {
    /// The puzzles that have results.
    pub fn contests(&self) -> Vec<Contest> {
        Contest::all()
            .filter(|&contest| self.results.iter().any(|it| it.1.entry.contest == contest))
            .collect()
    }

    pub fn table(
        &self,
        players: &[Player],
        contest: Contest,
        period: Period,
        today: Date,
    ) -> Table {
        let (mut standings, end) = (Vec::<Standing>::new(), period.last().min(today));
        for player in players.iter().filter(|player| !player.is_removed) {
            let all = self.results_of(player, contest);
            let Some(start) = all.first().map(|first| first.entry.date.max(period.first())) else {
                continue;
            };
            let wins = all
                .iter()
                .filter(|it| it.score.won && it.entry.date <= end)
                .map(|it| it.entry.date);
            let results: Vec<Scored> =
                all.iter().filter(|it| period.has(it.entry.date)).map(|&it| it.clone()).collect();
            // Today is not missed yet, and breaks a streak only once it is lost.
            let is_open = end == today && all.iter().all(|it| it.entry.date != today);
            let streak = Streak::of(wins, if is_open { end } else { end.plus_days(1) }).current;
            let due = usize::try_from(end.days_since(start) + i32::from(!is_open)).unwrap_or(0);
            let reviews: Vec<Review> =
                results.iter().filter_map(|it| self.review(&it.entry)).collect();
            let standing = Standing {
                player: player.clone(),
                points: results.iter().map(|it| u32::from(it.score.points)).sum(),
                won: results.iter().filter(|it| it.score.won).count(),
                missed: due
                    .saturating_sub(results.iter().filter(|it| it.entry.date <= end).count()),
                streak,
                review: Review {
                    skill: mean(&reviews, |it| it.skill),
                    luck: mean(&reviews, |it| it.luck),
                },
                results,
            };
            let rank = |it: &Standing| Reverse((it.points, it.won));
            standings.insert(standings.partition_point(|it| rank(it) <= rank(&standing)), standing);
        }
        Table(standings)
    }

    /// One a day, the earliest first. Of two games of one day the worse counts, so a second try on
    /// another device gains nothing.
    fn results_of(&self, player: &Player, contest: Contest) -> Vec<&Scored> {
        let mut days: Vec<&Scored> = Vec::new();
        let own = self
            .results
            .iter()
            .filter(|it| it.1.entry.contest == contest && player.ids.contains(&it.0));
        for (_, new) in own {
            let is_worse = |old: &Scored| {
                (new.score.points, &new.entry.moves) < (old.score.points, &old.entry.moves)
            };
            match days.binary_search_by_key(&new.entry.date, |it| it.entry.date) {
                Ok(at) if is_worse(days[at]) => days[at] = new,
                Ok(_) => {}
                Err(at) => days.insert(at, new),
            }
        }
        days
    }
}

fn mean(reviews: &[Review], score: fn(&Review) -> Option<u8>) -> Option<u8> {
    let scores = || reviews.iter().filter_map(score).map(usize::from);
    scores().sum::<usize>().checked_div(scores().count()).map(|mean| mean as u8)
}

impl Standing {
    /// Of the results' figures. `None` with no result.
    pub fn average(&self) -> Option<String> {
        let total = self.results.iter().map(|it| i64::from(it.score.figure)).sum();
        Some(self.results.first()?.entry.contest.mean(total, self.results.len()))
    }

    /// By each day's points.
    pub fn against(&self, other: &Self) -> HeadToHead {
        let mut days = HeadToHead::default();
        for own in &self.results {
            let theirs = other.results.iter().find(|it| it.entry.date == own.entry.date);
            match theirs.map(|theirs| own.score.points.cmp(&theirs.score.points)) {
                Some(Ordering::Greater) => days.ahead += 1,
                Some(Ordering::Equal) => days.level += 1,
                Some(Ordering::Less) => days.behind += 1,
                None => {}
            }
        }
        days
    }
}

impl Table {
    pub fn yours(&self) -> Option<&Standing> {
        self.0.iter().find(|standing| standing.player.is_you)
    }
}
