//! A worker's side of a contest.

use std::rc::Rc;

use super::{Leaders, Opener, Question, Reply, Request, Strategy, Task, protocol::Plan};
use crate::games::{
    common::{Id, text::grouped},
    wordle::{
        Rules, Strictness, Word,
        coach::engine::{Cost, Openers, Position},
    },
};

impl Question {
    /// `built_in` are the answers and the dictionary for a question that brings none.
    pub fn start(&self, built_in: [&[Word]; 2]) -> Position {
        let answers = self.answers.as_deref().unwrap_or(built_in[0]);
        let guesses = self.guesses.as_deref().unwrap_or(built_in[1]);
        let strictness = if self.hard { Strictness::Hard } else { Strictness::Normal };
        Position::new(answers, guesses, Rules { strictness, ..Rules::default() }, &[])
    }
}

/// It keeps its search from one share to the next.
#[derive(Default)]
pub struct Judge {
    latest: Option<(Rc<Question>, Openers)>,
}

impl Judge {
    /// `built_in` is as for [`Question::start`].
    pub fn answer(
        &mut self,
        request: Request,
        built_in: [&[Word]; 2],
        send: &mut dyn FnMut(Reply),
    ) {
        let Request { question, task } = request;
        let start = || question.start(built_in);
        let reply = match task {
            Task::Plan => plan(&start()).map(Reply::Plan),
            Task::Prove { openers, leaders, .. } => {
                let search = self.search(&question, start);
                search.map(|search| Reply::Leaders(prove(search, &openers, leaders)))
            }
            Task::Strategy(opener) => {
                let mut progress = |percent| send(Reply::Progress(percent));
                Strategy::of(&start(), opener, &mut progress).map(Reply::Strategy)
            }
        };
        send(reply.unwrap_or_else(Reply::Refused));
    }

    fn search(
        &mut self,
        question: &Rc<Question>,
        start: impl Fn() -> Position,
    ) -> Result<&mut Openers, String> {
        let kept = self.latest.take().filter(|(latest, _)| latest == question);
        let fresh = || Some((question.clone(), Openers::new(start())?));
        let (_, search) = self.latest.insert(kept.or_else(fresh).ok_or_else(|| refusal(&start()))?);
        Ok(search)
    }
}

fn plan(start: &Position) -> Result<Plan, String> {
    if !start.can_be_searched() {
        return Err(refusal(start));
    }
    let (answers, shares): (Vec<Word>, _) =
        (start.candidates().collect(), Openers::shares(start, Plan::HEATS));
    let id = Id::of(&(&answers, &shares));
    Ok(Plan { id, answers: answers.len(), guesses: start.allowed(), shares })
}

/// Why a position cannot be searched.
fn refusal(start: &Position) -> String {
    let [answers, guesses, most] =
        [start.candidates().len(), start.allowed(), start.most_searchable()]
            .map(|number| grouped(number as u64));
    if start.is_open() {
        format!(
            "The list is too long to prove: it has {answers} answers, and with {guesses} allowed \
             guesses the limit is {most}. Use fewer answers or fewer guesses."
        )
    } else {
        "The list has no five-letter words.".to_owned()
    }
}

fn prove(search: &mut Openers, openers: &[Word], mut leaders: Leaders) -> Leaders {
    let limit = |leaders: &Leaders| {
        leaders.worst_total().map_or(Cost::ONE_LOSS, |total| Cost::new(0, total as usize + 1))
    };
    search.prove(openers, limit(&leaders), &mut |word, cost, is_answer| {
        leaders.add(Opener { word, total: cost.guesses(), is_answer });
        limit(&leaders)
    });
    leaders
}
