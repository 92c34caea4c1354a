//! The game's stopwatch, and the steady time that it reads.

use crate::record::MAX_MILLIS;

/// Milliseconds since the page opened.
pub type Instant = u64;

/// A monotonic time that also counts sleep, during which `performance.now()` stops on most systems.
#[derive(Clone, Copy, Debug, Default)]
pub struct SteadyTime {
    /// The wall clock's lead over the monotonic one at the last reading.
    lead: Option<i64>,
    slept: u64,
}

impl SteadyTime {
    /// Under this, a gap between the two clocks is only their rounding.
    const SHORTEST_SLEEP: i64 = 500;

    pub fn read(&mut self, monotonic: u64, wall: i64) -> Instant {
        let lead = wall - monotonic as i64;
        let gained = lead - self.lead.replace(lead).unwrap_or(lead);
        if gained >= Self::SHORTEST_SLEEP {
            self.slept += gained as u64;
        }
        monotonic + self.slept
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stopwatch {
    banked: u32,
    running_since: Option<Instant>,
}

impl Stopwatch {
    pub fn stopped_at(millis: u32) -> Self {
        Self { banked: millis, running_since: None }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn read(self, now: Instant) -> u32 {
        let run = self.running_since.map_or(0, |since| now.saturating_sub(since));
        (u64::from(self.banked) + run).min(MAX_MILLIS.into()) as u32
    }

    pub fn start(&mut self, now: Instant) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Instant) {
        *self = Self::stopped_at(self.read(now));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_counts_and_a_changed_system_clock_never_runs_backwards() {
        let mut time = SteadyTime::default();
        assert_eq!(time.read(100, 1_000_000), 100);
        assert_eq!(time.read(1100, 1_001_001), 1100);
        assert_eq!(time.read(1200, 1_061_101), 61_200);
        assert_eq!(time.read(1300, 5), 61_300);
        assert_eq!(time.read(1400, 105), 61_400);
    }
}
