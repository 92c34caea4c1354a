//! What each key does, on the grid and anywhere else on the page.

mod list;
pub mod moving;
mod table;

pub use list::{help_line, list_html};
use table::{KeyAction, bindings};

use super::cursor::{CursorIntent, CursorMove};
use super::key_choices::KeyChoices;
use super::layers::LayerIntent;
use super::model::Intent;
use super::play::PlayIntent;
use super::view::Mode;
use crate::app::gesture::Gesture;
use crate::grid::Cell;

/// They move the cursor even once other keys do, unless they are given another action.
const ARROWS: [&str; 4] = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];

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
    /// It must do nothing, as a held key must not act again.
    Swallowed,
    Acts(Intent),
}

impl Key<'_> {
    /// Shift, Control, Alt or Meta on its own.
    pub fn is_modifier(self) -> bool {
        matches!(self.name, "Shift" | "Control" | "Alt" | "AltGraph" | "Meta")
    }

    /// On a layout with no Latin letters, the key's place decides.
    fn latin_name(&self) -> &str {
        let is_foreign = !self.name.is_ascii() || matches!(self.name, "Process" | "Unidentified");
        let by_place = match self.code {
            "Comma" => Some(","),
            "Period" => Some("."),
            _ if self.name == "؟" => Some("?"),
            code => code.strip_prefix("Key"),
        };
        by_place.filter(|_| is_foreign).unwrap_or(self.name)
    }

    /// This key as an action can be moved to it, unless the browser or the dialog needs it.
    pub fn to_choice(self) -> Option<String> {
        let name = self.latin_name();
        let is_symbol = name.chars().count() == 1;
        let is_kept =
            matches!(name, "" | "Tab" | "Escape" | "Dead" | "Process" | "Unidentified" | "CapsLock");
        if is_kept || self.is_modifier() || self.alt_or_meta || self.control && is_symbol {
            return None;
        }
        let takes_shift = !is_symbol || name.chars().all(|symbol| symbol.is_ascii_alphabetic());
        let modifier = match self {
            Self { control: true, .. } => "Ctrl+",
            Self { shift: true, .. } if takes_shift => "Shift+",
            _ => "",
        };
        Some(format!("{modifier}{}", if is_symbol { name.to_ascii_uppercase() } else { name.into() }))
    }

    /// Shift counts only where the table has a use for it.
    fn action(self, choices: &KeyChoices) -> Option<&'static KeyAction> {
        let with = |modifier: &str| {
            let is_named = |key: &str| {
                key.strip_prefix(modifier).is_some_and(|key| key.eq_ignore_ascii_case(self.latin_name()))
            };
            let all = || bindings().map(|(_, binding)| binding);
            let arrow = || all().find(|it| ARROWS.contains(&it.default) && is_named(it.default));
            all().find(|it| is_named(choices.key(it.default))).or_else(arrow).map(|it| &it.action)
        };
        match self {
            Self { alt_or_meta: true, .. } => None,
            Self { control: true, .. } => with("Ctrl+"),
            Self { shift: true, .. } => with("Shift+").or_else(|| with("")),
            _ => with(""),
        }
    }

    fn once(self, intent: impl Into<Intent>) -> KeyUse {
        if self.is_repeat { KeyUse::Swallowed } else { KeyUse::Acts(intent.into()) }
    }

    /// On a turned board the keys follow the screen.
    pub fn on_grid(self, choices: &KeyChoices, cursor: Cell, is_turned: bool) -> KeyUse {
        let go = |movement| KeyUse::Acts(CursorIntent::Go(movement).into());
        match self.action(choices) {
            Some(&KeyAction::Go(CursorMove::Step(way))) if is_turned => go(CursorMove::Step(way.turned())),
            Some(&KeyAction::Go(CursorMove::Edge(way))) if is_turned => go(CursorMove::Edge(way.turned())),
            Some(&KeyAction::Go(movement)) => go(movement),
            Some(&KeyAction::Press(gesture)) => self.once(Intent::Press(gesture, cursor)),
            Some(KeyAction::Repeat(intent)) => KeyUse::Acts(intent.clone()),
            Some(KeyAction::Once(intent)) => self.once(intent.clone()),
            Some(KeyAction::Anywhere(_)) | None => KeyUse::LeftToBrowser,
        }
    }

    /// With Keys at the pointer. `hovered` is the cell under the mouse. Enter is left to the focused control.
    pub fn at_pointer(self, choices: &KeyChoices, hovered: Option<Cell>, mode: Mode) -> KeyUse {
        match (self.action(choices), mode, hovered) {
            _ if self.name == "Enter" || mode == Mode::Reviewing => KeyUse::LeftToBrowser,
            (Some(KeyAction::Press(Gesture::Open)), Mode::Over, Some(_)) => self.once(PlayIntent::NewGame),
            (Some(&KeyAction::Press(gesture)), _, Some(cell)) => self.once(Intent::Press(gesture, cell)),
            // It would reach whatever the mouse pressed last.
            (Some(KeyAction::Press(_)), _, None) => KeyUse::Swallowed,
            _ => KeyUse::LeftToBrowser,
        }
    }

    /// The keys that act from anywhere outside a dialog or a text field.
    pub fn on_page(self, choices: &KeyChoices, mode: Mode) -> KeyUse {
        let is_escape = self.name == "Escape" && !self.control && !self.alt_or_meta;
        match (self.action(choices), mode) {
            (Some(KeyAction::Anywhere(intent)), _) => self.once(intent.clone()),
            (Some(KeyAction::Once(Intent::TogglePause)), Mode::Paused) => self.once(Intent::TogglePause),
            (_, Mode::Learning | Mode::Over | Mode::Reviewing) if is_escape => {
                self.once(LayerIntent::CloseTop)
            }
            _ => KeyUse::LeftToBrowser,
        }
    }
}
