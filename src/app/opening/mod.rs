//! Opening things: from a link, a chat, Daily, Rematch, a file or a saved game to what goes on the board.

mod pending;

pub(super) use pending::earlier_game;
pub use pending::{Found, PendingBoard};

use super::daily::Day;
use super::files::{Answer, Contents, FileFault, FileGame};
use super::id::Id;
use super::journal::{BoardCode, GameRecord, Journal};
use super::output::{FocusTarget, JobKind, Output};
use super::race::Race;
use super::session::Session;
use crate::deal::{self, Board, Kind};
use crate::grid::{Cell, Setup};
use crate::layout::Layout;
use crate::link::{self, Link, LinkError};
use crate::standings::{Name, next_board};
use crate::tutor::Job;

/// Where the text of a link was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The address that the page opened at.
    PageLoad,
    AddressBar,
    CodeField,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OpeningIntent {
    Link(String, Source),
    /// The player has gone Back, or on, to an address that asks for no other board.
    LeaveLink,
    Daily,
    PastDaily(Day),
    Rematch,
    /// Goes to the board that was asked for earlier, and was late or failed to come.
    Pending,
    /// Replays a finished game from History, or resumes an unfinished one.
    SavedGame(Id),
    /// The player has chosen a file, and the reader is on its way.
    FileChosen,
    RaceFile,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OpeningEvent {
    /// The page has opened on a link to this board.
    AwaitingLink(Board, Option<Cell>),
    /// The solver is dealing this board, and the game goes on meanwhile.
    Dealing(Board),
    Found(Box<PendingBoard>, Found),
    /// No board that needs no guess was found.
    NoBoard(Setup),
    /// The board that was asked for has come, but the player has played on since.
    BoardReady(Board),
    TookLastBoard,
    AlreadyOnBoard,

    NoCodeTyped,
    LinkRefused {
        error: LinkError,
        is_from_field: bool,
    },
    LinkLeft,

    SavedGameFound(Id),
    SavedGameDamaged,

    ReadingFile,
    FileRefused(FileFault),
    ReplayFound(Box<FileGame>),
    ExportFound,
}

/// What opening reads and never changes.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub session: &'a Session,
    pub race: Option<&'a Race>,
    /// The file whose replay is on show.
    pub file: Option<&'a FileGame>,
    pub journal: &'a Journal,
    pub name: &'a Name,
    pub today: Day,
}

#[derive(Debug, Default)]
pub struct Opening {
    /// A board that waits for the solver, and how many presses the game had when the player asked.
    pending: Option<(PendingBoard, usize)>,
}

impl Opening {
    pub(super) fn is_waiting(&self) -> bool {
        self.pending.is_some()
    }

    pub(super) fn give_up(&mut self) {
        self.pending = None;
    }

    pub(super) fn update(&mut self, intent: OpeningIntent, context: Context<'_>) -> Output<OpeningEvent> {
        match intent {
            OpeningIntent::Link(text, source) => self.open_text(&text, source, context),
            OpeningIntent::LeaveLink => Output::event(OpeningEvent::LinkLeft),
            OpeningIntent::Daily => self.update(OpeningIntent::PastDaily(context.today), context),
            OpeningIntent::PastDaily(day) => {
                self.open(vec![Link::new(day.board(), Some(day.first()))], Source::AddressBar, context)
            }
            OpeningIntent::Rematch => self.race(next_round(context), context),
            OpeningIntent::Pending => {
                self.pending.take().map(|(board, _)| self.fetch(board, context)).unwrap_or_default()
            }
            OpeningIntent::SavedGame(id) => {
                Output::event(match context.journal.game(id).and_then(GameRecord::session) {
                    Some(_) => OpeningEvent::SavedGameFound(id),
                    None => OpeningEvent::SavedGameDamaged,
                })
            }
            OpeningIntent::FileChosen => Output::event(OpeningEvent::ReadingFile),
            OpeningIntent::RaceFile => {
                self.race(context.file.and_then(|file| file.challenge(context.name)), context)
            }
        }
    }

    /// `reply` is the reader's [`Answer`] as bytes, or why there is none.
    pub(super) fn take_file(
        &mut self,
        reply: Result<Vec<u8>, FileFault>,
        context: Context<'_>,
    ) -> Output<OpeningEvent> {
        let opened = reply.and_then(|bytes| self.open_file(&bytes, context));
        opened.unwrap_or_else(|fault| Output::event(OpeningEvent::FileRefused(fault)))
    }

    fn race(&mut self, link: Option<Link>, context: Context<'_>) -> Output<OpeningEvent> {
        let open =
            |link| self.open(vec![link], Source::AddressBar, context).focusing(FocusTarget::FocusCursor);
        link.map(open).unwrap_or_default()
    }

    fn open_text(&mut self, text: &str, source: Source, context: Context<'_>) -> Output<OpeningEvent> {
        if text.trim().is_empty() {
            return Output::event(OpeningEvent::NoCodeTyped);
        }
        let is_from_field = source == Source::CodeField;
        let refused = |error| Output::event(OpeningEvent::LinkRefused { error, is_from_field });
        match if is_from_field { link::find_all(text) } else { link::parse(text).map(|link| vec![link]) } {
            Ok(links) => self.open(links, source, context),
            Err(error) if is_from_field => refused(error),
            Err(error) => refused(error).focusing(FocusTarget::ShowBoard),
        }
    }

    fn open_file(&mut self, reply: &[u8], context: Context<'_>) -> Result<Output<OpeningEvent>, FileFault> {
        let answer: Answer = postcard::from_bytes(reply).map_err(|_| FileFault::ReaderStopped)?;
        Ok(match answer? {
            Contents::Export => Output::event(OpeningEvent::ExportFound),
            Contents::Board(layout) => {
                let link = Link::given(layout, None).map_err(|_| FileFault::ReaderStopped)?;
                self.open(vec![link], Source::CodeField, context).focusing(FocusTarget::FocusCursor)
            }
            Contents::Replay(replay) => {
                let game = FileGame::of(replay).ok_or(FileFault::ReaderStopped)?;
                Output::event(OpeningEvent::ReplayFound(Box::new(game)))
            }
        })
    }

    fn open(&mut self, links: Vec<Link>, source: Source, context: Context<'_>) -> Output<OpeningEvent> {
        let Some(board) = PendingBoard::of(links, source == Source::PageLoad) else {
            return Output::default();
        };
        let asks_to_play_again =
            context.session.is_over() && source == Source::CodeField && !board.is_played_once();
        if board.is_board_of(context.session) && !asks_to_play_again {
            return found(board, Found::OnBoard);
        }
        if source != Source::PageLoad {
            return self.fetch(board, context);
        }
        let output = Output::event(OpeningEvent::AwaitingLink(board.code.board, board.code.first))
            .and(self.fetch(board, context));
        // A blank board takes the game's place meanwhile.
        self.pending.iter_mut().for_each(|(_, presses)| *presses = 0);
        output
    }

    fn fetch(&mut self, pending: PendingBoard, context: Context<'_>) -> Output<OpeningEvent> {
        if let Some(game) = played_before(&pending, context) {
            return found(pending, game);
        }
        let BoardCode { board, first, .. } = pending.code;
        let layout = match (first, board.kind) {
            (None, _) => None,
            (Some(_), Kind::Given) => pending.code.layout().cloned(),
            (Some(first), Kind::Ordinary) => Some(deal::ordinary(board.setup, board.code, first)),
            (Some(first), Kind::NoGuess) => {
                self.pending = Some((pending, context.session.record().presses.len()));
                return Output::job(JobKind::Deal, Job::Deal { board, first })
                    .and(Output::event(OpeningEvent::Dealing(board)));
            }
        };
        found(pending, Found::New(layout))
    }

    pub(super) fn take_deal(&mut self, layout: Option<Layout>, context: Context<'_>) -> Output<OpeningEvent> {
        let Some((pending, presses)) = self.pending.take() else { return Output::default() };
        let board = pending.code.board;
        if layout.is_none() {
            return Output::event(OpeningEvent::NoBoard(board.setup));
        }
        // A board that changed under a player in mid-game would take their next press.
        if presses != context.session.record().presses.len() {
            self.pending = Some((pending, presses));
            return Output::event(OpeningEvent::BoardReady(board));
        }
        // The journal may have loaded while the solver dealt.
        let game = played_before(&pending, context).unwrap_or(Found::New(layout));
        found(pending, game)
    }
}

fn found(board: PendingBoard, found: Found) -> Output<OpeningEvent> {
    Output::event(OpeningEvent::Found(Box::new(board), found))
}

fn played_before(board: &PendingBoard, context: Context<'_>) -> Option<Found> {
    let find = || earlier_game(board.code.clone(), context.session, context.journal);
    board.is_played_once().then(find).flatten().map(Found::InJournal)
}

/// Everyone who presses Rematch on one board gets the same next one.
fn next_round(Context { session, race, .. }: Context<'_>) -> Option<Link> {
    let (board, first) = next_board(session.board(), session.first()?);
    Some(Link { table: Some(Ok(race?.table().next_round())), ..Link::new(board, Some(first)) })
}
