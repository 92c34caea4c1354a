//! New boards that come with their opening made: a graded one, a race and a rematch.

use super::{Context, Links, Opening, OpeningEvent, PendingBoard};
use crate::app::journal::BoardCode;
use crate::app::output::{FocusTarget, Output};
use crate::app::session::{GameKind, Origin};
use crate::deal::{self, Board, Grade, Kind, next_board};
use crate::grid::{Cell, Setup};
use crate::group::Group;
use crate::record::Record;

/// How many boards Race a friend looks through for one that is worth a race.
const RACE_TRIES: usize = 40;

impl Opening {
    /// A fresh board of a grade, with its first cell open.
    pub(in crate::app) fn deal_graded(
        &mut self,
        setup: Setup,
        grade: Grade,
        is_guided: bool,
        context: Context<'_>,
    ) -> Output<OpeningEvent> {
        let (board, first) =
            next_board(Board { setup, kind: grade.kind(), code: context.fresh_code }, Cell::default());
        let start = PendingBoard::new(BoardCode::new(board, None, Some(first)), None, Links::Plain);
        let kind = GameKind { origin: Origin::Fresh, grade: Some(grade), is_guided, is_race: false };
        self.fetch(PendingBoard { kind, is_search: true, ..start }, context)
    }

    pub(in crate::app) fn begin_race(&mut self, context: Context<'_>) -> Output<OpeningEvent> {
        let seed =
            Board { setup: context.session.board().setup, kind: Kind::NoGuess, code: context.fresh_code };
        let start = next_board(seed, Cell::default());
        let boards = std::iter::successors(Some(start), |&(board, first)| Some(next_board(board, first)));
        let (board, first) =
            boards.take(RACE_TRIES).find(|&(board, first)| leaves_a_race(board, first)).unwrap_or(start);
        let mut race = PendingBoard::new(BoardCode::new(board, None, Some(first)), None, Links::Plain);
        race.kind.is_race = true;
        self.fetch(race, context).focusing(FocusTarget::FocusCursor)
    }

    /// The rematch of the game, whose table this is. It keeps the game's grade.
    pub(in crate::app) fn rematch(&mut self, group: Group, context: Context<'_>) -> Output<OpeningEvent> {
        let (game, grade) = (context.session, context.session.kind().grade);
        let Some((board, first)) = game.first().map(|first| next_board(game.board(), first)) else {
            return Output::default();
        };
        let start = PendingBoard::new(
            BoardCode::new(board, None, Some(first)),
            grade,
            Links::Rematch(Box::new(group)),
        );
        self.fetch(PendingBoard { is_search: grade.is_some(), has_results: true, ..start }, context)
    }
}

/// Whether the opening leaves half of the board to play. A board that the solver must deal is taken as it comes.
fn leaves_a_race(board: Board, first: Cell) -> bool {
    let opened = |layout| Record::new(board, Some(first)).start(Some(&layout)).opened();
    !board.is_quick_to_deal()
        || deal::layout(board, first).is_ok_and(|layout| opened(layout) * 2 <= board.setup.safe_cells())
}
