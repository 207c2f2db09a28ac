//! A network that drops, repeats and delays messages, on a clock that the test moves.

use rand::RngExt;
use veranda::games::common::{SeededRng, seeded_rng};

pub const STEPS_PER_SECOND: u64 = 4;

pub struct Network<P> {
    pub rng: SeededRng,
    pub is_lossy: bool,
    step: u64,
    in_flight: Vec<(u64, P)>,
}

impl<P: Clone> Network<P> {
    pub fn new(seed: u64) -> Self {
        Self { rng: seeded_rng(seed), is_lossy: false, step: 0, in_flight: Vec::new() }
    }

    /// In seconds.
    pub fn now(&self) -> u64 {
        self.step / STEPS_PER_SECOND
    }

    pub fn is_new_second(&self) -> bool {
        self.step.is_multiple_of(STEPS_PER_SECOND)
    }

    /// It arrives once, at the next step, in order.
    pub fn hand_over(&mut self, packet: P) {
        self.in_flight.push((self.step + 1, packet));
    }

    /// While it is lossy, a quarter is lost, a quarter comes twice, and one in ten is up to 20 seconds late.
    pub fn send(&mut self, packet: P) {
        if !self.is_lossy {
            return self.hand_over(packet);
        }
        for _ in 0..[0, 1, 1, 2][self.rng.random_range(0..4)] {
            let longest = if self.rng.random_ratio(1, 10) { 20 * STEPS_PER_SECOND } else { 3 };
            self.in_flight.push((self.step + self.rng.random_range(1..=longest), packet.clone()));
        }
    }

    /// Moves the clock on a step, and gives what arrives.
    pub fn step(&mut self) -> Vec<P> {
        self.step += 1;
        self.in_flight.extract_if(.., |(due, _)| *due == self.step).map(|it| it.1).collect()
    }
}
