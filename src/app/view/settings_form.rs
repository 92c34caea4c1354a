//! The one table of settings, from which the form is drawn.

use crate::app::settings::Switch;
use crate::t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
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

pub struct Row {
    pub control: Control,
    pub name: String,
    /// A line that says what it does.
    pub about: String,
}

pub struct Group {
    pub title: String,
    pub rows: Vec<Row>,
}

pub fn groups() -> Vec<Group> {
    let row = |control, name, about| Row { control, name, about };
    let switch = |switch, name, about| row(Control::Switch(switch), name, about);
    let look = vec![
        row(Control::Language, t!("language"), t!("language-about")),
        row(Control::Theme, t!("theme"), t!("theme-about")),
        row(Control::CellSize, t!("cell-size"), t!("cell-size-about")),
    ];
    let clock = vec![
        switch(Switch::PreciseClock, t!("precise-clock"), t!("precise-clock-about")),
        switch(Switch::HideClock, t!("hide-clock"), t!("hide-clock-about")),
    ];
    let touch = vec![
        row(Control::HoldTime, t!("hold-time"), t!("hold-time-about")),
        switch(Switch::AskBeforeOpening, t!("ask-before-opening"), t!("ask-before-opening-about")),
        switch(Switch::Coordinates, t!("coordinates"), t!("coordinates-about")),
        switch(Switch::BriefSpeech, t!("brief-speech"), t!("brief-speech-about")),
        switch(Switch::Sound, t!("sound"), t!("sound-about")),
        row(Control::Volume, t!("volume"), t!("volume-about")),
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
        Group { title: t!("settings-look"), rows: look },
        Group { title: t!("settings-clock"), rows: clock },
        Group { title: t!("settings-touch"), rows: touch },
        Group { title: t!("settings-quick"), rows: quick },
        Group { title: t!("keys"), rows: vec![row(Control::Keys, t!("keys-presets"), t!("keys-about"))] },
        Group {
            title: t!("settings-data"),
            rows: vec![row(Control::Memory, t!("remember"), t!("remember-about"))],
        },
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_switch_is_in_the_form_but_those_beside_the_board() {
        let controls: Vec<Control> =
            groups().into_iter().flat_map(|it| it.rows).map(|row| row.control).collect();
        let elsewhere = Switch::ALL.iter().filter(|&&switch| !controls.contains(&Control::Switch(switch)));
        assert_eq!(
            elsewhere.collect::<Vec<_>>(),
            [&Switch::NoGuessing, &Switch::TapToFlag, &Switch::Fit, &Switch::Strict]
        );
    }
}
