//! The player's own named word lists.

use std::{convert::Infallible, rc::Rc};

use serde::{Deserialize, Serialize};

use crate::games::{
    common::{
        Date, Game, Id, Refusal, Stage, Summary,
        shelf::{Item, Kind, Moment, Shelf},
        stored::Stored,
        text::{count, excerpt},
    },
    wordle::{Word, WordChoice},
};

/// A list on the shelf, which has its name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedList(pub Vec<Word>);

impl Stored for SavedList {
    const FORMAT: &'static str = "wordle.list";
}

impl Game for SavedList {
    type Action = Infallible;

    fn apply(self, action: Infallible) -> Result<Self, Refusal> {
        match action {}
    }

    fn summary(&self) -> Summary {
        let detail = format!("Word list: {}", count(self.0.len(), "word"));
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
        &self.saved.0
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
        shelf.keep(&id, &name, SavedList(words), now);
        Ok(id)
    }
}
