/// Measures play on a monotonic clock, in laps that are added to the game as they end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    lap_start: Option<u64>,
}

impl Stopwatch {
    /// Laps end every second, so a longer one means that the device slept with the page showing.
    const LONGEST_LAP: u64 = 3000;

    /// The milliseconds since the lap began.
    pub fn peek(self, now: u64) -> u64 {
        self.lap_start.map_or(0, |start| now.saturating_sub(start).min(Self::LONGEST_LAP))
    }

    /// Ends the lap and returns its length. Another begins if play goes on.
    pub fn lap(&mut self, now: u64, running: bool) -> u64 {
        let length = self.peek(now);
        self.lap_start = running.then_some(now);
        length
    }
}

/// A duration as a clock shows it: `4:07`, or `1:04:07`.
pub fn clock_text(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
