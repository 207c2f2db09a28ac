//! Skill and luck, each from 0 to 100.

use super::{Figure, Verdict};

impl Verdict {
    /// The share of a guess that was not wasted, times the share of the best guess's wins that
    /// were kept. It is rounded down, so only a best guess gets 100.
    pub fn skill(&self) -> u32 {
        let (played, best) = (self.played.figure, self.best.figure);
        let kept = Figure::ONE_GUESS.saturating_sub(played.expected.saturating_sub(best.expected));
        let wins = |figure: Figure| u64::from(self.remaining.count.saturating_sub(figure.losses));
        let kept = u64::from(kept) * wins(played).min(wins(best)) / wins(best).max(1);
        (kept * 100 / u64::from(Figure::ONE_GUESS)) as u32
    }

    /// Whether [`Self::skill`] rests on proofs alone.
    pub fn skill_is_proved(&self) -> bool {
        self.best_is_proved && self.played.figure.proved
    }

    /// The chance that the reply would have left more words, plus half the chance that it would
    /// have left as many. A win leaves none. `None` when chance had no part.
    pub fn luck(&self) -> Option<u32> {
        let groups = &self.played.groups;
        if groups.len() < 2 || self.left == 0 {
            return None;
        }
        let count = self.remaining.count;
        let words = |keep: &dyn Fn(u32) -> bool| groups.iter().filter(|&&size| keep(size)).sum();
        let (worse, equal): (u32, u32) = if self.row.marks.is_win() {
            (count - 1, 1)
        } else {
            let win = u32::from(self.played.may_win && self.left == 1);
            (words(&|size| size > self.left), words(&|size| size == self.left) - win)
        };
        Some((100 * worse + 50 * equal + count / 2) / count)
    }

    /// Which of the played guess's groups the reply was. Of equal groups it is the first, but for
    /// the win, which is the last.
    pub fn landed(&self) -> Option<usize> {
        let mut groups = self.played.groups.iter();
        let is_left = |&size: &u32| size == self.left;
        if self.row.marks.is_win() { groups.rposition(is_left) } else { groups.position(is_left) }
    }

    /// The mean of a score over the rows that have one, rounded down.
    pub fn mean(verdicts: &[Self], score: fn(&Self) -> Option<u32>) -> Option<u32> {
        let scores = || verdicts.iter().filter_map(score);
        scores().sum::<u32>().checked_div(scores().count() as u32)
    }
}
