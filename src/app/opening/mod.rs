//! Opening things: from a link, a chat, Daily, Rematch, a file or a saved game to what goes on the board.

mod chat;
mod fresh;
mod named;
mod pending;

use pending::earlier_game;
pub use pending::{Found, Links, PendingBoard};

use super::files::{Contents, FileFault, FileGame, ReaderReply};
use super::id::Id;
use super::journal::{BoardCode, GameRecord, Journal};
use super::output::{FocusTarget, JobKind, Output};
use super::session::Session;
use crate::daily::Day;
use crate::deal::{self, Board, Code, Grade, Kind};
use crate::grid::{Level, Setup};
use crate::layout::Layout;
use crate::link::{self, Chat, Foreign, Link, LinkError};
use crate::tutor::Job;

/// How an address came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddressSource {
    /// The address that the page opened at.
    PageLoad,
    AddressBar,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OpeningIntent {
    Link(String, AddressSource),
    /// The player has gone Back, or on, to an address that asks for no other board.
    LeaveLink,
    Daily,
    /// A no-guess board of the level on show, with its opening made, to play and then send.
    RaceAFriend,
    /// A newcomer's first game: Easy Beginner, Strict, with its first moves pointed out.
    GuidedGame,
    PastDaily(Day),
    /// Goes to the board that was asked for earlier, and was late or failed to come.
    Pending,
    /// Replays a finished game from History, or resumes an unfinished one.
    SavedGame(Id),
    /// The player has chosen a file, and the reader is on its way.
    FileChosen,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OpeningEvent {
    /// The page has opened on a link to a board of this size.
    AwaitingLink(Setup),
    /// The board has waited long for what was kept.
    Overdue(Holdup),
    /// The solver is dealing this board, and the game goes on meanwhile.
    Dealing(Board),
    Found(Box<PendingBoard>, Found),
    /// No board that needs no guess was found.
    NoBoard(Setup),
    NoGradedBoard(Setup, Grade),
    /// The board that was asked for has come, but the player has played on since.
    BoardReady(Board),
    /// Midnight has passed since the page opened.
    NewDay,
    /// The date that was asked for is still to come everywhere.
    DailyNotOut,
    TookLastBoard,
    AlreadyOnBoard,

    NoCodeTyped,
    LinkRefused {
        error: LinkError,
        is_from_field: bool,
    },
    LinkLeft,
    /// The address has another program's link, which the later part of the page reads.
    ForeignAddress(String),
    /// A link has given a size, and no mines.
    SizeFound(Setup),

    SavedGameFound(Id),
    SavedGameDamaged,

    ReadingFile,
    FileRefused(FileFault),
    ReplayFound(Box<FileGame>),
    ExportFound,
}

/// What keeps the page from knowing its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holdup {
    LaterPart,
    Database,
}

/// What opening reads and never changes.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub session: &'a Session,
    pub journal: &'a Journal,
    pub today: Day,
    pub fresh_code: Code,
}

#[derive(Debug, Default)]
pub struct Opening {
    /// A board that waits for the solver.
    pending: Option<PendingBoard>,
    /// Whether the player has pressed anything since they last asked for a board.
    is_overtaken: bool,
    /// Whether the latest press was for the file that is being read.
    awaits_file: bool,
}

impl Opening {
    pub(super) fn is_waiting(&self) -> bool {
        self.pending.is_some()
    }

    pub(super) fn overtake(&mut self) {
        (self.is_overtaken, self.awaits_file) = (true, false);
    }

    pub(super) fn give_up(&mut self) {
        self.pending = None;
    }

    pub(super) fn update(&mut self, intent: OpeningIntent, context: Context<'_>) -> Output<OpeningEvent> {
        match intent {
            OpeningIntent::Link(text, source) => self.open_address(text, source, context),
            OpeningIntent::LeaveLink => Output::event(OpeningEvent::LinkLeft),
            OpeningIntent::Daily => self.daily(context.today, context),
            OpeningIntent::GuidedGame => self
                .deal_graded(Level::Beginner.setup(), Grade::Easy, true, context)
                .focusing(FocusTarget::FocusCursor),
            OpeningIntent::RaceAFriend => self.begin_race(context),
            OpeningIntent::PastDaily(day) => self.daily(day, context),
            OpeningIntent::Pending => {
                self.pending.take().map(|board| self.fetch(board, context)).unwrap_or_default()
            }
            OpeningIntent::SavedGame(id) => {
                Output::event(match context.journal.game(id).and_then(GameRecord::session) {
                    Some(_) => OpeningEvent::SavedGameFound(id),
                    None => OpeningEvent::SavedGameDamaged,
                })
            }
            OpeningIntent::FileChosen => {
                (self.pending, self.awaits_file) = (None, true);
                Output::event(OpeningEvent::ReadingFile).cancelling(JobKind::Deal)
            }
        }
    }

    pub(super) fn daily(&mut self, day: Day, context: Context<'_>) -> Output<OpeningEvent> {
        let code = BoardCode::new(day.board(), None, Some(day.first()));
        self.open(PendingBoard::new(code, None, Links::Plain), context)
    }

    /// `reply` is the reader's [`ReaderReply`] as bytes, or why there is none.
    pub(super) fn take_file(
        &mut self,
        reply: Result<Vec<u8>, FileFault>,
        context: Context<'_>,
    ) -> Output<OpeningEvent> {
        if !self.awaits_file {
            return Output::default();
        }
        let opened = reply.and_then(|bytes| self.open_file(&bytes, context));
        opened.unwrap_or_else(|fault| Output::event(OpeningEvent::FileRefused(fault)))
    }

    /// Opens a board that the page itself has made a link to, such as a rematch.
    pub(super) fn open_link(&mut self, link: Link, context: Context<'_>) -> Output<OpeningEvent> {
        self.open_chat(link.into(), context)
    }

    pub(super) fn paste(&mut self, text: &str, context: Context<'_>) -> Output<OpeningEvent> {
        if text.trim().is_empty() {
            return Output::event(OpeningEvent::NoCodeTyped);
        }
        if let Some(named) = named::read(text, context.today) {
            return self.open_named(named, false, context);
        }
        link::read_chat(text)
            .map_or_else(|error| without_board(error, true), |chat| self.open_chat(chat, context))
    }

    pub(super) fn open_foreign(&mut self, address: &str, context: Context<'_>) -> Output<OpeningEvent> {
        link::parse(address)
            .map_or_else(|error| without_board(error, false), |link| self.open_link(link, context))
    }

    fn open_chat(&mut self, chat: Chat, context: Context<'_>) -> Output<OpeningEvent> {
        let Some(board) = chat::pending_board(chat, context.session, context.today) else {
            return Output::default();
        };
        let asks_to_play_again = context.session.is_over() && !board.is_played_once();
        if asks_to_play_again { self.fetch(board, context) } else { self.open(board, context) }
    }

    pub(super) fn open_address(
        &mut self,
        text: String,
        source: AddressSource,
        context: Context<'_>,
    ) -> Output<OpeningEvent> {
        if let Some(named) = named::read(&text, context.today) {
            return self.open_named(named, source == AddressSource::PageLoad, context);
        }
        match link::parse_board(&text) {
            Ok((link, has_results)) => {
                let links = if has_results { Links::Address(text) } else { Links::Plain };
                let (board, is_from_page_load) = (
                    PendingBoard::new(BoardCode::of(&link), link.grade, links),
                    source == AddressSource::PageLoad,
                );
                self.open(PendingBoard { has_results, is_from_page_load, ..board }, context)
            }
            Err(_) if link::looks_foreign(&text) => Output::event(OpeningEvent::ForeignAddress(text)),
            Err(error) => without_board(error, false),
        }
    }

    fn open_file(&mut self, reply: &[u8], context: Context<'_>) -> Result<Output<OpeningEvent>, FileFault> {
        let answer: ReaderReply = postcard::from_bytes(reply).map_err(|_| FileFault::ReaderStopped)?;
        Ok(match answer? {
            Contents::Export => Output::event(OpeningEvent::ExportFound),
            Contents::Text(text) => self.paste(&text, context),
            Contents::Board(layout) => {
                let link = Link::given(layout, None).map_err(|_| FileFault::ReaderStopped)?;
                self.open_link(link, context).focusing(FocusTarget::FocusCursor)
            }
            Contents::Replay(replay) => {
                let game = FileGame::of(*replay).ok_or(FileFault::ReaderStopped)?;
                Output::event(OpeningEvent::ReplayFound(Box::new(game)))
            }
        })
    }

    fn open(&mut self, board: PendingBoard, context: Context<'_>) -> Output<OpeningEvent> {
        if board.is_board_of(context.session) {
            return found(board, Found::OnBoard);
        }
        if !board.is_from_page_load {
            return self.fetch(board, context);
        }
        Output::event(OpeningEvent::AwaitingLink(board.code.board.setup)).and(self.fetch(board, context))
    }

    fn fetch(&mut self, pending: PendingBoard, context: Context<'_>) -> Output<OpeningEvent> {
        if let Some(game) = played_before(&pending, context) {
            return found(pending, game);
        }
        let BoardCode { board, first, .. } = pending.code;
        if let Some((first, grade)) = first.zip(pending.kind.grade).filter(|_| pending.is_search) {
            return self.await_solver(pending, Job::Search { board, first, grade });
        }
        let layout = match (first, board.kind) {
            (None, _) => None,
            (Some(_), Kind::Given) => pending.code.layout().cloned(),
            (Some(first), _) if board.is_quick_to_deal() => match deal::layout(board, first) {
                Ok(layout) => Some(layout),
                Err(_) => return Output::event(OpeningEvent::NoBoard(board.setup)),
            },
            (Some(first), _) => return self.await_solver(pending, Job::Deal { board, first }),
        };
        found(pending, Found::New(layout))
    }

    fn await_solver(&mut self, pending: PendingBoard, job: Job) -> Output<OpeningEvent> {
        let dealing = OpeningEvent::Dealing(pending.code.board);
        (self.pending, self.is_overtaken) = (Some(pending), false);
        Output::job(JobKind::Deal, job).and(Output::event(dealing))
    }

    pub(super) fn take_found(
        &mut self,
        found: Option<(Board, Layout)>,
        context: Context<'_>,
    ) -> Output<OpeningEvent> {
        if let (Some(pending), Some((board, _))) = (&mut self.pending, &found) {
            (pending.code.board, pending.is_search) = (*board, false);
        }
        self.take_deal(found.map(|(_, layout)| layout), context)
    }

    pub(super) fn take_deal(&mut self, layout: Option<Layout>, context: Context<'_>) -> Output<OpeningEvent> {
        let Some(pending) = self.pending.take() else { return Output::default() };
        let board = pending.code.board;
        if layout.is_none() {
            let grade = pending.kind.grade.filter(|_| pending.is_search);
            let failure = grade.map(|grade| OpeningEvent::NoGradedBoard(board.setup, grade));
            return Output::event(failure.unwrap_or(OpeningEvent::NoBoard(board.setup)));
        }
        // The player has played on meanwhile, and their next press must not land on a new board.
        if self.is_overtaken && context.session.has_moves() {
            self.pending = Some(pending);
            return Output::event(OpeningEvent::BoardReady(board));
        }
        // Another tab may have played it while the solver dealt.
        let game = played_before(&pending, context).unwrap_or(Found::New(layout));
        found(pending, game)
    }
}

fn without_board(error: LinkError, is_from_field: bool) -> Output<OpeningEvent> {
    if let LinkError::Foreign(Foreign::Size(setup)) = error {
        return Output::event(OpeningEvent::SizeFound(setup));
    }
    let refusal = Output::event(OpeningEvent::LinkRefused { error, is_from_field });
    if is_from_field { refusal } else { refusal.focusing(FocusTarget::ShowBoard) }
}

fn found(board: PendingBoard, found: Found) -> Output<OpeningEvent> {
    Output::event(OpeningEvent::Found(Box::new(board), found))
}

fn played_before(board: &PendingBoard, context: Context<'_>) -> Option<Found> {
    let find = || earlier_game(board.code.clone(), context.session, context.journal);
    board.is_played_once().then(find).flatten().map(Found::InJournal)
}
