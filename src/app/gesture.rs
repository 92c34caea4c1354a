//! From a gesture on a cell to the move that it means, in a game or in a lesson.

use super::plain_move::{NoMove, PlainMove};
use super::settings::{Settings, Switch};
use crate::game::{Face, Game, Move, Refusal};
use crate::grid::Cell;

/// A way of pressing a cell. What a tap or a hold does depends on the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Tap,
    Hold,
    Open,
    Flag,
    /// As `Flag`, but on a number it flags the neighbours that must be mines.
    FlagKey,
    Chord,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    Move(Move),
    /// Flag these neighbours of a number.
    FlagAround(Vec<Cell>),
}

/// Why a press changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoChange {
    Rules(Refusal),
    /// The player has asked to be asked.
    AskFirst,
    ChordOnHiddenCell,
    HoldToChord,
    TapToChord,
    FlagsComplete,
    NoFlagsFromHere(NoMove),
}

pub fn meaning(gesture: Gesture, cell: Cell, game: &Game, settings: &Settings) -> Result<Meaning, NoChange> {
    use Gesture::{Chord, Flag, FlagKey, Hold, Open, Tap};
    if matches!(gesture, Tap | Hold) && settings.is_on(Switch::AskBeforeOpening) {
        return Err(NoChange::AskFirst);
    }
    let (taps_flag, is_open) = (settings.taps_flag(), game.face(cell).is_open());
    // There is nothing to flag before the first cell.
    if gesture == Tap && game.layout().is_none() && game.face(cell) == Face::Hidden {
        return Ok(Meaning::Move(Move::Open(cell)));
    }
    if is_open && (gesture == FlagKey || gesture != Flag && settings.is_on(Switch::FlagFromNumber)) {
        match PlainMove::of(game, cell) {
            Ok(PlainMove::Flag(cells)) => return Ok(Meaning::FlagAround(cells)),
            _ if gesture != FlagKey => {}
            Ok(PlainMove::Chord(_)) => return Err(NoChange::FlagsComplete),
            Err(reason) => return Err(NoChange::NoFlagsFromHere(reason)),
        }
    }
    match (gesture, taps_flag, is_open) {
        (Tap, true, true) => Err(NoChange::HoldToChord),
        (Hold, false, true) => Err(NoChange::TapToChord),
        (Chord, _, false) => Err(NoChange::ChordOnHiddenCell),
        (Flag | FlagKey, ..) | (Tap, true, false) | (Hold, false, false) => {
            Ok(Meaning::Move(Move::Flag(cell)))
        }
        (Open | Chord, ..) | (Tap, false, _) | (Hold, true, _) => Ok(Meaning::Move(Move::Open(cell))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::settings::Setting;
    use crate::grid::Size;
    use crate::layout::Layout;

    const MINE: Cell = Cell::new(0, 0);
    const NUMBER: Cell = Cell::new(1, 1);

    fn meaning_with(switches: &[Switch], gesture: Gesture, cell: Cell) -> Result<Meaning, NoChange> {
        let layout = Layout::new(Size::new(5, 5).unwrap(), [MINE, Cell::new(4, 4)]);
        let face = |cell: Cell| match cell {
            MINE | Cell { column: 3.., row: 3.. } => Face::Hidden,
            _ => Face::Open(u8::from(cell.distance(MINE) == 1)),
        };
        let on = switches.iter().map(|&switch| Setting::Switch(switch, true));
        meaning(
            gesture,
            cell,
            &Game::showing(&layout, &face).unwrap(),
            &on.fold(Settings::default(), Settings::with),
        )
    }

    #[test]
    fn tap_to_flag_swaps_a_tap_and_a_hold() {
        let moves =
            |switches| [Gesture::Tap, Gesture::Hold].map(|it| meaning_with(switches, it, MINE).unwrap());
        let [open, flag] = [Move::Open(MINE), Move::Flag(MINE)].map(Meaning::Move);
        assert_eq!(moves(&[]), [open.clone(), flag.clone()]);
        assert_eq!(moves(&[Switch::TapToFlag]), [flag, open]);
    }

    #[test]
    fn asking_comes_before_flagging_from_a_number_but_not_before_the_key() {
        let (around, both) =
            (Meaning::FlagAround(vec![MINE]), [Switch::FlagFromNumber, Switch::AskBeforeOpening]);
        assert_eq!(meaning_with(&both[..1], Gesture::Tap, NUMBER), Ok(around.clone()));
        assert_eq!(meaning_with(&both, Gesture::Tap, NUMBER), Err(NoChange::AskFirst));
        assert_eq!(meaning_with(&both, Gesture::FlagKey, NUMBER), Ok(around));
    }
}
