//! The player's choices that outlast a game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::course::{CompletedLessons, Topic};
use super::json::{self, UnknownFields};
use super::key_choices::KeyChoices;
use super::language::Language;
use crate::deal::{Grade, Kind};
use crate::grid::Setup;
use crate::group::Nickname;

pub const HOLD_MILLIS: RangeInclusive<u16> = 150..=600;
pub const VOLUME_PERCENT: RangeInclusive<u16> = 10..=100;
pub const CELL_PIXELS: RangeInclusive<u16> = 12..=64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Light,
    Dark,
    Classic,
    /// A theme from a newer release is read as this.
    #[default]
    #[serde(other)]
    System,
}

/// Declares each switch with the field that it is saved in.
macro_rules! switches {
    ($($switch:ident: $field:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Switch { $($switch,)* }

        impl Switch {
            pub const ALL: &[Self] = &[$(Self::$switch,)*];
        }

        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        struct Switches { $($field: bool,)* }

        impl Switches {
            fn get(&self, switch: Switch) -> bool {
                match switch { $(Switch::$switch => self.$field,)* }
            }

            fn set(&mut self, switch: Switch, is_on: bool) {
                match switch { $(Switch::$switch => self.$field = is_on,)* }
            }
        }
    };
}

switches! {
    NoGuessing: no_guessing,
    TapToFlag: tap_to_flag,
    Fit: fit,
    Strict: strict,
    PreciseClock: precise_clock,
    HideClock: hide_clock,
    AskBeforeOpening: ask_before_opening,
    Coordinates: coordinates,
    BriefSpeech: brief_speech,
    Sound: sound,
    FlagFromNumber: flag_from_number,
    DimFinished: dim_finished,
    QuestionMarks: question_marks,
    ChordWithBothButtons: chord_with_both_buttons,
    KeysAtPointer: keys_at_pointer,
    ActionsOnLeft: actions_on_left,
    MoreStatistics: more_statistics,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SettingsIntent {
    Set(Setting),
    SetName(String),
    SetKeys(KeyChoices),
    /// Switches on what a touch screen reader needs.
    TouchReaderMode,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SettingsEvent {
    Changed(Setting),
    Renamed,
    KeysMoved,
    TouchReaderModeOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// `None` follows the browser.
    Language(Option<Language>),
    Theme(Theme),
    /// `None` is Auto.
    CellPixels(Option<u16>),
    HoldMillis(u16),
    VolumePercent(u16),
    /// `None` is Any.
    Grade(Option<Grade>),
    Switch(Switch, bool),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A language's tag, or `None` to follow the browser.
    language: Option<String>,
    theme: Theme,
    cell_pixels: Option<u16>,
    hold_millis: Option<u16>,
    volume_percent: Option<u16>,
    keys: KeyChoices,
    grade: Option<Grade>,
    #[serde(flatten)]
    switches: Switches,
    /// What the player is called in a race.
    name: Nickname,
    /// The last custom board that was played.
    custom: Option<Setup>,
    lessons: CompletedLessons,
    #[serde(flatten)]
    unknown: UnknownFields,
}

fn within(range: RangeInclusive<u16>, value: u16) -> u16 {
    value.clamp(*range.start(), *range.end())
}

impl Settings {
    pub(super) fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub(super) fn to_text(&self) -> String {
        json::to_text(self)
    }

    pub fn language(&self) -> Option<&str> {
        self.language.as_deref()
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn cell_pixels(&self) -> Option<u16> {
        self.cell_pixels.map(|pixels| within(CELL_PIXELS, pixels))
    }

    pub fn hold_millis(&self) -> u16 {
        within(HOLD_MILLIS, self.hold_millis.unwrap_or(350))
    }

    pub fn volume_percent(&self) -> u16 {
        within(VOLUME_PERCENT, self.volume_percent.unwrap_or(50))
    }

    pub fn keys(&self) -> &KeyChoices {
        &self.keys
    }

    pub fn name(&self) -> &Nickname {
        &self.name
    }

    pub fn custom(&self) -> Option<Setup> {
        self.custom
    }

    pub fn lessons(&self) -> CompletedLessons {
        self.lessons
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches.get(switch)
    }

    /// The kind of a fresh board.
    pub fn kind(&self) -> Kind {
        if self.is_on(Switch::NoGuessing) { Kind::NoGuess } else { Kind::Ordinary }
    }

    /// The grade of a fresh board.
    pub fn grade(&self) -> Option<Grade> {
        self.grade.filter(|_| self.is_on(Switch::NoGuessing))
    }

    /// Asking overrides Tap to flag.
    pub fn taps_flag(&self) -> bool {
        self.is_on(Switch::TapToFlag) && !self.is_on(Switch::AskBeforeOpening)
    }

    pub fn with(mut self, setting: Setting) -> Self {
        match setting {
            Setting::Language(language) => self.language = language.map(|language| language.tag.into()),
            Setting::Theme(theme) => self.theme = theme,
            Setting::CellPixels(pixels) => self.cell_pixels = pixels,
            Setting::HoldMillis(millis) => self.hold_millis = Some(millis),
            Setting::Grade(grade) => self.grade = grade,
            Setting::VolumePercent(percent) => self.volume_percent = Some(percent),
            Setting::Switch(switch, is_on) => self.switches.set(switch, is_on),
        }
        self
    }

    /// These settings with `own`'s kind of game. That belongs with a tab's board, so no other tab changes it.
    pub(super) fn with_rules_of(mut self, own: &Self) -> Self {
        for switch in [Switch::NoGuessing, Switch::Strict] {
            self.switches.set(switch, own.is_on(switch));
        }
        Self { grade: own.grade, ..self }
    }

    pub(super) fn update(&mut self, intent: SettingsIntent) -> SettingsEvent {
        match intent {
            SettingsIntent::Set(setting) => {
                *self = std::mem::take(self).with(setting);
                SettingsEvent::Changed(setting)
            }
            SettingsIntent::SetName(text) => {
                self.name = Nickname::new(&text);
                SettingsEvent::Renamed
            }
            SettingsIntent::SetKeys(keys) => {
                self.keys = keys;
                SettingsEvent::KeysMoved
            }
            SettingsIntent::TouchReaderMode => {
                self.switches.set(Switch::AskBeforeOpening, true);
                self.switches.set(Switch::Coordinates, true);
                SettingsEvent::TouchReaderModeOn
            }
        }
    }

    /// The Custom form opens with the last custom board that was played.
    pub(super) fn note_board(&mut self, setup: Setup) {
        if setup.level().is_none() {
            self.custom = Some(setup);
        }
    }

    pub(super) fn complete_lesson(&mut self, topic: Topic) {
        self.lessons.complete(topic);
    }
}
