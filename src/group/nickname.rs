//! What a person in a group is called.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::deal::mix;

/// Animals whose names many languages share.
const ANIMALS: [&str; 16] = [
    "Bison", "Cobra", "Dingo", "Emu", "Gecko", "Kiwi", "Koala", "Lama", "Lemur", "Mamba", "Okapi", "Orca",
    "Panda", "Puma", "Tapir", "Zebra",
];

/// What keyboards write in the place of `'`.
const APOSTROPHES: [char; 7] = ['’', '‘', 'ʼ', '´', '`', '′', '＇'];

/// A name in any script that cannot break or reorder the line round it. It is empty, or has a character that shows.
///
/// `==` compares spellings, and [`Nickname::is_same_person`] compares people.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Nickname(String);

impl Nickname {
    /// The most code points in a name.
    pub const MAX_CHARS: usize = 24;

    /// Drops control characters, line separators and bidi controls, trims, and cuts what is too long.
    pub fn new(text: &str) -> Self {
        let name: String = Self::allowed_chars(text).take(Self::MAX_CHARS).collect();
        Self(if name.chars().any(shows) { name.trim_end().into() } else { String::new() })
    }

    /// The characters of `text` that a name may have, from the first that is not white space.
    pub(crate) fn allowed_chars(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|&symbol| !is_forbidden(symbol)).skip_while(|symbol| symbol.is_whitespace())
    }

    /// A short name such as "Panda 42", for someone who gave none.
    pub fn made_up(seed: u64) -> Self {
        let bits = mix(seed) as u32 as usize;
        Self(format!("{} {}", ANIMALS[bits % ANIMALS.len()], 10 + bits / ANIMALS.len() % 90))
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether no name was given.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether both show the same characters, in any letter case, Unicode form or kind of apostrophe. Empty names are all different people.
    pub fn is_same_person(&self, other: &Self) -> bool {
        !self.is_empty() && (self == other || self.capitals() == other.capitals())
    }

    /// The name in capitals, for comparing. Lower case would not do: it has two forms of sigma, and keeps `ß` apart
    /// from `ss`.
    fn capitals(&self) -> String {
        let plain = |symbol| if APOSTROPHES.contains(&symbol) { '\'' } else { symbol };
        let name = if self.0.is_ascii() { self.0.clone() } else { decomposed(&self.0) };
        name.chars().filter(|&symbol| shows(symbol)).map(plain).flat_map(char::to_uppercase).collect()
    }
}

/// Unicode's form NFD. A browser has the tables for it, which would add 20 kB to the page.
fn decomposed(text: &str) -> String {
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(text).normalize("NFD").into();
    #[cfg(not(target_arch = "wasm32"))]
    unicode_normalization::UnicodeNormalization::nfd(text).collect()
}

/// Whether this character could break a line, or change the direction of the text round it.
fn is_forbidden(symbol: char) -> bool {
    let is_separator = matches!(symbol, '\u{2028}' | '\u{2029}');
    let is_bidi = matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    symbol.is_control() || is_separator || is_bidi
}

/// Unicode's default-ignorable characters, and the blank braille pattern, draw nothing.
fn shows(symbol: char) -> bool {
    let is_ignorable = matches!(u32::from(symbol),
        0xad | 0x34f | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f | 0x200b..=0x200d | 0x2060..=0x206f
        | 0x2800 | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1_bca0..=0x1_bca3
        | 0x1_d173..=0x1_d17a | 0xe_0000..=0xe_0fff);
    !symbol.is_whitespace() && !is_ignorable
}

impl From<String> for Nickname {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl fmt::Display for Nickname {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Nickname;

    #[test]
    fn a_name_has_24_code_points_in_any_script() {
        for letter in ["a", "я", "語", "💣"] {
            assert_eq!(Nickname::new(&letter.repeat(30)).as_str(), letter.repeat(24));
        }
        let [one, other] = ["Константинова А", "Константинова Б"].map(Nickname::new);
        assert!(!one.is_same_person(&other));
    }

    #[test]
    fn apostrophes_and_unicode_forms_make_no_other_person() {
        let is_same = |one, other| Nickname::new(one).is_same_person(&Nickname::new(other));
        assert!(
            is_same("O'Neil", "O’Neil")
                && is_same("Zoë", "ZOE\u{308}")
                && is_same("한", "\u{1112}\u{1161}\u{11ab}")
        );
        assert!(is_same("ệ", "e\u{302}\u{323}") && !is_same("Zoë", "Zoe"));
    }

    #[test]
    fn what_does_not_show_makes_no_name_and_no_other_person() {
        assert!(Nickname::new(" \u{200b}\u{3164}\u{2800}\u{fe0f}\u{202e}\n").is_empty());
        assert!(Nickname::new("an\u{200b}n b").is_same_person(&Nickname::new("ANN  B")));
        assert!(!Nickname::default().is_same_person(&Nickname::default()));
    }
}
