//! The whole page without a browser: an intent goes in, and commands, sounds and a view come out.

use super::clock::Instant;
use super::environment::Environment;
use super::model::{Command, Event, Intent, Model};
use super::output::Output;
use super::sound::{self, Cue};
use super::text::Messages;
use super::view::View;

#[derive(Debug)]
pub struct Page {
    model: Model,
    messages: Messages,
}

/// All that one intent came to.
pub struct Response {
    pub events: Vec<Event>,
    pub commands: Vec<Command>,
    pub cues: Vec<Cue>,
}

impl Page {
    pub fn new(model: Model) -> Self {
        Self { model, messages: Messages::default() }
    }

    pub fn apply(&mut self, intent: Intent, environment: Environment) -> Response {
        let Output { events, commands } = self.model.apply(intent, environment);
        self.messages.on_events(&events, &self.model);
        Response { cues: sound::cues(&events, &self.model), events, commands }
    }

    /// From now on an answer is spoken at once.
    pub fn has_opened(&mut self) {
        self.messages.page_has_opened();
    }

    pub fn view(&self) -> View {
        View::of(&self.model, &self.messages)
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
