//! The keys that act while the grid has focus.

use crate::app::intent::{Asker, Dialog, Direction, Gesture, Intent, Survey, Travel};
use crate::app::review::Control;
use crate::grid::Cell;

#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    /// As in `KeyboardEvent.key`.
    pub name: &'a str,
    pub shift: bool,
    pub control: bool,
    pub alt_or_meta: bool,
    pub is_repeat: bool,
}

/// `None` leaves the key to the browser. `Some(None)` takes a held key and does nothing with it.
pub fn key_intent(key: Key<'_>, cursor: Cell) -> Option<Option<Intent>> {
    let go = |travel| Some(Some(Intent::Go(travel)));
    let intent = match (key.name.to_ascii_lowercase().as_str(), key.control) {
        _ if key.alt_or_meta => return None,
        ("home", true) => return go(Travel::FirstCell),
        ("end", true) => return go(Travel::LastCell),
        (_, true) => return None,
        ("arrowup", _) => return go(Travel::Step(Direction::Up)),
        ("arrowdown", _) => return go(Travel::Step(Direction::Down)),
        ("arrowleft", _) => return go(Travel::Step(Direction::Left)),
        ("arrowright", _) => return go(Travel::Step(Direction::Right)),
        ("pageup", _) => return go(Travel::Edge(Direction::Up)),
        ("pagedown", _) => return go(Travel::Edge(Direction::Down)),
        ("home", _) => return go(Travel::Edge(Direction::Left)),
        ("end", _) => return go(Travel::Edge(Direction::Right)),
        ("n", _) => return go(if key.shift { Travel::PreviousNumber } else { Travel::NextNumber }),
        (",", _) => return Some(Some(Intent::Review(Control::Back))),
        (".", _) => return Some(Some(Intent::Review(Control::Forward))),
        ("enter" | " ", _) => Intent::Press(Gesture::Open, cursor),
        ("f", _) => Intent::Press(Gesture::Flag, cursor),
        ("a", _) => Intent::Read(Survey::Around),
        ("r", _) => Intent::Read(Survey::Row),
        ("s", _) => Intent::Read(Survey::Status),
        ("p", _) => Intent::Pause,
        ("h", _) => Intent::Hint(Asker::Key),
        ("o", _) => Intent::ToggleOdds,
        ("?", _) => Intent::Open(Dialog::Keys),
        _ => return None,
    };
    Some((!key.is_repeat).then_some(intent))
}
