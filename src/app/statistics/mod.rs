//! What a player who plays for time looks up: a game's further figures, the mouse's path, and History's list.

mod figures;
mod listing;
mod pace;
mod paths;

pub use figures::{Figures, Measuring};
pub use listing::{Ending, Listing, Order};
pub use pace::{FEWEST_WINS, Pace, Waits};
pub use paths::Paths;

use super::files::{Contents, ReaderReply};
use super::id::Id;
use super::journal::{BoardCode, Category, GameRow, Journal};
use super::output::Output;
use super::session::Session;
use crate::evf;

pub const LIST_FILE: &str = "minesweeper-history.csv";
const GAMES_A_PAGE: usize = 20;

/// What History shows on request, under its first figures and its chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Games,
    Details,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StatisticsIntent {
    /// The player has opened More statistics.
    Measure,
    /// The reader's [`ReaderReply`] as bytes, or `None` where it failed.
    Measured(Option<Vec<u8>>),
    /// Shows a section of History, or only its first figures.
    Show(Option<Section>),
    List(Listing),
    ListMore,
    SaveList,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StatisticsEvent {
    Listed { games: usize },
    ListSaved,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StatisticsCommand {
    /// Send this replay to the reader, and answer with [`StatisticsIntent::Measured`].
    Measure(Vec<u8>),
    SaveList(Category, Vec<(GameRow, BoardCode)>),
}

/// What statistics reads and never changes.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub journal: &'a Journal,
    /// The player's own game on show.
    pub game: Option<&'a Session>,
    /// The category that History has open.
    pub category: Option<Category>,
}

#[derive(Debug, Default)]
pub struct Statistics {
    pub paths: Paths,
    pub pace: Pace,
    pub section: Option<Section>,
    /// The game whose replay was opened from History, which comes back at its row.
    pub replayed: Option<Id>,
    listing: Listing,
    further_pages: usize,
    /// The game that the reader was last asked about.
    measured: Option<(Id, Measuring)>,
}

impl Statistics {
    pub fn listing(&self) -> Listing {
        self.listing
    }

    /// How many games History shows at most.
    pub fn most_listed(&self) -> usize {
        (1 + self.further_pages) * GAMES_A_PAGE
    }

    /// History opens on its first figures. Another level, chosen within it, keeps the section.
    pub(super) fn open_history(&mut self, was_open: bool) {
        (self.section, self.replayed, self.further_pages) = (self.section.filter(|_| was_open), None, 0);
    }

    pub fn measuring(&self, game: Id) -> Measuring {
        self.measured.filter(|measured| measured.0 == game).map_or(Measuring::Awaited, |measured| measured.1)
    }

    pub(super) fn update(
        &mut self,
        intent: StatisticsIntent,
        Context { journal, game, category }: Context<'_>,
    ) -> Output<StatisticsEvent, StatisticsCommand> {
        match (intent, category) {
            (StatisticsIntent::Measure, _) => {
                return game.and_then(|game| self.measure(game)).unwrap_or_default();
            }
            (StatisticsIntent::Measured(reply), _) => self.take_measures(reply),
            (StatisticsIntent::Show(section), _) => self.section = section,
            (StatisticsIntent::ListMore, _) => self.further_pages += 1,
            (StatisticsIntent::List(listing), Some(category)) => {
                (self.listing, self.further_pages) = (listing, 0);
                let games = listing.of(&journal.history(category).games).len();
                return Output::event(StatisticsEvent::Listed { games });
            }
            (StatisticsIntent::SaveList, Some(category)) => {
                let with_board = |row: GameRow| Some((row, journal.game(row.id)?.board.clone()));
                let rows = self.listing.of(&journal.history(category).games);
                return Output::event(StatisticsEvent::ListSaved).with(StatisticsCommand::SaveList(
                    category,
                    rows.into_iter().filter_map(with_board).collect(),
                ));
            }
            (StatisticsIntent::List(_) | StatisticsIntent::SaveList, None) => {}
        }
        Output::default()
    }

    /// The reader is given the file that Save replay writes, so the figures are those that other programs find in it.
    fn measure(&mut self, game: &Session) -> Option<Output<StatisticsEvent, StatisticsCommand>> {
        if matches!(self.measuring(game.id()), Measuring::Done(_)) || !game.is_over() {
            return None;
        }
        let file = evf::write(game.record(), game.layout()?, self.paths.of(game));
        self.measured = Some((game.id(), Measuring::Awaited));
        Some(Output::default().with(StatisticsCommand::Measure(file)))
    }

    fn take_measures(&mut self, reply: Option<Vec<u8>>) {
        let Some((_, measuring)) = &mut self.measured else { return };
        *measuring = match reply.and_then(|reply| postcard::from_bytes::<ReaderReply>(&reply).ok()) {
            Some(Ok(Contents::Replay(replay))) => Measuring::Done(replay.measures),
            Some(_) => Measuring::Refused,
            None => Measuring::Failed,
        };
    }
}
