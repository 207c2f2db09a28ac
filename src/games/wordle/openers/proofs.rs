//! What has been proved for each list, which is kept.

use serde::{Deserialize, Serialize};

use super::{Leaders, Question, protocol::Plan};
use crate::games::{
    common::{Id, is_default, job::percent, stored::Stored},
    wordle::{
        Language,
        player::{OwnList, OwnLists},
    },
};

/// A [`Question`] by the names of its lists.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subject {
    /// One of the player's lists, in place of the built-in answers.
    pub answers: Option<Id>,
    pub guesses: Guesses,
    pub hard: bool,
    /// Of the built-in lists.
    #[serde(default, skip_serializing_if = "is_default")]
    pub language: Language,
}

/// What may be guessed besides the answers.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Guesses {
    #[default]
    Dictionary,
    Nothing,
    List(Id),
}

impl Subject {
    /// With the built-in list in place of any that has been deleted, or is in another browser.
    pub fn among(&self, lists: &OwnLists) -> Self {
        let is_here = |id: &Id| lists.get(Some(id)).is_some();
        let guesses = match &self.guesses {
            Guesses::List(id) if !is_here(id) => Guesses::Dictionary,
            other => other.clone(),
        };
        Self { answers: self.answers.clone().filter(is_here), guesses, ..*self }
    }

    pub fn question(&self, lists: &OwnLists) -> Question {
        let Self { language, hard, .. } = *self;
        let own = lists.get(self.answers.as_ref());
        let choice = own.map(|list| list.choice(language));
        let alphabet = choice.as_ref().map_or_else(|| language.alphabet(), |it| it.alphabet());
        let typed = |list: &OwnList| list.words().iter().map(|&it| alphabet.typed(it)).collect();
        let guesses = match &self.guesses {
            Guesses::Dictionary if choice.is_none_or(|it| it.has_dictionary()) => None,
            Guesses::Dictionary | Guesses::Nothing => Some(Vec::new()),
            Guesses::List(id) => lists.get(Some(id)).map(typed),
        };
        Question { language, answers: own.map(typed), guesses, hard }
    }
}

/// How far a contest has come.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standings {
    plan: Id,
    pub answers: usize,
    /// The answers included.
    pub guesses: usize,
    pub leaders: Leaders,
    /// For each share of the plan.
    done: Vec<bool>,
}

impl Standings {
    /// The `earlier` ones if they are for this plan, or else blank ones.
    pub(super) fn of(plan: &Plan, earlier: Option<Self>) -> Self {
        let fits = |it: &Self| it.plan == plan.id && it.done.len() == plan.shares.len();
        earlier.filter(fits).unwrap_or_else(|| Self {
            plan: plan.id.clone(),
            answers: plan.answers,
            guesses: plan.guesses,
            leaders: Leaders::default(),
            done: vec![false; plan.shares.len()],
        })
    }

    pub(super) fn add(&mut self, share: usize, leaders: &Leaders) {
        leaders.all().iter().for_each(|&opener| self.leaders.add(opener));
        self.done.get_mut(share).into_iter().for_each(|done| *done = true);
    }

    pub(super) fn is_done(&self, share: usize) -> bool {
        self.done.get(share) == Some(&true)
    }

    /// Whether every opener has been accounted for. With no leaders, each of them loses a game.
    pub fn is_final(&self) -> bool {
        !self.done.contains(&false)
    }

    pub fn percent(&self) -> u8 {
        percent(self.done.iter().filter(|&&done| done).count(), self.done.len())
    }
}

/// The latest last.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proofs(Vec<(Subject, Standings)>);

impl Stored for Proofs {
    const FORMAT: &'static str = "wordle.openers";
}

impl Proofs {
    const MOST: usize = 100;

    pub fn get(&self, subject: &Subject) -> Option<&Standings> {
        self.0.iter().find(|(own, _)| own == subject).map(|(_, standings)| standings)
    }

    /// Keeps `standings`, unless another tab has come further with the same plan.
    pub fn keep(&mut self, subject: &Subject, standings: &Standings) {
        let is_ahead =
            |it: &Standings| it.plan == standings.plan && it.percent() > standings.percent();
        if !self.get(subject).is_some_and(is_ahead) {
            self.forget(subject);
            self.0.drain(..self.0.len().saturating_sub(Self::MOST - 1));
            self.0.push((subject.clone(), standings.clone()));
        }
    }

    pub fn forget(&mut self, subject: &Subject) {
        self.0.retain(|(own, _)| own != subject);
    }
}
