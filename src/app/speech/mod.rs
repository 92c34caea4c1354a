//! The page's sentences. They are worded to work by ear.

pub mod figures;
pub(super) mod notices;
pub(super) mod press;
pub(super) mod race;
pub(super) mod survey;
pub mod words;
