//! Carries out a hunt's actions, in order, each once the things that it needs have arrived.

use std::{collections::VecDeque, rc::Rc};

use veranda::{
    games::words::{
        Dictionary, HuntAction, HuntGame, Index, Lookup, Rules, Span, Survey,
        engine::{Reply, Request},
    },
    ui::hooks::{GameHandle, Mutable, use_job, use_mutable},
};
use yew::prelude::*;

use super::dictionary::{Download, LazyDictionary, use_dictionary};
use crate::jobs::Engine;

#[derive(Clone)]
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
    /// What the survey was asked for. It is carried out if the survey comes, at whichever try.
    awaits_survey: Option<Action>,
    /// With the matrix's fingerprint and the rules that it is about.
    survey: Option<((u64, Rules), Rc<Survey>)>,
    /// The word that the waiting hint points at.
    hinted: Option<Rc<Survey>>,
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
    /// While words wait for a slow dictionary: the way to take them back.
    pub awaits_dictionary: Option<Callback<()>>,
}

/// While `on_hold`, actions wait: a word typed as a matrix loads is meant for that matrix.
#[hook]
pub fn use_session(game: &GameHandle<HuntGame>, on_hold: bool) -> Session {
    let state = use_mutable::<State>();
    let index = use_memo(game.puzzle().grid().clone(), |grid| Index::new(grid.clone()));
    let surveyor = use_job::<Request>(Callback::from({
        let state = state.clone();
        move |(request, reply): (Rc<Request>, Reply)| {
            if let Reply::Survey(found) = reply {
                state.change(|State { waiting, survey, hinted, awaits_survey, .. }| {
                    match &*request {
                        Request::Survey(grid, rules) => {
                            *survey = Some(((grid.fingerprint(), *rules), found));
                        }
                        _ => *hinted = Some(found),
                    }
                    awaits_survey.take().into_iter().for_each(|action| waiting.push_front(action));
                });
            }
        }
    }));
    use_effect_with(game.id().clone(), {
        let (state, surveyor) = (state.clone(), surveyor.clone());
        move |_| {
            if surveyor.is_busy() || surveyor.has_failed() {
                surveyor.cancel();
            }
            state.change(|it| {
                (it.awaits_survey, it.shows_answers, it.refusal) = (None, false, None)
            });
        }
    });
    let runner =
        Runner { state, game: game.clone(), index, dictionary: use_dictionary(), surveyor };
    let session = runner.session();
    use_effect(move || while !on_hold && runner.step().is_some() {});
    session
}

struct Runner {
    state: Mutable<State>,
    game: GameHandle<HuntGame>,
    index: Rc<Index>,
    dictionary: LazyDictionary,
    surveyor: Engine,
}

impl Runner {
    fn session(&self) -> Session {
        let (state, queue, emptied) = (self.state.get(), self.state.clone(), self.state.clone());
        let is_stalled = !state.waiting.is_empty() && self.dictionary.is_overdue();
        let cancel = Callback::from(move |()| emptied.change(|state| state.waiting.clear()));
        Session {
            act: Callback::from(move |action| {
                queue.change(|state| state.waiting.push_back(action))
            }),
            refusal: state.refusal.clone(),
            answers: self.survey().filter(|_| state.shows_answers),
            surveyor: self.surveyor.clone(),
            awaits_dictionary: (is_stalled && !self.surveyor.is_busy()).then_some(cancel),
        }
    }

    fn survey(&self) -> Option<Rc<Survey>> {
        let subject = (self.index.grid().fingerprint(), self.game.moves().rules());
        self.state.get().survey.clone().filter(|it| it.0 == subject).map(|it| it.1)
    }

    /// Takes the next action. `None` if there is none, or if it has to wait.
    fn step(&self) -> Option<()> {
        let action = self.state.get().waiting.front().filter(|_| !self.surveyor.is_busy())?.clone();
        let lookup = |dictionary| Lookup { index: self.index.clone(), dictionary };
        let (game, hinted) = (self.game.latest(), self.state.get().hinted.clone());
        let hunt = game.moves();
        let chosen = match (action.clone(), self.survey()) {
            (Action::Hint, survey) => match survey.or(hinted) {
                Some(survey) => Ok(HuntAction::Hint(survey)),
                // A second hint tells more about the same word.
                None if hunt.hint().is_some() => Ok(HuntAction::Hint(Rc::default())),
                None => {
                    let played = hunt.verdicts().iter().map(|it| it.word.clone()).collect();
                    return self.wait_for(Request::Hint(
                        self.index.grid().clone(),
                        hunt.rules(),
                        played,
                    ));
                }
            },
            (Action::ShowAnswers, None) => {
                return self.wait_for(Request::Survey(self.index.grid().clone(), hunt.rules()));
            }
            (Action::ShowAnswers, _) => Ok(HuntAction::SeeAnswers),
            (Action::Type(text), _) => {
                self.dictionary(false)?.map(|it| HuntAction::Type(text, lookup(it)))
            }
            (Action::Select(span), _) => {
                self.dictionary(true)?.map(|it| HuntAction::Select(span, lookup(it)))
            }
            (Action::End, _) => Ok(HuntAction::End),
            (Action::Resume, _) => Ok(HuntAction::Resume),
        };
        let refusal = chosen.and_then(|chosen| self.game.apply(chosen).map_err(|why| why.0)).err();
        self.state.change(|state| {
            state.waiting.pop_front();
            (state.refusal, state.hinted) = (refusal, None);
            if matches!(action, Action::ShowAnswers | Action::Resume) {
                state.shows_answers = matches!(action, Action::ShowAnswers);
            }
        });
        Some(())
    }

    /// Sets the next action aside until the worker has answered.
    fn wait_for(&self, request: Request) -> Option<()> {
        self.state.change(|state| state.awaits_survey = state.waiting.pop_front());
        self.surveyor.run(request);
        None
    }

    /// `None` while a move has to wait for it. It tells which end a selection starts at, but unless
    /// the rules ask for dictionary words, play goes on without it.
    fn dictionary(&self, is_useful: bool) -> Option<Result<Option<Rc<Dictionary>>, String>> {
        let is_needed = self.game.moves().rules().dictionary_only;
        if !is_needed && !is_useful {
            return Some(Ok(None));
        }
        match self.dictionary.get() {
            Download::Ended(Ok(dictionary)) => Some(Ok(Some(dictionary))),
            Download::Ended(Err(why)) if is_needed => Some(Err(why)),
            Download::Ended(Err(_)) | Download::Overdue if !is_needed => Some(Ok(None)),
            _ => None,
        }
    }
}
