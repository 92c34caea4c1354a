//! The keys in `localStorage`.

use crate::app::backup::{Unreadable, version_1};
use crate::app::settings::Settings;

/// A tab of the first release reads this line, and says that the data is from a newer one.
const SETTINGS_HEAD: &str = "minesweeper 2";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalKey {
    /// The settings. Remember is on for as long as this key exists.
    Settings,
    /// It is new each time that Remember is switched on, so a tab can tell that its data was removed meanwhile.
    Generation,
    OldHistory,
    OldPlay,
}

impl LocalKey {
    pub const ALL: [Self; 4] = [Self::Settings, Self::Generation, Self::OldHistory, Self::OldPlay];

    pub fn name(self) -> &'static str {
        match self {
            Self::Settings => "minesweeper:settings",
            Self::Generation => "minesweeper:generation",
            Self::OldHistory => "minesweeper:history",
            Self::OldPlay => "minesweeper:play",
        }
    }
}

/// Those of our keys that are there, with their texts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LocalKeys(pub Vec<(LocalKey, String)>);

impl LocalKeys {
    pub fn get(&self, wanted: LocalKey) -> Option<&String> {
        self.0.iter().find(|(key, _)| *key == wanted).map(|(_, text)| text)
    }

    /// An older release that switches off leaves the generation behind.
    pub fn is_remembering(&self) -> bool {
        self.0.iter().any(|(key, _)| *key != LocalKey::Generation)
    }

    /// The page needs its language before anything else.
    pub fn settings(&self) -> Option<Settings> {
        read_settings(self.get(LocalKey::Settings)?).ok()
    }
}

pub(super) fn settings_text(settings: &Settings) -> String {
    format!("{SETTINGS_HEAD}\n{}", settings.to_text())
}

pub(super) fn read_settings(text: &str) -> Result<Settings, Unreadable> {
    match text.split_once('\n') {
        Some((SETTINGS_HEAD, json)) => Settings::read(json).ok_or(Unreadable::Line(2)),
        _ => version_1::read(text)?.settings.ok_or(Unreadable::CutShort),
    }
}
