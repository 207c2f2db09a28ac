//! How much of the server's time one client may have.
//!
//! A client that has had its share waits, and is never refused. Its sockets are not read meanwhile,
//! so sending more costs the server nothing.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use super::environment::lock;

/// A client may keep one core busy for one part in this many of the time.
const SHARE: u32 = 50;
/// It may have this much at once, after a pause: enough for a class to start on the longest list.
const BURST: Duration = Duration::from_millis(250);
/// What is charged for reading or writing a message, which is too scattered to be timed.
const PER_MESSAGE: Duration = Duration::from_micros(20);
const PER_BYTE: Duration = Duration::from_nanos(1);

pub(super) struct Budget {
    /// A client's requests are worked on one at a time, so none can slip in before another is charged.
    turn: tokio::sync::Mutex<()>,
    /// A leaky bucket, kept as the time at which it will be empty.
    paid_at: Mutex<Instant>,
}

impl Budget {
    pub fn new(now: Instant) -> Self {
        Self { turn: Default::default(), paid_at: now.into() }
    }

    /// Waits until the client may have more time, then does the work and charges for it.
    pub async fn spend<R>(&self, work: impl FnOnce() -> R) -> R {
        let _turn = self.turn.lock().await;
        while let wait = self.wait(Instant::now())
            && !wait.is_zero()
        {
            tokio::time::sleep(wait).await;
        }
        let start = Instant::now();
        let result = work();
        self.charge(start.elapsed(), start);
        result
    }

    pub fn charge_message(&self, bytes: usize) {
        self.charge(PER_MESSAGE + PER_BYTE * bytes as u32, Instant::now());
    }

    /// A new budget would be no better for the client than this one.
    pub fn is_paid(&self, now: Instant) -> bool {
        *lock(&self.paid_at) <= now
    }

    fn charge(&self, work: Duration, now: Instant) {
        let mut paid_at = lock(&self.paid_at);
        // Work seems to take longer than this only when the whole machine has stalled.
        *paid_at = now.max(*paid_at) + work.min(BURST / 10) * SHARE;
    }

    fn wait(&self, now: Instant) -> Duration {
        lock(&self.paid_at).saturating_duration_since(now + BURST * SHARE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_passes_and_then_a_fiftieth_of_the_time() {
        let (start, job) = (Instant::now(), Duration::from_millis(1));
        let budget = Budget::new(start);
        let done = |seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..1000)
                .take_while(|_| budget.wait(now).is_zero())
                .map(|_| budget.charge(job, now))
                .count()
        };
        assert_eq!([done(0), done(1), done(2), done(60)], [251, 20, 20, 251]);
        assert_eq!(
            [60, 73].map(|at| budget.is_paid(start + Duration::from_secs(at))),
            [false, true]
        );
    }
}
