//! One intent's passage through the model: what the parts may know, and what they give out.

use super::clock::Instant;
use super::command::Command;
use super::daily::Day;
use super::event::Event;
use super::id::Id;
use super::input::Device;
use super::jobs::{Job, JobKind, Request};
use crate::deal::Code;

/// The time, the random numbers and the player's device for one intent.
#[derive(Clone, Copy, Debug)]
pub struct World {
    pub now: Instant,
    /// Milliseconds since 1970 in UTC, by the device's own clock.
    pub wall: i64,
    /// The date on the player's own calendar.
    pub today: Day,
    /// For the next board, should this intent deal one.
    pub fresh_code: Code,
    /// For the next game, should this intent begin one.
    pub fresh_id: Id,
    pub device: Device,
}

#[derive(Debug)]
pub struct Turn {
    pub world: World,
    pub events: Vec<Event>,
    pub commands: Vec<Command>,
    pub(super) requests: Vec<Request>,
    ids_taken: u64,
}

impl Turn {
    pub(super) fn new(world: World) -> Self {
        Self { world, events: Vec::new(), commands: Vec::new(), requests: Vec::new(), ids_taken: 0 }
    }

    pub(super) fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub(super) fn command(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub(super) fn start_job(&mut self, job: Job) {
        self.requests.push(Request::Start(job));
    }

    pub(super) fn cancel_job(&mut self, kind: JobKind) {
        self.requests.push(Request::Cancel(kind));
    }

    pub(super) fn fresh_id(&mut self) -> Id {
        self.ids_taken += 1;
        Id(self.world.fresh_id.0.wrapping_add(self.ids_taken))
    }
}
