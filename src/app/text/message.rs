//! An event's words, with where they go.

use crate::app::layers::Dialog;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Delivery {
    /// It is only spoken, since the board or the result shows the same.
    Spoken,
    Shown,
    ByTools,
    /// It is only spoken, once the reader has had time for the message before.
    News,
    /// It comes after the answer to a press, and must not replace it.
    Addition,
    /// A dialog covers the page and its live region, so it has a line of its own.
    InDialog,
}

#[derive(Clone, Copy, PartialEq)]
enum TakenBy {
    None,
    Cell,
    Any,
}

pub(super) struct Message {
    pub text: String,
    delivery: Delivery,
    /// The dialogs that take it while they are open.
    taken_by: TakenBy,
}

impl Message {
    fn new(delivery: Delivery, text: String) -> Self {
        Self { text, delivery, taken_by: TakenBy::None }
    }

    pub fn spoken(text: String) -> Self {
        Self::new(Delivery::Spoken, text)
    }

    pub fn shown(text: String) -> Self {
        Self::new(Delivery::Shown, text)
    }

    /// The page cannot do what was asked just now.
    pub fn declined(text: String) -> Self {
        Self::shown(text).or_in_cell_dialog()
    }

    pub fn by_tools(text: String) -> Self {
        Self::new(Delivery::ByTools, text)
    }

    pub fn news(text: String) -> Self {
        Self::new(Delivery::News, text)
    }

    pub fn addition(text: String) -> Self {
        Self::new(Delivery::Addition, text)
    }

    pub fn or_in_dialog(self) -> Self {
        Self { taken_by: TakenBy::Any, ..self }
    }

    pub fn or_in_cell_dialog(self) -> Self {
        Self { taken_by: TakenBy::Cell, ..self }
    }

    /// Whether it is written beside the board where no dialog takes it.
    pub fn is_shown(&self) -> bool {
        self.delivery == Delivery::Shown
    }

    pub fn delivery(&self, open: Option<Dialog>) -> Delivery {
        match (self.taken_by, open) {
            (TakenBy::Any, Some(_)) | (TakenBy::Cell, Some(Dialog::Ask)) => Delivery::InDialog,
            _ => self.delivery,
        }
    }
}
