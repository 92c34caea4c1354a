//! Moving an action to another key, by hand or by a preset.

use super::Key;
use super::table::{Binding, bindings};
use crate::app::catalogue::key_name;
use crate::app::key_choices::KeyChoices;
use crate::app::text::words;
use crate::t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preset {
    Default,
    Wasd,
    Hjkl,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Default, Self::Wasd, Self::Hjkl];

    pub fn label(self) -> String {
        match self {
            Self::Default => t!("keys-default"),
            Self::Wasd => "WASD".into(),
            Self::Hjkl => "hjkl".into(),
        }
    }

    /// The actions whose letters it takes get others nearby.
    pub fn choices(self) -> KeyChoices {
        let (ways, displaced): (&[&str], &[(&str, &str)]) = match self {
            Self::Default => (&[], &[]),
            Self::Wasd => (&["W", "A", "S", "D"], &[("A", "Q"), ("Shift+A", "Shift+Q"), ("S", "T")]),
            Self::Hjkl => (&["K", "H", "J", "L"], &[("H", "T"), ("L", "U")]),
        };
        let moves = super::ARROWS.into_iter().zip(ways.iter().copied()).chain(displaced.iter().copied());
        moves.fold(KeyChoices::default(), |choices, (default, key)| choices.with(default, key))
    }
}

/// Another action has the key that was asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Clash {
    pub with: String,
    /// The choices in which the two have changed keys.
    pub swapped: KeyChoices,
}

/// Each action's default key, and what it does.
pub fn actions() -> Vec<(&'static str, String)> {
    bindings().map(|(row, binding)| (binding.default, binding.does(row))).collect()
}

pub fn move_action(choices: &KeyChoices, default: &str, key: &str) -> Result<KeyChoices, Clash> {
    let has_key = |other: &Binding| other.default != default && choices.key(other.default) == key;
    let moved = choices.clone().with(default, key);
    match bindings().find(|(_, other)| has_key(other)) {
        Some((row, other)) => {
            Err(Clash { with: other.does(row), swapped: moved.with(other.default, choices.key(default)) })
        }
        None => Ok(moved),
    }
}

/// What comes of pressing a key in an action's field.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Moved(KeyChoices),
    /// The reason, and the choices that a swap would give where another action has the key.
    Refused(String, Option<KeyChoices>),
}

/// `None` for a key that the field leaves to the browser and the dialog, such as Tab.
pub fn answer(choices: &KeyChoices, default: &str, pressed: Key<'_>) -> Option<Answer> {
    let choice = pressed.to_choice()?;
    let key = match pressed.name {
        "Backspace" | "Delete" => default,
        // They reload, fill the screen and open the browser's tools.
        "F5" | "F11" | "F12" => {
            return Some(Answer::Refused(t!("keys-kept-by-browser", key = key_name(&choice)), None));
        }
        _ => &choice,
    };
    let refuse = |Clash { with, swapped }| {
        Answer::Refused(t!("keys-clash", key = key_name(key), action = with), Some(swapped))
    };
    Some(move_action(choices, default, key).map_or_else(refuse, Answer::Moved))
}

/// Names the key that this action now has, and that of any other that has moved with it.
pub fn announcement(before: &KeyChoices, after: &KeyChoices, default: &str) -> String {
    let is_told = |other: &str| other == default || before.key(other) != after.key(other);
    let told = actions().into_iter().filter(|(other, _)| is_told(other));
    words::sentences(
        told.map(|(other, does)| t!("keys-moved", key = key_name(after.key(other)), action = does)),
    )
}
