//! What every referee needs from outside: a clock and randomness.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;

use crate::games::room::Context;

pub(super) struct Environment {
    started: Instant,
    /// What the clock read then.
    start: u64,
    /// A cryptographic generator that the system seeds once, so that no request costs a system
    /// call or can fail for want of one.
    rng: Mutex<ChaCha20Rng>,
}

impl Environment {
    /// Fails when the system gives no randomness.
    pub fn new(start: u64) -> Result<Self, String> {
        let rng = Mutex::new(ChaCha20Rng::from_seed(crate::native::entropy::random_bytes()?));
        Ok(Self { started: Instant::now(), start, rng })
    }

    /// In seconds. The clock stands still while the server is down, so nobody loses by a restart.
    pub fn now(&self) -> u64 {
        self.start.saturating_add(self.started.elapsed().as_secs())
    }

    pub fn context(&self, client: Option<u64>) -> Context {
        let mut rng = lock(&self.rng);
        Context { now: self.now(), entropy: [(); 3].map(|()| rng.next_u64()), client }
    }
}

/// Games are independent, so a panic in one is no reason to stop serving the rest. A request is
/// short and never waits, so a plain lock is enough.
pub(super) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
