//! Carries out a hunt's actions, in order, each once the things that it needs have arrived.

use std::{cell::RefCell, collections::VecDeque, error::Error, rc::Rc};

use veranda::{
    browser::storage::{self, Tabs},
    games::words::{
        Dictionary, Hunt, Index, Puzzle, Records, Rules, Span, Survey,
        engine::{Reply, Request},
    },
    ui::hooks::use_job,
};
use yew::prelude::*;

use super::dictionary::{LazyDictionary, use_dictionary};
use crate::{jobs::Engine, slot};

const NO_HINT: &str = "No dictionary word is left here, unless it needs the joker.";

pub enum Action {
    Type(String),
    Select(Span),
    Hint,
    End,
    Resume,
    ShowAnswers,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<Action>,
    /// The matrix's fingerprint and the rules, which all that follows is about.
    subject: Option<(u64, Rules)>,
    survey: Option<Rc<Survey>>,
    /// What the survey was asked for. It is carried out if the survey comes, at whichever try.
    awaits_survey: Option<Action>,
    shows_answers: bool,
    /// Why the last action did nothing.
    refusal: Option<String>,
}

pub struct Session {
    pub act: Callback<Action>,
    pub refusal: Option<String>,
    /// Every word that the matrix holds, once the player has asked to see them.
    pub answers: Option<Rc<Survey>>,
    /// Works out the answers.
    pub surveyor: Engine,
}

/// While `on_hold`, actions wait: a word typed as a matrix loads is meant for that matrix.
#[hook]
pub fn use_session(puzzle: &Puzzle, rules: Rules, on_hold: bool) -> Session {
    let (state, redraw) = (use_mut_ref(State::default), use_force_update());
    let index = use_memo(puzzle.grid().clone(), |grid| Index::new(grid.clone()));
    let surveyor = use_job::<Request>(Callback::from({
        let state = state.clone();
        move |(_, reply)| {
            if let Reply::Survey(found) = reply {
                let State { waiting, survey, awaits_survey, .. } = &mut *state.borrow_mut();
                *survey = Some(found);
                awaits_survey.take().into_iter().for_each(|action| waiting.push_front(action));
            }
        }
    }));
    let subject = Some((puzzle.grid().fingerprint(), rules));
    let is_new = state.borrow().subject != subject;
    if is_new {
        let State { waiting, .. } = state.take();
        state.replace(State { waiting, subject, ..State::default() });
    }
    let dictionary = use_dictionary();
    let runner =
        Runner { state: state.clone(), index, dictionary, rules, surveyor, redraw: redraw.clone() };
    let surveyor = runner.surveyor.clone();
    use_effect(move || {
        if is_new && (runner.surveyor.is_busy() || runner.surveyor.has_failed()) {
            runner.surveyor.cancel();
        }
        while !on_hold && runner.step().is_some() {}
    });
    let State { refusal, survey, shows_answers, .. } = &*state.borrow();
    let (refusal, answers) = (refusal.clone(), survey.clone().filter(|_| *shows_answers));
    let queue = state.clone();
    let act = Callback::from(move |action| {
        queue.borrow_mut().waiting.push_back(action);
        redraw.force_update();
    });
    Session { act, refusal, answers, surveyor }
}

struct Runner {
    state: Rc<RefCell<State>>,
    index: Rc<Index>,
    dictionary: LazyDictionary,
    rules: Rules,
    surveyor: Engine,
    redraw: UseForceUpdateHandle,
}

impl Runner {
    /// Takes the next action. `None` if there is none, or if it has to wait.
    fn step(&self) -> Option<()> {
        let mut state = self.state.borrow_mut();
        let action = state.waiting.front().filter(|_| !self.surveyor.is_busy())?;
        if matches!(action, Action::Hint | Action::ShowAnswers) && state.survey.is_none() {
            state.awaits_survey = state.waiting.pop_front();
            drop(state);
            let request = Request::Survey(self.index.grid().clone(), self.rules);
            self.surveyor.run(request);
            return None;
        }
        // The dictionary tells which end a selection starts at, but play goes on without it.
        let dictionary = match action {
            Action::Type(_) | Action::Select(_) if self.rules.dictionary_only => {
                self.dictionary.get()?.map(Some)
            }
            Action::Select(_) => Ok(self.dictionary.get()?.ok()),
            _ => Ok(None),
        };
        let action = state.waiting.pop_front()?;
        let outcome = dictionary.and_then(|known| self.play(&action, known.as_deref(), &mut state));
        state.refusal = outcome.err();
        self.redraw.force_update();
        Some(())
    }

    fn play(
        &self,
        action: &Action,
        dictionary: Option<&Dictionary>,
        state: &mut State,
    ) -> Result<(), String> {
        let make_move = |hunt: &mut Hunt, puzzle: &Puzzle| -> Result<(), Box<dyn Error>> {
            match action {
                Action::Type(text) => hunt.play(&self.index, text, dictionary)?,
                Action::Select(span) => hunt.select(&self.index, *span, dictionary)?,
                Action::Hint => {
                    state.survey.as_ref().and_then(|all| hunt.take_hint(all)).ok_or(NO_HINT)?;
                }
                Action::End => hunt.end(),
                Action::Resume => {
                    hunt.resume();
                    state.shows_answers = false;
                }
                Action::ShowAnswers => {
                    hunt.see_answers();
                    state.shows_answers = true;
                }
            }
            if hunt.has_ended() {
                storage::update(Tabs::Shared, |all: &mut Records| all.add_hunt(puzzle, hunt));
            }
            Ok(())
        };
        slot::update(make_move).unwrap_or(Ok(())).map_err(|why| why.to_string())
    }
}
