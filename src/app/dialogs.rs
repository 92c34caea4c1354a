//! Which dialog is open.

use super::command::Command;
use super::event::Event;
use super::intent::{Gesture, Intent};
use super::journal::Category;
use super::play::{Cause, Travel};
use super::turn::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Custom,
    Settings,
    Keys,
    Learn,
    /// What to do with the cell under the cursor.
    Ask,
    /// A warning that the ghost's replay shows the mines.
    Spoiler,
    History(Category),
    ResetHistory(Category),
    /// Whether to stop remembering, and remove the data.
    Forget,
    /// Whether to import the export that was opened as a file.
    Import,
}

#[derive(Debug, Default)]
pub struct Dialogs {
    current: Option<Dialog>,
}

impl Dialogs {
    pub fn current(&self) -> Option<Dialog> {
        self.current
    }

    pub(super) fn open(&mut self, dialog: Dialog) {
        self.current = Some(dialog);
    }

    /// Backing out of a question leads to the dialog that asked it.
    pub(super) fn close(&mut self, turn: &mut Turn) {
        turn.events.extend((self.current == Some(Dialog::Learn)).then_some(Event::LessonListClosed));
        self.current = match self.current {
            Some(Dialog::Forget) => Some(Dialog::Settings),
            Some(Dialog::ResetHistory(category)) => Some(Dialog::History(category)),
            _ => None,
        };
    }

    /// A choice in the dialog that asks about a cell also closes it, unless it is part of a run of moves.
    pub(super) fn close_if_answered(&mut self, intent: &Intent, turn: &mut Turn) {
        match intent {
            Intent::Press(Gesture::Chord | Gesture::FlagKey, _) | Intent::Go(Travel::NextMove) => {}
            Intent::Press(..) | Intent::Go(_) | Intent::Read(_) | Intent::CloseDialog => {
                self.stop_asking(turn)
            }
            _ => {}
        }
    }

    fn stop_asking(&mut self, turn: &mut Turn) {
        if self.current == Some(Dialog::Ask) {
            self.current = None;
            turn.command(Command::FocusCursor);
        }
    }

    pub(super) fn hear(&mut self, event: &Event, turn: &mut Turn) {
        match event {
            Event::Asked(dialog) => self.open(*dialog),
            Event::Won { .. } | Event::Lost(_) => self.stop_asking(turn),
            Event::Prompted(_) if self.current == Some(Dialog::Ask) => self.stop_asking(turn),
            Event::Prompted(_) if self.current == Some(Dialog::Learn) => self.current = None,
            // An import reports in Settings, which stays open over the game that it brought.
            Event::BoardChanged(arrival) if arrival.cause == Cause::Imported => {}
            Event::BoardChanged(_)
            | Event::ReviewStarted { .. }
            | Event::ReviewLeft
            | Event::LinkRefused { .. }
            | Event::HistoryReset(_)
            | Event::Forgotten { is_elsewhere: false } => self.current = None,
            _ => {}
        }
    }
}
