//! The page's state, behaviour and words. It is as pure as the rest, but free to change between releases.

pub mod board_fit;
pub mod cell_view;
pub mod clock;
pub mod coach;
pub mod command;
pub mod custom;
pub mod daily;
pub mod dialogs;
pub mod event;
pub mod files;
pub mod id;
pub mod input;
pub mod intent;
pub mod jobs;
pub mod journal;
mod json;
pub mod learn;
pub mod model;
pub mod play;
pub mod race;
pub mod review;
pub mod settings;
pub mod share;
pub mod sound;
pub mod storage;
pub mod text;
pub mod turn;
