//! What a racer is called.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A name that fits a link and cannot break or reorder the line round it. It may be empty.
///
/// `==` compares spellings, and [`Name::is_same_person`] compares people.
///
/// ```
/// use minesweeper::standings::Name;
///
/// let name = Name::new("  Zoë\u{202e}\n");
/// assert_eq!(name.as_str(), "Zoë");
/// assert!(name.is_same_person(&Name::new("ZOË")));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    /// The most bytes of UTF-8 in a name.
    pub const MAX_BYTES: usize = 24;

    /// Drops control characters, line separators and bidi controls, trims, and cuts what is too long.
    pub fn new(text: &str) -> Self {
        let allowed = text.chars().filter(|&symbol| !is_forbidden(symbol));
        let mut name = String::new();
        for symbol in allowed.skip_while(|symbol| symbol.is_whitespace()) {
            if name.len() + symbol.len_utf8() > Self::MAX_BYTES {
                break;
            }
            name.push(symbol);
        }
        name.truncate(name.trim_end().len());
        Self(name)
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the racer gave no name.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether both are one name in any letter case. Racers without a name are all different people.
    pub fn is_same_person(&self, other: &Self) -> bool {
        !self.is_empty() && self.capitals().eq(other.capitals())
    }

    /// Capitals, because lower case has two forms of sigma and keeps `ß` apart from `ss`.
    pub(super) fn capitals(&self) -> impl Iterator<Item = char> {
        self.0.chars().flat_map(char::to_uppercase)
    }
}

pub(crate) fn is_forbidden(symbol: char) -> bool {
    let is_separator = matches!(symbol, '\u{2028}' | '\u{2029}');
    let is_bidi = matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    symbol.is_control() || is_separator || is_bidi
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.0)
    }
}
