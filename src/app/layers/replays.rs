//! Starting a replay, and passing its controls to it.

use super::{Dialog, Layer, Layers};
use crate::app::clock::Instant;
use crate::app::output::Output;
use crate::app::review::{Control, Review, ReviewEvent, Subject};
use crate::layout::Layout;
use crate::record::{PointerPath, Record};
use crate::tutor::Finding;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewIntent {
    /// The player's own game once it is over, and before that the ghost's.
    Start,
    WatchGhost,
    /// The player has been warned that this shows the mines.
    WatchGhostAnyway,
    Control(Control),
}

impl Layers {
    /// The replay takes the place of every other layer, but for the History that it was chosen in.
    pub(in crate::app) fn start_review(
        &mut self,
        subject: Subject,
        record: Record,
        layout: Layout,
        path: Option<PointerPath>,
    ) -> Output<ReviewEvent> {
        let history = self.history().filter(|_| matches!(subject, Subject::Past(..))).map(Dialog::History);
        let (review, output) = Review::start(subject, record, layout, path);
        self.stack =
            history.map(Layer::Dialog).into_iter().chain([Layer::Review(Box::new(review))]).collect();
        output
    }

    pub(in crate::app) fn control_review(&mut self, control: Control, now: Instant) -> Output<ReviewEvent> {
        let Some(Layer::Review(review)) = self.with_board_mut() else { return Output::default() };
        review.control(control, now)
    }

    pub(in crate::app) fn advance_review(&mut self, now: Instant) -> Output<ReviewEvent> {
        let Some(Layer::Review(review)) = self.with_board_mut() else { return Output::default() };
        review.advance(now)
    }

    /// A replay under a lesson keeps them, and says nothing.
    pub(in crate::app) fn take_findings(&mut self, findings: Vec<Finding>) -> Output<ReviewEvent> {
        let output = self.any_review().map(|review| review.take_findings(findings));
        output.filter(|_| self.lesson().is_none()).unwrap_or_default()
    }

    /// Takes the replay off the stack, with whatever lies under it.
    pub(super) fn split_off_review(&mut self) -> Vec<Layer> {
        let place = self.stack.iter().position(|layer| matches!(layer, Layer::Review(_)));
        self.stack.drain(..place.map_or(0, |review| review + 1)).collect()
    }

    /// The replay, even under a lesson.
    pub(super) fn any_review(&mut self) -> Option<&mut Review> {
        self.stack
            .iter_mut()
            .find_map(|layer| if let Layer::Review(it) = layer { Some(&mut **it) } else { None })
    }
}
