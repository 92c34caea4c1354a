//! What the solver has put on the board: a hint's marks, and the odds of a mine.

use super::job::{Hint, Odds, Step};
use super::look::{Badge, Chance, Look};
use crate::game::Face;
use crate::grid::Size;

/// It holds for one position, and is dropped at the next move.
#[derive(Clone, Debug, Default)]
pub(super) struct Coach {
    hint: Option<Hint>,
    step: usize,
    pub shows_odds: bool,
    /// The odds, with the step of the replay that they are for.
    pub odds: Option<(usize, Odds)>,
}

impl Coach {
    pub fn begin(&mut self, hint: Hint) {
        (self.hint, self.step) = (Some(hint), 0);
    }

    pub fn step(&self) -> Option<&Step> {
        self.hint.as_ref()?.steps.get(self.step)
    }

    pub fn has_more(&self) -> bool {
        self.hint.as_ref().is_some_and(|hint| self.step + 1 < hint.steps.len())
    }

    /// At the last step it stays there.
    pub fn go_on(&mut self) {
        self.step += usize::from(self.has_more());
    }

    pub fn offers_odds(&self) -> bool {
        !self.has_more() && self.hint.as_ref().is_some_and(|hint| hint.offers_odds)
    }

    pub fn odds_at(&self, replay_step: usize) -> Option<&Odds> {
        self.odds.as_ref().filter(|(step, _)| self.shows_odds && *step == replay_step).map(|(_, odds)| odds)
    }

    pub fn decorate(&self, looks: &mut [Look], size: Size, replay_step: usize) {
        for &(cell, role) in self.step().map_or(&[][..], |step| &step.marks) {
            looks[size.index(cell)].badge = Some(Badge::Hint(role));
        }
        let Some(odds) = self.odds_at(replay_step) else { return };
        for (look, percent) in looks.iter_mut().zip(&odds.percent) {
            if matches!(look.face, Face::Hidden | Face::Flag) {
                look.chance = percent.map(|percent| Chance::new(percent, odds.exact));
            }
        }
    }
}
