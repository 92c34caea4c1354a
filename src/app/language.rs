//! The languages that the page has, and which of them to use.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language {
    /// Its folder in `locales`, and the page's `lang`.
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
}

/// "de" of "de-AT".
fn without_region(tag: &str) -> &str {
    tag.split('-').next().unwrap_or_default()
}

impl Language {
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
    /// It is part of the page, and the others are fetched.
    pub const ENGLISH: Self = Self { tag: "en", name: "English" };

    /// Whether a browser's tag asks for this language, in any region or script.
    pub fn suits(self, tag: &str) -> bool {
        without_region(self.tag).eq_ignore_ascii_case(without_region(tag))
    }

    /// The player's choice, or else the first of the browser's list that the page has.
    pub fn choose(chosen: Option<&str>, browsers: &[String]) -> Self {
        let best_for = |tag: &str| {
            let suited = Self::ALL.iter().filter(|language| language.suits(tag));
            suited.max_by_key(|language| language.tag.eq_ignore_ascii_case(tag)).copied()
        };
        chosen
            .into_iter()
            .chain(browsers.iter().map(String::as_str))
            .find_map(best_for)
            .unwrap_or(Self::ENGLISH)
    }
}
