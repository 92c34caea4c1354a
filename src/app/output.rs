//! What a part gives back to the model: what happened, and what it needs done.

use super::id::Id;
use crate::tutor::Job;

#[derive(Debug)]
#[must_use]
pub struct Output<Event, Command = Request> {
    pub events: Vec<Event>,
    pub commands: Vec<Command>,
}

/// What most parts may ask for. Storage, sharing and the worker's queue have commands of their own.
#[derive(Debug)]
pub enum Request {
    Focus(FocusTarget),
    Download(Download),
    Job(JobRequest),
}

/// How far to lead the player to the board. Each variant includes the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FocusTarget {
    /// Scroll the board's frame to the marks of a reason, and to a mine that went off.
    ShowMarks,
    /// Scroll it to the cursor's cell.
    ShowCursor,
    /// Scroll the page to the board.
    ShowBoard,
    /// Give the cursor's cell the keyboard.
    FocusCursor,
    /// Give it to the button that goes on from a pause or a result instead, where there is one.
    NextStep,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Download {
    pub name: &'static str,
    pub bytes: Vec<u8>,
}

#[derive(Debug)]
pub enum JobRequest {
    Start(JobKind, Job),
    Cancel(JobKind),
}

/// What a job is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobKind {
    Deal,
    Hint,
    Odds,
    /// Why this game was lost.
    Loss(Id),
    Findings,
    Ruling,
    /// Whether this game was won by logic alone.
    Audit(Id),
    Lesson,
    /// Where the time goes, for History.
    Waits,
}

impl Download {
    /// Phones are reported to add `.txt` to a file that has no type.
    pub fn media_type(&self) -> &'static str {
        match self.name {
            name if name.ends_with(".json") => "application/json",
            name if name.ends_with(".csv") => "text/csv",
            _ => "application/octet-stream",
        }
    }
}

impl JobKind {
    /// Whether the player waits for the answer. The other jobs run in the background.
    pub fn is_awaited(self) -> bool {
        !matches!(self, Self::Loss(_) | Self::Findings | Self::Audit(_) | Self::Waits)
    }
}

impl<Event, Command> Default for Output<Event, Command> {
    fn default() -> Self {
        Self { events: Vec::new(), commands: Vec::new() }
    }
}

impl<Event, Command> Output<Event, Command> {
    pub fn of(events: impl IntoIterator<Item = Event>) -> Self {
        Self { events: events.into_iter().collect(), commands: Vec::new() }
    }

    pub fn event(event: Event) -> Self {
        Self { events: vec![event], commands: Vec::new() }
    }

    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn command(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub fn with(mut self, command: Command) -> Self {
        self.command(command);
        self
    }

    pub fn and(mut self, mut later: Self) -> Self {
        self.events.append(&mut later.events);
        self.commands.append(&mut later.commands);
        self
    }
}

impl<Event> Output<Event> {
    pub fn job(kind: JobKind, job: Job) -> Self {
        Self::default().with(Request::Job(JobRequest::Start(kind, job)))
    }

    pub fn cancelling(self, kind: JobKind) -> Self {
        self.with(Request::Job(JobRequest::Cancel(kind)))
    }

    pub fn focusing(self, target: FocusTarget) -> Self {
        self.with(Request::Focus(target))
    }

    pub fn downloading(self, name: &'static str, bytes: Vec<u8>) -> Self {
        self.with(Request::Download(Download { name, bytes }))
    }
}
