//! The player's choices that outlast a game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::event::Event;
use super::json::{self, UnknownFields};
use super::learn::Progress;
use super::text::Language;
use super::turn::Turn;
use crate::deal::Kind;
use crate::grid::Setup;
use crate::standings::Name;

pub const HOLD_MILLIS: RangeInclusive<u16> = 150..=600;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    NoGuessing,
    TapToFlag,
    Fit,
    PreciseClock,
    HideClock,
    AskBeforeOpening,
    Coordinates,
    BriefSpeech,
    Sound,
    FlagFromNumber,
    DimFinished,
    QuestionMarks,
    ChordWithBothButtons,
    KeysAtPointer,
    ActionsOnLeft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// `None` follows the browser.
    Language(Option<Language>),
    Theme(Theme),
    /// `None` is Auto.
    CellPixels(Option<u16>),
    HoldMillis(u16),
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
    no_guessing: bool,
    tap_to_flag: bool,
    fit: bool,
    precise_clock: bool,
    hide_clock: bool,
    ask_before_opening: bool,
    coordinates: bool,
    brief_speech: bool,
    sound: bool,
    flag_from_number: bool,
    dim_finished: bool,
    question_marks: bool,
    chord_with_both_buttons: bool,
    keys_at_pointer: bool,
    actions_on_left: bool,
    /// What the player is called in a race.
    name: Name,
    /// The last custom board that was played.
    custom: Option<Setup>,
    lessons: Progress,
    #[serde(skip)]
    unknown: UnknownFields,
}

fn within(range: RangeInclusive<u16>, value: u16) -> u16 {
    value.clamp(*range.start(), *range.end())
}

impl Settings {
    pub(super) fn read(text: &str) -> Option<Self> {
        let settings: Self = serde_json::from_str(text).ok()?;
        Some(Self { unknown: UnknownFields::between(text, &settings.to_text()), ..settings })
    }

    pub(super) fn to_text(&self) -> String {
        self.unknown.added_to(json::to_text(self))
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

    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn custom(&self) -> Option<Setup> {
        self.custom
    }

    pub fn lessons(&self) -> Progress {
        self.lessons
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::NoGuessing => self.no_guessing,
            Switch::TapToFlag => self.tap_to_flag,
            Switch::Fit => self.fit,
            Switch::PreciseClock => self.precise_clock,
            Switch::HideClock => self.hide_clock,
            Switch::AskBeforeOpening => self.ask_before_opening,
            Switch::Coordinates => self.coordinates,
            Switch::BriefSpeech => self.brief_speech,
            Switch::Sound => self.sound,
            Switch::FlagFromNumber => self.flag_from_number,
            Switch::DimFinished => self.dim_finished,
            Switch::QuestionMarks => self.question_marks,
            Switch::ChordWithBothButtons => self.chord_with_both_buttons,
            Switch::KeysAtPointer => self.keys_at_pointer,
            Switch::ActionsOnLeft => self.actions_on_left,
        }
    }

    /// The kind of a fresh board.
    pub fn kind(&self) -> Kind {
        if self.no_guessing { Kind::NoGuess } else { Kind::Ordinary }
    }

    /// Asking overrides Tap to flag.
    pub fn taps_flag(&self) -> bool {
        self.tap_to_flag && !self.ask_before_opening
    }

    pub fn with(mut self, setting: Setting) -> Self {
        match setting {
            Setting::Language(language) => self.language = language.map(|language| language.tag.into()),
            Setting::Theme(theme) => self.theme = theme,
            Setting::CellPixels(pixels) => self.cell_pixels = pixels,
            Setting::HoldMillis(millis) => self.hold_millis = Some(millis),
            Setting::Switch(Switch::NoGuessing, on) => self.no_guessing = on,
            Setting::Switch(Switch::TapToFlag, on) => self.tap_to_flag = on,
            Setting::Switch(Switch::Fit, on) => self.fit = on,
            Setting::Switch(Switch::PreciseClock, on) => self.precise_clock = on,
            Setting::Switch(Switch::HideClock, on) => self.hide_clock = on,
            Setting::Switch(Switch::AskBeforeOpening, on) => self.ask_before_opening = on,
            Setting::Switch(Switch::Coordinates, on) => self.coordinates = on,
            Setting::Switch(Switch::BriefSpeech, on) => self.brief_speech = on,
            Setting::Switch(Switch::Sound, on) => self.sound = on,
            Setting::Switch(Switch::FlagFromNumber, on) => self.flag_from_number = on,
            Setting::Switch(Switch::DimFinished, on) => self.dim_finished = on,
            Setting::Switch(Switch::QuestionMarks, on) => self.question_marks = on,
            Setting::Switch(Switch::ChordWithBothButtons, on) => self.chord_with_both_buttons = on,
            Setting::Switch(Switch::KeysAtPointer, on) => self.keys_at_pointer = on,
            Setting::Switch(Switch::ActionsOnLeft, on) => self.actions_on_left = on,
        }
        self
    }

    pub(super) fn set(&mut self, setting: Setting, turn: &mut Turn) {
        *self = std::mem::take(self).with(setting);
        turn.emit(Event::SettingChanged(setting));
    }

    pub(super) fn set_name(&mut self, text: &str, turn: &mut Turn) {
        self.name = Name::new(text);
        turn.emit(Event::Renamed);
    }

    pub(super) fn suit_touch_reader(&mut self, turn: &mut Turn) {
        (self.ask_before_opening, self.coordinates) = (true, true);
        turn.emit(Event::TouchReaderModeOn);
    }

    pub(super) fn hear(&mut self, event: &Event) {
        match event {
            Event::BoardChanged(arrival) if arrival.board.setup.level().is_none() => {
                self.custom = Some(arrival.board.setup)
            }
            Event::LessonDone(topic) => self.lessons.complete(*topic),
            _ => {}
        }
    }
}
