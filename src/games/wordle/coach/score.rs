//! Skill and luck, each from 0 to 100.

use super::{Figure, Verdict};

impl Verdict {
    /// The share of a guess that was not wasted, times the share of the best guess's wins that
    /// were kept. It is rounded down, so only a best guess gets 100.
    pub fn skill(&self) -> u32 {
        let (played, best) = (self.played.figure, self.best.figure);
        let kept = Figure::ONE_GUESS.saturating_sub(played.expected.saturating_sub(best.expected));
        let wins = |figure: Figure| u64::from(self.remaining.weight.saturating_sub(figure.losses));
        let kept = u64::from(kept) * wins(played).min(wins(best)) / wins(best).max(1);
        (kept * 100 / u64::from(Figure::ONE_GUESS)) as u32
    }

    /// Whether the guess was too near the best to be faulted.
    pub fn is_sound(&self) -> bool {
        self.skill() >= 95
    }

    /// Whether [`Self::skill`] rests on proofs alone.
    pub fn skill_is_proved(&self) -> bool {
        self.best_is_proved && self.played.figure.proved
    }

    /// The chance that the reply would have left more words, plus half the chance that it would
    /// have left as many, each word counted by its weight. A win leaves none.
    /// `None` when chance had no part.
    pub fn luck(&self) -> Option<u32> {
        let (groups, left) = (&self.played.group_weights, self.left_weight);
        if groups.len() < 2 || left == 0 {
            return None;
        }
        let (all, win) = (self.remaining.weight, self.played.weight);
        let others = |keep: &dyn Fn(u32) -> bool| {
            groups.iter().filter(|&&it| keep(it)).sum::<u32>() - if keep(win) { win } else { 0 }
        };
        let (worse, equal) = if self.row.marks.is_win() {
            (all - win, win)
        } else {
            (others(&|weight| weight > left), others(&|weight| weight == left))
        };
        Some((100 * worse + 50 * equal + all / 2) / all)
    }

    /// Which of the played guess's groups the reply was. Of equal groups it is the first, but for
    /// the win, which is the last.
    pub fn landed(&self) -> Option<usize> {
        let mut groups = self.played.group_weights.iter();
        let is_left = |&weight: &u32| weight == self.left_weight;
        if self.row.marks.is_win() { groups.rposition(is_left) } else { groups.position(is_left) }
    }

    /// The index of the row with the least skill, or the first of several. `None` if all have 100.
    pub fn weakest(verdicts: &[Self]) -> Option<usize> {
        let skills = verdicts.iter().map(Self::skill).zip(0..);
        skills.filter(|&(skill, _)| skill < 100).min().map(|(_, index)| index)
    }

    /// The mean of a score over the rows that have one, rounded down.
    pub fn mean(verdicts: &[Self], score: fn(&Self) -> Option<u32>) -> Option<u32> {
        let scores = || verdicts.iter().filter_map(score);
        scores().sum::<u32>().checked_div(scores().count() as u32)
    }
}
