//! The page's state and behaviour. It is as pure as the rest, but free to change between releases.

mod announcer;
pub mod chart;
pub mod clock;
mod coach;
pub mod custom;
pub mod daily;
mod errands;
pub mod history;
pub mod input;
pub mod intent;
pub mod job;
pub mod look;
pub mod model;
mod race;
pub mod review;
pub mod saved;
mod scores;
mod seen;
mod session;
pub mod settings;
mod share;
pub mod speech;
