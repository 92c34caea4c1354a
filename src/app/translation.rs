//! Which language the page has, and fetching the one that the player wants.

use super::language::Language;
use super::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TranslationEvent {
    /// The catalogue has changed.
    Changed,
    /// This language failed to load, so the page is in English.
    Failed(Language),
}

#[derive(Debug)]
pub struct Translation {
    /// The tags of the languages that the browser asks for, the best first.
    browsers: Vec<String>,
    /// The language that was last asked of the browser.
    asked: Language,
    in_use: Language,
    has_failed: bool,
}

impl Default for Translation {
    fn default() -> Self {
        Self::new(Vec::new(), &Settings::default(), Language::ENGLISH)
    }
}

impl Translation {
    /// The page has fetched the language for these settings, and was left with `in_use`.
    pub fn new(browsers: Vec<String>, settings: &Settings, in_use: Language) -> Self {
        Self { asked: Language::choose(settings.language(), &browsers), browsers, in_use, has_failed: false }
    }

    pub fn in_use(&self) -> Language {
        self.in_use
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// The language to fetch now, if any. One that failed is fetched again only when the player chooses it.
    pub(super) fn follow(&mut self, settings: &Settings, is_chosen_now: bool) -> Option<Language> {
        let wanted = Language::choose(settings.language(), &self.browsers);
        (wanted != self.asked || is_chosen_now && self.has_failed).then(|| {
            (self.asked, self.has_failed) = (wanted, false);
            wanted
        })
    }

    pub(super) fn on_loaded(&mut self, in_use: Language) -> Vec<TranslationEvent> {
        (self.in_use, self.has_failed) = (in_use, in_use != self.asked);
        let failure = self.has_failed.then_some(TranslationEvent::Failed(self.asked));
        [TranslationEvent::Changed].into_iter().chain(failure).collect()
    }
}
