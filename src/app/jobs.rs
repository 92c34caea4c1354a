//! The jobs that wait for the worker, which has one at a time.

use super::clock::Instant;
use super::output::{JobKind, JobRequest, Output};
use crate::tutor::{Answer, Job};

/// After this long the page says that it is working.
const SLOW_MILLIS: u64 = 200;
/// Most jobs that nobody wants any more end sooner than this, which costs less than starting a new worker.
const UNWANTED_MILLIS: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JobEvent {
    /// A job that the player waits for is taking long.
    Slow(JobKind),
    Failed(JobKind),
}

#[derive(Clone, Debug, PartialEq)]
pub enum WorkerCommand {
    /// Send this job to the worker, and answer with `Intent::Answered`.
    Work(Vec<u8>),
    /// End the job that is out, and give no answer.
    Cancel,
}

type Task = (JobKind, Job);

#[derive(Debug)]
struct Running {
    task: Task,
    is_wanted: bool,
    since: Instant,
}

#[derive(Debug, Default)]
pub struct Jobs {
    running: Option<Running>,
    pending: Vec<Task>,
    /// The judging that games are owed, where the worker failed. It goes out again behind the next job.
    owed: Vec<Task>,
    /// When the player's wait becomes long enough to speak of.
    slow_at: Option<Instant>,
}

impl Jobs {
    fn wanted(&self) -> impl Iterator<Item = &Task> {
        let running = self.running.iter().filter(|running| running.is_wanted);
        running.map(|running| &running.task).chain(&self.pending)
    }

    /// The job that the player is waiting for.
    pub fn awaited(&self) -> Option<JobKind> {
        self.wanted().map(|task| task.0).find(|kind| kind.is_awaited())
    }

    /// A job takes the place of any other of its kind.
    pub(super) fn request(&mut self, request: JobRequest, now: Instant) {
        match request {
            JobRequest::Cancel(kind) => self.cancel(kind),
            JobRequest::Start(kind, job) => {
                self.cancel(kind);
                self.pending.push((kind, job));
                self.pending.append(&mut self.owed);
                if kind.is_awaited() {
                    self.slow_at = Some(now + SLOW_MILLIS);
                }
            }
        }
    }

    fn cancel(&mut self, kind: JobKind) {
        self.pending.retain(|task| task.0 != kind);
        self.owed.retain(|task| task.0 != kind);
        if let Some(running) = &mut self.running {
            running.is_wanted &= running.task.0 != kind;
        }
    }

    /// Gives the worker its next job, if it is free. Only the later part calls this.
    pub(super) fn advance(&mut self, now: Instant) -> Output<JobEvent, WorkerCommand> {
        let mut output = Output::default();
        // A job that is asked for again while it runs goes on.
        if let Some(running) = &mut self.running {
            running.is_wanted |= self.pending.extract_if(.., |task| *task == running.task).count() > 0;
        }
        if self
            .running
            .take_if(|running| !running.is_wanted && now >= running.since + UNWANTED_MILLIS)
            .is_some()
        {
            output.command(WorkerCommand::Cancel);
        }
        if self.running.is_none() && !self.pending.is_empty() {
            let task = self.pending.remove(0);
            output.command(WorkerCommand::Work(postcard::to_allocvec(&task.1).unwrap_or_default()));
            self.running = Some(Running { task, is_wanted: true, since: now });
        }
        output
    }

    pub(super) fn tell_if_slow(&mut self, now: Instant) -> Option<JobEvent> {
        self.slow_at.take_if(|at| *at <= now).and(self.awaited()).map(JobEvent::Slow)
    }

    /// Gives the job's kind with its answer, if it is still wanted. A worker that failed fails every job.
    pub(super) fn finish(
        &mut self,
        reply: Option<&[u8]>,
    ) -> Result<Option<(JobKind, Answer)>, Vec<JobEvent>> {
        let Some(answer) = reply.and_then(|reply| postcard::from_bytes(reply).ok()) else {
            let failed = std::mem::take(self);
            let is_owed = |task: &&Task| matches!(task.0, JobKind::Loss(_) | JobKind::Audit(_));
            self.owed = failed.wanted().filter(is_owed).chain(&failed.owed).cloned().collect();
            return Err(failed.wanted().map(|task| JobEvent::Failed(task.0)).collect());
        };
        Ok(self.running.take().filter(|running| running.is_wanted).map(|running| (running.task.0, answer)))
    }

    pub(super) fn next_tick(&self) -> Option<Instant> {
        let unwanted = self.running.as_ref().filter(|running| !running.is_wanted);
        let cancel_at = unwanted.map(|running| running.since + UNWANTED_MILLIS);
        cancel_at.into_iter().chain(self.awaited().and(self.slow_at)).min()
    }
}
