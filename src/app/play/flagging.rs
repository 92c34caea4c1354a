//! The ways of flagging that go beyond the rules' own: from a number, and with question marks.

use super::{Change, Context, PlainMove, Play};
use crate::app::event::Event;
use crate::app::intent::Gesture;
use crate::app::settings::{Settings, Switch};
use crate::app::turn::Turn;
use crate::game::{Face, Move};
use crate::grid::Cell;

impl Play {
    /// Whether a gesture is one that flags from a number.
    pub(super) fn flags_around(&self, gesture: Gesture, cell: Cell, settings: &Settings) -> bool {
        let game = self.cells_on_show();
        match gesture {
            Gesture::FlagKey => game.face(cell).is_open(),
            Gesture::Flag => false,
            Gesture::Tap | Gesture::Hold if settings.is_on(Switch::AskBeforeOpening) => false,
            Gesture::Tap | Gesture::Hold | Gesture::Open | Gesture::Chord => {
                settings.is_on(Switch::FlagFromNumber)
                    && matches!(PlainMove::of(game, cell), Ok(PlainMove::Flag(_)))
            }
        }
    }

    /// Each flag is recorded as a press of its own, so that a replay needs nothing new.
    pub(super) fn flag_around(&mut self, centre: Cell, context: Context<'_>, turn: &mut Turn) {
        let Some(cells) = PlainMove::mines_round(self.game.game(), centre, turn) else { return };
        for &cell in &cells {
            self.game.set_question(cell, false);
            self.game.press(Move::Flag(cell), turn.world);
        }
        let mines_left = self.game.game().mines_left();
        turn.emit(Event::Moved(Change::FlaggedAround { centre, cells, mines_left }));
        self.follow_move(context, turn);
    }

    /// Takes a flag on to a question mark, or that on to nothing. It says whether it did either.
    pub(super) fn step_question(&mut self, cell: Cell, context: Context<'_>, turn: &mut Turn) -> bool {
        let is_on = match self.game.game().face(cell) {
            Face::Flag if context.settings.is_on(Switch::QuestionMarks) => true,
            Face::Hidden if self.game.has_question(cell) => false,
            _ => return false,
        };
        if is_on {
            self.game.press(Move::Flag(cell), turn.world);
        }
        self.game.set_question(cell, is_on);
        turn.emit(Event::Moved(Change::Questioned { is_on }));
        self.follow_move(context, turn);
        true
    }
}
