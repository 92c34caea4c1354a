//! Starting a replay, and passing its controls to it.

use super::{Layer, Layers};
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
    /// The replay takes the place of every other layer.
    pub(in crate::app) fn start_review(
        &mut self,
        subject: Subject,
        record: Record,
        layout: Layout,
        path: Option<PointerPath>,
    ) -> Output<ReviewEvent> {
        let (review, output) = Review::start(subject, record, layout, path);
        self.stack = vec![Layer::Review(Box::new(review))];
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

    /// The replay, even under a lesson.
    pub(super) fn any_review(&mut self) -> Option<&mut Review> {
        self.stack
            .iter_mut()
            .find_map(|layer| if let Layer::Review(it) = layer { Some(&mut **it) } else { None })
    }
}
