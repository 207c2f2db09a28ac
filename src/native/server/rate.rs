//! How fast one connection may send.

use std::time::{Duration, Instant};

/// Twenty messages a second.
const INTERVAL: Duration = Duration::from_millis(50);
/// How many may come at once, after a pause.
const BURST: u32 = 100;
/// A long message counts as one more for each of these, since it takes longer to read.
const BYTES_PER_MESSAGE: usize = 8 * 1024;

/// A leaky bucket, kept as the time at which it will be empty.
pub(super) struct Rate {
    empty_at: Instant,
}

impl Rate {
    pub fn new(now: Instant) -> Self {
        Self { empty_at: now }
    }

    /// Whether a message of this size may pass. One that may not is not counted.
    pub fn admits(&mut self, bytes: usize, now: Instant) -> bool {
        let cost = INTERVAL * (1 + (bytes / BYTES_PER_MESSAGE).min(BURST as usize / 2) as u32);
        let empty_at = self.empty_at.max(now) + cost;
        let admitted = empty_at - now <= INTERVAL * BURST;
        if admitted {
            self.empty_at = empty_at;
        }
        admitted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_passes_and_then_twenty_a_second() {
        let start = Instant::now();
        let mut rate = Rate::new(start);
        let mut passed = |bytes, seconds| {
            let now = start + Duration::from_secs(seconds);
            (0..1000).filter(|_| rate.admits(bytes, now)).count()
        };
        assert_eq!([passed(50, 0), passed(50, 1), passed(50, 60)], [100, 20, 100]);
        assert_eq!(passed(250_000, 120), 3);
    }
}
