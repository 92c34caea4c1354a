//! Where the time goes in the latest wins of the level that History has open.

use crate::app::id::Id;
use crate::app::journal::{Category, GameRecord, Journal};
use crate::app::output::{JobKind, Output};
use crate::tutor::{Job, Need, Wait};

pub const FEWEST_WINS: usize = 5;
const MOST_WINS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Waits {
    #[default]
    TooFewWins,
    Awaited,
    Failed,
    Found(Vec<Wait>),
}

#[derive(Debug, Default)]
pub struct Pace {
    wins: Vec<Id>,
    waits: Waits,
}

impl Waits {
    /// The need that took most time in all, beyond what its moves would have taken at the commonest need's median.
    pub fn costliest(&self) -> Option<Need> {
        let Self::Found(waits) = self else { return None };
        let usual = waits.iter().max_by_key(|wait| wait.moves)?.median_millis;
        let lead = |wait: &Wait| u64::from(wait.median_millis.saturating_sub(usual));
        let cost = |wait: &&Wait| (lead(wait) * wait.moves as u64, wait.moves);
        waits.iter().max_by_key(cost).map(|wait| wait.need)
    }
}

impl Pace {
    pub fn wins(&self) -> usize {
        self.wins.len()
    }

    pub fn waits(&self) -> &Waits {
        &self.waits
    }

    /// Asks the worker about `category`'s wins, unless they are the ones that it was last given.
    pub(in crate::app) fn follow<Event>(
        &mut self,
        category: Option<Category>,
        journal: &Journal,
    ) -> Output<Event> {
        let latest = category.into_iter().flat_map(|category| journal.latest_unaided_wins(category));
        let wins: Vec<&GameRecord> = latest.take(MOST_WINS).collect();
        if wins.iter().map(|game| &game.id).eq(&self.wins) {
            return Output::default();
        }
        self.wins = wins.iter().map(|game| game.id).collect();
        if wins.len() < FEWEST_WINS {
            self.waits = Waits::TooFewWins;
            return Output::default().cancelling(JobKind::Waits);
        }
        self.waits = Waits::Awaited;
        Output::job(JobKind::Waits, Job::Waits(wins.into_iter().filter_map(GameRecord::played).collect()))
    }

    /// `None` where the worker failed.
    pub(in crate::app) fn take(&mut self, waits: Option<Vec<Wait>>) {
        self.waits = waits.map_or(Waits::Failed, Waits::Found);
    }
}
