//! Strict: a press waits for the solver's ruling, unless its cells are known to be proved.

use super::gesture::{self, Gesture, Meaning};
use super::id::Id;
use super::output::{JobKind, Output};
use super::session::Session;
use super::settings::Settings;
use crate::game::{Face, Game, Move, Outcome};
use crate::grid::Cell;
use crate::tutor::{Job, Ruling};

type WaitingPress = (Gesture, Cell);

#[derive(Debug, Default)]
pub struct Referee {
    /// The game that the rest is of.
    game: Option<Id>,
    /// A cell that is proved safe stays so.
    safe: Vec<Cell>,
    /// The press that the solver is ruling on, and then those that came meanwhile.
    waiting: Vec<WaitingPress>,
}

/// The cells that a press would open, without the flood.
fn pressed_cells((gesture, cell): WaitingPress, game: &Game, settings: &Settings) -> Vec<Cell> {
    let Ok(Meaning::Move(action @ Move::Open(_))) = gesture::meaning(gesture, cell, game, settings) else {
        return Vec::new();
    };
    match game.clone().play(action) {
        Outcome::Opened(_) => vec![cell],
        Outcome::Chorded(_) => game.around(cell, Face::Hidden),
        Outcome::Flagged | Outcome::Unflagged | Outcome::Refused(_) => Vec::new(),
    }
}

impl Referee {
    /// `None` where the press may be made at once.
    pub(super) fn ask<Event>(
        &mut self,
        press: WaitingPress,
        session: &Session,
        settings: &Settings,
    ) -> Option<Output<Event>> {
        if self.game.replace(session.id()) != Some(session.id()) {
            (self.safe, self.waiting) = Default::default();
        }
        let cells = pressed_cells(press, session.game(), settings);
        if self.waiting.is_empty() && cells.iter().all(|cell| self.safe.contains(cell)) {
            return None;
        }
        self.waiting.push(press);
        let job = Job::Rule { position: session.game().position(), cells };
        Some(if self.waiting.len() == 1 { Output::job(JobKind::Ruling, job) } else { Output::default() })
    }

    /// Gives the presses that waited, the one that was ruled on first.
    pub(super) fn take_ruling(&mut self, ruling: &Ruling, session: &Session) -> Vec<WaitingPress> {
        self.safe.clone_from(&ruling.safe);
        let presses = std::mem::take(&mut self.waiting);
        if self.game == Some(session.id()) { presses } else { Vec::new() }
    }

    pub(super) fn give_up(&mut self) {
        self.waiting.clear();
    }
}
