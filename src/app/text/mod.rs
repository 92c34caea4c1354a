//! From events to words. Every word comes from the catalogue in `locales`, and no logic reads any of it.

mod announcer;
mod brief;
mod coach;
mod cursor;
mod damage;
mod events;
pub mod explanation;
pub mod files;
pub mod game_list;
pub mod group;
pub mod lessons;
mod message;
mod messages;
pub mod notice;
mod offer;
pub mod opening;
mod play;
pub mod race;
mod reading;
pub mod result;
mod review;
mod sharing;
pub mod statistics;
pub mod storage;
pub mod words;

pub use messages::{Messages, Notice};
pub use offer::Offer;
pub use review::marked_steps;
pub use sharing::clipboard_text;
