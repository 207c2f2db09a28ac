//! One board: a host, the rules and the rows played. A solo game has one, and a room several.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{
    Alphabet, Host, IgnoredClue, Language, Lexicon, LexiconError, Marks, Row, Rules, Strictness,
    Word, WordError, clues::Clues, host, mystery,
};
use crate::games::common::{is_default, seeded_rng};

/// Why a move was not made. A refused move changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The game is over.")]
    GameOver,
    #[error(transparent)]
    NotLetters(WordError),
    #[error("A guess has {0} letters.")]
    WrongLength(usize),
    #[error("Not in the word list.")]
    NotInList,
    #[error(transparent)]
    IgnoredClue(#[from] IgnoredClue),
    #[error("{0}")]
    NotAllowed(&'static str),
}

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub won: bool,
    /// As it is typed.
    pub answer: Word,
    /// The answer with its accents, if it has any that are not typed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spelling: Option<Word>,
}

impl Outcome {
    /// The answer as the player should see it.
    pub fn spelt(&self) -> Word {
        self.spelling.unwrap_or(self.answer)
    }
}

/// All that the player of a board may know.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardView {
    pub length: u8,
    pub host: Host,
    pub rules: Rules,
    pub rows: Vec<Row>,
    /// `None` until the game is over.
    pub outcome: Option<Outcome>,
    /// Of the built-in lists, if the game uses any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: Language,
    #[serde(default, skip_serializing_if = "is_default")]
    pub alphabet: Alphabet,
}

impl BoardView {
    /// The number of guesses of a won game.
    pub fn score(&self) -> Option<usize> {
        self.outcome.is_some_and(|outcome| outcome.won).then_some(self.rows.len())
    }

    /// The rows, with the answer's accents in the winning one.
    pub fn spelt_rows(&self) -> Vec<Row> {
        let spelt = |row: &Row| match self.outcome {
            Some(end) if row.guess == end.answer => Row { guess: end.spelt(), ..*row },
            _ => *row,
        };
        self.rows.iter().map(spelt).collect()
    }

    pub fn can_undo(&self) -> bool {
        self.host.is_deterministic() && self.outcome.is_none() && !self.rows.is_empty()
    }

    /// Whether it can be drawn: a server's word is not taken for that, nor a save's.
    pub(super) fn is_sound(&self) -> bool {
        let length = usize::from(self.length);
        Word::LENGTHS.contains(&length)
            && self.rows.len() <= self.rules.rounds.limit().unwrap_or(Board::MAX_ROWS)
            && self.rows.iter().all(|row| row.has_length(length))
            && self
                .outcome
                .is_none_or(|end| [end.answer, end.spelt()].map(Word::length) == [length; 2])
    }
}

/// A board without its lexicon: the part that a save holds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    host: Host,
    rules: Rules,
    cheats: bool,
    seed: u64,
    /// An answer that agrees with every row. A cheat changes it as it goes, and the rows are
    /// always marked against it, so every game is an honest game with its last word.
    word: Word,
    guesses: Vec<Word>,
    resigned: bool,
}

impl Position {
    /// Whether play could reach it.
    pub fn is_sound(&self) -> bool {
        let Self { word, guesses, rules, .. } = self;
        guesses.len() <= rules.rounds.limit().unwrap_or(Board::MAX_ROWS)
            && guesses.iter().all(|guess| guess.length() == word.length())
            && !guesses.iter().rev().skip(1).any(|guess| guess == word)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The secret.
    pub fn word(&self) -> Word {
        self.word
    }

    pub fn rows(&self) -> Vec<Row> {
        self.guesses.iter().map(|&guess| Row::of(guess, self.word)).collect()
    }
}

/// A game with its secret. Clones that get the same guesses give the same replies.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    lexicon: Lexicon,
    position: Position,
}

impl Board {
    /// Bounds the memory and the messages of a game with no limit on its rounds.
    pub const MAX_ROWS: usize = 500;

    /// A game whose chances all come from `seed`.
    pub fn new(lexicon: Lexicon, host: Host, rules: Rules, seed: u64) -> Self {
        let mut rng = seeded_rng(seed);
        let word = lexicon.answers()[rng.random_range(0..lexicon.answers().len())];
        let cheats = host.is_deterministic() || host == Host::Mystery && rng.random();
        let (seed, guesses) = (rng.random(), Vec::new());
        let position = Position { host, rules, cheats, seed, word, guesses, resigned: false };
        Self { lexicon, position }
    }

    /// An honest game with a given answer, which need not be in the lexicon. Fails when its
    /// length is not the lexicon's.
    pub fn with_answer(lexicon: Lexicon, word: Word, rules: Rules) -> Result<Self, LexiconError> {
        if word.length() != lexicon.length() {
            return Err(LexiconError::MixedLengths(lexicon.length()));
        }
        let mut board = Self::new(lexicon, Host::Honest, rules, 0);
        board.position.word = board.lexicon.alphabet().typed(word);
        Ok(board)
    }

    /// Opens a saved position, even if the word lists have changed since. `None` if it is not
    /// one that play could reach.
    pub fn restore(lexicon: Lexicon, position: Position) -> Option<Self> {
        let fits = position.is_sound() && position.word.length() == lexicon.length();
        fits.then_some(Self { lexicon, position })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn rows(&self) -> Vec<Row> {
        self.position.rows()
    }

    /// `None` until the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        let Position { word, guesses, rules, resigned, .. } = &self.position;
        let won = guesses.last() == Some(word);
        let over = won || *resigned || rules.rounds.limit() == Some(guesses.len());
        over.then(|| Outcome { won, answer: *word, spelling: self.lexicon.spelling(*word) })
    }

    /// A board does not know its language, and gives the default.
    pub fn view(&self) -> BoardView {
        let Position { host, rules, word, .. } = self.position;
        let length = word.length() as u8;
        let (language, alphabet) = (Language::default(), self.lexicon.alphabet().clone());
        BoardView {
            length,
            host,
            rules,
            rows: self.rows(),
            outcome: self.outcome(),
            language,
            alphabet,
        }
    }

    /// Whether the host cheats. Against Mystery this is a secret.
    pub fn cheats(&self) -> bool {
        self.position.cheats
    }

    /// The answers that agree with every row.
    pub fn candidates(&self) -> Vec<Word> {
        let clues = Clues::of(&self.rows());
        let mut candidates: Vec<Word> =
            self.lexicon.answers().iter().copied().filter(|&word| clues.allow(word)).collect();
        // A set word, or that of a save made with an older list, may not be listed.
        if let Err(place) = candidates.binary_search(&self.position.word) {
            candidates.insert(place, self.position.word);
        }
        candidates
    }

    /// Plays what the player typed, in either case.
    pub fn guess(&mut self, text: &str) -> Result<Row, Refusal> {
        let guess = self.admit(text)?;
        if self.position.cheats {
            self.position.word = self.cheat(guess).unwrap_or(self.position.word);
        }
        self.position.guesses.push(guess);
        Ok(Row::of(guess, self.position.word))
    }

    /// Takes back the last guess.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.in_play()?;
        if !self.position.host.is_deterministic() {
            return Err(Refusal::NotAllowed("Only the cheating and Absurdle hosts allow undo."));
        }
        self.position.guesses.pop().map(drop).ok_or(Refusal::NotAllowed("Nothing to undo."))
    }

    /// Hard mode can be switched off during a game, never on.
    pub fn relax(&mut self, strictness: Strictness) -> Result<(), Refusal> {
        self.in_play()?;
        if strictness > self.position.rules.strictness {
            return Err(Refusal::NotAllowed("A game cannot be made harder once it has begun."));
        }
        self.position.rules.strictness = strictness;
        Ok(())
    }

    /// Ends the game as a loss.
    pub fn resign(&mut self) -> Result<(), Refusal> {
        self.in_play()?;
        self.position.resigned = true;
        Ok(())
    }

    fn in_play(&self) -> Result<(), Refusal> {
        if self.outcome().is_some() { Err(Refusal::GameOver) } else { Ok(()) }
    }

    /// Only the winning guess is judged by the secret, so no refusal can give it away.
    fn admit(&self, text: &str) -> Result<Word, Refusal> {
        self.in_play()?;
        let length = self.lexicon.length();
        let guess = match self.lexicon.alphabet().word(text) {
            Ok(word) if word.length() == length => word,
            Ok(_) | Err(WordError::Length(_)) => return Err(Refusal::WrongLength(length)),
            Err(other) => return Err(Refusal::NotLetters(other)),
        };
        if !self.lexicon.allows(guess) && guess != self.position.word {
            return Err(Refusal::NotInList);
        }
        if self.position.guesses.len() == Self::MAX_ROWS {
            return Err(Refusal::NotAllowed("A board holds 500 rows. Give up to see the word."));
        }
        self.position.rules.strictness.check(&self.rows(), guess)?;
        Ok(guess)
    }

    /// Any word of the group that the host keeps.
    fn cheat(&self, guess: Word) -> Option<Word> {
        let Position { host, seed, guesses, .. } = &self.position;
        let mut rng = seeded_rng(seed.wrapping_add(guesses.len() as u64));
        let candidates = self.candidates();
        let groups = host::groups(guess, &candidates);
        let marks = match host {
            Host::Mystery => mystery::draw(&groups, &mut rng)?,
            _ => host.choose(groups)?.0,
        };
        let kept: Vec<Word> =
            candidates.into_iter().filter(|&word| Marks::of(guess, word) == marks).collect();
        Some(kept[rng.random_range(0..kept.len())])
    }
}
