//! The one table of keys. It gives both the key map and the list that the player reads.

use KeyAction::{Anywhere, Go, Once, Press};

use crate::app::coach::HintRequest;
use crate::app::cursor::CursorMove::{Edge, FirstCell, LastCell, NextMove, NextNumber, PreviousNumber, Step};
use crate::app::cursor::Direction::{Down, Left, Right, Up};
use crate::app::cursor::{CursorIntent, CursorMove, ReadRequest};
use crate::app::gesture::Gesture;
use crate::app::layers::{Dialog, LayerIntent, ReviewIntent};
use crate::app::model::Intent;
use crate::app::play::PlayIntent;
use crate::app::review::Control;
use crate::t;

pub enum KeyAction {
    Go(CursorMove),
    /// A press on the cursor's cell.
    Press(Gesture),
    /// It acts again while the key is held.
    Repeat(Intent),
    Once(Intent),
    /// As `Once`, from anywhere outside a dialog or a text field.
    Anywhere(Intent),
}

pub struct Binding {
    /// As [`KeyChoices`](crate::app::key_choices::KeyChoices) writes a key. Saved choices name the action by it.
    pub default: &'static str,
    pub action: KeyAction,
    /// What it does, where its row has several.
    own_words: Option<fn() -> String>,
}

impl Binding {
    pub fn does(&self, row: &Row) -> String {
        self.own_words.unwrap_or(row.does)()
    }
}

/// One line of the list.
pub struct Row {
    pub keys: &'static [Binding],
    /// What the keys are called together, where that is not a list of their names.
    pub name: Option<fn() -> String>,
    pub does: fn() -> String,
}

macro_rules! row {
    ($($key:literal $(($words:expr))? => $action:expr),+; $does:expr $(, named $name:expr)?) => {
        Row {
            keys: &[$(Binding { default: $key, action: $action, own_words: row!(@words $($words)?) }),+],
            name: row!(@words $($name)?),
            does: || $does,
        }
    };
    (@words) => { None };
    (@words $words:expr) => { Some(|| $words) };
}

pub fn bindings() -> impl Iterator<Item = (&'static Row, &'static Binding)> {
    KEYS.iter().flat_map(|row| row.keys.iter().map(move |binding| (row, binding)))
}

const fn read(request: ReadRequest) -> KeyAction {
    KeyAction::Once(Intent::Cursor(CursorIntent::Read(request)))
}

const fn replay(control: Control) -> KeyAction {
    KeyAction::Repeat(Intent::Review(ReviewIntent::Control(control)))
}

pub static KEYS: &[Row] = &[
    row!(
        "ArrowUp" (t!("keys-up")) => Go(Step(Up)),
        "ArrowDown" (t!("keys-down")) => Go(Step(Down)),
        "ArrowLeft" (t!("keys-left")) => Go(Step(Left)),
        "ArrowRight" (t!("keys-right")) => Go(Step(Right));
        t!("keys-arrows"), named t!("keys-arrows-name")
    ),
    row!(
        "Home" (t!("keys-row-start")) => Go(Edge(Left)),
        "End" (t!("keys-row-end")) => Go(Edge(Right)),
        "Ctrl+Home" (t!("edge-first-cell")) => Go(FirstCell),
        "Ctrl+End" (t!("edge-last-cell")) => Go(LastCell);
        t!("keys-row-ends"), named t!("keys-row-ends-name")
    ),
    row!(
        "PageUp" (t!("keys-column-top")) => Go(Edge(Up)),
        "PageDown" (t!("keys-column-foot")) => Go(Edge(Down));
        t!("keys-column-ends")
    ),
    row!(
        "Enter" => Press(Gesture::Open),
        " " (t!("keys-open-too")) => Press(Gesture::Open);
        t!("keys-open")
    ),
    row!("F" => Press(Gesture::FlagKey); t!("keys-flag")),
    row!("M" => Go(NextMove); t!("keys-next-move")),
    row!(
        "N" (t!("keys-number-after")) => Go(NextNumber),
        "Shift+N" (t!("keys-number-before")) => Go(PreviousNumber);
        t!("keys-next-number")
    ),
    row!(
        "A" (t!("keys-neighbours")) => read(ReadRequest::Around),
        "Shift+A" (t!("keys-area")) => read(ReadRequest::Area);
        t!("keys-around")
    ),
    row!("R" => read(ReadRequest::Row); t!("keys-row")),
    row!("S" => read(ReadRequest::Status); t!("keys-status")),
    row!("H" => Once(Intent::Hint(HintRequest::Key)); t!("keys-hint")),
    row!("E" => Once(Intent::Hint(HintRequest::Mines)); t!("keys-explain")),
    row!("O" => Once(Intent::ToggleOdds); t!("keys-odds")),
    row!("L" => Once(Intent::LearnPattern); t!("keys-lesson")),
    row!(
        "," (t!("keys-step-back")) => replay(Control::Back),
        "." (t!("keys-step-forward")) => replay(Control::Forward);
        t!("keys-step"), named t!("keys-step-name")
    ),
    row!("P" => Once(Intent::TogglePause); t!("keys-pause")),
    row!("?" => Anywhere(Intent::Layer(LayerIntent::Open(Dialog::Keys))); t!("keys-list")),
    row!("F2" => Anywhere(Intent::Play(PlayIntent::NewGame)); t!("keys-new-game")),
];
