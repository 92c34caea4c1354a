//! Whatever replaces the board, and the Last game slot that catches the old one.

use super::{Activity, Context, Play, PlayEvent, PlayIntent};
use crate::app::environment::Environment;
use crate::app::id::Id;
use crate::app::output::{FocusTarget, Output};
use crate::app::session::{GameKind, Origin, Session};
use crate::daily::Day;
use crate::deal::{self, Board, Code, Kind};
use crate::game::State;
use crate::grid::{Cell, Level, Setup};
use crate::layout::Layout;
use crate::record::Record;

/// A Beginner board that logic can finish from this cell.
const SAMPLE: (Code, Cell) = (Code::new(2), Cell::new(4, 4));

/// What put a game on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    New(Origin),
    LastGame,
    /// The page opened on it.
    Reloaded,
    /// History brought it back.
    Resumed,
    Imported,
    /// It is the lost game that was there, without its last press.
    PlayedOn,
    /// It is a blank board, where the page opened with no game or lost its game to another tab.
    NoGame,
    /// It is a blank board, in the place of the one in the link that the page opened at.
    AwaitingLink,
}

impl Cause {
    /// Whether the player chose to leave the game that was on the board.
    pub fn is_asked_for(self) -> bool {
        !matches!(self, Self::Reloaded | Self::NoGame | Self::AwaitingLink)
    }
}

/// A game as it came onto the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    pub cause: Cause,
    /// The game that was on the board.
    pub replaced: Id,
    pub board: Board,
    pub kind: GameKind,
    pub first: Option<Cell>,
    pub state: State,
    pub opened: usize,
    pub millis: u32,
}

/// The board on show: New game keeps its size, and Clear its mines.
#[derive(Debug)]
pub struct Restart {
    pub board: Board,
    pub kind: GameKind,
    /// The first cell and the mines, once they are laid.
    pub opening: Option<(Cell, Layout)>,
    pub is_linked: bool,
}

impl Play {
    pub(in crate::app) fn update(
        &mut self,
        intent: PlayIntent,
        displayed: Restart,
        context: Context<'_>,
    ) -> Output<PlayEvent> {
        match intent {
            PlayIntent::NewGame => self.deal(displayed.board.setup, context.settings.kind(), context),
            PlayIntent::Deal(setup) => self.deal(setup, context.settings.kind(), context),
            PlayIntent::DealOnce(setup, kind) => {
                self.deal(setup, kind, context).focusing(FocusTarget::FocusCursor)
            }
            PlayIntent::Clear => self.clear(displayed, context),
            PlayIntent::PlayOn => self.play_on(context),
            PlayIntent::Sample => self.sample(context),
            PlayIntent::LastGame => self.swap_last_game(context),
        }
    }

    fn next_id(&mut self, environment: Environment) -> Id {
        self.games_begun += 1;
        Id(environment.fresh_id.0.wrapping_add(self.games_begun))
    }

    fn fresh(&mut self, setup: Setup, kind: Kind, environment: Environment) -> Session {
        let mut board = Board { setup, kind, code: environment.fresh_code };
        // One random code in a million would pass for a day's.
        if Day::of(board).is_some() {
            board.code = Code::new(!board.code.bits());
        }
        Session::unopened(self.next_id(environment), board, Origin::Fresh.into())
    }

    fn deal(&mut self, setup: Setup, kind: Kind, context: Context<'_>) -> Output<PlayEvent> {
        let game = self.fresh(setup, kind, context.environment);
        self.replace(game, Cause::New(Origin::Fresh), context)
    }

    fn clear(
        &mut self,
        Restart { board, kind, opening, is_linked }: Restart,
        context: Context<'_>,
    ) -> Output<PlayEvent> {
        let id = self.next_id(context.environment);
        let mut game = match opening {
            Some((first, layout)) => {
                Session::opened(id, board, first, &layout, GameKind { origin: Origin::Cleared, ..kind })
            }
            None => Session::unopened(id, board, kind),
        };
        game.is_linked = is_linked;
        let guided = kind.is_guided.then_some(PlayEvent::Guided { has_kept_game: false });
        self.replace(game, Cause::New(Origin::Cleared), context).and(Output::of(guided))
    }

    /// The lost game stays in the journal and in its race, and Last game stays as it is.
    fn play_on(&mut self, context: Context<'_>) -> Output<PlayEvent> {
        if self.session.game().state() != State::Lost {
            return Output::default();
        }
        let id = self.next_id(context.environment);
        self.switch_to(self.session.played_on(id), Cause::PlayedOn, context)
            .1
            .focusing(FocusTarget::FocusCursor)
    }

    fn sample(&mut self, context: Context<'_>) -> Output<PlayEvent> {
        let (setup, (code, first)) = (Level::Beginner.setup(), SAMPLE);
        let record = Record::new(Board { setup, kind: Kind::Ordinary, code }, Some(first));
        self.begin(record, Some(&deal::ordinary(setup, code, first)), Origin::Sample.into(), context)
    }

    fn swap_last_game(&mut self, context: Context<'_>) -> Output<PlayEvent> {
        let Some(game) = self.last_game.take() else { return Output::default() };
        let (old, output) = self.switch_to(game, Cause::LastGame, context);
        self.last_game = Some(old);
        output
    }

    pub(in crate::app) fn begin(
        &mut self,
        record: Record,
        layout: Option<&Layout>,
        kind: GameKind,
        context: Context<'_>,
    ) -> Output<PlayEvent> {
        let game = Session::new(self.next_id(context.environment), record, layout, kind);
        let guided = kind.is_guided.then(|| PlayEvent::Guided { has_kept_game: self.session.has_moves() });
        self.replace(game, Cause::New(kind.origin), context).and(Output::of(guided))
    }

    /// A fresh board of the right size holds the place of the link's, so nothing can be played under that one's name.
    pub(in crate::app) fn await_link(&mut self, setup: Setup, context: Context<'_>) -> Output<PlayEvent> {
        let blank = self.fresh(setup, context.settings.kind(), context.environment);
        let output = self.replace(blank, Cause::AwaitingLink, context);
        self.wait();
        output
    }

    /// Takes up the games that were kept for this tab.
    pub(in crate::app) fn restore(
        &mut self,
        game: Option<Session>,
        context: Context<'_>,
    ) -> Output<PlayEvent> {
        match game {
            Some(game) if !game.is_blank() => self.switch_to(game, Cause::Reloaded, context).1,
            // Two tabs must not both hold the same fresh board.
            blank => self.go_blank(blank.map_or(Level::Beginner.setup(), |game| game.board().setup), context),
        }
    }

    pub(in crate::app) fn keep_as_last_game(&mut self, game: Session) {
        self.last_game = Some(game);
    }

    /// Lets go of the games that another tab has gone on with.
    pub(in crate::app) fn give_up(
        &mut self,
        is_taken: impl Fn(&Session) -> bool,
        context: Context<'_>,
    ) -> Output<PlayEvent> {
        self.last_game.take_if(|game| is_taken(game));
        if !is_taken(&self.session) {
            return Output::default();
        }
        self.go_blank(self.session.board().setup, context).and(Output::event(PlayEvent::TakenOver))
    }

    fn go_blank(&mut self, setup: Setup, context: Context<'_>) -> Output<PlayEvent> {
        let blank = self.fresh(setup, context.settings.kind(), context.environment);
        self.switch_to(blank, Cause::NoGame, context).1
    }

    /// Puts `game` on the board, and the old one in the Last game slot if it was played.
    pub(in crate::app) fn replace(
        &mut self,
        game: Session,
        cause: Cause,
        context: Context<'_>,
    ) -> Output<PlayEvent> {
        self.last_game.take_if(|last| last.id() == game.id());
        let (old, mut output) = self.switch_to(game, cause, context);
        if matches!(cause, Cause::New(_)) {
            output.events.extend(self.win(context));
        }
        if old.has_moves() {
            let dropped = self.last_game.replace(old).filter(Session::has_moves);
            output.emit(PlayEvent::KeptAsLastGame);
            output.events.extend(dropped.map(|_| PlayEvent::LastGameDropped));
        }
        output
    }

    /// Puts `game` on the board, and gives the old one with its clock stopped.
    fn switch_to(
        &mut self,
        game: Session,
        cause: Cause,
        context: Context<'_>,
    ) -> (Session, Output<PlayEvent>) {
        let now = context.environment.now;
        let mut old = std::mem::replace(&mut self.session, game);
        old.stop_clock(now);
        self.activity = Activity::Playing;
        _ = self.mark_if_mines_known(context.journal, !cause.is_asked_for());
        let session = &mut self.session;
        if !matches!(cause, Cause::New(_) | Cause::PlayedOn) {
            session.mark_brought_back();
        }
        if session.first().is_none() && old.game().size() == session.game().size() {
            // Focus may be on the grid, and must not part from the cursor.
            session.cursor = old.cursor;
        }
        let arrival = Arrival {
            cause,
            replaced: old.id(),
            board: session.board(),
            kind: session.kind(),
            first: session.first(),
            state: session.game().state(),
            opened: session.game().opened(),
            millis: session.clock().read(now),
        };
        (old, Output::event(PlayEvent::BoardChanged(arrival)).focusing(FocusTarget::ShowBoard))
    }
}
