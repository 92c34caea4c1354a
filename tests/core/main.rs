//! The native tests, as one program so that they link once.

mod plain_deal;
mod positions;
mod racers;
mod support;

mod bbbv;
mod chats;
mod clock;
mod coaching;
mod deal;
mod dealing;
mod engine;
mod forge;
mod forge_table;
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
mod standings;
mod starting_again;
mod table_links;
mod verdicts;
