//! The values that stored texts stand for. What cannot be read is never overwritten.

use std::{any::Any, cell::RefCell, rc::Rc};

use rustc_hash::FxHashMap;

use super::{Problem, Storage};
use crate::games::common::stored::ReadError;

type Parse<'a> = &'a dyn Fn(&str) -> Result<Rc<dyn Any>, ReadError>;

#[derive(Clone)]
struct Entry {
    value: Option<Rc<dyn Any>>,
    /// What storage held when this tab last read or wrote it.
    seen: Option<Rc<str>>,
    /// Why storage holds a text that we must not replace.
    protected: Option<Problem>,
    /// Another tab or page may have written since.
    stale: bool,
}

/// Gives the same `Rc` for a key until its text changes.
pub struct Cache {
    pub storage: Storage,
    entries: RefCell<FxHashMap<String, Entry>>,
}

impl Cache {
    pub fn new(storage: Storage) -> Self {
        Self { storage, entries: RefCell::default() }
    }

    /// `None` when nothing readable is stored.
    pub fn read<T: 'static>(
        &self,
        key: &str,
        parse: impl Fn(&str) -> Result<T, ReadError>,
    ) -> Option<Rc<T>> {
        self.read_any(key, &|text| Ok(Rc::new(parse(text)?)))?.downcast().ok()
    }

    /// The key must have been read first. After a failure, reading still gives the new value.
    pub fn write(&self, key: &str, text: &str, value: Rc<dyn Any>) -> Result<(), Problem> {
        let mut entries = self.entries.borrow_mut();
        if let Some(Entry { protected: Some(problem), value: held, .. }) = entries.get_mut(key) {
            *held = Some(value);
            return Err(*problem);
        }
        let (value, seen) = (Some(value), Some(text.into()));
        entries.insert(key.to_owned(), Entry { value, seen, protected: None, stale: false });
        self.storage.set(key, text)
    }

    pub fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
        self.storage.remove(key);
    }

    /// Whether the last look at a key found a value.
    pub fn has_read(&self, key: &str) -> bool {
        self.entries.borrow().get(key).is_some_and(|entry| entry.value.is_some())
    }

    /// Makes the next read look at storage again.
    pub fn expire(&self, key: &str) {
        self.entries.borrow_mut().get_mut(key).into_iter().for_each(|entry| entry.stale = true);
    }

    pub fn expire_all(&self) {
        self.entries.borrow_mut().values_mut().for_each(|entry| entry.stale = true);
    }

    /// Not generic, so that the download holds one copy of it.
    fn read_any(&self, key: &str, parse: Parse) -> Option<Rc<dyn Any>> {
        let known = self.entries.borrow().get(key).cloned();
        if let Some(entry) = known.as_ref().filter(|entry| !entry.stale) {
            return entry.value.clone();
        }
        let text = self.storage.get(key);
        let entry = match known {
            Some(same) if same.seen.as_deref() == text.as_deref() => Entry { stale: false, ..same },
            _ => self.parse(key, text, parse),
        };
        self.entries.borrow_mut().insert(key.to_owned(), entry.clone());
        entry.value
    }

    fn parse(&self, key: &str, text: Option<String>, parse: Parse) -> Entry {
        let (value, protected) = match text.as_deref().map(|text| (text, parse(text))) {
            None => (None, None),
            Some((_, Ok(value))) => (Some(value), None),
            Some((_, Err(ReadError::Newer))) => {
                self.storage.report(Problem::Newer);
                (None, Some(Problem::Newer))
            }
            Some((text, Err(_))) => (None, self.storage.set_aside(key, text).err()),
        };
        let seen = text.filter(|_| value.is_some() || protected.is_some()).map(Rc::from);
        Entry { value, seen, protected, stale: false }
    }
}
