//! Hands the shares of a search to its workers, and gathers what they prove.

use std::rc::Rc;

use super::{Question, Reply, Request, Standings, Task, protocol::Plan};
use crate::games::{
    common::job::{Port, Runner, Status, WorkerError},
    wordle::Word,
};

pub struct Contest<P> {
    workers: Vec<Runner<Request, P>>,
    question: Rc<Question>,
    /// Each is taken when a worker gets it. There are none until the plan has come.
    shares: Vec<Option<Vec<Word>>>,
    standings: Option<Standings>,
    status: Status,
}

impl<P: Port> Contest<P> {
    /// There is one worker for each port, and it starts when there is work for it.
    pub fn new(ports: impl IntoIterator<Item = P>) -> Self {
        Self {
            workers: ports.into_iter().map(Runner::new).collect(),
            question: Rc::default(),
            shares: Vec::new(),
            standings: None,
            status: Status::NotStarted,
        }
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn standings(&self) -> Option<&Standings> {
        self.standings.as_ref()
    }

    /// It carries on from `earlier` standings, if they turn out to be for the same lists.
    pub fn start(&mut self, question: Rc<Question>, earlier: Option<Standings>) {
        self.stop(Status::Working(None));
        (self.question, self.shares, self.standings) = (question, Vec::new(), earlier);
        self.give(0, Task::Plan);
    }

    pub fn cancel(&mut self) {
        if matches!(self.status, Status::Working(_)) {
            self.stop(Status::Cancelled);
        }
    }

    /// Takes a message of worker number `worker`. Gives the standings if they have changed.
    pub fn receive(
        &mut self,
        worker: usize,
        message: Result<String, WorkerError>,
    ) -> Option<&Standings> {
        let runner = self.workers.get_mut(worker)?;
        let was_idle = !runner.is_busy();
        let (heard, status) = (runner.receive(message), runner.status().clone());
        match (heard.map(|(job, reply)| (job.task.clone(), reply)), &mut self.standings) {
            (Some((_, Reply::Plan(plan))), standings) => {
                *standings = Some(Standings::of(&plan, standings.take()));
                self.shares = plan.shares.into_iter().map(Some).collect();
            }
            (Some((Task::Prove { number, .. }, Reply::Leaders(leaders))), Some(standings)) => {
                standings.add(number, &leaders);
            }
            // An idle worker that has died is replaced when it is next needed.
            _ if was_idle => return None,
            _ => {
                self.stop(status);
                return None;
            }
        }
        self.hand_out();
        self.standings()
    }

    fn hand_out(&mut self) {
        let Some(standings) = self.standings.clone() else { return };
        if standings.is_final() {
            return self.stop(Status::Done);
        }
        self.status = Status::Working(Some(standings.percent()));
        // Without the favourites' totals as a limit, a large share would take many times as long.
        let heats = Plan::HEATS.min(self.shares.len());
        let open =
            if (0..heats).all(|heat| standings.is_done(heat)) { self.shares.len() } else { heats };
        for worker in 0..self.workers.len() {
            if self.workers[worker].is_busy() || self.status == Status::Lost {
                continue;
            }
            // Neighbouring shares leave many of the same groups, so each worker has its own stretch.
            let first = heats + worker * (open - heats) / self.workers.len();
            let mut left = (first..open).chain(0..first).filter(|&share| !standings.is_done(share));
            if let Some((number, openers)) = left.find_map(|it| Some((it, self.shares[it].take()?)))
            {
                self.give(
                    worker,
                    Task::Prove { number, openers, leaders: standings.leaders.clone() },
                );
            }
        }
    }

    fn give(&mut self, worker: usize, task: Task) {
        let request = Rc::new(Request { question: self.question.clone(), task });
        let has_started = self.workers.get_mut(worker).is_some_and(|worker| {
            worker.run(request);
            worker.is_busy()
        });
        if !has_started {
            self.stop(Status::Lost);
        }
    }

    /// Ends every worker, which frees its table.
    fn stop(&mut self, status: Status) {
        self.workers.iter_mut().for_each(Runner::release);
        self.status = status;
    }
}
