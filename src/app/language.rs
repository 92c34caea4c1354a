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

/// Traditional Chinese is named by its script, or else by a region that writes it.
fn is_traditional_chinese(tag: &str) -> bool {
    let tag = tag.to_ascii_lowercase();
    ["zh-hant", "zh-tw", "zh-hk", "zh-mo"].iter().any(|start| tag.starts_with(start))
}

impl Language {
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
    /// It is part of the page, and the others are fetched.
    pub const ENGLISH: Self = Self { tag: "en", name: "English" };

    /// Whether a browser's tag asks for this language, in any region.
    pub fn suits(self, tag: &str) -> bool {
        without_region(self.tag).eq_ignore_ascii_case(without_region(tag)) && !is_traditional_chinese(tag)
    }

    /// The player's choice, or else the first of the browser's list that the page has.
    pub fn choose(chosen: Option<&str>, browsers: &[String]) -> Self {
        let best_for = |tag: &str| {
            let suited = Self::ALL.iter().filter(|language| language.suits(tag));
            suited.max_by_key(|language| language.tag.eq_ignore_ascii_case(tag)).copied()
        };
        // A browser adds a bare "zh" after "zh-TW", which asks for nothing more. It is the last resort.
        let reads_traditional = browsers.iter().any(|tag| is_traditional_chinese(tag));
        let listed = browsers.iter().map(String::as_str).filter(|&tag| !reads_traditional || tag != "zh");
        chosen
            .into_iter()
            .chain(listed)
            .chain(reads_traditional.then_some("zh"))
            .find_map(best_for)
            .unwrap_or(Self::ENGLISH)
    }
}
