//! The browser's places for texts.

use js_sys::{JsString, Map, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Storage, Window};

use crate::games::common::storage::{Problem, Store};

/// `localStorage` or `sessionStorage`, which a browser may refuse to give at all.
pub struct WebStorage(pub fn(&Window) -> Result<Option<Storage>, JsValue>);

impl WebStorage {
    fn open(&self) -> Result<Storage, Problem> {
        self.0(&gloo::utils::window()).ok().flatten().ok_or(Problem::Blocked)
    }
}

impl Store for WebStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Problem> {
        self.open()?.get_item(key).or(Err(Problem::Blocked))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Problem> {
        self.open()?.set_item(key, text).or(Err(Problem::Full))
    }

    fn remove(&self, key: &str) {
        _ = self.open().map(|storage| storage.remove_item(key));
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let all = self.open().map(|storage| Object::keys(storage.unchecked_ref::<Object>()));
        starting_with(prefix, all.unwrap_or_default().iter())
    }

    fn size(&self, key: &str) -> usize {
        length(self.open().ok().and_then(|storage| Reflect::get(&storage, &key.into()).ok()))
    }
}

/// A map that every page of this tab can reach.
pub struct TabMemory(pub Map);

impl Store for TabMemory {
    fn get(&self, key: &str) -> Result<Option<String>, Problem> {
        Ok(self.0.get(&key.into()).as_string())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Problem> {
        self.0.set(&key.into(), &text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.delete(&key.into());
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        starting_with(prefix, self.0.keys().into_iter().flatten())
    }

    fn size(&self, key: &str) -> usize {
        length(Some(self.0.get(&key.into())))
    }
}

fn starting_with(prefix: &str, keys: impl Iterator<Item = JsValue>) -> Vec<String> {
    keys.filter_map(|key| key.as_string()).filter(|key| key.starts_with(prefix)).collect()
}

/// Without copying a text that may have a million characters.
fn length(text: Option<JsValue>) -> usize {
    text.and_then(|text| text.dyn_into::<JsString>().ok()).map_or(0, |text| text.length() as usize)
}
