//! From events to words. Every word comes from the catalogue in `locales`, and no logic reads any of it.

mod announcer;
mod brief;
pub mod catalogue;
mod events;
pub mod explanation;
pub mod files;
mod language;
pub mod lessons;
mod links;
mod messages;
mod play;
pub mod race;
pub mod storage;
pub mod words;

pub use language::Language;
pub use links::clipboard_text;
pub use messages::{Messages, Notice, Offer};
pub use play::marked_steps;

/// Who a text is for. The eye has marks on the board, where the ear needs places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Eye,
    Ear,
}
