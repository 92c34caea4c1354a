//! What a screen reader is given to say, and when. An answer goes out at once, and news waits its turn.

use super::words::append;
use crate::app::clock::Instant;

/// A brisk synthesiser's pace.
const MILLIS_A_CHARACTER: u64 = 35;
const LONGEST_WAIT: u64 = 2500;
/// A reader needs this long to find a live region in a new page, or again after a dialog.
const FINDING_MILLIS: u64 = 300;

#[derive(Debug, Default)]
pub(super) struct Announcer {
    spoken: String,
    answer: String,
    /// An answer that waits for the reader to find the live region.
    delayed: String,
    news: String,
    free_at: Instant,
}

impl Announcer {
    /// The live region's text.
    pub fn spoken(&self) -> &str {
        &self.spoken
    }

    pub fn answer(&mut self, sentence: &str) {
        append(&mut self.answer, sentence);
    }

    /// Something that no press asked for. It is spoken once the reader has had time for the last message.
    pub fn add_news(&mut self, sentence: &str) {
        append(&mut self.news, sentence);
    }

    /// Drops what was yet to be said of a game that has ended or gone.
    pub fn forget_news(&mut self) {
        self.delayed.clear();
        self.news.clear();
    }

    /// Empties the live region, whose message is no longer true.
    pub fn retract(&mut self) {
        self.spoken.clear();
    }

    /// Delays the answer until a reader has had time to find the live region.
    pub fn delay(&mut self, now: Instant) {
        append(&mut self.delayed, &std::mem::take(&mut self.answer));
        self.free_at = now + FINDING_MILLIS;
    }

    /// All that one intent had to say goes out as one message.
    pub fn flush(&mut self, now: Instant) {
        if self.answer.is_empty() && self.next_tick().is_none_or(|due| now < due) {
            return;
        }
        let mut message = String::new();
        for part in [&mut self.delayed, &mut self.answer, &mut self.news] {
            append(&mut message, &std::mem::take(part));
        }
        self.free_at = now + (message.chars().count() as u64 * MILLIS_A_CHARACTER).min(LONGEST_WAIT);
        // A reader speaks the same text twice running only once, so a repeat has to differ.
        if message == self.spoken {
            message.push('\u{a0}');
        }
        self.spoken = message;
    }

    pub fn next_tick(&self) -> Option<Instant> {
        (!self.delayed.is_empty() || !self.news.is_empty()).then_some(self.free_at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wait_after(answer: &str) -> Option<Instant> {
        let mut announcer = Announcer::default();
        announcer.answer(answer);
        announcer.flush(0);
        announcer.add_news("Later");
        announcer.next_tick()
    }

    #[test]
    fn news_waits_by_the_characters_of_the_last_message_in_any_script() {
        assert_eq!(["Flag", "Флаг", "旗を立て"].map(wait_after), [Some(4 * MILLIS_A_CHARACTER); 3]);
    }
}
