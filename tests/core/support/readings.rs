//! What a test reads from the page.

use minesweeper::app::journal::{Category, History};
use minesweeper::app::layers::Dialog;
use minesweeper::app::model::{Event, Model};
use minesweeper::app::play::PlayEvent;
use minesweeper::app::race::{Ghost, Race, RaceStanding};
use minesweeper::app::session::{Credit, Session};
use minesweeper::app::text::Notice;
use minesweeper::app::view::{LaterView, View};
use minesweeper::deal::Board;
use minesweeper::game::Game;
use minesweeper::grid::Cell;
use minesweeper::record::Mark;

use super::Player;

impl Player {
    pub fn model(&self) -> &Model {
        self.page.model()
    }

    pub fn view(&self) -> View {
        self.page.view()
    }

    pub fn later_view(&self) -> LaterView {
        self.page.later_view()
    }

    pub fn race(&self) -> Option<&Race> {
        self.model().racing.of(self.session())
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.race()?.ghost()
    }

    pub fn session(&self) -> &Session {
        self.model().play.session()
    }

    /// The cells on show.
    pub fn game(&self) -> &Game {
        self.model().board().0
    }

    pub fn board(&self) -> Board {
        self.session().board()
    }

    pub fn cursor(&self) -> Cell {
        self.view().board.cursor
    }

    pub fn marks(&self) -> Vec<Mark> {
        self.session().record().marks.iter().collect()
    }

    pub fn has_last_game(&self) -> bool {
        self.view().last_game.is_some()
    }

    pub fn clock(&self) -> Option<u32> {
        self.model().clock_millis(self.now)
    }

    pub fn standing(&self) -> RaceStanding {
        self.later_view().race.unwrap().standing
    }

    /// The names in the standings, from first to last. The player's has a star.
    pub fn table(&self) -> Vec<String> {
        let rows = self.standing().ranking.rows.into_iter();
        rows.map(|row| format!("{}{}", row.name, if row.is_player { "*" } else { "" })).collect()
    }

    /// The totals of the match or the week, as "Ann 2".
    pub fn totals(&self) -> Vec<String> {
        let rows = self.standing().ranking.totals.into_iter();
        rows.map(|row| format!("{} {}", row.total.name, row.total.sum)).collect()
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.model().layers.dialog()
    }

    pub fn best_time(&self) -> Option<u32> {
        self.view().best_times.get(Category::of(self.board(), self.session().kind().grade))
    }

    /// What the win that the latest action brought did for the best times.
    pub fn credit(&self) -> Credit {
        let credit = |event: &Event| {
            if let Event::Play(PlayEvent::Won { credit, .. }) = *event { Some(credit) } else { None }
        };
        self.events.iter().find_map(credit).unwrap()
    }

    pub fn history(&self) -> History {
        self.model().journal.history(Category::of(self.board(), self.session().kind().grade))
    }

    /// Wins, losses, abandoned games and the streak.
    pub fn counts(&self) -> [u64; 4] {
        let history = self.history();
        [history.wins, history.losses, history.abandoned, history.streak]
    }

    pub fn notice(&self) -> Notice {
        self.view().notice
    }

    pub fn spoken(&self) -> String {
        self.view().spoken.trim_end().into()
    }
}
