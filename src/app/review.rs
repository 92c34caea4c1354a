//! A replay on the board, with its own cells and cursor so that the game behind it stays as it was.

use super::clock::Instant;
use super::job::Guess;

use crate::game::{Game, Outcome};
use crate::grid::Cell;
use crate::layout::Layout;
use crate::record::{Press, Record};

/// Each speed's name, and its pace in percent of the real one. The last leaves time to hear each step.
pub const SPEEDS: [(&str, Option<u32>); 5] =
    [("½×", Some(50)), ("1×", Some(100)), ("2×", Some(200)), ("4×", Some(400)), ("By ear", None)];
const BY_EAR_MILLIS: u32 = 4000;
/// A replay does not sit through a long think.
const LONGEST_WAIT: u32 = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// The player's game once it is over, and before that the ghost's.
    Start,
    StartGhost,
    /// The player has been warned that this shows the mines.
    StartGhostAnyway,
    Back,
    Forward,
    Seek(usize),
    NextGuess,
    PlayOrPause,
    /// A place in [`SPEEDS`].
    Speed(usize),
    Save,
    Leave,
}

#[derive(Clone, Debug)]
pub struct Review {
    pub(super) record: Record,
    pub(super) layout: Layout,
    /// The game after `step` presses.
    pub(super) game: Game,
    pub(super) cursor: Cell,
    /// Whether the game behind had its clock running.
    pub(super) stopped_clock: bool,
    /// The presses that took a risk, once the solver has found them.
    pub(super) guesses: Option<Vec<Guess>>,
    step: usize,
    speed: usize,
    /// When the next step is due, while the replay plays.
    due: Option<Instant>,
}

impl Review {
    pub(super) fn new(record: Record, layout: Layout, stopped_clock: bool) -> Self {
        let (game, cursor) = (record.start(Some(&layout)), record.first().unwrap_or_default());
        Self { record, layout, game, cursor, stopped_clock, guesses: None, step: 0, speed: 1, due: None }
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn steps(&self) -> usize {
        self.record.presses.len()
    }

    pub fn speed(&self) -> usize {
        self.speed
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// The steps that were guesses.
    pub fn guessed_steps(&self) -> impl Iterator<Item = usize> {
        self.guesses.iter().flatten().map(|guess| guess.press as usize + 1)
    }

    /// "2 guesses, marked on the timeline."
    pub fn guesses_in_words(&self) -> Option<String> {
        Some(match self.guesses.as_ref()?.len() {
            0 => "No move was a guess.".into(),
            1 => "1 guess, marked on the timeline.".into(),
            count => format!("{count} guesses, marked on the timeline."),
        })
    }

    /// What the solver says of the step on show, if that was a guess.
    pub(super) fn guess(&self) -> Option<&str> {
        Some(&self.guesses.as_ref()?.iter().find(|guess| guess.press as usize + 1 == self.step)?.text)
    }

    /// The press that led to the cells on show.
    pub(super) fn press(&self) -> Option<Press> {
        self.record.presses.get(self.step.checked_sub(1)?).copied()
    }

    pub(super) fn millis(&self) -> u32 {
        self.press().map_or(0, |press| press.millis)
    }

    /// Shows the game after `step` presses, and gives what the last of them did.
    pub(super) fn seek(&mut self, step: usize) -> Option<Outcome> {
        let step = step.min(self.steps());
        if step != self.step + 1 {
            self.game = self.record.game_after(step.saturating_sub(1), Some(&self.layout));
        }
        self.step = step;
        let action = self.press()?.action;
        self.cursor = action.cell();
        Some(self.game.play(action))
    }

    /// Times the next step from `from`. At the end the replay stops.
    pub(super) fn play(&mut self, from: Instant) {
        self.due = self.record.presses.get(self.step).map(|next| {
            let gap = next.millis.saturating_sub(self.millis()).min(LONGEST_WAIT);
            from + u64::from(SPEEDS[self.speed].1.map_or(BY_EAR_MILLIS, |percent| gap * 100 / percent))
        });
    }

    pub(super) fn pause(&mut self) {
        self.due = None;
    }

    pub(super) fn set_speed(&mut self, speed: usize, now: Instant) {
        self.speed = speed.min(SPEEDS.len() - 1);
        if self.due.is_some() {
            self.play(now);
        }
    }
}
