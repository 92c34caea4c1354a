//! The one table of keys. It gives both the key map and the list that the player reads.

use Action::{Anywhere, Go, Once, Press};

use crate::app::coach::HintRequest;
use crate::app::cursor::CursorMove::{Edge, FirstCell, LastCell, NextMove, NextNumber, PreviousNumber, Step};
use crate::app::cursor::Direction::{Down, Left, Right, Up};
use crate::app::cursor::{CursorIntent, CursorMove, ReadRequest};
use crate::app::dialogs::{Dialog, DialogIntent};
use crate::app::gesture::Gesture;
use crate::app::model::Intent;
use crate::app::overlay::ReviewIntent;
use crate::app::overlay::review::Control;
use crate::app::play::PlayIntent;
use crate::t;

pub enum Action {
    Go(CursorMove),
    /// A press on the cursor's cell.
    Press(Gesture),
    /// It acts again while the key is held.
    Repeat(Intent),
    Once(Intent),
    /// As `Once`, from anywhere outside a dialog or a text field.
    Anywhere(Intent),
}

/// One line of the list.
pub struct Row {
    /// Each key as in `KeyboardEvent.key`, after `Ctrl+` or `Shift+` where it needs one.
    pub keys: &'static [(&'static str, Action)],
    /// What the keys are called, where that is not the first one's own letter.
    pub name: Option<fn() -> String>,
    pub does: fn() -> String,
}

macro_rules! row {
    ($($key:literal => $action:expr),+; $does:expr $(, named $name:expr)?) => {
        Row { keys: &[$(($key, $action)),+], name: row!(@name $($name)?), does: || $does }
    };
    (@name) => { None };
    (@name $name:expr) => { Some(|| $name) };
}

const fn read(request: ReadRequest) -> Action {
    Action::Once(Intent::Cursor(CursorIntent::Read(request)))
}

const fn replay(control: Control) -> Action {
    Action::Repeat(Intent::Review(ReviewIntent::Control(control)))
}

pub static KEYS: &[Row] = &[
    row!(
        "ArrowUp" => Go(Step(Up)), "ArrowDown" => Go(Step(Down)),
        "ArrowLeft" => Go(Step(Left)), "ArrowRight" => Go(Step(Right));
        t!("keys-arrows"), named t!("keys-arrows-name")
    ),
    row!(
        "Home" => Go(Edge(Left)), "End" => Go(Edge(Right)), "Ctrl+Home" => Go(FirstCell), "Ctrl+End" => Go(LastCell);
        t!("keys-row-ends"), named t!("keys-row-ends-name")
    ),
    row!(
        "PageUp" => Go(Edge(Up)), "PageDown" => Go(Edge(Down));
        t!("keys-column-ends"), named t!("keys-column-ends-name")
    ),
    row!(
        "Enter" => Press(Gesture::Open), " " => Press(Gesture::Open);
        t!("keys-open"), named t!("keys-open-name")
    ),
    row!("F" => Press(Gesture::FlagKey); t!("keys-flag")),
    row!("M" => Go(NextMove); t!("keys-next-move")),
    row!("N" => Go(NextNumber), "Shift+N" => Go(PreviousNumber); t!("keys-next-number")),
    row!("A" => read(ReadRequest::Around), "Shift+A" => read(ReadRequest::Area); t!("keys-around")),
    row!("R" => read(ReadRequest::Row); t!("keys-row")),
    row!("S" => read(ReadRequest::Status); t!("keys-status")),
    row!("H" => Once(Intent::Hint(HintRequest::Key)); t!("keys-hint")),
    row!("E" => Once(Intent::Hint(HintRequest::Mines)); t!("keys-explain")),
    row!("O" => Once(Intent::ToggleOdds); t!("keys-odds")),
    row!("L" => Once(Intent::LearnPattern); t!("keys-lesson")),
    row!(
        "," => replay(Control::Back), "." => replay(Control::Forward);
        t!("keys-step"), named t!("keys-step-name")
    ),
    row!("P" => Once(Intent::TogglePause); t!("keys-pause")),
    row!("?" => Anywhere(Intent::Dialog(DialogIntent::Open(Dialog::Keys))); t!("keys-list")),
    row!("F2" => Anywhere(Intent::Play(PlayIntent::NewGame)); t!("keys-new-game")),
];
