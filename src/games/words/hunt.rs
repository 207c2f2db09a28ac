//! The scored hunt: name any word, and gain or lose points.

use serde::{Deserialize, Serialize};

use super::{
    Dictionary, Find, Grid, Hint, Index, LONGEST_WORD, NotALetter, Rules, SHORTEST_WORD, Span,
    Survey, Verdict, Word,
};
use crate::games::common::{stored::Stored, text::excerpt};

/// Why a word was not played. It costs nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0}. Words are made of letters only.")]
    NotALetter(#[from] NotALetter),
    #[error("A word has at most 1,000 letters.")]
    TooLong,
    #[error("{} was already played. It scores nothing.", excerpt(&.0.to_string()))]
    AlreadyPlayed(Word),
    #[error("{} is not in the dictionary. No points are deducted.", excerpt(&.0.to_string()))]
    NotInDictionary(Word),
    #[error("{} is already ticked off.", excerpt(.0))]
    AlreadyFound(String),
    #[error("{} is not on the list.", excerpt(&.0.to_string()))]
    NotListed(Word),
    #[error("Select at least 3 letters in a straight line.")]
    NoWordThere,
    #[error("That diagonal does not count in this game.")]
    WrongDiagonal,
    #[error("The game has ended.")]
    Ended,
}

/// The moves of a hunt, without its grid.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hunt {
    grid: u64,
    rules: Rules,
    verdicts: Vec<Verdict>,
    ended: bool,
    hint: Option<Hint>,
    hints_taken: u32,
    seconds: u32,
}

impl Stored for Hunt {
    const FORMAT: &'static str = "words.hunt";
}

impl Hunt {
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        Self { grid: grid.fingerprint(), rules, ..Self::default() }
    }

    /// Whether these moves were played on `grid`.
    pub fn belongs_to(&self, grid: &Grid) -> bool {
        let is_true = |Verdict { word, find }: &Verdict| {
            find.is_none_or(|find| Find::at(grid, word, find.span()) == Some(find))
        };
        self.grid == grid.fingerprint()
            && self.verdicts.iter().all(is_true)
            && self.hint.is_none_or(|hint| grid.read(hint.span()).is_some())
    }

    /// Plays a typed word. One of fewer than 3 letters ends the game.
    ///
    /// `dictionary` is needed only when the rules ask for dictionary words.
    pub fn play(
        &mut self,
        index: &Index,
        text: &str,
        dictionary: Option<&Dictionary>,
    ) -> Result<(), Refusal> {
        let word = Word::spell(text, index.grid().casing())?;
        if word.len() < SHORTEST_WORD {
            self.end();
            return Ok(());
        }
        self.admit(&word, dictionary)?;
        self.record(Verdict { find: index.find(&word, self.rules), word });
        Ok(())
    }

    /// Plays the letters along `span`, read from whichever end makes a dictionary word.
    pub fn select(
        &mut self,
        index: &Index,
        span: Span,
        dictionary: Option<&Dictionary>,
    ) -> Result<(), Refusal> {
        let word = index.grid().read(span).filter(|word| word.len() >= SHORTEST_WORD);
        let word = word.ok_or(Refusal::NoWordThere)?;
        if !self.rules.axes().contains(&span.direction().axis()) {
            return Err(Refusal::WrongDiagonal);
        }
        let merit = |word: &Word| match dictionary.is_some_and(|known| known.contains(word)) {
            true => (true, !self.has_played(word)),
            false => (false, self.has_played(word)),
        };
        let (word, span) = match word.reversed() {
            reversed if merit(&reversed) > merit(&word) => (reversed, span.reversed()),
            _ => (word, span),
        };
        self.admit(&word, dictionary)?;
        // The search order sets the score, but an equal place is drawn where it was selected.
        let selected = Find::exact(span);
        let find =
            index.find(&word, self.rules).filter(|first| first.points() != selected.points());
        self.record(Verdict { word, find: find.or(Some(selected)) });
        Ok(())
    }

    /// Points at the best word of `survey` that is left and needs no joker. Asked again, it tells
    /// more about that word. `None` when there is no such word.
    pub fn take_hint(&mut self, survey: &Survey) -> Option<Hint> {
        let best = || survey.words(false).find(|verdict| !self.has_played(&verdict.word))?.find;
        let hint = self.hint.map(Hint::stronger).or_else(|| Some(Hint::new(best()?.span())))?;
        if self.hint.replace(hint) != Some(hint) {
            self.hints_taken = self.hints_taken.saturating_add(1);
        }
        Some(hint)
    }

    pub fn end(&mut self) {
        self.ended = true;
    }

    pub fn resume(&mut self) {
        self.ended = false;
    }

    /// Notes that the answers were shown, which counts as a hint if play goes on.
    pub fn see_answers(&mut self) {
        self.hints_taken = self.hints_taken.max(1);
    }

    /// Counts seconds of play.
    pub fn tick(&mut self, seconds: u32) {
        self.seconds = self.seconds.saturating_add(seconds);
    }

    pub fn total(&self) -> i64 {
        self.verdicts.iter().map(Verdict::points).sum()
    }

    pub fn has_played(&self, word: &Word) -> bool {
        self.verdicts.iter().any(|verdict| verdict.word == *word)
    }

    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn is_under_way(&self) -> bool {
        !self.verdicts().is_empty() && !self.has_ended()
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub fn hints_taken(&self) -> u32 {
        self.hints_taken
    }

    pub fn seconds(&self) -> u32 {
        self.seconds
    }

    fn admit(&self, word: &Word, dictionary: Option<&Dictionary>) -> Result<(), Refusal> {
        if self.ended {
            Err(Refusal::Ended)
        } else if word.len() > LONGEST_WORD {
            Err(Refusal::TooLong)
        } else if self.has_played(word) {
            Err(Refusal::AlreadyPlayed(word.clone()))
        } else if self.rules.dictionary_only && !dictionary.is_some_and(|d| d.contains(word)) {
            Err(Refusal::NotInDictionary(word.clone()))
        } else {
            Ok(())
        }
    }

    fn record(&mut self, verdict: Verdict) {
        // Any find retires the hint: the next one is about the best word left, as this one was.
        self.hint = self.hint.filter(|_| verdict.find.is_none());
        self.verdicts.push(verdict);
    }
}
