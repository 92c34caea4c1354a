//! The cell's dialog, which holds all of a game for a player who has only next, previous and activate.

use crate::app::coach::{HintOffer, HintRequest};
use crate::app::cursor::{CursorIntent, CursorMove, ReadRequest};
use crate::app::gesture::Gesture;
use crate::app::model::{Intent, Model};
use crate::app::plain_move::{NoMove, PlainMove};
use crate::app::text::{Offer, notice, words};
use crate::game::Face;
use crate::grid::Cell;
use crate::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    Open,
    Flag,
    RemoveFlag,
    FlagAround,
    Chord,
    NextMove,
    Hint,
    HintStep(HintOffer),
    /// The step of a long reason at this place.
    ReasonStep(usize),
    PreviousStep,
    Around,
    NextNumber,
    Row,
    Status,
    Pause,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AskView {
    pub cell: Cell,
    pub face: Face,
    /// The next thing to do. It has one button, so a whole game can be played without leaving that.
    pub first: Choice,
    pub others: Vec<Choice>,
    /// The faces of the cells at [`AskView::STEPS`], where the board has them.
    pub neighbours: [Option<Face>; 8],
}

impl AskView {
    /// The columns and rows to each neighbour, in reading order.
    pub const STEPS: [(i8, i8); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

    pub(super) fn of(model: &Model) -> Self {
        let (game, cell) = model.board();
        let (face, own_move, step) = (game.face(cell), PlainMove::of(game, cell), model.coach.offer());
        let has_move = PlainMove::nearest(game, cell).is_some();
        let is_pausable = model.takes_moves() && model.play.session().clock().is_running();
        // While a hint points at a mine, Open must not be the button under the finger.
        let leads = |step: &HintOffer| matches!(step, HintOffer::Move | HintOffer::NextMine);
        let offered = [
            model.next_step().filter(|&place| place > 0).map(Choice::ReasonStep),
            step.filter(leads).map(Choice::HintStep),
            (face == Face::Hidden).then_some(Choice::Open),
            (face == Face::Hidden).then_some(Choice::Flag),
            (face == Face::Flag).then_some(Choice::RemoveFlag),
            matches!(own_move, Ok(PlainMove::Flag(_))).then_some(Choice::FlagAround),
            matches!(own_move, Ok(PlainMove::Chord(_))).then_some(Choice::Chord),
            model.next_step().filter(|&place| place == 0).map(Choice::ReasonStep),
            model.has_previous_step().then_some(Choice::PreviousStep),
            step.filter(|step| !leads(step)).map(Choice::HintStep),
            has_move.then_some(Choice::NextMove),
            step.is_none().then_some(Choice::Hint),
            matches!(own_move, Err(NoMove::Undecided { .. } | NoMove::TooManyFlags)).then_some(Choice::Chord),
            (!has_move).then_some(Choice::NextMove),
        ];
        let mut choices = (offered.into_iter().flatten())
            .chain([Choice::Around, Choice::NextNumber, Choice::Row, Choice::Status])
            .chain(is_pausable.then_some(Choice::Pause));
        let neighbour = |(columns, rows): (i8, i8)| game.size().offset(cell, columns, rows);
        Self {
            cell,
            face,
            first: choices.next().unwrap_or(Choice::Status),
            others: choices.collect(),
            neighbours: Self::STEPS.map(|step| neighbour(step).map(|near| game.face(near))),
        }
    }

    /// A reader does not say that the button under its cursor has a new name, so the dialog's line does.
    pub fn line(&self, said: &str) -> String {
        if said.is_empty() || matches!(self.first, Choice::FlagAround | Choice::Chord) {
            return said.into();
        }
        // A line that repeats the last ends in a space, so that it is spoken again.
        let (said, space) = said.split_at(said.trim_end().len());
        words::sentences([said.into(), t!("ask-next", action = self.first.label())]) + space
    }

    pub fn intent(&self, choice: Choice) -> Intent {
        let read = |request| CursorIntent::Read(request).into();
        match choice {
            Choice::Open => Intent::Press(Gesture::Open, self.cell),
            Choice::Flag | Choice::RemoveFlag => Intent::Press(Gesture::Flag, self.cell),
            Choice::FlagAround => Intent::Press(Gesture::FlagKey, self.cell),
            Choice::Chord => Intent::Press(Gesture::Chord, self.cell),
            Choice::NextMove => CursorIntent::Go(CursorMove::NextMove).into(),
            // One activation too many must not cost a best time, so there it warns first.
            Choice::Hint if choice == self.first => Intent::Hint(HintRequest::Key),
            Choice::Hint => Intent::Hint(HintRequest::Button),
            Choice::HintStep(step) => Offer::Hint(step).intent(),
            Choice::ReasonStep(_) => Intent::Hint(HintRequest::Mines),
            Choice::PreviousStep => Intent::Hint(HintRequest::PreviousStep),
            Choice::Around => read(ReadRequest::Around),
            Choice::NextNumber => CursorIntent::Go(CursorMove::NextNumber).into(),
            Choice::Row => read(ReadRequest::Row),
            Choice::Status => read(ReadRequest::Status),
            Choice::Pause => Intent::TogglePause,
        }
    }
}

impl Choice {
    pub fn label(self) -> String {
        match self {
            Self::Open => t!("ask-open"),
            Self::Flag => t!("ask-flag"),
            Self::RemoveFlag => t!("ask-remove-flag"),
            Self::FlagAround => t!("ask-flag-around"),
            Self::Chord => t!("ask-chord"),
            Self::NextMove => t!("ask-next-move"),
            Self::Hint => t!("hint"),
            Self::HintStep(step) => Offer::Hint(step).label(),
            Self::ReasonStep(place) => notice::step_label(place),
            Self::PreviousStep => t!("offer-previous-step"),
            Self::Around => t!("ask-around"),
            Self::NextNumber => t!("ask-next-number"),
            Self::Row => t!("keys-row"),
            Self::Status => t!("ask-status"),
            Self::Pause => t!("pause"),
        }
    }
}
