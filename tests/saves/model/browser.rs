//! A browser: one storage, and tabs that hear of each other's writes when they get round to it.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use veranda::games::common::{
    shelf::Shelf,
    storage::{Contents, Memory, Problem, Storage, Store},
};

/// A mistake to put in, which the model must then find.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Fault {
    /// A refused write is reported as saved.
    HidesRefusals,
    /// A tab never reads storage again.
    PlaysOnItsOwnCopy,
    /// A tab is not told of other tabs' writes.
    Deaf,
    /// An import puts each item in the place of the one here.
    ImportOverwrites,
    /// An import gives its results new ids.
    ImportRecounts,
}

#[derive(Default)]
pub struct Disk {
    pub texts: Memory,
    /// It refuses every text of more bytes than this.
    pub limit: Cell<Option<usize>>,
    /// For each tab, the keys that it has yet to hear about.
    news: [RefCell<Vec<String>>; 2],
}

/// The disk as one tab sees it.
struct View {
    disk: Rc<Disk>,
    tab: usize,
    /// While it has one, it reads from a copy that has only its own writes.
    copy: RefCell<Option<Memory>>,
    fault: Option<Fault>,
}

impl View {
    fn read<R>(&self, read: impl Fn(&Memory) -> R) -> R {
        read(self.copy.borrow().as_ref().unwrap_or(&self.disk.texts))
    }

    fn write(&self, key: &str, write: impl Fn(&Memory)) {
        self.copy.borrow().iter().chain([&self.disk.texts]).for_each(write);
        self.disk.news[1 - self.tab].borrow_mut().push(key.to_owned());
    }
}

impl Store for View {
    fn get(&self, key: &str) -> Result<Option<String>, Problem> {
        self.read(|texts| texts.get(key))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Problem> {
        if self.disk.limit.get().is_some_and(|limit| text.len() > limit) {
            return if self.fault == Some(Fault::HidesRefusals) {
                Ok(())
            } else {
                Err(Problem::Full)
            };
        }
        self.write(key, |texts| _ = texts.set(key, text));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.write(key, |texts| texts.remove(key));
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.read(|texts| texts.keys(prefix))
    }
}

pub struct Tab {
    pub shelf: Shelf,
    view: Rc<View>,
    session: Rc<Memory>,
}

impl Tab {
    pub fn new(disk: &Rc<Disk>, tab: usize, fault: Option<Fault>) -> Self {
        let view = View { disk: disk.clone(), tab, copy: RefCell::default(), fault };
        Self::load(view.into(), Rc::default())
    }

    fn load(view: Rc<View>, session: Rc<Memory>) -> Self {
        let storage = |store: Rc<dyn Store>| Storage::new(store, Rc::new(Memory::default()));
        view.disk.news[view.tab].take();
        let tab = Self {
            shelf: Shelf::new(storage(view.clone()), storage(session.clone())),
            view,
            session,
        };
        if tab.view.fault == Some(Fault::PlaysOnItsOwnCopy) {
            tab.lag();
        }
        tab
    }

    pub fn reload(&mut self) {
        *self = Self::load(self.view.clone(), self.session.clone());
    }

    /// From now until it hears the news, it does not even read what the other tab writes.
    pub fn lag(&self) {
        self.view.copy.replace(Some(Memory(self.view.disk.texts.0.clone())));
    }

    /// Says whether there was any.
    pub fn hear_news(&self) -> bool {
        let (fault, news) = (self.view.fault, self.view.disk.news[self.view.tab].take());
        if fault != Some(Fault::PlaysOnItsOwnCopy) {
            self.view.copy.take();
        }
        news.iter().filter(|_| fault != Some(Fault::Deaf)).for_each(|key| self.shelf.follow(key));
        !news.is_empty()
    }
}

/// A shelf that shows only what is really saved, as a new tab would find it.
pub fn onlooker(disk: &Rc<Disk>) -> Shelf {
    let view = View { disk: disk.clone(), tab: 0, copy: RefCell::default(), fault: None };
    let storage = Storage::new(Rc::new(view), Rc::new(Memory::default()));
    Shelf::new(storage, Storage::in_memory(Contents::new()))
}
