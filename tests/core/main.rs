//! The native tests, as one program so that they link once.

mod plain_deal;
mod positions;
mod support;

mod bbbv;
mod clock;
mod coaching;
mod deal;
mod dealing;
mod deserialising;
mod engine;
mod forge;
mod gestures;
mod hints;
mod history;
mod keys;
mod links;
mod no_guess;
mod play;
mod race;
mod remembering;
mod replays;
mod review;
mod rules;
mod solver;
mod speech;
mod starting_again;
mod verdicts;
