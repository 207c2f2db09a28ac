//! The project being edited, with undo.

use std::{ops::Deref, rc::Rc};

use veranda::{
    browser::{
        page,
        storage::{self, Tabs},
    },
    games::{
        common::History,
        patio::{Design, Project},
    },
};
use yew::prelude::*;

/// The project as it was at this render, and the means to change it. It derefs to the design.
#[derive(Clone, PartialEq)]
pub struct Editor {
    pub project: Rc<Project>,
    pub can_undo: bool,
    pub can_redo: bool,
    act: Callback<Action>,
}

type Change = Box<dyn FnOnce(&mut Project)>;

enum Action {
    /// Changes in a row with the same name, such as one field's keystrokes, are one step.
    Change(Option<String>, Change),
    EndStep,
    Undo,
    Redo,
}

struct State {
    history: History<Rc<Project>>,
    open_step: Option<String>,
}

#[hook]
pub fn use_editor() -> Editor {
    let saved = || State { history: History::new(storage::load(Tabs::Separate)), open_step: None };
    let (state, redraw) = (use_mut_ref(saved), use_force_update());
    let act = use_callback((), {
        let state = state.clone();
        move |action, ()| {
            state.borrow_mut().act(action);
            redraw.force_update();
        }
    });
    let history = &state.borrow().history;
    let (can_undo, can_redo) = (history.can_undo(), history.can_redo());
    Editor { project: history.present().clone(), can_undo, can_redo, act }
}

impl State {
    fn act(&mut self, action: Action) {
        let open_step = self.open_step.take();
        match action {
            Action::Change(step, change) => {
                let mut next = Project::clone(self.history.present());
                change(&mut next);
                if step.is_some() && step == open_step {
                    self.history.amend(next.into());
                } else if next == **self.history.present() {
                    return;
                } else {
                    self.history.push(next.into());
                }
                self.open_step = step;
            }
            Action::EndStep => {}
            Action::Undo => self.history.undo(),
            Action::Redo => self.history.redo(),
        }
    }
}

impl Editor {
    /// Makes one step that can be undone.
    pub fn edit(&self, change: impl FnOnce(&mut Design) + 'static) {
        self.act.emit(Action::Change(None, Box::new(|project| change(&mut project.design))));
    }

    /// Adds to the step of this name, if that is still the latest.
    pub fn continue_step(&self, name: &str, change: impl FnOnce(&mut Project) + 'static) {
        self.act.emit(Action::Change(Some(name.to_owned()), Box::new(change)));
    }

    pub fn end_step(&self) {
        self.act.emit(Action::EndStep);
    }

    pub fn replace(&self, next: Project) {
        self.act.emit(Action::Change(None, Box::new(|project| *project = next)));
    }

    /// A callback that makes one step from its input.
    pub fn setter<In: 'static>(
        &self,
        change: impl Fn(&mut Design, In) + Copy + 'static,
    ) -> Callback<In> {
        let editor = self.clone();
        Callback::from(move |input| editor.edit(move |design| change(design, input)))
    }

    pub fn undo(&self) -> Callback<MouseEvent> {
        self.act.reform(|_| Action::Undo)
    }

    pub fn redo(&self) -> Callback<MouseEvent> {
        self.act.reform(|_| Action::Redo)
    }

    /// Ctrl+Z and Ctrl+Shift+Z, except in a text field, which has its own undo.
    pub fn shortcuts(&self) -> Callback<KeyboardEvent> {
        let act = self.act.clone();
        Callback::from(move |event: KeyboardEvent| {
            let pressed =
                (event.ctrl_key() || event.meta_key()) && event.key().eq_ignore_ascii_case("z");
            if pressed && !page::happened_in(&event, "input[type=text], textarea") {
                event.prevent_default();
                act.emit(if event.shift_key() { Action::Redo } else { Action::Undo });
            }
        })
    }
}

impl Deref for Editor {
    type Target = Design;

    fn deref(&self) -> &Design {
        &self.project.design
    }
}
