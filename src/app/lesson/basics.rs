//! The first lesson: a number, a flag and a chord, on one fixed board.
//!
//! ```text
//! . . . . .
//! . . . . .
//! . . 1 1 1
//! . . 1 * 2
//! . . 1 2 *
//! ```

use crate::app::environment::Device;
use crate::app::settings::{Settings, Switch};
use crate::game::{Face, Game, Outcome, State};
use crate::grid::{Cell, Size};
use crate::layout::Layout;
use crate::tutor::{Badge, Explanation};

const START: Cell = Cell::new(1, 1);
const CORNER_NUMBER: Cell = Cell::new(2, 2);
const CHORD_NUMBER: Cell = Cell::new(3, 2);
const CHORDED: Cell = Cell::new(4, 3);
const MINES: [Cell; 2] = [Cell::new(3, 3), Cell::new(4, 4)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BasicStep {
    Open,
    Flag,
    Chord,
    Finish,
    Done,
}

/// How this player opens, flags and chords.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    Mouse,
    BothButtons,
    Touch,
    TapToFlag,
    Keys,
    Asking,
}

impl Controls {
    pub(in crate::app) fn of(device: Device, settings: &Settings) -> Self {
        match device {
            _ if settings.is_on(Switch::AskBeforeOpening) => Self::Asking,
            Device::Keyboard | Device::Unknown => Self::Keys,
            _ if settings.taps_flag() => Self::TapToFlag,
            Device::Finger => Self::Touch,
            Device::Mouse if settings.is_on(Switch::ChordWithBothButtons) => Self::BothButtons,
            Device::Mouse => Self::Mouse,
        }
    }
}

pub(super) fn game() -> Game {
    let layout = Size::new(5, 5).map(|size| Layout::new(size, MINES));
    layout
        .and_then(|layout| Game::showing(&layout, &|_| Face::Hidden))
        .expect("5×5 with two mines is a board")
}

impl BasicStep {
    /// The step after this one, if a press that had this outcome was what it asked for.
    pub(super) fn after(self, outcome: &Outcome, game: &Game) -> Option<Self> {
        match self {
            Self::Open => (game.face(START) == Face::Open(0)).then_some(Self::Flag),
            Self::Flag => {
                (game.face(MINES[0]) == Face::Flag && game.state() == State::Playing).then_some(Self::Chord)
            }
            Self::Chord => matches!(outcome, Outcome::Chorded(_)).then_some(Self::Finish),
            Self::Finish => (game.state() == State::Won).then_some(Self::Done),
            Self::Done => None,
        }
    }

    /// Its focus is the cell to press.
    pub(super) fn marks(self) -> Explanation {
        match self {
            Self::Open => Explanation::new(START).mark([START], Badge::Safe),
            Self::Flag => Explanation::new(MINES[0])
                .mark([CORNER_NUMBER], Badge::Clue('A'))
                .mark([MINES[0]], Badge::Mine),
            Self::Chord => Explanation::new(CHORD_NUMBER)
                .mark([CHORD_NUMBER], Badge::Clue('A'))
                .mark([CHORDED], Badge::Safe),
            Self::Finish | Self::Done => Explanation::new(START),
        }
    }
}
