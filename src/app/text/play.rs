//! Presses, readings of the board and new boards, in words that work by ear.

use super::words::{self, list, places, sentences};
use super::{Medium, lessons};
use crate::app::daily::Day;
use crate::app::play::{
    Arrival, Cause, Change, Direction, Edge, Loss, NoMove, Origin, PlainMove, Reading, Surroundings,
};
use crate::app::review::{MarkedSteps, Replayed};
use crate::game::{Face, Refusal, State};
use crate::grid::Cell;
use crate::t;

pub fn change(change: &Change) -> String {
    match *change {
        Change::OpenedOne(mines) => t!("opened-one", mines = mines),
        Change::OpenedAround { centre, ref cells } => {
            t!("opened-around", cells = faces_around(centre, cells.iter()))
        }
        Change::OpenedMany { count, to_go } => t!("opened-many", count = count, left = to_go),
        Change::Flagged { mines_left: left @ 0.. } => t!("flagged", mines = left),
        Change::Flagged { mines_left } => t!("flagged-too-many", flags = -mines_left),
        Change::FlaggedAround { centre, ref cells, mines_left } => sentences([
            t!("flagged-around", directions = words::directions(centre, cells)),
            match mines_left {
                0.. => t!("mines-to-go", mines = mines_left),
                _ => t!("flags-too-many", flags = -mines_left),
            },
        ]),
        Change::Questioned { is_on: true } => t!("questioned"),
        Change::Questioned { is_on: false } => t!("unquestioned"),
        Change::Unflagged { mines_left: left @ 0.. } => t!("unflagged", mines = left),
        Change::Unflagged { mines_left } => t!("unflagged-too-many", flags = -mines_left),
    }
}

fn faces_around<'a>(centre: Cell, cells: impl Iterator<Item = &'a (Cell, Face)>) -> String {
    list(cells.map(|&(near, face)| {
        t!("neighbour-is", direction = words::direction(centre, near), face = words::face(face))
    }))
}

pub fn refusal(refusal: Refusal, medium: Medium) -> String {
    match refusal {
        Refusal::Flagged => t!("refused-flagged"),
        Refusal::AlreadyOpen => t!("refused-open"),
        Refusal::FlagCount { needs, has } => t!("refused-flag-count", needs = needs, has = has),
        Refusal::NothingToOpen | Refusal::OffBoard | Refusal::NoLayout => t!("refused-nothing-to-open"),
        Refusal::Over => t!(medium; "refused-over"),
    }
}

pub fn found_move(found: Option<&PlainMove>) -> String {
    match found {
        Some(PlainMove::Chord(cells)) => t!("move-chord", count = cells.len()),
        Some(PlainMove::Flag(cells)) => t!("move-flag", count = cells.len()),
        None => t!("no-move"),
    }
}

pub fn no_flags(reason: NoMove) -> String {
    match reason {
        NoMove::NotANumber | NoMove::NothingHidden => t!("no-flags-nothing-hidden"),
        NoMove::TooManyFlags => t!("no-flags-too-many"),
        NoMove::Undecided { mines, hidden } => t!("no-flags-undecided", mines = mines, hidden = hidden),
    }
}

pub fn loss(Loss { mines, wrong_flags }: &Loss) -> String {
    let flags = (!wrong_flags.is_empty())
        .then(|| t!("lost-wrong-flags", count = wrong_flags.len(), places = places(wrong_flags)));
    sentences([t!("lost", count = mines.len(), places = places(mines))].into_iter().chain(flags))
}

pub fn edge(edge: Edge) -> String {
    match edge {
        Edge::Side(Direction::Up) => t!("edge-top"),
        Edge::Side(Direction::Down) => t!("edge-bottom"),
        Edge::Side(Direction::Left) => t!("edge-left"),
        Edge::Side(Direction::Right) => t!("edge-right"),
        Edge::FirstCell => t!("edge-first-cell"),
        Edge::LastCell => t!("edge-last-cell"),
        Edge::OnlyNumber => t!("edge-only-number"),
    }
}

pub fn reading(reading: &Reading) -> String {
    match *reading {
        Reading::Around(ref around) => {
            sentences([words::capitalised(&words::face(around.face)), neighbours(around)])
        }
        Reading::Neighbours(ref around) => neighbours(around),
        Reading::Area { corner, ref rows } => {
            let rows = (corner.row + 1..).zip(rows).map(|(row, faces)| {
                t!("row-reading", row = row, runs = list(faces.iter().map(|&face| words::face(face))))
            });
            sentences([t!("area-reading", column = corner.column + 1)].into_iter().chain(rows))
        }
        Reading::Row { row, ref faces } => t!("row-reading", row = row + 1, runs = runs(faces)),
        Reading::Status { state, cursor, mines_left, to_go, millis } => sentences([
            match state {
                State::Ready | State::Playing => String::new(),
                State::Won => t!("status-won"),
                State::Lost => t!("status-lost"),
            },
            t!("status-place", row = cursor.row + 1, column = cursor.column + 1),
            match mines_left {
                0.. => t!("status-counts", mines = mines_left, cells = to_go),
                _ => t!("status-too-many-flags", flags = -mines_left, cells = to_go),
            },
            millis.map(|millis| t!("status-time", seconds = millis / 1000)).unwrap_or_default(),
        ]),
    }
}

/// "1 flagged, 2 hidden: up, up-right." A cell that is not open gets its numbers too.
fn neighbours(Surroundings { centre, face, neighbours }: &Surroundings) -> String {
    let showing = |face| neighbours.iter().filter(move |near| near.1 == face).map(|near| near.0);
    let (flags, hidden): (_, Vec<Cell>) = (showing(Face::Flag).count(), showing(Face::Hidden).collect());
    let counts = t!(
        "neighbours",
        flags = flags,
        hidden = hidden.len(),
        directions = words::directions(*centre, &hidden)
    );
    let worth_naming = neighbours.iter().filter(|near| match near.1 {
        Face::Hidden | Face::Flag | Face::Open(0) => false,
        Face::Open(_) => !face.is_open(),
        Face::Mine | Face::Exploded | Face::WrongFlag => true,
    });
    let others = Some(faces_around(*centre, worth_naming)).filter(|others| !others.is_empty());
    sentences(
        [counts]
            .into_iter()
            .chain(others.map(|others| t!("neighbours-others", cells = words::capitalised(&others)))),
    )
}

/// "1 to 4 clear, 5 is 2, 6 to 9 hidden".
fn runs(faces: &[Face]) -> String {
    let mut end = 0;
    list(faces.chunk_by(PartialEq::eq).map(|run| {
        let (start, face) = (end + 1, words::face(run[0]));
        end += run.len();
        match run[0] {
            Face::Open(1..) => {
                t!("run-of-numbers", length = run.len(), start = start, end = end, face = face)
            }
            _ => t!("run", length = run.len(), start = start, end = end, face = face),
        }
    }))
}

/// A stand-in board has no words of its own.
pub fn arrival(
    Arrival { cause, board, first, state, opened, millis }: Arrival,
    medium: Medium,
) -> Option<String> {
    let (name, setup, to_go) = (words::board(board), board.setup, board.setup.safe_cells() - opened);
    let lead = match cause {
        Cause::New(Origin::Fresh) => t!("new-game-dealt", board = name),
        Cause::New(Origin::Cleared) => t!("board-cleared", board = name),
        Cause::New(Origin::Sample) => t!("sample-dealt", board = name),
        Cause::New(_) if Day::of(board).is_some() => t!("daily-dealt", board = name),
        Cause::New(_) => t!("shared-board-dealt", board = name),
        Cause::LastGame => t!("last-game-back", board = name),
        Cause::Reloaded | Cause::Resumed => t!("game-back", board = name),
        Cause::Imported => t!("game-imported", board = name),
        Cause::PlayedOn => return Some(t!(medium; "played-on", cells = to_go)),
        Cause::StandIn => return None,
    };
    let size = setup.size();
    let detail = match (cause, first, state) {
        (Cause::New(_), ..) if medium == Medium::Eye => String::new(),
        (Cause::New(_), Some(first), _) => {
            t!("opening", opened = opened, place = words::place(first), left = to_go)
        }
        (Cause::New(_), None, _) if setup.level().is_none() => String::new(),
        (Cause::New(_), None, _) => {
            t!("board-size", width = size.width(), height = size.height(), mines = setup.mines())
        }
        (.., State::Ready) => t!("back-unopened"),
        (.., State::Playing) => t!("back-under-way", cells = to_go),
        (.., State::Won) => t!("back-won", time = words::seconds(millis)),
        (.., State::Lost) => t!("back-lost", time = words::seconds(millis)),
    };
    Some(sentences([lead, detail]))
}

pub fn replayed(replayed: &Replayed, medium: Medium) -> String {
    let Replayed::Step { step, steps, cell, is_chord, state, change: done, judgement } = replayed else {
        return t!("review-start");
    };
    let lead = match is_chord {
        true => t!(medium; "review-chord", step = *step, steps = *steps, place = words::place(*cell)),
        false => t!(medium; "review-step", step = *step, steps = *steps, place = words::place(*cell)),
    };
    let result = match (state, done) {
        (State::Lost, _) if medium == Medium::Eye => String::new(),
        _ if medium == Medium::Eye && judgement.is_some() => String::new(),
        (State::Won, _) => t!("review-step-won"),
        (State::Lost, _) => t!("review-step-lost"),
        (_, Ok(done)) => change(done),
        (_, Err(refused)) => refusal(*refused, medium),
    };
    let judgement = judgement.as_ref().map(|judgement| lessons::with_pattern(&judgement.explanation, medium));
    sentences([lead, result].into_iter().chain(judgement))
}

pub fn marked_steps(MarkedSteps { risky, hesitations, .. }: &MarkedSteps) -> String {
    let slow = (!hesitations.is_empty()).then(|| t!("review-hesitations", count = hesitations.len()));
    sentences([t!("review-guesses", count = risky.len())].into_iter().chain(slow))
}
