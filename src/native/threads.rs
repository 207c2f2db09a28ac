//! The contest for the best opener, with threads for its workers.

use std::{
    panic,
    rc::Rc,
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use super::failure::Failure;
use crate::games::{
    common::{
        job::{Port, Status, WorkerError},
        stored,
    },
    wordle::openers::{Contest, Judge, Question, Standings},
};

/// A worker's number, and what it said.
type Message = (usize, Result<String, WorkerError>);

/// `question` must bring both of its lists. `progress` sees the standings as they change.
pub(super) fn contest(
    question: Rc<Question>,
    threads: usize,
    mut progress: impl FnMut(&Standings),
) -> Result<Standings, Failure> {
    let (replies, heard) = mpsc::channel();
    let port = |number| ThreadPort { number, replies: replies.clone(), requests: None };
    let mut contest = Contest::new((0..threads).map(port));
    contest.start(question, None);
    while let Status::Working(_) = contest.status() {
        let (worker, message) = heard.recv()?;
        contest.receive(worker, message).into_iter().for_each(&mut progress);
    }
    match (contest.status(), contest.standings()) {
        (Status::Done, Some(standings)) => Ok(standings.clone()),
        (Status::Refused(why), _) => Err(why.as_str().into()),
        _ => Err("a thread could not start, or stopped; try fewer with --threads".into()),
    }
}

struct ThreadPort {
    number: usize,
    replies: Sender<Message>,
    /// The thread ends when this has gone.
    requests: Option<Sender<String>>,
}

impl ThreadPort {
    fn spawn(&self) -> Result<Sender<String>, WorkerError> {
        let (number, replies, (sender, requests)) =
            (self.number, self.replies.clone(), mpsc::channel());
        let work = move || {
            // The contest may be over, and then nobody listens.
            let say = |message| drop(replies.send((number, message)));
            if !matches!(panic::catch_unwind(|| serve(requests, say)), Ok(Ok(()))) {
                say(Err(WorkerError));
            }
        };
        thread::Builder::new().spawn(work).map(|_| sender).or(Err(WorkerError))
    }
}

fn serve(
    requests: Receiver<String>,
    say: impl Fn(Result<String, WorkerError>),
) -> serde_json::Result<()> {
    let mut judge = Judge::default();
    for text in requests {
        let request = serde_json::from_str(&text)?;
        judge.answer(request, [&[], &[]], &mut |reply| say(Ok(stored::json(&reply))));
    }
    Ok(())
}

impl Port for ThreadPort {
    fn post(&mut self, text: &str) -> Result<(), WorkerError> {
        let requests = self.requests.take().map_or_else(|| self.spawn(), Ok)?;
        self.requests.insert(requests).send(text.to_owned()).or(Err(WorkerError))
    }

    fn terminate(&mut self) {
        self.requests = None;
    }
}
