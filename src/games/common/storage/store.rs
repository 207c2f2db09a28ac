//! A place for texts.

use std::{cell::RefCell, collections::BTreeMap, ops::Bound};

use super::Problem;

/// Texts by their keys.
pub type Contents = BTreeMap<String, String>;

/// `localStorage`, or something like it.
pub trait Store {
    fn get(&self, key: &str) -> Result<Option<String>, Problem>;

    /// A failure changes nothing.
    fn set(&self, key: &str, text: &str) -> Result<(), Problem>;

    fn remove(&self, key: &str);

    /// Those that start with `prefix`, in any order.
    fn keys(&self, prefix: &str) -> Vec<String>;

    /// The length of a text as browsers count it, in UTF-16 units. 0 when there is none.
    fn size(&self, key: &str) -> usize {
        self.get(key).ok().flatten().map_or(0, |text| text.encode_utf16().count())
    }
}

/// A store that takes everything, and lasts as long as the program.
#[derive(Default)]
pub struct Memory(pub RefCell<Contents>);

impl Store for Memory {
    fn get(&self, key: &str) -> Result<Option<String>, Problem> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Problem> {
        self.0.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let all = self.0.borrow();
        let onwards = all.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        onwards.map(|(key, _)| key).take_while(|key| key.starts_with(prefix)).cloned().collect()
    }
}
