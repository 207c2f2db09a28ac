//! A daily word search in [the circle](crate::games::circle). Its moves are its seconds and its
//! hints, which nothing can check.

use crate::games::{
    circle::{Contest, Entry, Score, Scored},
    common::Date,
};

const SECONDS_A_POINT: u32 = 120;

pub fn scored(date: Date, seconds: u32, hints: u32) -> Option<Scored> {
    let points = 7 - i64::from(seconds / SECONDS_A_POINT) - i64::from(hints);
    let score = Score::new(points, hints == 0, seconds.try_into().ok()?, hints > 0);
    Some(Scored {
        entry: Entry { contest: Contest::Search, date, moves: vec![seconds, hints] },
        score,
    })
}

pub fn replay(date: Date, moves: &[u32]) -> Option<Scored> {
    let &[seconds, hints] = moves else { return None };
    scored(date, seconds, hints)
}
