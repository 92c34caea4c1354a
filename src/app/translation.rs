//! Which language the page has, and fetching the one that the player wants.

use super::clock::Instant;
use super::language::Language;
use super::settings::Settings;

const FIRST_RETRY_MILLIS: u64 = 1000;
const LONGEST_RETRY_MILLIS: u64 = 8000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TranslationEvent {
    /// The catalogue has changed.
    Changed,
    /// This language failed to load. The page keeps the one that it has, and tries again.
    Failed(Language),
}

#[derive(Debug)]
pub struct Translation {
    /// The tags of the languages that the browser asks for, the best first.
    browsers: Vec<String>,
    /// The language that was last asked of the browser.
    asked: Language,
    in_use: Language,
    /// How many times running it has failed, and when it is next asked for.
    failures: u32,
    retry_at: Option<Instant>,
}

impl Default for Translation {
    fn default() -> Self {
        Self::new(Vec::new(), Language::ENGLISH)
    }
}

impl Translation {
    pub fn new(browsers: Vec<String>, in_use: Language) -> Self {
        Self { browsers, asked: in_use, in_use, failures: 0, retry_at: None }
    }

    pub fn in_use(&self) -> Language {
        self.in_use
    }

    /// Whether another language is on its way. One that has failed is tried again in the background.
    pub fn is_fetching(&self) -> bool {
        self.asked != self.in_use && self.failures == 0
    }

    pub(super) fn next_tick(&self) -> Option<Instant> {
        self.retry_at
    }

    /// The language to fetch now, if any.
    pub(super) fn follow(&mut self, settings: &Settings, now: Instant) -> Option<Language> {
        let wanted = Language::choose(settings.language(), &self.browsers);
        if wanted == self.asked {
            return self.retry_at.take_if(|at| *at <= now).map(|_| wanted);
        }
        (self.asked, self.failures, self.retry_at) = (wanted, 0, None);
        Some(wanted)
    }

    pub(super) fn on_loaded(&mut self, in_use: Language, now: Instant) -> Option<TranslationEvent> {
        self.in_use = in_use;
        if in_use == self.asked {
            return Some(TranslationEvent::Changed);
        }
        self.retry_at = Some(now + LONGEST_RETRY_MILLIS.min(FIRST_RETRY_MILLIS << self.failures.min(8)));
        self.failures += 1;
        (self.failures == 1).then_some(TranslationEvent::Failed(self.asked))
    }
}
