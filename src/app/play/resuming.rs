//! Games that come back from the journal, and games that another tab takes.

use super::boards::fresh;
use super::{Cause, Context, Play, Session};
use crate::app::command::Command;
use crate::app::event::{Decline, Event};
use crate::app::id::Id;
use crate::app::journal::{GameRecord, HeldGames, Status};
use crate::app::review::Whose;
use crate::app::storage::Restored;
use crate::app::turn::Turn;
use crate::grid::Level;

impl Play {
    /// Takes up the games that the device has kept for this tab.
    pub(in crate::app) fn restore(&mut self, restored: Restored, context: Context<'_>, turn: &mut Turn) {
        let mut read = |record: &GameRecord| {
            let game = Session::from_record(record);
            turn.events.extend(game.is_none().then_some(Event::ReplayDamaged));
            game
        };
        let (game, last_game) =
            (restored.game.as_ref().and_then(&mut read), restored.last_game.as_ref().and_then(read));
        if let Some((game, record)) = last_game.zip(restored.last_game) {
            self.keep_as_last_game(game, record.status, context, turn);
        }
        match game {
            Some(game) if !game.is_blank() => self.switch_to(game, Cause::Reloaded, context, turn),
            // Two tabs must not both hold the same fresh board.
            blank => {
                let setup = blank.map_or(Level::Beginner.setup(), |game| game.board().setup);
                self.switch_to(fresh(setup, context.settings.kind(), turn), Cause::StandIn, context, turn)
            }
        };
    }

    /// The journal learns that this tab holds the game, which stays as abandoned as it was.
    fn keep_as_last_game(&mut self, game: Session, status: Status, context: Context<'_>, turn: &mut Turn) {
        if !game.is_over() && context.journal.game(game.id()).is_some() {
            turn.emit(Event::GameChanged(Box::new(GameRecord { status, ..game.to_record(self.tab) })));
        }
        self.last_game = Some(game);
    }

    pub(in crate::app) fn open_game(&mut self, id: Id, context: Context<'_>, turn: &mut Turn) {
        let Some(game) = context.journal.game(id).and_then(Session::from_record) else {
            return turn.emit(Event::ReplayDamaged);
        };
        if game.is_over() {
            let whose = Whose::Past { millis: game.record().millis() };
            self.start_review(whose, game.record().clone(), Some(game), turn);
        } else if id == self.game.id() {
            self.leave_review(turn);
            turn.emit(Event::Declined(Decline::AlreadyOnBoard));
        } else if self.last_game().is_some_and(|last| last.id() == id) {
            self.swap_last_game(context, turn);
        } else {
            self.replace(game, Cause::Resumed, context, turn);
        }
    }

    /// A file's games go only where no played game is. The others wait in History.
    pub(super) fn take_imported(&mut self, held: HeldGames, context: Context<'_>, turn: &mut Turn) {
        for id in [held.game, held.last_game].into_iter().flatten() {
            let is_here = self.game.id() == id || self.last_game().is_some_and(|last| last.id() == id);
            let Some(record) = context.journal.game(id).filter(|_| !is_here) else { continue };
            let Some(game) = Session::from_record(record) else { continue };
            if !self.game.is_touched() && held.game == Some(id) {
                self.switch_to(game, Cause::Imported, context, turn);
            } else if !self.last_game().is_some_and(Session::is_touched) {
                self.keep_as_last_game(game, record.status, context, turn);
            }
        }
    }

    /// Lets go of a game that has gone on elsewhere, and learns of mines that were seen elsewhere.
    pub(super) fn follow_journal(&mut self, context: Context<'_>, turn: &mut Turn) {
        let tab = self.tab;
        let is_taken = |game: &Session| {
            !game.is_over() && context.journal.game(game.id()).is_some_and(|record| record.holder != tab)
        };
        self.last_game.take_if(|game| is_taken(game));
        if is_taken(&self.game) {
            let stand_in = fresh(self.game.board().setup, context.settings.kind(), turn);
            self.switch_to(stand_in, Cause::StandIn, context, turn);
            turn.command(Command::SetAddress(None));
            turn.emit(Event::GameTakenOver);
        } else if self.mark_if_mines_known(context) && self.game.is_recorded() {
            self.record_game(turn);
        }
        self.follow_results(context, turn);
    }
}
