//! State that survives a reload.

use std::{ops::Deref, rc::Rc};

use yew::prelude::*;

use crate::{
    browser::storage::{self, Tabs},
    games::common::SavedInBrowser,
};

/// A stored value as it was at this render, and the means to change it.
#[derive(Clone)]
pub struct StoredHandle<T> {
    value: Rc<T>,
    tabs: Tabs,
}

impl<T: SavedInBrowser> StoredHandle<T> {
    /// Changes the latest value, which may be newer than this handle's, and saves it.
    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        storage::update(self.tabs, change)
    }

    pub fn set(&self, value: T) {
        storage::save(value);
    }

    /// A callback that applies `change` to the latest value and the callback's input.
    pub fn setter<In>(&self, change: impl Fn(&mut T, In) + 'static) -> Callback<In> {
        let tabs = self.tabs;
        Callback::from(move |input| storage::update(tabs, |value| change(value, input)))
    }

    /// The value now, for code that runs after this render.
    pub fn latest(&self) -> Rc<T> {
        storage::load(self.tabs)
    }
}

impl<T> Deref for StoredHandle<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// Handles are equal until the value is saved again, however large it is.
impl<T> PartialEq for StoredHandle<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.value, &other.value)
    }
}

/// A value that all tabs share: settings, statistics, named lists.
#[hook]
pub fn use_stored<T: SavedInBrowser>() -> StoredHandle<T> {
    use_changes(T::FORMAT);
    StoredHandle { value: storage::load(Tabs::Shared), tabs: Tabs::Shared }
}

/// A value that another tab does not disturb: the game in progress.
#[hook]
pub fn use_autosave<T: SavedInBrowser>() -> StoredHandle<T> {
    use_changes(T::FORMAT);
    StoredHandle { value: storage::load(Tabs::Separate), tabs: Tabs::Separate }
}

#[hook]
fn use_changes(format: &'static str) {
    let redraw = use_force_update();
    use_memo(format, move |format| {
        let changed: Rc<dyn Fn()> = Rc::new(move || redraw.force_update());
        storage::watch(format, &changed);
        changed
    });
}
