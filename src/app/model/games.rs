//! Keeps the game on the board in step with its record in the journal and the address bar.

use super::{Command, LaterStatus, LaterWork, Model, displayed_file, races};
use crate::app::backup::HeldGames;
use crate::app::displayed::Displayed;
use crate::app::id::Id;
use crate::app::journal::{BoardCode, GameRecord, Status};
use crate::app::opening::{self, Found, Links, OpeningEvent, PendingBoard, Purpose};
use crate::app::output::FocusTarget;
use crate::app::overlay::review::Subject;
use crate::app::play::{Arrival, Cause, Label, PlayIntent};
use crate::app::race::{Race, RaceEvent, RaceIntent, RaceStanding};
use crate::app::session::{Origin, Session};
use crate::app::storage::Restored;
use crate::game::State;
use crate::record::Record;

impl Model {
    /// Clear and Play on take the race along.
    pub(super) fn change_board(&mut self, intent: PlayIntent) {
        let is_lost = !self.overlay.is_open() && self.play.session().game().state() == State::Lost;
        let race = match (intent, self.displayed()) {
            (PlayIntent::PlayOn, _) if !is_lost => return,
            (PlayIntent::Clear | PlayIntent::PlayOn, Displayed::Own(_, race)) => race.map(Race::again),
            _ => None,
        };
        let file = displayed_file(&self.overlay).is_some_and(|file| file.race_score().is_some());
        if intent == PlayIntent::Clear && file {
            return self.hand_over(RaceIntent::RaceFile);
        }
        let restart = self.displayed().restart();
        let fresh = match intent {
            PlayIntent::NewGame => Some(restart.board.setup),
            PlayIntent::Deal(setup) => Some(setup),
            _ => None,
        };
        if let Some((setup, grade)) = fresh.zip(self.settings.grade()) {
            return self
                .with_opening(|opening, context| opening.deal_graded(setup, grade, Purpose::Fresh, context));
        }
        let output = self.ask_play(|play, context| play.update(intent, restart, context));
        if race.is_some() {
            self.racing.set(self.play.session().id(), race);
        }
        self.take(output);
    }

    pub(super) fn follow_arrival(&mut self, Arrival { cause, replaced, .. }: Arrival) {
        if let Some(left) = self.play.last_game().filter(|last| last.id() == replaced && cause.is_asked_for())
        {
            let record = self.racing.record(left, self.storage.tab());
            let is_elsewhere =
                self.journal.game(record.id).is_some_and(|it| self.storage.is_other_open_tab(it.holder));
            if record.status == Status::UnderWay && !is_elsewhere {
                self.journal.record(GameRecord { status: Status::Abandoned, ..record }, self.environment);
            }
        }
        self.racing.retain(|game| self.play.holds(game));
        // A game belongs to the tab where the player last acted, so one that came unasked waits for a press.
        if cause.is_asked_for()
            && cause != Cause::Imported
            && !self.play.session().is_over()
            && self.is_recorded()
        {
            self.record_game();
        }
        // As the page opens, its address may hold a link that is yet to be opened. A link's results are yet to join.
        let is_from_link = matches!(cause, Cause::New(Origin::Shared | Origin::Daily));
        if cause.is_asked_for() && !is_from_link {
            self.write_address();
        }
        if !is_from_link && !matches!(cause, Cause::Resumed | Cause::PlayedOn) {
            self.emit_standing();
        }
    }

    /// Whether the journal has, or should have, a record of the game. A hint or a wasted press leaves one too.
    fn is_recorded(&self) -> bool {
        let session = self.play.session();
        let is_of_note = session.has_moves() || session.was_shown_mines || self.racing.of(session).is_some();
        is_of_note || self.journal.game(session.id()).is_some()
    }

    pub(super) fn record_game(&mut self) {
        self.journal.record(self.racing.record(self.play.session(), self.storage.tab()), self.environment);
    }

    pub(super) fn write_address(&mut self) {
        self.output.command(Command::SetAddress(self.racing.address(self.play.session())));
    }

    pub(super) fn save_race(&mut self) {
        let session = self.play.session();
        let is_linked = session.is_linked;
        let record = self.racing.record(session, self.storage.tab());
        match (self.journal.game(record.id).map(|saved| saved.holder), session.is_over()) {
            (Some(holder), false) if holder != record.holder => {
                self.journal.note_tables(record.id, record.tables)
            }
            // A finished game that a reset has removed stays removed.
            (None, true) => {}
            _ => self.journal.record(record, self.environment),
        }
        if is_linked {
            self.write_address();
        }
    }

    /// How the race of the game on show stands.
    pub fn displayed_standing(&self) -> Option<RaceStanding> {
        let Displayed::Own(game, race) = self.displayed() else { return None };
        race?.standing(game, self.environment.now)
    }

    pub(super) fn emit_standing(&mut self) {
        let session = self.play.session();
        let standing = self.racing.of(session).and_then(|race| race.standing(session, self.environment.now));
        self.emit(standing.map(RaceEvent::Standing));
    }

    pub(super) fn put_on_board(&mut self, board: PendingBoard, found: Found) {
        let standings =
            |model: &Self| model.racing.of(model.play.session()).map(|race| race.ranking().clone());
        let before = (found == Found::OnBoard).then(|| standings(self));
        match found {
            Found::OnBoard => {
                self.leave_overlay();
                self.play.link();
                self.focus(FocusTarget::ShowBoard);
            }
            Found::InJournal(game) => {
                self.return_to(game, if board.is_from_page_load { Cause::Reloaded } else { Cause::Resumed })
            }
            Found::New(layout) => {
                let record = Record::new(board.code.board, board.code.first);
                let label = Label {
                    origin: board.origin(),
                    grade: board.grade,
                    is_guided: board.purpose == Purpose::Guided,
                };
                self.with_play(|play, context| play.begin(record, layout.as_ref(), label, context));
            }
        }
        let awaits_results = board.links != Links::Plain && self.later != LaterStatus::Here;
        match board.links {
            Links::Plain => {}
            // The player has the board that they asked for, so nothing says that the page is loading.
            links if awaits_results => self.waiting.push(LaterWork::JoinLinks { links, is_late: true }),
            links => self.hand_over(LaterWork::JoinLinks { links, is_late: false }),
        }
        match before {
            Some(before) if before != standings(self) => self.emit([RaceEvent::ResultsJoined]),
            Some(_) if !board.is_from_page_load && !awaits_results => {
                self.emit([OpeningEvent::AlreadyOnBoard])
            }
            _ => {}
        }
        self.emit(board.has_other_boards.then_some(OpeningEvent::TookLastBoard));
        // The address keeps its results until they have been read.
        if !awaits_results {
            self.emit_standing();
            self.write_address();
        }
    }

    /// A saved game as a session, with its race taken up.
    fn recall(&mut self, record: &GameRecord) -> Option<Session> {
        let game = record.session()?;
        if record.tables.table.is_some() || record.replay.as_ref().is_some_and(|it| it.ghost.is_some()) {
            self.hand_over(LaterWork::RecallRace(game.id()));
        }
        Some(game)
    }

    pub(super) fn recall_by_id(&mut self, game: Id) -> Option<Session> {
        self.recall(&self.journal.game(game)?.clone())
    }

    /// Brings back the player's first game on a board that they have asked for again.
    fn return_to(&mut self, game: Id, cause: Cause) {
        if let Some(mut game) = self.recall_by_id(game) {
            game.is_linked = true;
            self.with_play(|play, context| play.replace(game, cause, context));
        }
    }

    pub(super) fn open_saved_game(&mut self, id: Id) {
        let Some((game, record)) = self.journal.game(id).and_then(|record| Some((record.session()?, record)))
        else {
            return;
        };
        if let Some(layout) = game.layout().filter(|_| game.is_over()).cloned() {
            let (presses, race) =
                (game.record().clone(), Race::of_record(record, races::context(self, &game)).map(Box::new));
            let path = self.statistics.paths.of(&game).cloned();
            let output =
                self.overlay.start_review(Subject::Past(Box::new(game), race), presses, layout, path);
            self.take(output);
        } else if id == self.play.session().id() {
            self.leave_overlay();
            self.emit([OpeningEvent::AlreadyOnBoard]);
        } else if self.play.holds(id) {
            self.change_board(PlayIntent::LastGame);
        } else if let Some(game) = self.recall_by_id(id) {
            self.with_play(|play, context| play.replace(game, Cause::Resumed, context));
        }
    }

    /// Takes up the games that the device has kept for this tab.
    pub(super) fn restore(&mut self, Restored { game, last_game }: Restored) {
        let is_damaged = game.iter().chain(&last_game).any(|record| record.session().is_none());
        self.emit(is_damaged.then_some(OpeningEvent::SavedGameDamaged));
        // Where the later part was slow to come, the player has begun without it, and keeps that board.
        if !self.play.session().is_blank() || self.opening.is_waiting() {
            let saved = game.filter(|_| self.play.last_game().is_none());
            return saved.iter().for_each(|record| self.keep_as_last_game(record));
        }
        last_game.iter().for_each(|record| self.keep_as_last_game(record));
        let game = game.and_then(|record| self.recall(&record));
        self.with_play(|play, context| play.restore(game, context));
    }

    fn keep_as_last_game(&mut self, record: &GameRecord) {
        if let Some(game) = self.recall(record) {
            self.play.keep_as_last_game(game);
        }
    }

    /// The two boards of a file that came to a device with no games. A board with flags on it stays.
    pub(super) fn take_imported(&mut self, held: HeldGames) {
        let [game, last_game] = [held.game, held.last_game].map(|id| self.journal.game(id?).cloned());
        if !self.play.last_game().is_some_and(Session::has_moves) {
            last_game.iter().for_each(|record| self.keep_as_last_game(record));
        }
        if let Some(game) =
            game.filter(|_| !self.play.session().has_moves()).and_then(|record| self.recall(&record))
        {
            self.with_play(|play, context| play.replace(game, Cause::Imported, context));
        }
    }

    /// Lets go of a game that has gone on elsewhere, and learns of mines and results that were seen there.
    pub(super) fn follow_journal(&mut self, is_opening: bool) {
        let tab = self.storage.tab();
        let has_gone_on = |game: &Session, saved: &GameRecord| {
            saved.holder != tab
                && (Some(saved.revision) != game.recalled_revision
                    || saved.presses != game.record().presses.len())
        };
        self.with_play(|play, context| {
            let is_taken = |game: &Session| {
                context.journal.game(game.id()).is_some_and(|saved| has_gone_on(game, saved))
            };
            play.give_up(|game| !game.is_over() && is_taken(game), context)
        });
        // The mark reaches the record with the player's next press.
        _ = self.play.mark_if_mines_known(&self.journal, true);
        let session = self.play.session();
        let race = self.racing.of(session);
        if race.is_none() && session.origin() != Origin::Daily {
            return;
        }
        // A page opens on its link before the journal has loaded, and may then learn that it has been played.
        let is_unplayed = is_opening && session.record().presses.is_empty() && !self.overlay.is_open();
        let is_linked = is_unplayed && matches!(session.origin(), Origin::Daily | Origin::Shared);
        let earlier = is_linked
            .then(|| opening::earlier_game(BoardCode::of_game(session), session, &self.journal))
            .flatten();
        let brought = race.filter(|_| earlier.is_some() || is_linked && !session.is_restored);
        let brought = brought.map(|race| race.to_brought(session.id()));
        if brought.is_some() {
            self.racing.set(session.id(), None);
        }
        earlier.into_iter().for_each(|game| self.return_to(game, Cause::Reloaded));
        self.with_racing(|racing, context| match brought {
            Some(brought) => racing.join(brought, context),
            None => racing.refresh(context),
        });
        if earlier.is_some() {
            self.emit_standing();
        }
    }

    /// A step of a file's replay shows its mines. The journal notes that as a game that was never played, which
    /// counts for nothing but marks every other game on those mines.
    pub(super) fn note_file_seen(&mut self) {
        let Some((file, first)) =
            displayed_file(&self.overlay).and_then(|file| Some((file, file.record.first()?)))
        else {
            return;
        };
        let mut seen = Session::opened(
            self.environment.fresh_id,
            file.record.board,
            first,
            &file.layout,
            Origin::Shared,
        );
        seen.was_shown_mines = true;
        if !self.journal.has_seen_file(file.record.board) {
            self.journal.record(GameRecord::of(&seen, None, self.storage.tab()), self.environment);
            let marked = self.play.mark_if_mines_known(&self.journal, true);
            if self.is_recorded() {
                self.take(marked);
            }
        }
    }
}
