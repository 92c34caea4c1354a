//! The page's state and behaviour. It is as pure as the rest, but free to change between releases.

mod announcer;
pub mod clock;
pub mod custom;
pub mod input;
pub mod intent;
pub mod model;
pub mod scores;
mod session;
pub mod settings;
mod share;
pub mod speech;
