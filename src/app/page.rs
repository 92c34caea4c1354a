//! The whole page without a browser: an intent goes in, and commands, sounds and a view come out.

use super::catalogue;
use super::clock::Instant;
use super::environment::Environment;
use super::model::{Command, Event, Intent, Model};
use super::output::Output;
use super::sound::{self, Cue};
use super::text::Messages;
use super::view::{LaterView, View};

#[derive(Debug)]
pub struct Page {
    model: Model,
    messages: Messages,
    /// Sound is switched on in Settings, so the first part has none.
    cues: fn(&[Event], &Model) -> Vec<Cue>,
}

/// All that followed from one intent.
pub struct Response {
    pub events: Vec<Event>,
    pub commands: Vec<Command>,
    pub cues: Vec<Cue>,
}

impl Page {
    /// The first part of the page, which can play a board.
    pub fn first_part(model: Model) -> Self {
        Self { model, messages: Messages::default(), cues: |_, _| Vec::new() }
    }

    /// Adds the rest. In the browser only the later part calls this, so the first holds none of that code.
    pub fn complete(&mut self) {
        catalogue::complete();
        self.model.complete();
        self.messages.complete();
        self.cues = sound::cues;
    }

    /// Both parts at once.
    pub fn new(model: Model) -> Self {
        let mut page = Self::first_part(model);
        page.complete();
        page
    }

    pub fn apply(&mut self, intent: Intent, environment: Environment) -> Response {
        let was_opening = matches!(intent, Intent::Opened(_)) || self.model.is_starting();
        let Output { events, commands } = self.model.apply(intent, environment);
        catalogue::use_keys(self.model.settings.keys());
        self.messages.on_events(&events, &self.model);
        if was_opening && !self.model.is_starting() {
            self.messages.page_has_opened();
        }
        Response { cues: (self.cues)(&events, &self.model), events, commands }
    }

    pub fn follow_pointer(&mut self, place: (f64, f64), now: Instant) {
        self.model.follow_pointer(place, now);
    }

    pub fn view(&self) -> View {
        View::of(&self.model, &self.messages)
    }

    pub fn later_view(&self) -> LaterView {
        LaterView::of(&self.model, &self.messages)
    }

    /// When to send [`Intent::Tick`]. An idle page has nothing to wait for.
    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        self.model.next_tick(now).into_iter().chain(self.messages.next_tick()).min()
    }

    /// For tests. Components have only the view.
    pub fn model(&self) -> &Model {
        &self.model
    }
}
