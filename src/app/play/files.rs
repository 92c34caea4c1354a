//! Replays and boards that come from files, and the race against a file's replay.

use super::{Context, Origin, Play, Session, Source};
use crate::app::command::Command;
use crate::app::dialogs::Dialog;
use crate::app::event::Event;
use crate::app::files::{
    Answer, BOARD_FILE, Contents, FileEvent, FileFault, FileGame, FileIntent, FileReplay,
};
use crate::app::race::Race;
use crate::app::review::Whose;
use crate::app::turn::Turn;
use crate::deal::Board;
use crate::link::{Link, Replay};
use crate::mbf;
use crate::record::{Mark, Press, Record};
use crate::standings::{Name, Racer, RacerId, Table};

impl Play {
    pub(in crate::app) fn handle_file(&mut self, intent: FileIntent, context: Context<'_>, turn: &mut Turn) {
        match intent {
            FileIntent::Chosen => turn.emit(Event::File(FileEvent::Reading)),
            FileIntent::Answered(reply) => {
                if let Err(fault) = reply.and_then(|bytes| self.open_file(&bytes, context, turn)) {
                    turn.emit(Event::File(FileEvent::Refused(fault)));
                }
            }
            FileIntent::Race => self.race_file(context, turn),
            FileIntent::SaveBoard => {
                if let Some(layout) = self.on_show().game().layout() {
                    turn.command(Command::Download { name: BOARD_FILE, bytes: mbf::write(layout) });
                    turn.emit(Event::File(FileEvent::BoardSaved));
                }
            }
        }
    }

    /// The replay on show, where it came from a file.
    pub fn file_game(&self) -> Option<FileGame> {
        file_game(self.on_show())
    }

    fn open_file(&mut self, reply: &[u8], context: Context<'_>, turn: &mut Turn) -> Result<(), FileFault> {
        let answer: Answer = postcard::from_bytes(reply).map_err(|_| FileFault::ReaderStopped)?;
        match answer? {
            Contents::Export => turn.emit(Event::Asked(Dialog::Import)),
            Contents::Board(layout) => {
                let link = Link::given(layout, None).map_err(|_| FileFault::ReaderStopped)?;
                self.open_links(vec![link], Source::CodeField, context, turn);
                turn.command(Command::FocusCursor);
            }
            Contents::Replay(replay) => {
                let game =
                    session_of(replay, context.settings.name(), turn).ok_or(FileFault::ReaderStopped)?;
                turn.events.extend(file_game(&game).map(|game| Event::File(FileEvent::ReplayOpened(game))));
                self.start_review(Whose::File, game.record().clone(), Some(game), turn);
            }
        }
        Ok(())
    }

    fn race_file(&mut self, context: Context<'_>, turn: &mut Turn) {
        if let Some(link) = challenge(self.on_show(), context.settings.name()) {
            self.open_links(vec![link], Source::AddressBar, context, turn);
            turn.command(Command::FocusCursor);
        }
    }

    /// A step of a file's replay shows its mines. The journal notes that as a game that was never played, which
    /// counts for nothing but marks every later game on those mines.
    pub(super) fn note_file_seen(&mut self, context: Context<'_>, turn: &mut Turn) {
        let file = self.on_show();
        if file.file_player.is_none() {
            return;
        }
        if let Some((first, layout)) = file.first().zip(file.game().layout())
            && context.journal.game(file.id()).is_none()
            && !context.journal.knows_mines_of(file)
        {
            let mut seen = Session::opened(file.id(), file.board(), first, layout, Origin::Shared);
            seen.was_shown_mines = true;
            turn.emit(Event::GameChanged(Box::new(seen.to_record(self.tab))));
        }
        if file.game().layout() == self.game.game().layout() {
            self.mark(Mark::MinesKnown, turn);
        }
    }
}

fn session_of(replay: FileReplay, own_name: &Name, turn: &mut Turn) -> Option<Session> {
    let mut record = Record::new(Board::given(&replay.layout).ok()?, None);
    record.presses = replay.presses.into_iter().map(|(action, millis)| Press { action, millis }).collect();
    if replay.were_mines_known {
        record.marks.insert(Mark::MinesKnown);
    }
    let mut game = Session::new(turn.fresh_id(), record, Some(&replay.layout), Origin::Shared);
    game.file_player = Some(Name::new(&replay.player));
    game.race = challenge(&game, own_name).map(|link| Race::from_links(&[link], &replay.layout).0);
    Some(game)
}

fn file_game(game: &Session) -> Option<FileGame> {
    let (player, summary) = (game.file_player.clone()?, game.summary()?);
    Some(FileGame {
        player,
        board: game.board(),
        is_won: summary.is_won,
        millis: summary.millis,
        can_be_raced: summary.score.is_some(),
    })
}

/// A file's game as the link that its player would have sent.
fn challenge(file: &Session, own_name: &Name) -> Option<Link> {
    let (player, score) = (file.file_player.as_ref()?, file.score()?);
    // Standings give a name one row, so the player's own replay would take the place of their new result.
    let name = if player.is_same_person(own_name) { Name::default() } else { player.clone() };
    // The same file gives the same id on every device, and so merges as one result.
    let id = RacerId::of_game(RacerId::of_score(score).0.into());
    let mut table = Table::default();
    table.standings.insert(Racer::new(id, name, score, 0));
    Some(Link {
        layout: file.game().layout().cloned(),
        replay: Some(Ok(Replay { record: file.record().clone(), answers: None })),
        table: Some(Ok(table)),
        ..Link::new(file.board(), file.first())
    })
}
