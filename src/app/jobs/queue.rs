//! The jobs that wait for the worker, which has one at a time.

use super::{Answer, Job, JobKind};
use crate::app::clock::Instant;
use crate::app::command::Command;
use crate::app::event::Event;
use crate::app::turn::Turn;

/// Most jobs end sooner than this. A reader need not hear that they began, and an unwanted one ends by
/// itself for less than it costs to start a new worker.
const SLOW_MILLIS: u64 = 500;

#[derive(Debug)]
pub(in crate::app) enum Request {
    Start(Job),
    Cancel(JobKind),
}

#[derive(Debug)]
struct Running {
    job: Job,
    is_wanted: bool,
    since: Instant,
}

#[derive(Debug, Default)]
pub struct Jobs {
    running: Option<Running>,
    pending: Vec<Job>,
    /// When the player's wait becomes long enough to speak of.
    slow_at: Option<Instant>,
}

impl Jobs {
    fn wanted(&self) -> impl Iterator<Item = &Job> {
        self.running
            .iter()
            .filter(|running| running.is_wanted)
            .map(|running| &running.job)
            .chain(&self.pending)
    }

    /// The job that the player is waiting for. Nobody waits for a judgement.
    pub fn awaited(&self) -> Option<JobKind> {
        self.wanted()
            .map(Job::kind)
            .find(|kind| matches!(kind, JobKind::Deal | JobKind::Hint | JobKind::Odds | JobKind::Lesson))
    }

    pub(in crate::app) fn take_requests(&mut self, turn: &mut Turn) {
        let now = turn.world.now;
        for request in std::mem::take(&mut turn.requests) {
            match request {
                Request::Cancel(kind) => self.cancel(kind),
                Request::Start(job) if self.wanted().any(|other| *other == job) => {}
                Request::Start(job) => self.add(job, now),
            }
        }
        if self.running.take_if(|running| !running.is_wanted && now >= running.since + SLOW_MILLIS).is_some()
        {
            turn.command(Command::CancelWork);
        }
        if self.running.is_none() && !self.pending.is_empty() {
            let job = self.pending.remove(0);
            turn.command(Command::Work(postcard::to_allocvec(&job).unwrap_or_default()));
            self.running = Some(Running { job, is_wanted: true, since: now });
        }
        if self.slow_at.take_if(|at| *at <= now).is_some() {
            turn.events.extend(self.awaited().map(Event::JobSlow));
        }
    }

    /// A job takes the place of any other of its kind, but each loss is judged for the journal.
    fn add(&mut self, job: Job, now: Instant) {
        if job.kind() != JobKind::Loss {
            self.cancel(job.kind());
            self.slow_at = Some(now + SLOW_MILLIS);
        }
        self.pending.push(job);
    }

    fn cancel(&mut self, kind: JobKind) {
        self.pending.retain(|job| job.kind() != kind);
        if let Some(running) = &mut self.running {
            running.is_wanted &= running.job.kind() != kind;
        }
    }

    /// Gives the job with its answer, if it is still wanted. A worker that failed fails every job.
    pub(in crate::app) fn finish(&mut self, reply: Option<&[u8]>, turn: &mut Turn) -> Option<(Job, Answer)> {
        if let Some(answer) = reply.and_then(|reply| postcard::from_bytes(reply).ok()) {
            return self
                .running
                .take()
                .filter(|running| running.is_wanted)
                .map(|running| (running.job, answer));
        }
        turn.events.extend(self.wanted().map(|job| Event::JobFailed(job.kind())));
        *self = Self::default();
        None
    }

    pub(in crate::app) fn next_tick(&self) -> Option<Instant> {
        let unwanted = self.running.as_ref().filter(|running| !running.is_wanted);
        let cancel_at = unwanted.map(|running| running.since + SLOW_MILLIS);
        cancel_at.into_iter().chain(self.awaited().and(self.slow_at)).min()
    }
}
