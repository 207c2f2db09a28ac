//! Writes that may be refused.

use std::{cell::RefCell, rc::Rc};

use super::{Change, Contents, Memory, Problem, Store, keys};
use crate::games::common::id::fingerprint;

/// An item of more characters than this is large. A game of Whist has about 2,500.
pub const LARGE: usize = 20_000;
/// For all large items together, of the 5 million that browsers allow.
const ROOM_FOR_LARGE: usize = 3_000_000;

/// A store, and a second one for what it refuses. Reading sees both, so the app works on when
/// storage is full or blocked, and each write first tries the refused ones again.
pub struct Storage {
    store: Rc<dyn Store>,
    unsaved: Rc<dyn Store>,
    problems: RefCell<Vec<Problem>>,
}

impl Storage {
    pub fn new(store: Rc<dyn Store>, unsaved: Rc<dyn Store>) -> Self {
        Self { store, unsaved, problems: RefCell::default() }
    }

    pub fn in_memory(contents: Contents) -> Self {
        Self::new(Rc::new(Memory(contents.into())), Rc::new(Memory::default()))
    }

    pub fn get(&self, key: &str) -> Option<String> {
        let stored = || self.store.get(key).map_err(|problem| self.report(problem)).ok()?;
        self.unsaved.get(key).ok().flatten().or_else(stored)
    }

    pub fn set(&self, key: &str, text: &str) -> Result<(), Problem> {
        self.forget_unsaved(key);
        self.retry();
        let written = self.admit(key, || text.encode_utf16().count());
        written.and_then(|()| self.store.set(key, text)).inspect_err(|&problem| {
            self.hold(key, text);
            self.report(problem);
        })
    }

    /// Keeps a text in this tab until there is room for it.
    pub fn hold(&self, key: &str, text: &str) {
        _ = self.unsaved.set(key, text);
        _ = self.unsaved.set(&base_key(key), &self.stored_fingerprint(key));
    }

    /// Whether another tab has written a key since this one's text for it was refused. That text
    /// is then never saved over the other.
    pub fn is_overtaken(&self, key: &str) -> bool {
        let base = self.unsaved.get(&base_key(key)).ok().flatten();
        base.is_some_and(|base| base != self.stored_fingerprint(key))
    }

    pub fn remove(&self, key: &str) {
        self.forget_unsaved(key);
        self.store.remove(key);
        self.retry();
    }

    /// How much room a key takes in the store.
    pub fn size(&self, key: &str) -> usize {
        self.store.size(key)
    }

    /// Those that start with `prefix`, in order.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = [self.store.keys(prefix), self.unsaved.keys(prefix)].concat();
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// All of our data, saved or not.
    pub fn contents(&self) -> Contents {
        let keys = [keys::PREFIX, keys::SET_ASIDE].into_iter().flat_map(|start| self.keys(start));
        let mut contents = Contents::new();
        contents.extend(keys.filter_map(|key| self.get(&key).map(|text| (key, text))));
        contents
    }

    /// Tries to save what was refused. Results go first, as games wait for them.
    pub fn retry(&self) {
        for key in [self.unsaved.keys(&keys::results("")), self.unsaved.keys(keys::PREFIX)].concat()
        {
            if self.admit(&key, || self.unsaved.size(&key)).is_ok()
                && !self.is_overtaken(&key)
                && let Ok(Some(text)) = self.unsaved.get(&key)
                && self.store.set(&key, &text).is_ok()
            {
                self.forget_unsaved(&key);
            }
        }
    }

    /// The keys that start with `prefix` and are not saved, each with the reason.
    pub fn refused(&self, prefix: &str) -> Vec<(String, Problem)> {
        let with_reason = |key: String| {
            let admitted =
                self.store.get("").and_then(|_| self.admit(&key, || self.unsaved.size(&key)));
            (key, admitted.err().unwrap_or(Problem::Full))
        };
        self.unsaved.keys(prefix).into_iter().map(with_reason).collect()
    }

    /// Lets what the store holds show again.
    pub fn forget_unsaved(&self, key: &str) {
        self.unsaved.remove(&base_key(key));
        self.unsaved.remove(key);
    }

    /// Makes all of the changes or, without room, none. Large items are let in: they were saved
    /// before, here or elsewhere.
    pub fn change_all(&self, changes: &[Change]) -> Result<(), Problem> {
        let new = changes.iter().filter_map(|change| Some((&change.key, change.after.as_ref()?)));
        let old: Result<Vec<_>, _> = changes.iter().map(|it| self.store.get(&it.key)).collect();
        let Ok(old) = old else {
            // Where storage is blocked, memory is all that there is.
            changes.iter().for_each(|change| self.forget_unsaved(&change.key));
            new.for_each(|(key, text)| self.hold(key, text));
            return Ok(());
        };
        // What shrinks goes first, or changes that fit might find no room halfway through.
        let length = |text: &Option<String>| text.as_ref().map_or(0, String::len);
        let all = changes.iter().zip(&old);
        let (shrinking, growing): (Vec<_>, Vec<_>) =
            all.partition(|(change, old)| length(&change.after) < length(old));
        let steps = [shrinking, growing].concat();
        let failed = steps.iter().position(|(it, _)| self.put(&it.key, &it.after).is_err());
        if let Some(failed) = failed {
            steps[..failed].iter().rev().for_each(|(change, old)| _ = self.put(&change.key, old));
            return Err(Problem::Full);
        }
        changes.iter().for_each(|change| self.forget_unsaved(&change.key));
        Ok(())
    }

    /// The same for the changes that merge a backup. They were worked out on all that this tab
    /// holds, so whatever of that was refused is saved with them.
    pub fn import(&self, changes: &[Change]) -> Result<(), Problem> {
        let is_unchanged = |key: &String| changes.iter().all(|change| change.key != *key);
        let refused = self.unsaved.keys(keys::PREFIX).into_iter().filter(is_unchanged);
        let admitted = refused.filter(|key| {
            !self.is_overtaken(key) && self.has_room_for(key, self.unsaved.size(key))
        });
        let as_change = |key: String| Change { before: None, after: self.get(&key), key };
        self.change_all(&Vec::from_iter(changes.iter().cloned().chain(admitted.map(as_change))))
    }

    /// Moves a text that cannot be read to a key of its own, if there is room for the copy.
    pub fn set_aside(&self, key: &str, text: &str) -> Result<(), Problem> {
        self.report(Problem::SetAside);
        let new_key = format!("{}{:x}", keys::set_aside(key), fingerprint(text));
        self.store.set(&new_key, text).inspect_err(|&problem| self.report(problem))?;
        self.remove(key);
        Ok(())
    }

    pub fn report(&self, problem: Problem) {
        let mut problems = self.problems.borrow_mut();
        if !problems.contains(&problem) {
            problems.push(problem);
        }
    }

    /// What has gone wrong since this was last asked.
    pub fn take_problems(&self) -> Vec<Problem> {
        self.problems.take()
    }

    fn stored_fingerprint(&self, key: &str) -> String {
        fingerprint(&self.store.get(key).ok().flatten().unwrap_or_default()).to_string()
    }

    fn put(&self, key: &str, text: &Option<String>) -> Result<(), Problem> {
        let Some(text) = text else {
            self.store.remove(key);
            return Ok(());
        };
        self.store.set(key, text)
    }

    /// Our own reasons not to save an item.
    fn admit(&self, key: &str, size: impl Fn() -> usize) -> Result<(), Problem> {
        if !key.starts_with(&keys::shelf()) {
            return Ok(());
        }
        // A finished game that is saved without its result would never be counted.
        if !self.unsaved.keys(&keys::results("")).is_empty() {
            return self.store.get("").and(Err(Problem::Full));
        }
        if self.has_room_for(key, size()) { Ok(()) } else { Err(Problem::TooLarge) }
    }

    /// An item that is saved already may be played on, however little room is left.
    fn has_room_for(&self, key: &str, size: usize) -> bool {
        if size <= self.store.size(key) + LARGE {
            return true;
        }
        let others = self.store.keys(&keys::shelf()).into_iter().filter(|other| other != key);
        let taken: usize = others.map(|key| self.store.size(&key)).filter(|&n| n > LARGE).sum();
        taken + size <= ROOM_FOR_LARGE
    }
}

/// Beside a refused text: what the store held then.
fn base_key(key: &str) -> String {
    format!("before:{key}")
}
