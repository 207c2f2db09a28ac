//! A daily deal in [the circle](crate::games::circle).
//!
//! Its moves are the player's seat, one more than the cards before a claim (or 0), and a number for
//! each trick. That number's digits say which of its legal cards each hand played, the leader's
//! lowest, so no number stands for a revoke.

use super::{Deal, FinishedHand, Play, Seat, SharedResult};
use crate::games::{
    circle::{Contest, Entry, Score, Scored},
    common::Date,
};

const POINTS_FOR_PAR: i32 = 4;

/// `None` unless it is that day's deal.
pub fn scored(date: Date, result: &SharedResult) -> Option<Scored> {
    let SharedResult { seat, hand, .. } = result;
    let mut play = Play::new(Deal::daily(date));
    let mut moves = vec![*seat as u32, hand.claimed_at().map_or(0, |cards| cards as u32 + 1)];
    for trick in hand.table().cards().chunks(4) {
        let (mut number, mut place) = (0, 1);
        for &card in trick {
            number += place * play.legal().iter().position(|legal| legal == card)?;
            place *= play.legal().len();
            play.play(card).ok()?;
        }
        moves.push(number as u32);
    }
    let over_par = result.over_par();
    let score = Score::new((POINTS_FOR_PAR + over_par).into(), over_par >= 0, over_par, false);
    Some(Scored { entry: Entry { contest: Contest::Deal, date, moves }, score })
}

/// It has no name. `None` unless the moves make a whole hand.
pub fn replay(date: Date, moves: &[u32]) -> Option<SharedResult> {
    let &[seat, claim, ref tricks @ ..] = moves else { return None };
    let mut play = Play::new(Deal::daily(date));
    for &trick in tricks {
        let mut digits = trick as usize;
        for _ in Seat::ALL {
            let legal = play.legal();
            play.play(legal.iter().nth(digits.checked_rem(legal.len())?)?).ok()?;
            digits /= legal.len();
        }
    }
    let play =
        Play::of(*play.deal(), play.table().cards(), (claim as usize).checked_sub(1)).ok()?;
    Some(SharedResult {
        name: None,
        seat: *Seat::ALL.get(seat as usize)?,
        hand: FinishedHand::new(&play)?,
    })
}
