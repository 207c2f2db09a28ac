//! The player's skill and luck over all reviewed games, and the positions that cost them most.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Answers, Verdict, five_letter_rows, worksheet::five_letter_guess};
use crate::games::{
    common::{Id, Outcome, Record, Refusal, is_default, stored::Stored},
    wordle::{Language, Row, Rules, Word, WordChoice, player::OwnLists},
};

/// What is kept of one game's review.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reviewed {
    pub game: Id,
    /// When it ended, in milliseconds since 1970.
    pub time: u64,
    pub opener: Word,
    pub skill: u8,
    /// `None` when chance had no part.
    pub luck: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mistake: Option<Mistake>,
}

/// A position in which the player chose badly.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub list: ListName,
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: Language,
    pub rules: Rules,
    #[serde(deserialize_with = "five_letter_rows")]
    pub rows: Vec<Row>,
    pub guess: Word,
    pub skill: u8,
}

/// [`Answers`] without their words.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ListName {
    AnyWord,
    BuiltIn,
    /// Known by its content.
    Own(Id),
}

impl ListName {
    pub(super) fn of(answers: &Answers) -> Self {
        let Answers::List(words) = answers else { return Self::AnyWord };
        words.answers.as_deref().map_or(Self::BuiltIn, |own| Self::Own(Id::of(own)))
    }

    /// `None` for a list that has been deleted.
    fn answers(&self, language: Language, lists: &OwnLists) -> Option<Answers> {
        let words = match self {
            Self::AnyWord => return Some(Answers::Any(language)),
            Self::BuiltIn => WordChoice::built_in(language, 5),
            Self::Own(id) => {
                lists.all().iter().find(|it| Id::of(it.words()) == *id)?.choice(language)
            }
        };
        Some(Answers::List(Rc::new(words)))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Reviewed(Reviewed),
    /// The player has since found a sound guess for this game's mistake.
    Practised(Id),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SkillRecord {
    /// The earliest first.
    games: Vec<Reviewed>,
    practised: Vec<Id>,
}

impl Stored for SkillRecord {
    const FORMAT: &'static str = "wordle.skill";
}

impl Record for SkillRecord {
    type Result = Entry;

    fn count(&mut self, entry: Entry) {
        match entry {
            Entry::Reviewed(game) => {
                self.games.insert(self.games.partition_point(|it| it.time <= game.time), game);
            }
            Entry::Practised(game) => self.practised.push(game),
        }
    }
}

/// The mean scores of some games, rounded down.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Averages {
    pub games: usize,
    pub skill: Option<usize>,
    pub luck: Option<usize>,
}

impl Averages {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Reviewed>) -> Self {
        let (mut count, mut skill, mut lucky, mut luck) = (0, 0, 0, 0);
        for game in games {
            (count, skill) = (count + 1, skill + usize::from(game.skill));
            if let Some(own) = game.luck {
                (lucky, luck) = (lucky + 1, luck + usize::from(own));
            }
        }
        Self { games: count, skill: skill.checked_div(count), luck: luck.checked_div(lucky) }
    }
}

/// A mistake, offered again.
#[derive(Debug, Clone, PartialEq)]
pub struct Exercise {
    pub game: Id,
    pub mistake: Mistake,
    pub answers: Answers,
}

impl SkillRecord {
    /// The earliest first.
    pub fn games(&self) -> &[Reviewed] {
        &self.games
    }

    /// The `count` openers that were played most, and among equals the latest.
    pub fn by_opener(&self, count: usize) -> Vec<(Word, Averages)> {
        let (mut seen, mut openers) = (Vec::new(), Vec::<(Word, Averages)>::new());
        for opener in self.games.iter().rev().map(|game| game.opener) {
            if !seen.contains(&opener) {
                seen.push(opener);
                let own = Averages::of(self.games.iter().filter(|game| game.opener == opener));
                openers
                    .insert(openers.partition_point(|it| it.1.games >= own.games), (opener, own));
                openers.truncate(count);
            }
        }
        openers
    }

    /// The `count` costliest mistakes that have not been put right, and among equals the latest.
    pub fn exercises(&self, lists: &OwnLists, count: usize) -> Vec<Exercise> {
        let mut costliest: Vec<Exercise> = Vec::new();
        for Reviewed { game, mistake, .. } in self.games.iter().rev() {
            let Some(mistake) = mistake else { continue };
            let place = costliest.partition_point(|it| it.mistake.skill <= mistake.skill);
            if place < count
                && !self.practised.contains(game)
                && let Some(answers) = mistake.list.answers(mistake.language, lists)
            {
                costliest.insert(
                    place,
                    Exercise { game: game.clone(), mistake: mistake.clone(), answers },
                );
                costliest.truncate(count);
            }
        }
        costliest
    }
}

impl Exercise {
    /// What the player typed, if the position's rules allow it.
    pub fn guess(&self, text: &str) -> Result<Word, Refusal> {
        let guess = five_letter_guess(text, &self.answers.alphabet())?;
        self.mistake.rules.strictness.check(&self.mistake.rows, guess)?;
        Ok(guess)
    }

    /// What to count, if the guess of this verdict puts the mistake right.
    pub fn outcome(&self, verdict: &Verdict) -> Option<Outcome> {
        let (id, entry) = (Id::of(&(&self.game, "practised")), Entry::Practised(self.game.clone()));
        verdict.is_sound().then(|| Outcome::new::<SkillRecord>(id, &entry))
    }
}
