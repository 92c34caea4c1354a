//! What is on show, where the answer depends on more than one part. Nothing here changes the model.

use super::{LaterStatus, Model};
use crate::app::board_fit::BoardFit;
use crate::app::cell_view::{self, CellView};
use crate::app::clock::Instant;
use crate::app::displayed::Displayed;
use crate::app::layers::Layer;
use crate::app::race::RaceStanding;
use crate::app::review::Review;
use crate::app::settings::Switch;
use crate::daily::Day;
use crate::game::Game;
use crate::grid::Cell;
use crate::tutor::{Explanation, Pattern};

impl Model {
    /// The game that the page describes.
    pub fn displayed(&self) -> Displayed<'_> {
        Displayed::of(&self.layers, &self.play, &self.racing)
    }

    /// The cells on show, and their cursor.
    pub fn board(&self) -> (&Game, Cell) {
        self.layers.board().unwrap_or((self.play.session().game(), self.play.session().cursor))
    }

    /// How they are drawn, once the screen's room is measured.
    pub fn fit(&self) -> Option<BoardFit> {
        let (fit, room) = self.fit_before_pinch().zip(self.room)?;
        let pinched = self.pinched.filter(|&(of, _)| of == self.board().0.size());
        Some(pinched.map_or(fit, |(_, pixels)| fit.pinched_to(pixels.into(), room)))
    }

    pub fn fit_before_pinch(&self) -> Option<BoardFit> {
        self.room.map(|room| BoardFit::new(self.board().0.size(), room, &self.settings))
    }

    /// Whether Fit has turned the board, so that its rows run down the screen.
    pub fn is_turned(&self) -> bool {
        self.fit().is_some_and(|fit| fit.is_turned)
    }

    /// What each cell shows, in reading order.
    pub fn cells(&self) -> Vec<CellView> {
        let mut cells = self.layers.cells().unwrap_or_else(|| self.play.cells(&self.settings));
        self.coach.draw(&mut cells, self.board().0.size(), self.layers.has_own_board());
        if let Some(step) =
            self.explanation().and_then(|it| it.steps.get(self.coach.steps_shown.checked_sub(1)?))
        {
            cells.iter_mut().for_each(|cell| cell.badge = None);
            cell_view::draw_marks(step, &mut cells, self.board().0.size());
        }
        cells
    }

    /// The explanation whose marks are on the board.
    pub(super) fn explanation(&self) -> Option<&Explanation> {
        if self.layers.has_own_board() { self.layers.explanation() } else { self.coach.displayed(false) }
    }

    /// The place of its next step, if it has one to come.
    pub fn next_step(&self) -> Option<usize> {
        self.explanation()
            .filter(|it| self.coach.steps_shown < it.steps.len())
            .map(|_| self.coach.steps_shown)
    }

    pub fn has_previous_step(&self) -> bool {
        self.explanation().is_some_and(|it| (2..=it.steps.len()).contains(&self.coach.steps_shown))
    }

    /// The pattern that the explanation on show uses.
    pub fn pattern(&self) -> Option<Pattern> {
        if self.layers.has_own_board() { self.layers.pattern() } else { self.coach.pattern() }
    }

    /// Whether anything lies over the game for Back to close.
    pub fn is_covered(&self) -> bool {
        let has_sheet = self.later == LaterStatus::Here && !self.room.unwrap_or_default().is_wide;
        self.layers.top().is_some_and(|top| has_sheet || !matches!(top, Layer::Result))
    }

    /// Whether the page needs its extra history entry, or `None` where the entry is to stay as it is. A browser skips
    /// an entry that is pushed before the player's first press.
    pub fn guards_back(&self) -> Option<bool> {
        let (game, has_touch_screen) = (self.play.session(), self.room?.has_touch_screen);
        let is_under_way = game.has_moves() && !game.is_over();
        let is_guarded = has_touch_screen && !self.has_warned_of_back && (is_under_way || self.is_starting());
        match (self.is_covered(), is_guarded) {
            (false, true) if game.is_restored || self.is_starting() => None,
            (is_covered, is_guarded) => Some(is_covered || is_guarded),
        }
    }

    /// Whether the game is played against others: a Daily, one from Race a friend, or one with others in its table.
    pub fn is_race(&self) -> bool {
        let game = self.play.session();
        let has_others = self.racing.of(game).is_some_and(|race| !race.ranking().is_alone);
        has_others || game.kind().is_race || Day::of(game.board()).is_some()
    }

    /// How the race of the game on show stands.
    pub fn displayed_standing(&self) -> Option<RaceStanding> {
        let Displayed::Own(game, race) = self.displayed() else { return None };
        race?.standing(game, self.environment.now)
    }

    /// Whether the board shows a pause.
    pub fn is_paused(&self) -> bool {
        self.play.is_paused() && !self.layers.has_own_board()
    }

    /// Whether the board shows the game, and that can go on.
    pub fn takes_moves(&self) -> bool {
        self.play.takes_moves() && !self.layers.has_own_board()
    }

    /// The clock's time, or `None` while it is hidden.
    pub fn clock_millis(&self, now: Instant) -> Option<u32> {
        let session = self.play.session();
        let is_shown =
            !self.layers.has_own_board() && (session.is_over() || !self.settings.is_on(Switch::HideClock));
        self.layers.review().map(Review::millis).or_else(|| is_shown.then(|| session.clock().read(now)))
    }

    /// Whether a reload now would lose nothing and interrupt nothing.
    pub fn is_between_games(&self) -> bool {
        let is_busy = self.layers.dialog().is_some()
            || self.layers.has_own_board()
            || self.opening.is_waiting()
            || self.starting.is_some();
        self.storage.is_settled() && self.play.is_idle() && self.backup.is_idle() && !is_busy
    }
}
