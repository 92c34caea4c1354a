//! What is said and shown, and when. An answer to a press goes out at once; news waits its turn.

use super::clock::Instant;

/// A brisk synthesiser's pace.
const MILLIS_A_CHARACTER: u64 = 35;
const LONGEST_WAIT: u64 = 2500;
/// A live region behind a dialog is inert, and a reader needs this long to find it again.
const AFTER_DIALOG: u64 = 300;

#[derive(Clone, Debug, Default)]
pub(super) struct Announcer {
    /// The live region's text.
    pub spoken: String,
    /// The visible line.
    pub notice: String,
    answer: String,
    /// An answer that waits for a dialog to close.
    held: String,
    news: String,
    free_at: Instant,
}

pub(super) fn append(text: &mut String, sentence: &str) {
    if !text.is_empty() && !sentence.is_empty() {
        text.push_str(if text.ends_with(['.', '!', '?']) { " " } else { ". " });
    }
    text.push_str(sentence);
}

impl Announcer {
    /// Answers the intent in hand, for a screen reader alone.
    pub fn say(&mut self, sentence: &str) {
        append(&mut self.answer, sentence);
    }

    /// Answers the intent in hand, for eye and ear.
    pub fn notify(&mut self, sentence: &str) {
        if self.answer.is_empty() {
            self.notice.clear();
        }
        append(&mut self.notice, sentence);
        self.say(sentence);
    }

    /// Something that no press asked for. It is spoken once the reader has had time for the last message.
    pub fn tell(&mut self, sentence: &str) {
        append(&mut self.news, sentence);
    }

    /// Drops news of a board that has gone.
    pub fn forget_news(&mut self) {
        self.held.clear();
        self.news.clear();
    }

    /// Holds the answer back until the page behind a dialog is live again.
    pub fn wait_for_dialog(&mut self, now: Instant) {
        append(&mut self.held, &std::mem::take(&mut self.answer));
        self.free_at = now + AFTER_DIALOG;
    }

    /// Ends an intent: all that it had to say goes out as one message.
    pub fn flush(&mut self, now: Instant) {
        if self.answer.is_empty() && self.next_tick().is_none_or(|due| now < due) {
            return;
        }
        let mut message = String::new();
        for part in [&mut self.held, &mut self.answer, &mut self.news] {
            append(&mut message, &std::mem::take(part));
        }
        self.free_at = now + (message.len() as u64 * MILLIS_A_CHARACTER).min(LONGEST_WAIT);
        // A reader speaks the same text twice running only once, so a repeat has to differ.
        if message == self.spoken {
            message.push('\u{a0}');
        }
        self.spoken = message;
    }

    pub fn next_tick(&self) -> Option<Instant> {
        (!self.held.is_empty() || !self.news.is_empty()).then_some(self.free_at)
    }
}
