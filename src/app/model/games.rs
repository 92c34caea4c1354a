//! Putting a game on the board, and keeping its record in the journal up to date.

use super::{LaterStatus, LaterWork, Model};
use crate::app::displayed::Displayed;
use crate::app::id::Id;
use crate::app::journal::{GameRecord, Status};
use crate::app::layers::{Dialog, LayerIntent};
use crate::app::opening::{Found, Links, OpeningEvent, PendingBoard};
use crate::app::output::FocusTarget;
use crate::app::play::{Arrival, Cause, PlayIntent};
use crate::app::race::{Race, RaceEvent, RaceIntent};
use crate::app::review::Subject;
use crate::app::session::Session;
use crate::game::State;
use crate::record::Record;

impl Model {
    /// Replaces the board. After Clear and Play on, the new game stays in the race of the old one.
    pub(super) fn change_board(&mut self, intent: PlayIntent) {
        let is_lost = !self.layers.has_own_board() && self.play.session().game().state() == State::Lost;
        let race = match (intent, self.displayed()) {
            (PlayIntent::PlayOn, _) if !is_lost => return,
            (PlayIntent::Clear | PlayIntent::PlayOn, Displayed::Own(_, race)) => race.map(Race::again),
            _ => None,
        };
        let file = self.displayed().file().is_some_and(|file| file.race_score().is_some());
        if intent == PlayIntent::Clear && file {
            return self.hand_over(RaceIntent::RaceFile);
        }
        if matches!(intent, PlayIntent::Deal(_)) {
            self.update_layers(LayerIntent::Close(Dialog::Level));
        }
        let restart = self.displayed().restart();
        let fresh = match intent {
            PlayIntent::NewGame => Some(restart.board.setup),
            PlayIntent::Deal(setup) => Some(setup),
            _ => None,
        };
        if let Some((setup, grade)) = fresh.zip(self.settings.grade()) {
            return self.with_opening(|opening, context| opening.deal_graded(setup, grade, false, context));
        }
        let before = self.play.session().id();
        let output = self.ask_play(|play, context| play.update(intent, restart, context));
        if matches!(intent, PlayIntent::Clear | PlayIntent::PlayOn) {
            self.owe_the_same_results(before);
        }
        if race.is_some() {
            self.racing.set(self.play.session().id(), race);
        }
        self.take(output);
    }

    /// The results that `earlier` is still owed are the new game's too.
    fn owe_the_same_results(&mut self, earlier: Id) {
        let links = self.owed.iter().find_map(|work| match work {
            LaterWork::JoinLinks(game, links) if *game == earlier => Some(links.clone()),
            _ => None,
        });
        self.owed.extend(links.map(|links| LaterWork::JoinLinks(self.play.session().id(), links)));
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
        // Recording a game claims it for this tab, which only the player's own action may do.
        if cause.is_asked_for()
            && cause != Cause::Imported
            && !self.play.session().is_over()
            && self.is_recorded()
        {
            self.record_game();
        }
    }

    /// Whether the journal has, or should have, a record of the game. A hint or a wasted press leaves one too.
    pub(super) fn is_recorded(&self) -> bool {
        let session = self.play.session();
        let is_of_note = session.has_moves() || session.was_shown_mines || self.racing.of(session).is_some();
        is_of_note || self.journal.game(session.id()).is_some()
    }

    /// Writing a record is a third of a press's work, so in mid-game it waits unless the device is to save it.
    pub(super) fn follow_record(&mut self) {
        let game = self.play.session();
        let was_under_way = self.journal.game(game.id()).is_some_and(|it| it.status == Status::UnderWay);
        self.is_record_behind = was_under_way && !game.is_over() && !self.storage.is_on();
        if !self.is_record_behind {
            self.record_game();
        }
    }

    pub(super) fn record_game(&mut self) {
        self.is_record_behind = false;
        self.journal.record(self.racing.record(self.play.session(), self.storage.tab()), self.environment);
    }

    pub(super) fn save_race(&mut self) {
        let session = self.play.session();
        let record = self.racing.record(session, self.storage.tab());
        match (self.journal.game(record.id).map(|saved| saved.holder), session.is_over()) {
            (Some(holder), false) if holder != record.holder => {
                self.journal.note_tables(record.id, record.tables)
            }
            // A finished game that a reset has removed stays removed.
            (None, true) => {}
            _ => self.journal.record(record, self.environment),
        }
    }

    pub(super) fn put_on_board(&mut self, board: PendingBoard, found: Found) {
        let standings =
            |model: &Self| model.racing.of(model.play.session()).map(|race| race.ranking().clone());
        let before = (found == Found::OnBoard).then(|| standings(self));
        let earlier = if let Found::InJournal(game) = found { Some(game) } else { None };
        match found {
            Found::OnBoard => {
                self.return_to_game();
                self.play.link();
                self.focus(FocusTarget::ShowBoard);
            }
            Found::InJournal(game) => self.hand_over(LaterWork::ReturnTo(
                game,
                if board.is_from_page_load { Cause::Reloaded } else { Cause::Resumed },
            )),
            Found::New(layout) => {
                let record = Record::new(board.code.board, board.code.first);
                self.with_play(|play, context| play.begin(record, layout.as_ref(), board.kind, context));
            }
        }
        let game = earlier.unwrap_or(self.play.session().id());
        let awaits_results = board.links != Links::Plain && self.later != LaterStatus::Here;
        // A game from the journal comes with its old table, which this link did not bring.
        let is_asked_anew = self.later == LaterStatus::Here && (before.is_none() || board.is_from_page_load);
        if board.links != Links::Plain || is_asked_anew {
            self.owe(LaterWork::JoinLinks(game, board.links));
        }
        match before {
            Some(before) if before != standings(self) => self.emit([RaceEvent::ResultsJoined]),
            Some(_) if !board.is_from_page_load && !awaits_results => {
                self.emit([OpeningEvent::AlreadyOnBoard])
            }
            _ => {}
        }
        self.emit(board.has_other_boards.then_some(OpeningEvent::TookLastBoard));
    }

    /// Makes a session from a saved game, and brings its race back too.
    pub(super) fn recall(&mut self, record: &GameRecord) -> Option<Session> {
        let game = record.session()?;
        if record.tables.table.is_some() || record.replay.as_ref().is_some_and(|it| it.ghost.is_some()) {
            self.racing.set(game.id(), Race::of_record(record, self.race_context(&game)));
        }
        Some(game)
    }

    pub(super) fn keep_as_last_game(&mut self, record: Option<&GameRecord>) {
        if let Some(game) = record.and_then(|record| self.recall(record)) {
            self.play.keep_as_last_game(game);
        }
    }

    pub(super) fn recall_by_id(&mut self, game: Id) -> Option<Session> {
        self.recall(&self.journal.game(game)?.clone())
    }

    /// Brings back the player's first game on a board that they have asked for again.
    pub(super) fn return_to(&mut self, game: Id, cause: Cause) {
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
                (game.record().clone(), Race::of_record(record, self.race_context(&game)).map(Box::new));
            let path = self.statistics.paths.of(&game).cloned();
            self.statistics.replayed = Some(id);
            let output = self.layers.start_review(Subject::Past(Box::new(game), race), presses, layout, path);
            self.take(output);
        } else if id == self.play.session().id() {
            self.return_to_game();
            self.emit([OpeningEvent::AlreadyOnBoard]);
        } else if self.play.holds(id) {
            self.change_board(PlayIntent::LastGame);
        } else if let Some(game) = self.recall_by_id(id) {
            self.with_play(|play, context| play.replace(game, Cause::Resumed, context));
        }
    }
}
