//! The player's own named word lists.

use serde::{Deserialize, Serialize};

use crate::games::{
    common::{
        stored::Stored,
        text::{count, excerpt},
    },
    wordle::{Word, WordChoice},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OwnList {
    pub id: u32,
    pub name: String,
    pub words: Vec<Word>,
}

impl OwnList {
    pub fn length(&self) -> u8 {
        self.words.first().map_or(5, |word| word.length() as u8)
    }

    /// The name, or a stand-in while it is blank.
    pub fn title(&self) -> String {
        match self.name.trim() {
            "" => format!("List {}", self.id),
            name => excerpt(name),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct OwnLists {
    lists: Vec<OwnList>,
}

impl Stored for OwnLists {
    const FORMAT: &'static str = "wordle.lists";
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("The list has {}, and a game takes at most 20,000.", count(*.0, "word"))]
pub struct ListTooLong(usize);

impl OwnLists {
    pub fn all(&self) -> &[OwnList] {
        &self.lists
    }

    pub fn get(&self, id: Option<u32>) -> Option<&OwnList> {
        self.lists.iter().find(|list| Some(list.id) == id)
    }

    /// Keeps `words` under the name of their file, and gives the list's id. Words that are
    /// already a list are not kept twice.
    pub fn add(&mut self, file_name: &str, words: Vec<Word>) -> Result<u32, ListTooLong> {
        if words.len() > WordChoice::MAX_ANSWERS {
            return Err(ListTooLong(words.len()));
        }
        if let Some(same) = self.lists.iter().find(|list| list.words == words) {
            return Ok(same.id);
        }
        let mut id = self.lists.iter().map(|list| list.id).max().unwrap_or(1);
        while self.get(Some(id)).is_some() {
            id = id.wrapping_add(1);
        }
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        let taken = self.lists.iter().any(|list| list.name == stem);
        let name = if taken { format!("{stem} {id}") } else { stem.to_owned() };
        self.lists.push(OwnList { id, name, words });
        Ok(id)
    }

    pub fn rename(&mut self, id: u32, name: String) {
        if let Some(list) = self.lists.iter_mut().find(|list| list.id == id) {
            list.name = name;
        }
    }

    pub fn remove(&mut self, id: u32) {
        self.lists.retain(|list| list.id != id);
    }
}
