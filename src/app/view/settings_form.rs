//! The one table of settings, from which the form is drawn.

use crate::app::settings::Switch;
use crate::t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingControl {
    Language,
    Theme,
    CellSize,
    HoldTime,
    Volume,
    Keys,
    Switch(Switch),
    /// Remember, with Export and Import.
    Memory,
}

pub struct SettingRow {
    pub control: SettingControl,
    pub name: String,
    /// A line that says what it does.
    pub about: String,
}

pub struct SettingsSection {
    pub title: String,
    pub rows: Vec<SettingRow>,
}

pub fn groups() -> Vec<SettingsSection> {
    let row = |control, name, about| SettingRow { control, name, about };
    let switch = |switch, name, about| row(SettingControl::Switch(switch), name, about);
    let look = vec![
        row(SettingControl::Language, t!("language"), t!("language-about")),
        row(SettingControl::Theme, t!("theme"), t!("theme-about")),
        row(SettingControl::CellSize, t!("cell-size"), t!("cell-size-about")),
    ];
    let clock = vec![
        switch(Switch::PreciseClock, t!("precise-clock"), t!("precise-clock-about")),
        switch(Switch::HideClock, t!("hide-clock"), t!("hide-clock-about")),
    ];
    let touch = vec![
        row(SettingControl::HoldTime, t!("hold-time"), t!("hold-time-about")),
        switch(Switch::AskBeforeOpening, t!("ask-before-opening"), t!("ask-before-opening-about")),
        switch(Switch::Coordinates, t!("coordinates"), t!("coordinates-about")),
        switch(Switch::BriefSpeech, t!("brief-speech"), t!("brief-speech-about")),
        switch(Switch::Sound, t!("sound"), t!("sound-about")),
        row(SettingControl::Volume, t!("volume"), t!("volume-about")),
    ];
    let quick = vec![
        switch(Switch::FlagFromNumber, t!("flag-from-number"), t!("flag-from-number-about")),
        switch(Switch::DimFinished, t!("dim-finished"), t!("dim-finished-about")),
        switch(Switch::QuestionMarks, t!("question-marks"), t!("question-marks-about")),
        switch(
            Switch::ChordWithBothButtons,
            t!("chord-with-both-buttons"),
            t!("chord-with-both-buttons-about"),
        ),
        switch(Switch::KeysAtPointer, t!("keys-at-pointer"), t!("keys-at-pointer-about")),
        switch(Switch::ActionsOnLeft, t!("actions-on-left"), t!("actions-on-left-about")),
    ];
    vec![
        SettingsSection { title: t!("settings-look"), rows: look },
        SettingsSection { title: t!("settings-clock"), rows: clock },
        SettingsSection { title: t!("settings-touch"), rows: touch },
        SettingsSection { title: t!("settings-quick"), rows: quick },
        SettingsSection {
            title: t!("keys"),
            rows: vec![row(SettingControl::Keys, t!("keys-presets"), t!("keys-about"))],
        },
        SettingsSection {
            title: t!("settings-data"),
            rows: vec![row(SettingControl::Memory, t!("remember"), t!("remember-about"))],
        },
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_switch_is_in_the_form_but_those_beside_the_board() {
        let controls: Vec<SettingControl> =
            groups().into_iter().flat_map(|it| it.rows).map(|row| row.control).collect();
        let elsewhere =
            Switch::ALL.iter().filter(|&&switch| !controls.contains(&SettingControl::Switch(switch)));
        assert_eq!(
            elsewhere.collect::<Vec<_>>(),
            [&Switch::NoGuessing, &Switch::TapToFlag, &Switch::Fit, &Switch::Strict, &Switch::MoreStatistics]
        );
    }
}
