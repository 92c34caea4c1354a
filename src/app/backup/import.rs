//! An import on its way: compared with the journal a batch at a time, then stored, and only then added.

use super::contents::OpenGames;
use super::file::Checked;
use super::settings::filled_from;
use crate::app::journal::{Item, ItemKey, Journal, Status};
use crate::app::settings::Settings;

/// A batch takes a few milliseconds, so a large file holds up no press.
const BATCH: usize = 400;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ImportReport {
    /// Games that are new here, and games of which the file had a finished or longer copy.
    pub added: usize,
    pub updated: usize,
    /// The games in the first release's counts that were taken.
    pub old_games: u64,
    /// Whether the file had other counts from the first release than those that are here.
    pub left_old_counts: bool,
    pub damaged: usize,
    pub took_settings: bool,
    /// The boards to take up. Only a device with no games takes any.
    pub open_games: OpenGames,
}

#[derive(Debug)]
pub(super) struct Import {
    file: Checked,
    /// How many bytes of the file's entries have been compared.
    compared: usize,
    /// What the journal lacks, and the same as storage is to get it.
    lacking: Vec<Item>,
    texts: Vec<(ItemKey, Option<String>)>,
    left_old_counts: bool,
}

impl Import {
    pub fn new(file: Checked) -> Self {
        Self { file, compared: 0, lacking: Vec::new(), texts: Vec::new(), left_old_counts: false }
    }

    pub fn percent_compared(&self) -> usize {
        (self.compared as u64 * 100).checked_div(self.file.entries.len() as u64).unwrap_or(100) as usize
    }

    /// It says whether that was the last batch.
    pub fn compare_batch(&mut self, journal: &Journal, wall: i64) -> bool {
        for line in self.file.entries[self.compared..].split_inclusive('\n').take(BATCH) {
            self.compared += line.len();
            match Item::read(line) {
                Some(entry) if journal.lacks(&entry) => {
                    let entry = journal.as_imported(entry, wall);
                    self.texts.push((entry.key(), Some(entry.to_text())));
                    self.lacking.push(entry);
                }
                Some(Item::Baseline(counts)) => {
                    self.left_old_counts |= journal.baseline(counts.category) != Some(&counts)
                }
                Some(Item::Game(_) | Item::Reset(_)) | None => {}
            }
        }
        let is_done = self.compared == self.file.entries.len();
        if is_done {
            // Another tab must hear that a reset is undone before it hears of the games.
            let resets = journal.resets_undone_by(&self.lacking);
            self.texts.splice(..0, resets.iter().map(|reset| (reset.key(), Some(reset.to_text()))));
            self.lacking.splice(..0, resets);
        }
        is_done
    }

    pub fn take_texts(&mut self) -> Vec<(ItemKey, Option<String>)> {
        std::mem::take(&mut self.texts)
    }

    /// The same import, from its start.
    pub fn again(self) -> Self {
        Self::new(self.file)
    }

    pub fn finish(self, journal: &mut Journal, settings: &mut Settings) -> ImportReport {
        let Self { file, lacking, left_old_counts, .. } = self;
        let mut report = ImportReport { damaged: file.damaged, left_old_counts, ..ImportReport::default() };
        if journal.has_no_games() {
            let theirs = file.settings.as_deref().and_then(|theirs| filled_from(settings, theirs));
            (report.took_settings, report.open_games) =
                (theirs.as_ref().is_some_and(|it| it != settings), file.open_games);
            if let Some(theirs) = theirs {
                *settings = theirs;
            }
        }
        let reports: Vec<_> = lacking.iter().map(|entry| Gain::of(entry, journal)).collect();
        for (entry, gain) in lacking.into_iter().zip(reports) {
            match (journal.take_imported(entry), gain) {
                (true, Gain::Update) => report.updated += 1,
                // A reset daily stays in the journal, and comes back by its reset's undoing alone.
                (_, Gain::DailyBack) | (true, Gain::Game) => report.added += 1,
                (true, Gain::OldGames(games)) => report.old_games += games,
                (false, _) | (true, Gain::Nothing) => {}
            }
        }
        report
    }
}

/// What the player gets from an entry.
enum Gain {
    Game,
    DailyBack,
    Update,
    OldGames(u64),
    /// History lists no such entry.
    Nothing,
}

impl Gain {
    fn of(entry: &Item, journal: &Journal) -> Self {
        match entry {
            Item::Game(game) if game.status == Status::Unplayed => Self::Nothing,
            Item::Game(game) => match journal.game(game.id) {
                Some(ours) if journal.is_reset(ours) => Self::DailyBack,
                Some(ours) if ours.status != Status::Unplayed => Self::Update,
                Some(_) | None => Self::Game,
            },
            Item::Baseline(counts) => Self::OldGames(counts.games()),
            Item::Reset(_) => Self::Nothing,
        }
    }
}
