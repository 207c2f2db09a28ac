//! A contest whose workers answer when the test says so.

use std::{cell::RefCell, rc::Rc};

use veranda::games::{
    common::{
        job::{Port, Status, WorkerError},
        stored,
    },
    wordle::{
        Language, Word,
        openers::{Contest, Judge, Opener, Question, Request, Standings},
    },
};

/// The request that a worker has yet to answer, and its search.
#[derive(Clone, Default)]
pub struct Desk(Rc<RefCell<(Option<String>, Judge)>>);

impl Port for Desk {
    fn post(&mut self, text: &str) -> Result<(), WorkerError> {
        let earlier = self.0.borrow_mut().0.replace(text.to_owned());
        assert_eq!(earlier, None, "a busy worker reads no messages");
        Ok(())
    }

    fn terminate(&mut self) {
        self.0.take();
    }
}

pub struct Team {
    pub contest: Contest<Desk>,
    desks: Vec<Desk>,
}

impl Team {
    pub fn start(question: &Question, workers: usize, earlier: Option<Standings>) -> Self {
        let desks: Vec<Desk> = (0..workers).map(|_| Desk::default()).collect();
        let mut contest = Contest::new(desks.clone());
        contest.start(Rc::new(question.clone()), earlier);
        Self { contest, desks }
    }

    /// The workers that have a request.
    pub fn busy(&self) -> Vec<usize> {
        (0..self.desks.len()).filter(|&worker| self.desks[worker].0.borrow().0.is_some()).collect()
    }

    pub fn answer(&mut self, worker: usize) {
        let (text, mut judge) = self.desks[worker].0.take();
        let request: Request = serde_json::from_str(&text.expect("a request")).expect("JSON");
        let mut last = String::new();
        judge.answer(request, [&[], &[]], &mut |reply| last = stored::json(&reply));
        self.desks[worker].0.borrow_mut().1 = judge;
        self.contest.receive(worker, Ok(last));
    }

    /// The last busy worker answers each time, so the first are the slowest. Gives how many
    /// requests that took.
    pub fn work(&mut self, most: usize) -> usize {
        let mut step = |_: &usize| self.busy().pop().map(|worker| self.answer(worker)).is_some();
        (0..most).take_while(&mut step).count()
    }

    pub fn finish(mut self) -> Standings {
        self.work(usize::MAX);
        assert_eq!(self.contest.status(), &Status::Done);
        self.contest.standings().expect("standings").clone()
    }
}

pub fn question(answers: &[Word], guesses: &[Word], hard: bool) -> Question {
    Question {
        language: Language::ENGLISH,
        answers: Some(answers.to_vec()),
        guesses: Some(guesses.to_vec()),
        hard,
    }
}

pub fn top_ten(question: &Question, workers: usize) -> Vec<Opener> {
    Team::start(question, workers, None).finish().leaders.all().to_vec()
}
