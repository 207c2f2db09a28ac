//! The player's own named word lists.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::games::{
    common::{
        Date, Game, Id, Refusal, Stage, Summary, from_json,
        shelf::{Item, Kind, Moment, Shelf},
        stored::Stored,
        text::{count, excerpt},
    },
    wordle::{Alphabet, Language, Word, WordChoice},
};

/// A list on the shelf, which has its name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedList {
    /// As they are spelt.
    words: Vec<Word>,
    ignores_accents: bool,
}

impl SavedList {
    /// Accents count, unless that would take too many keys.
    pub fn new(words: Vec<Word>) -> Self {
        Self { ignores_accents: Alphabet::of(&words, false).is_err(), words }
    }
}

/// Whether a letter with an accent counts as the plain letter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct IgnoreAccents(pub bool);

impl Stored for SavedList {
    const FORMAT: &'static str = "wordle.list";
    const VERSION: u32 = 2;

    /// Version 1 was the words alone.
    fn migrate(_version: u32, json: &str) -> Option<Self> {
        from_json(json).ok().map(Self::new)
    }
}

impl Game for SavedList {
    type Action = IgnoreAccents;

    fn apply(self, IgnoreAccents(ignores_accents): IgnoreAccents) -> Result<Self, Refusal> {
        Alphabet::of(&self.words, ignores_accents)?;
        Ok(Self { ignores_accents, ..self })
    }

    fn summary(&self) -> Summary {
        let detail = format!("Word list: {}", count(self.words.len(), "word"));
        Summary { title: "Word list".to_owned(), detail, stage: Stage::UnderWay }
    }

    fn home_line(&self, _today: Date) -> Option<String> {
        None
    }
}

/// The list that unlimited games use, in place of the built-in words.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChosenList(pub Option<Id>);

impl Stored for ChosenList {
    const FORMAT: &'static str = "wordle.chosen-list";
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OwnList {
    pub id: Id,
    pub name: String,
    /// The name, or a stand-in while it is blank.
    pub title: String,
    saved: Rc<SavedList>,
}

impl OwnList {
    pub fn words(&self) -> &[Word] {
        &self.saved.words
    }

    pub fn has_accents(&self) -> bool {
        Alphabet::of(self.words(), true)
            .is_ok_and(|plain| self.words().iter().any(|&word| plain.typed(word) != word))
    }

    pub fn ignores_accents(&self) -> bool {
        self.saved.ignores_accents
    }

    pub fn choice(&self, language: Language) -> WordChoice {
        WordChoice::own(language, self.words().to_vec(), self.ignores_accents())
    }

    pub fn length(&self) -> u8 {
        self.words().first().map_or(5, |word| word.length() as u8)
    }
}

/// In the order of their titles.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct OwnLists(Vec<OwnList>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("The list has {}, and a game takes at most 20,000.", count(*.0, "word"))]
pub struct ListTooLong(usize);

impl OwnLists {
    pub const KIND: Kind = Kind::of::<SavedList>();

    pub fn on(shelf: &Shelf) -> Self {
        let own = |item: &Rc<Item>| {
            let (id, name) = (item.id.clone(), item.name.clone());
            Some(OwnList { id, name, title: excerpt(&item.summary().title), saved: item.game()? })
        };
        let mut lists: Vec<_> = shelf.items(&[Self::KIND]).iter().filter_map(own).collect();
        lists.sort_unstable_by(|one, other| (&one.title, &one.id).cmp(&(&other.title, &other.id)));
        Self(lists)
    }

    pub fn all(&self) -> &[OwnList] {
        &self.0
    }

    pub fn get(&self, id: Option<&Id>) -> Option<&OwnList> {
        self.0.iter().find(|list| Some(&list.id) == id)
    }

    /// Keeps `words` under the name of their file, and gives the list's id. Words that are
    /// already a list are not kept twice, and other words never get that id.
    pub fn add(
        shelf: &Shelf,
        file: &str,
        words: Vec<Word>,
        now: Moment,
    ) -> Result<Id, ListTooLong> {
        if words.len() > WordChoice::MAX_ANSWERS {
            return Err(ListTooLong(words.len()));
        }
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        let (id, name) = (Id::of(&words), shelf.free_name(Self::KIND, stem, |_| true));
        shelf.keep(&id, &name, SavedList::new(words), now);
        Ok(id)
    }
}
