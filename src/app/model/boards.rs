//! Whatever replaces the board, and the Last game slot that catches the old one.

use super::{Mode, Model};
use crate::app::custom::CustomForm;
use crate::app::daily::Day;
use crate::app::intent::{Effect, Offer};
use crate::app::race::Race;
use crate::app::session::{Origin, Session};
use crate::app::speech::notices;
use crate::deal::{self, Board, Code, Kind};
use crate::game::State;
use crate::grid::{Cell, Level, Setup};
use crate::link::Link;
use crate::record::Mark;

/// A Beginner board that logic can finish from this cell.
const SAMPLE: (Code, Cell) = (Code::new(2), Cell::new(4, 4));

impl Model {
    pub(super) fn deal_fresh(&mut self, setup: Setup) {
        self.deal_fresh_of_kind(setup, self.board().kind);
    }

    pub(super) fn deal_fresh_of_kind(&mut self, setup: Setup, kind: Kind) {
        self.effects.push(Effect::ClearAddress);
        self.replace(self.fresh_board(setup, kind));
    }

    pub(super) fn fresh_board(&self, setup: Setup, kind: Kind) -> Session {
        let mut board = Board { setup, kind, code: self.world.fresh_code };
        // One random code in a million would pass for a day's.
        if Day::of(board).is_some() {
            board.code = Code::new(!board.code.bits());
        }
        Session::unopened(board, Origin::Fresh)
    }

    pub(super) fn offer_ordinary(&mut self, setup: Setup) {
        self.offer = Some(Offer::Ordinary(setup));
        self.announcer.notify(notices::NO_BOARD);
        self.announcer.say("A button after the board offers an ordinary one.");
    }

    pub(super) fn daily(&mut self) {
        let day = Day::at(self.world.wall);
        self.effects.push(Effect::ClearAddress);
        self.fetch_board(Link::new(day.board(), Some(day.first())), Origin::Daily);
    }

    pub(super) fn rematch(&mut self) {
        self.deal_fresh(self.board().setup);
        self.effects.push(Effect::FocusCursor);
    }

    pub(super) fn deal_custom(&mut self, form: &CustomForm) {
        match form.setup() {
            Ok(setup) => {
                self.last_custom = Some(setup);
                self.deal_fresh(setup);
            }
            Err(error) => {
                self.dialog_notice = format!("{error}.");
                self.announcer.say(&self.dialog_notice);
            }
        }
    }

    pub(super) fn clear(&mut self) {
        let old = &self.session;
        let mut session = match old.first.zip(old.game.layout()) {
            Some((first, layout)) => Session::opened(old.board(), first, layout, Origin::Cleared),
            None => Session::unopened(old.board(), Origin::Cleared),
        };
        session.race = old.race.as_ref().map(Race::again);
        self.replace(session);
    }

    pub(super) fn sample(&mut self) {
        let (setup, (code, first)) = (Level::Beginner.setup(), SAMPLE);
        let board = Board { setup, kind: Kind::Ordinary, code };
        self.effects.push(Effect::ClearAddress);
        self.replace(Session::opened(board, first, &deal::ordinary(setup, code, first), Origin::Sample));
    }

    pub(super) fn replace(&mut self, session: Session) {
        let old = self.switch_to(session);
        self.mark_if_seen();
        self.announcer.notify(&notices::arrival(&self.session));
        self.announcer.say(&self.race_line(self.world.now));
        if self.session.game.state() == State::Won {
            self.won();
        }
        if old.is_played() && self.kept.replace(old).is_some_and(|lost| lost.is_played()) {
            self.announcer.notify(notices::SLOT_REPLACED);
        }
    }

    pub(super) fn mark_if_seen(&mut self) {
        if self.seen.contains(&self.session) {
            self.session.mark(Mark::MinesKnown);
        }
    }

    pub(super) fn swap_last_game(&mut self) {
        let Some(mut kept) = self.kept.take() else { return };
        self.set_abandoned(&mut kept, false);
        kept.mark(Mark::BroughtBack);
        if self.seen.score(&kept).is_some() {
            kept.mark(Mark::MinesKnown);
        }
        self.kept = Some(self.switch_to(kept));
        self.effects.push(Effect::ClearAddress);
        self.announcer.notify(&format!("Last game: {}", notices::brought_back(&self.session)));
    }

    /// Puts `session` on the board, and gives the old one with its clock stopped.
    pub(super) fn switch_to(&mut self, session: Session) -> Session {
        let mut old = std::mem::replace(&mut self.session, session);
        // A link that opens in a new tab sets aside a game that the first tab may still be playing.
        let is_just_a_copy = std::mem::take(&mut self.was_just_restored);
        old.clock.stop(self.world.now);
        self.set_abandoned(&mut old, !(is_just_a_copy && self.session.origin == Origin::Shared));
        self.boards_shown = self.boards_shown.wrapping_add(1);
        if old.is_played() {
            self.seen.note(&old);
        }
        self.announcer.forget_news();
        self.cancel_work();
        self.dismiss_coach();
        if self.session.first.is_some() {
            self.effects.push(Effect::ShowCursor);
        } else if old.game.size() == self.session.game.size() {
            // Focus may be on the grid, and must not part from the cursor.
            self.session.cursor = old.cursor;
        }
        let setup = self.session.board().setup;
        if setup.level().is_none() {
            self.last_custom = Some(setup);
        }
        self.mode = Mode::Playing;
        self.dialog = None;
        self.uncopied = None;
        old
    }
}
