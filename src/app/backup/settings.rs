//! What an import adds to the settings.

use serde_json::{Map, Value};

use crate::app::json;
use crate::app::settings::Settings;

type Fields = Map<String, Value>;

/// The file's settings, but for those that the player has changed here. `None` where the file's cannot be read.
pub(super) fn filled_from(ours: &Settings, theirs: &str) -> Option<Settings> {
    let fields = |text: &str| serde_json::from_str::<Fields>(text).ok();
    let (defaults, mut filled) = (fields(&Settings::default().to_text())?, fields(theirs)?);
    filled.extend(fields(&ours.to_text())?.into_iter().filter(|(name, it)| defaults.get(name) != Some(it)));
    Settings::read(&json::to_text(&filled))
}
