//! Settings, which all tabs share.

use std::{ops::Deref, rc::Rc};

use yew::prelude::*;

use super::{ShelfHandle, use_shelf};
use crate::games::common::{Setting, shelf::Shelf};

/// A setting as it was at this render, and the means to change it.
#[derive(Clone, PartialEq)]
pub struct StoredHandle<T>(Rc<T>);

impl<T: Setting> StoredHandle<T> {
    /// Changes the latest value, which may be newer than this handle's, and saves it.
    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        ShelfHandle::run(|shelf, _| shelf.change_setting(change))
    }

    /// The value now, for code that runs after this render.
    pub fn latest(&self) -> Rc<T> {
        ShelfHandle::read(Shelf::setting)
    }

    /// A callback that applies `change` to the latest value and the callback's input.
    pub fn setter<In>(&self, change: impl Fn(&mut T, In) + 'static) -> Callback<In> {
        let handle = self.clone();
        Callback::from(move |input| handle.update(|value| change(value, input)))
    }
}

impl<T> Deref for StoredHandle<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

#[hook]
pub fn use_stored<T: Setting>() -> StoredHandle<T> {
    StoredHandle(use_shelf((), Shelf::setting::<T>))
}
