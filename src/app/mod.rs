//! The page's state, behaviour and words. It is as pure as the rest, but free to change between releases.
//!
//! The modules stand on floors, which `docs/architecture.md` draws, and each knows only those below it.

pub mod backup;
pub mod board_fit;
pub mod catalogue;
pub mod cell_view;
pub mod clock;
pub mod coach;
pub mod controls;
pub mod course;
pub mod cursor;
pub mod custom;
pub mod displayed;
pub mod environment;
pub mod files;
pub mod gesture;
pub mod id;
pub mod input;
pub mod jobs;
pub mod journal;
mod json;
pub mod key_choices;
pub mod keys;
pub mod language;
pub mod layers;
pub mod lesson;
pub mod model;
pub mod opening;
pub mod output;
pub mod page;
pub mod plain_move;
pub mod play;
pub mod race;
pub mod review;
pub mod session;
pub mod settings;
pub mod sharing;
pub mod sound;
pub mod statistics;
pub mod storage;
pub mod strict;
mod tab_memory;
pub mod text;
pub mod translation;
pub mod view;
