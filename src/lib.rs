//! The rules, solver and links of Minesweeper, with no browser, clock or entropy of their own.
//!
//! ```
//! use minesweeper::game::{Face, Game, Move, State};
//! use minesweeper::{deal, link};
//!
//! let link = link::parse("https://example.org/#f1b-00000002-018N2")?;
//! let first = link.first.expect("this link names its first cell");
//! let mut game = Game::new(link.board.setup);
//! game.lay(deal::ordinary(link.board.setup, link.board.code, first));
//! game.play(Move::Open(first));
//! assert_eq!((game.face(first), game.state()), (Face::Open(0), State::Playing));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod bbbv;
pub mod daily;
pub mod deal;
pub mod evf;
pub mod game;
pub mod grid;
pub mod group;
pub mod layout;
pub mod link;
pub mod mbf;
pub mod record;
pub mod solver;

#[doc(hidden)]
#[allow(missing_docs)]
pub mod app;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod tutor;
