//! Carries out a hunt's actions, in order, each once the things that it needs have arrived.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use yew::prelude::*;

use crate::{
    browser::{self, assets, storage},
    games::word_search::{
        Dictionary, Hunt, Index, Puzzle, Records, Rules, Span, Survey,
        engine::{Reply, Request},
    },
    ui::words::{
        engine::{Engine, use_engine},
        slot,
    },
};

pub enum Action {
    Type(String),
    Select(Span),
    Hint,
    End,
    Resume,
    ShowAnswers,
}

#[derive(Default)]
enum Download {
    #[default]
    NotStarted,
    Started,
    Done(Rc<Dictionary>),
    Failed(String),
}

#[derive(Default)]
struct State {
    waiting: VecDeque<Action>,
    dictionary: Download,
    /// The matrix's fingerprint and the rules, which all that follows is about.
    subject: Option<(u64, Rules)>,
    survey: Option<Rc<Survey>>,
    survey_asked_for: bool,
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
    let surveyor = use_engine(Callback::from({
        let state = state.clone();
        move |reply| {
            if let Reply::Survey(survey) = reply {
                state.borrow_mut().survey = Some(survey);
            }
        }
    }));
    let subject = Some((puzzle.grid().fingerprint(), rules));
    let is_new = state.borrow().subject != subject;
    if is_new {
        let State { waiting, dictionary, .. } = state.take();
        state.replace(State { waiting, dictionary, subject, ..State::default() });
    }
    let runner = Runner { state: state.clone(), index, rules, surveyor, redraw: redraw.clone() };
    let surveyor = runner.surveyor.clone();
    use_effect(move || {
        if is_new {
            runner.surveyor.stop();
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
    rules: Rules,
    surveyor: Engine,
    redraw: UseForceUpdateHandle,
}

impl Runner {
    /// Takes the next action. `None` if there is none, or if it has to wait.
    fn step(&self) -> Option<()> {
        let action = self.state.borrow_mut().waiting.pop_front()?;
        let Some(outcome) = self.attempt(&action) else {
            self.state.borrow_mut().waiting.push_front(action);
            return None;
        };
        self.state.borrow_mut().refusal = outcome.err();
        self.redraw.force_update();
        Some(())
    }

    fn attempt(&self, action: &Action) -> Option<Result<(), String>> {
        let needs = match action {
            Action::Type(_) | Action::Select(_) => self.rules.dictionary_only,
            Action::Hint | Action::ShowAnswers => true,
            Action::End | Action::Resume => false,
        };
        // The dictionary tells which end a selection starts at, but play goes on without it.
        let dictionary = match needs || matches!(action, Action::Select(_)) {
            true => match self.dictionary()? {
                Err(why) if needs => return Some(Err(why)),
                loaded => loaded.ok(),
            },
            false => None,
        };
        let survey = match (action, &dictionary) {
            (Action::Hint | Action::ShowAnswers, Some(dictionary)) => self.survey(dictionary)?,
            _ => None,
        };
        let (dictionary, mut state) = (dictionary.as_deref(), self.state.borrow_mut());
        slot::update(|hunt: &mut Hunt, puzzle| {
            match (action, survey) {
                (Action::Type(text), _) => hunt.play(&self.index, text, dictionary)?,
                (Action::Select(span), _) => hunt.select(&self.index, *span, dictionary)?,
                (Action::End, _) => hunt.end(),
                (Action::Resume, _) => {
                    hunt.resume();
                    state.shows_answers = false;
                }
                (Action::Hint, Some(survey)) => drop(hunt.take_hint(&survey).ok_or(NO_HINT)?),
                (Action::ShowAnswers, Some(_)) => {
                    hunt.see_answers();
                    state.shows_answers = true;
                }
                (Action::Hint | Action::ShowAnswers, None) => {}
            }
            if hunt.has_ended() {
                storage::update(storage::Tabs::Shared, |all: &mut Records| {
                    all.add_hunt(puzzle, hunt)
                });
            }
            Ok(())
        })
        .map(|outcome| outcome.map_err(|why: Box<dyn std::error::Error>| why.to_string()))
    }

    /// `None` while it is on its way. After a failure, the next call tries again.
    fn dictionary(&self) -> Option<Result<Rc<Dictionary>, String>> {
        let download = &mut self.state.borrow_mut().dictionary;
        match download {
            Download::Done(dictionary) => return Some(Ok(dictionary.clone())),
            Download::Failed(why) => {
                let why = std::mem::take(why);
                *download = Download::NotStarted;
                return Some(Err(why));
            }
            Download::Started => return None,
            Download::NotStarted => *download = Download::Started,
        }
        let (state, redraw) = (self.state.clone(), self.redraw.clone());
        browser::spawn(async move {
            let download = match assets::text("words/dictionary.txt").await {
                Ok(text) => Download::Done(Rc::new(Dictionary::new(&text))),
                Err(error) => Download::Failed(error.to_string()),
            };
            state.borrow_mut().dictionary = download;
            redraw.force_update();
        });
        None
    }

    /// `None` while it is being worked out, and `Some(None)` if that failed or was cancelled.
    fn survey(&self, dictionary: &Rc<Dictionary>) -> Option<Option<Rc<Survey>>> {
        let mut state = self.state.borrow_mut();
        if self.surveyor.is_busy() {
            return None;
        }
        if std::mem::take(&mut state.survey_asked_for) || state.survey.is_some() {
            return Some(state.survey.clone());
        }
        state.survey_asked_for = true;
        let request = Request::Survey(self.index.grid().clone(), self.rules, dictionary.clone());
        self.surveyor.run("Searching the dictionary", &request);
        None
    }
}

const NO_HINT: &str = "No dictionary word is left here, unless it needs the joker.";
