//! Telling a cut link from a changed one.
//!
//! Readers skip white space, so they take the words after a cut link for the rest of it. A part that
//! fails is therefore read again without those words.

/// `text` up to white space or an ellipsis, without the punctuation at its end.
pub(super) fn first_word(text: &str) -> &str {
    let word = text.split(|symbol: char| symbol.is_whitespace() || symbol == '…').next();
    let word = word.and_then(|word| word.split("...").next()).unwrap_or_default();
    word.trim_end_matches(|symbol: char| !symbol.is_ascii_alphanumeric())
}
