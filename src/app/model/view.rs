//! What the page shows of the model.

use super::{Mode, Model};
use crate::app::clock::Instant;
use crate::app::custom::CustomForm;
use crate::app::errands::Errand;
use crate::app::intent::{Dialog, Offer};
use crate::app::look::{Badge, Look};
use crate::app::review::Review;
use crate::app::settings::{Settings, Switch};
use crate::app::speech::figures::{self, Figure};
use crate::app::speech::words;
use crate::deal::Board;
use crate::game::{Face, Game};
use crate::grid::Cell;
use crate::link;
use crate::record::Record;

/// The clock's face has three digits. The measured time goes on.
const LONGEST_SHOWN: u32 = 999_999;

impl Model {
    /// The game on show.
    pub fn game(&self) -> &Game {
        self.review().map_or(&self.session.game, |review| &review.game)
    }

    pub fn record(&self) -> &Record {
        &self.session.record
    }

    pub fn board(&self) -> Board {
        self.session.board()
    }

    /// What each cell shows, in reading order. A pause shows nothing.
    pub fn looks(&self) -> Vec<Look> {
        let game = self.game();
        let mut looks: Vec<Look> = game.faces().iter().map(|&face| Look::plain(face)).collect();
        if self.is_paused() {
            looks.fill(Look::plain(Face::Hidden));
        } else if let Some(press) = self.review().and_then(Review::press) {
            looks[game.size().index(press.action.cell())].badge = Some(Badge::Step);
        }
        self.coach.decorate(&mut looks, game.size(), self.replay_step());
        looks
    }

    pub fn cursor(&self) -> Cell {
        self.review().map_or(self.session.cursor, |review| review.cursor)
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.mode, Mode::Paused)
    }

    pub fn is_over(&self) -> bool {
        self.session.is_over()
    }

    pub fn takes_moves(&self) -> bool {
        matches!(self.mode, Mode::Playing) && !self.is_over() && !self.errands.any(Errand::is_deal)
    }

    pub fn can_pause(&self) -> bool {
        self.session.clock.is_running()
    }

    pub fn has_last_game(&self) -> bool {
        self.kept.is_some()
    }

    pub(super) fn shown_millis(&self, now: Instant) -> Option<u32> {
        if let Some(review) = self.review() {
            return Some(review.millis());
        }
        (self.is_over() || !self.settings.is_on(Switch::HideClock)).then(|| self.session.clock.read(now))
    }

    pub fn clock(&self, now: Instant) -> String {
        match self.shown_millis(now).map(|millis| millis.min(LONGEST_SHOWN)) {
            None => "–".into(),
            Some(millis) if self.settings.is_on(Switch::PreciseClock) => words::hundredths(millis / 10),
            Some(millis) => (millis / 1000).to_string(),
        }
    }

    /// Whether the clock must be redrawn on every frame.
    pub fn clock_races(&self) -> bool {
        self.can_pause()
            && self.settings.is_on(Switch::PreciseClock)
            && !self.settings.is_on(Switch::HideClock)
    }

    pub fn stats_line(&self) -> Option<String> {
        Some(figures::headline(&self.session, self.session.finish?))
    }

    pub fn figures(&self) -> Vec<Figure> {
        self.session.finish.map(|finish| figures::details(&self.session, finish)).unwrap_or_default()
    }

    pub fn code(&self) -> String {
        link::to_board(self.board(), self.session.first)
    }

    pub fn custom_form(&self) -> CustomForm {
        CustomForm::of(self.last_custom.unwrap_or(self.board().setup))
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.dialog
    }

    pub fn dialog_notice(&self) -> &str {
        &self.dialog_notice
    }

    pub fn notice(&self) -> &str {
        &self.announcer.notice
    }

    pub fn offer(&self) -> Option<Offer> {
        let odds = if self.coach.shows_odds { Offer::HideOdds } else { Offer::ShowOdds };
        (self.offer.or(self.coach.has_more().then_some(Offer::Move)))
            .or(self.coach.offers_odds().then_some(odds))
    }

    pub fn spoken(&self) -> &str {
        &self.announcer.spoken
    }

    pub fn uncopied(&self) -> Option<String> {
        self.uncopied.clone()
    }
}
