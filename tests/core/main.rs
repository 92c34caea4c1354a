//! The native tests, as one program so that they link once.

mod support;

mod bbbv;
mod clock;
mod deal;
mod forge;
mod gestures;
mod keys;
mod links;
mod play;
mod race;
mod replays;
mod review;
mod rules;
mod speech;
mod starting_again;
