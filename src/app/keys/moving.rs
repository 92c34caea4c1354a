//! Moving an action to another key, by hand or by a preset.

use super::table::{Binding, bindings};
use crate::app::key_choices::KeyChoices;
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
