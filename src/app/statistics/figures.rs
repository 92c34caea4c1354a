//! The ranking community's figures of a finished game.

use crate::app::files::Measures;
use crate::app::session::GameSummary;
use crate::grid::Setup;

/// How far the reader has come with a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measuring {
    Awaited,
    /// The reader did not load, or stopped.
    Failed,
    /// The game has more presses than the reader takes.
    Refused,
    Done(Measures),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    pub setup: Setup,
    pub summary: GameSummary,
    pub measuring: Measuring,
}

impl Figures {
    pub fn measures(self) -> Option<Measures> {
        if let Measuring::Done(measures) = self.measuring { Some(measures) } else { None }
    }

    pub fn throughput(self) -> Option<f64> {
        ratio(self.solved(), self.measures()?.useful_clicks as f64)
    }

    pub fn correctness(self) -> Option<f64> {
        ratio(self.measures()?.useful_clicks as f64, self.summary.clicks() as f64)
    }

    pub fn clicks_a_second(self) -> Option<f64> {
        ratio(self.summary.clicks() as f64, self.seconds())
    }

    pub fn rqp(self) -> Option<f64> {
        ratio(self.seconds().powi(2), self.solved())
    }

    /// The factor that makes STNB comparable between the levels. Ranking programs play Beginner on 8×8.
    pub fn stnb_factor(self) -> Option<f64> {
        match (self.setup.size().width(), self.setup.size().height(), self.setup.mines()) {
            (8, 8, 10) | (9, 9, 10) => Some(36.0),
            (16, 16, 40) => Some(162.0),
            (30, 16, 99) => Some(435.0),
            _ => None,
        }
    }

    pub fn stnb(self) -> Option<f64> {
        let share_solved = ratio(self.solved(), self.summary.stats.bbbv as f64)?;
        ratio(self.stnb_factor()? * self.solved() * share_solved.sqrt(), self.seconds().powf(1.7))
    }

    fn solved(self) -> f64 {
        self.summary.stats.bbbv_solved as f64
    }

    fn seconds(self) -> f64 {
        f64::from(self.summary.millis) / 1000.0
    }
}

fn ratio(above: f64, below: f64) -> Option<f64> {
    (below > 0.0).then(|| above / below)
}
