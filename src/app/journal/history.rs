//! The figures that follow from the journal's records.

use std::collections::BTreeMap;

use super::game_record::{by_date, by_time};
use super::{Category, GameRecord, Journal, LostBy, Status, repeats};
use crate::app::id::Id;
use crate::app::session::{Origin, Uncounted, efficiency, rate};
use crate::deal::Kind;
use crate::grid::Level;
use crate::record::Mark;

pub(super) const BEST_GAMES: usize = 10;

/// The best time of each level, for each kind and grade.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BestTimes(Vec<(Category, u32)>);

impl BestTimes {
    pub fn get(&self, category: Category) -> Option<u32> {
        self.0.iter().find(|best| best.0 == category).map(|best| best.1)
    }
}

/// A game in one of History's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameRow {
    pub id: Id,
    pub status: Status,
    pub at: i64,
    pub millis: u32,
    pub opened: usize,
    pub has_replay: bool,
    pub is_played_on: bool,
    /// Why a win's time is in no figure.
    pub uncounted: Option<Uncounted>,
    /// Whether an import has shown that the player had played its board before. It is then in no figure at all.
    pub is_repeat: bool,
    /// A game has those of these figures that its record gives, once it is over.
    pub bbbv: Option<usize>,
    pub clicks: Option<usize>,
    pub rate: Option<u32>,
    pub efficiency: Option<usize>,
    pub is_without_flags: Option<bool>,
}

impl GameRow {
    fn of(game: &GameRecord) -> Self {
        let GameRecord { id, status, millis, opened, .. } = *game;
        let bbbv = Some(game.bbbv).filter(|&bbbv| bbbv > 0);
        // An earlier release kept neither, but a win solves all, and nearly every board but a fresh one starts open.
        let solved = game.bbbv_solved.or(bbbv.filter(|_| status == Status::Won));
        let given = usize::from(game.kind.origin != Origin::Fresh);
        let clicks = game.clicks.or(bbbv.map(|_| game.presses.saturating_add(given)));
        Self {
            id,
            status,
            at: game.order().0,
            millis,
            opened,
            has_replay: game.replay.is_some(),
            is_played_on: game.continues.is_some(),
            uncounted: game.uncounted().filter(|_| status == Status::Won).and_then(|reason| match reason {
                Uncounted::CustomSize => None,
                // This reason keeps it out of the wins too, so it says more.
                Uncounted::Shared | Uncounted::Daily if game.marks.contains(Mark::MinesKnown) => {
                    Some(Uncounted::Mark(Mark::MinesKnown))
                }
                _ => Some(reason),
            }),
            is_repeat: false,
            bbbv,
            clicks,
            rate: solved.and_then(|solved| rate(solved, millis)),
            efficiency: solved.zip(clicks).and_then(|(solved, clicks)| efficiency(solved, clicks)),
            is_without_flags: bbbv.map(|_| game.flags == 0),
        }
    }
}

/// One category's figures.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    pub wins: u64,
    pub losses: u64,
    pub abandoned: u64,
    /// Wins since the last game that was lost or abandoned.
    pub streak: u64,
    pub best_streak: u64,
    /// The losses that the solver has judged.
    pub mistakes: u64,
    pub guesses: u64,
    /// The times of the wins that were played straight through, oldest first.
    pub times: Vec<u32>,
    pub best_rate: Option<u32>,
    pub best_without_flags: Option<u32>,
    pub best_by_bbbv: BTreeMap<usize, u32>,
    /// The quickest first.
    pub best_games: Vec<GameRow>,
    /// The latest first.
    pub games: Vec<GameRow>,
}

impl History {
    /// The share of the games that were won, in percent.
    pub fn win_rate(&self) -> Option<u64> {
        let games = self.wins + self.losses + self.abandoned;
        (self.wins * 100 + games / 2).checked_div(games)
    }

    pub fn average_millis(&self) -> Option<u32> {
        self.mean_of_latest(self.times.len())
    }

    /// `None` until there are that many wins.
    pub fn mean_of_latest(&self, wins: usize) -> Option<u32> {
        let latest = &self.times[self.times.len().checked_sub(wins)?..];
        let total: u64 = latest.iter().copied().map(u64::from).sum();
        total.checked_div(wins as u64).map(|millis| millis as u32)
    }

    fn count(&mut self, game: &GameRecord) {
        match game.status {
            Status::Won => self.wins += 1,
            Status::Lost => self.losses += 1,
            Status::Abandoned => self.abandoned += 1,
            Status::Unplayed | Status::UnderWay => return,
        }
        // The first release's streak allows for its own abandoned game, which has no date.
        if game.at > 0 {
            self.streak = if game.status == Status::Won { self.streak + 1 } else { 0 };
        }
        self.best_streak = self.best_streak.max(self.streak);
        self.mistakes += u64::from(game.lost_by == Some(LostBy::Mistake));
        self.guesses += u64::from(game.lost_by == Some(LostBy::Guess));
        self.times.extend(game.is_timed().then_some(game.millis));
    }
}

impl Journal {
    pub fn best_times(&self) -> &BestTimes {
        self.best_times.get_or_init(|| self.find_best_times())
    }

    fn find_best_times(&self) -> BestTimes {
        let mut times = BestTimes::default();
        for game in
            by_time(self.games().filter(|game| game.is_timed() && game.category().setup.level().is_some()))
        {
            if times.get(game.category()).is_none() {
                times.0.push((game.category(), game.millis));
            }
        }
        times
    }

    /// The games that were lost with their mines unknown or after Play on, the latest first.
    pub(in crate::app) fn latest_losses(&self) -> impl Iterator<Item = &GameRecord> {
        let is_lost = |game: &&GameRecord| {
            game.status == Status::Lost
                && (!game.marks.contains(Mark::MinesKnown) || game.continues.is_some())
        };
        self.latest(is_lost)
    }

    /// A category's wins that show how the player thinks, the latest first: no hint, no mines known, and a replay.
    pub(in crate::app) fn latest_unaided_wins(
        &self,
        category: Category,
    ) -> impl Iterator<Item = &GameRecord> {
        let is_unaided = |game: &&GameRecord| {
            game.status == Status::Won
                && game.replay.is_some()
                && game.is_in_totals()
                && !game.marks.contains(Mark::Hinted)
                && !self.is_reset(game)
        };
        by_date(self.games_in(category).filter(is_unaided)).into_iter().rev()
    }

    /// Whether the first release counted a loss, of which it kept no record.
    pub(in crate::app) fn has_unrecorded_losses(&self) -> bool {
        self.baselines.values().any(|counts| counts.losses > 0)
    }

    /// The three levels of both kinds, then each custom size and grade that was played, and `current`.
    pub fn categories(&self, current: Category) -> Vec<Category> {
        let of_kind = |kind| Level::ALL.map(|level| Category { setup: level.setup(), kind, grade: None });
        let played = self.games().filter(|game| game.status != Status::Unplayed).map(GameRecord::category);
        let mut custom: Vec<Category> = played
            .chain([current])
            .filter(|category| category.setup.level().is_none() || category.grade.is_some())
            .collect();
        custom.sort_unstable_by_key(|Category { setup, kind, grade }| {
            (
                setup.size().width(),
                setup.size().height(),
                setup.mines(),
                *kind as u8,
                grade.map(|it| it as u8),
            )
        });
        custom.dedup();
        [&of_kind(Kind::Ordinary)[..], &of_kind(Kind::NoGuess), &custom].concat()
    }

    pub fn history(&self, category: Category) -> History {
        let is_listed = |game: &&GameRecord| game.category() == category && game.status != Status::Unplayed;
        let games = by_date(self.games().filter(is_listed));
        let repeats = repeats::among(&games);
        let counts = |game: &&GameRecord| !self.is_reset(game) && !repeats.contains(&game.id);
        let counted: Vec<&GameRecord> = games.iter().copied().filter(counts).collect();
        let row = |game: &&GameRecord| GameRow { is_repeat: repeats.contains(&game.id), ..GameRow::of(game) };
        let best = by_time(counted.iter().copied().filter(|game| game.is_timed()));
        let mut history = History {
            best_rate: best.iter().filter_map(|game| rate(game.bbbv, game.millis)).max(),
            best_without_flags: best.iter().find(|game| game.flags == 0).map(|game| game.millis),
            best_games: best.iter().take(BEST_GAMES).map(|game| GameRow::of(game)).collect(),
            games: games.iter().rev().map(row).collect(),
            ..History::default()
        };
        for game in best.iter().filter(|game| game.bbbv > 0) {
            history.best_by_bbbv.entry(game.bbbv).or_insert(game.millis);
        }
        if let Some(baseline) = self.baseline(category) {
            (history.wins, history.losses) = (baseline.wins.into(), baseline.losses.into());
            (history.abandoned, history.streak) = (baseline.abandoned.into(), baseline.streak.into());
            (history.best_streak, history.times) = (history.streak, baseline.recent_millis.clone());
        }
        counted.iter().filter(|game| game.is_in_totals()).for_each(|game| history.count(game));
        history
    }
}
