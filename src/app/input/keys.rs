//! What each key does, on the grid and anywhere else on the page.

use crate::app::coach::HintRequest;
use crate::app::dialogs::Dialog;
use crate::app::intent::{Gesture, Intent};
use crate::app::play::{Direction, Play, Survey, Travel};
use crate::app::review::Control;
use crate::grid::Cell;

#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    /// As in `KeyboardEvent.key`.
    pub name: &'a str,
    /// As in `KeyboardEvent.code`.
    pub code: &'a str,
    pub shift: bool,
    pub control: bool,
    pub alt_or_meta: bool,
    pub is_repeat: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum KeyUse {
    LeftToBrowser,
    /// A held key that must not act again.
    Swallowed,
    Acts(Intent),
}

impl Key<'_> {
    /// Shift, Control, Alt or Meta on its own.
    pub fn is_modifier(self) -> bool {
        matches!(self.name, "Shift" | "Control" | "Alt" | "AltGraph" | "Meta")
    }

    /// The key's name in lower case. On a layout with no Latin letters, its place decides.
    fn latin_name(self) -> String {
        let is_foreign = !self.name.is_ascii() || matches!(self.name, "Process" | "Unidentified");
        let by_place = match self.code {
            "Comma" => Some(","),
            "Period" => Some("."),
            code => code.strip_prefix("Key"),
        };
        by_place.filter(|_| is_foreign).unwrap_or(self.name).to_ascii_lowercase()
    }

    fn once(self, intent: Intent) -> KeyUse {
        if self.is_repeat { KeyUse::Swallowed } else { KeyUse::Acts(intent) }
    }

    /// On a turned board the keys follow the screen.
    pub fn on_grid(self, cursor: Cell, is_turned: bool) -> KeyUse {
        use Direction::{Down, Left, Right, Up};
        let [up, down, left, right] =
            if is_turned { [Left, Right, Up, Down] } else { [Up, Down, Left, Right] };
        let go = |travel| KeyUse::Acts(Intent::Go(travel));
        match (self.latin_name().as_str(), self.control) {
            _ if self.alt_or_meta => KeyUse::LeftToBrowser,
            ("home", true) => go(Travel::FirstCell),
            ("end", true) => go(Travel::LastCell),
            (_, true) => KeyUse::LeftToBrowser,
            ("arrowup", _) => go(Travel::Step(up)),
            ("arrowdown", _) => go(Travel::Step(down)),
            ("arrowleft", _) => go(Travel::Step(left)),
            ("arrowright", _) => go(Travel::Step(right)),
            ("pageup", _) => go(Travel::Edge(up)),
            ("pagedown", _) => go(Travel::Edge(down)),
            ("home", _) => go(Travel::Edge(left)),
            ("end", _) => go(Travel::Edge(right)),
            ("n", _) => go(if self.shift { Travel::PreviousNumber } else { Travel::NextNumber }),
            ("m", _) => go(Travel::NextMove),
            (",", _) => KeyUse::Acts(Intent::Control(Control::Back)),
            (".", _) => KeyUse::Acts(Intent::Control(Control::Forward)),
            ("enter" | " ", _) => self.once(Intent::Press(Gesture::Open, cursor)),
            ("f", _) => self.once(Intent::Press(Gesture::FlagKey, cursor)),
            ("a", _) => self.once(Intent::Read(if self.shift { Survey::Area } else { Survey::Around })),
            ("r", _) => self.once(Intent::Read(Survey::Row)),
            ("s", _) => self.once(Intent::Read(Survey::Status)),
            ("p", _) => self.once(Intent::TogglePause),
            ("h", _) => self.once(Intent::Hint(HintRequest::Key)),
            ("e", _) => self.once(Intent::Hint(HintRequest::Mines)),
            ("l", _) => self.once(Intent::LearnPattern),
            ("o", _) => self.once(Intent::ToggleOdds),
            _ => KeyUse::LeftToBrowser,
        }
    }

    /// With Keys at the pointer. `hovered` is the cell under the mouse.
    pub fn at_pointer(self, hovered: Option<Cell>, play: &Play) -> KeyUse {
        match (self.latin_name().as_str(), hovered) {
            _ if self.alt_or_meta || self.control || play.review().is_some() => KeyUse::LeftToBrowser,
            (" ", _) if play.game().is_over() && !play.is_covered() => self.once(Intent::NewGame),
            (" ", Some(cell)) => self.once(Intent::Press(Gesture::Open, cell)),
            ("f", Some(cell)) => self.once(Intent::Press(Gesture::FlagKey, cell)),
            _ => KeyUse::LeftToBrowser,
        }
    }

    /// The keys that act from anywhere outside a dialog or a text field.
    pub fn on_page(self, play: &Play) -> KeyUse {
        match self.latin_name().as_str() {
            _ if self.alt_or_meta || self.control => KeyUse::LeftToBrowser,
            "f2" => self.once(Intent::NewGame),
            "?" | "؟" => self.once(Intent::Open(Dialog::Keys)),
            "p" if play.is_paused() => self.once(Intent::TogglePause),
            "escape" if play.lesson().is_some() => self.once(Intent::LeaveLesson),
            "escape" if play.review().is_some() => self.once(Intent::LeaveReview),
            _ => KeyUse::LeftToBrowser,
        }
    }
}
