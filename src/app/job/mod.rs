//! The work that can take longer than a frame, and so runs in the worker.
//!
//! Answers hold finished sentences and no floats, so that the page links neither the solver nor its words.

mod hint;
mod reasons;
mod review;

use serde::{Deserialize, Serialize};

use crate::deal::{self, Board};
use crate::game::Move;
use crate::grid::{Cell, Setup};
use crate::layout::Layout;
use crate::solver::{self, Position};

/// Ties an answer to its job.
pub type Ticket = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Deal {
        board: Board,
        first: Cell,
    },
    /// `near` is the last move.
    Hint {
        position: Position,
        flags: Vec<Cell>,
        near: Cell,
    },
    Odds {
        position: Position,
    },
    /// `position` is just before the losing press, and `mines` are the mines that it opened.
    Verdict {
        position: Position,
        mines: Vec<Cell>,
    },
    /// Replays `moves` on `layout` after opening `given`, if any.
    Guesses {
        setup: Setup,
        layout: Layout,
        given: Option<Cell>,
        moves: Vec<Move>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Dealt(Option<Layout>),
    Hint(Hint),
    Odds(Odds),
    Verdict(String),
    Guesses(Vec<Guess>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// Where to look, then the move. A long argument has steps between them. Never empty.
    pub steps: Vec<Step>,
    pub offers_odds: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub text: String,
    /// Where the cursor goes.
    pub focus: Cell,
    pub marks: Vec<(Cell, Role)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Clue,
    Safe,
    Mine,
    Guess,
    WrongFlag,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    /// In reading order, with `None` for an open cell. 0 and 100 are proved.
    pub percent: Vec<Option<u8>>,
    pub exact: bool,
}

/// A press that opened a cell not proved safe.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    /// Its place among the moves.
    pub press: u32,
    pub text: String,
}

/// The message that the page sends to the worker.
pub fn request(ticket: Ticket, job: &Job) -> Vec<u8> {
    postcard::to_allocvec(&(ticket, job)).unwrap_or_default()
}

/// The worker's whole task: the reply to a [`request`].
pub fn serve(request: &[u8]) -> Option<Vec<u8>> {
    let (ticket, job): (Ticket, Job) = postcard::from_bytes(request).ok()?;
    postcard::to_allocvec(&(ticket, run(job))).ok()
}

pub fn read_reply(reply: &[u8]) -> Option<(Ticket, Answer)> {
    postcard::from_bytes(reply).ok()
}

pub fn run(job: Job) -> Answer {
    match job {
        Job::Deal { board, first } => Answer::Dealt(deal::layout(board, first).ok()),
        Job::Hint { position, flags, near } => Answer::Hint(hint::hint(&position, &flags, near)),
        Job::Odds { position } => Answer::Odds(odds(&position)),
        Job::Verdict { position, mines } => Answer::Verdict(review::verdict(&position, &mines)),
        Job::Guesses { setup, layout, given, moves } => {
            Answer::Guesses(review::guesses(setup, &layout, given, &moves))
        }
    }
}

/// A position that no layout fits has no odds at all.
fn odds(position: &Position) -> Odds {
    let chances = solver::probabilities(position).ok();
    let percent = position.size().cells().map(|cell| chances.as_ref()?.mine(cell).map(percent)).collect();
    Odds { percent, exact: chances.is_some_and(|chances| chances.is_exact()) }
}

/// Rounding never makes a certainty.
fn percent(chance: f64) -> u8 {
    // The nudge rounds an exact half the same way, however it was summed.
    let rounded = (chance * 100.0 + 1e-9).round() as u8;
    if chance == 0.0 || chance == 1.0 { rounded } else { rounded.clamp(1, 99) }
}
