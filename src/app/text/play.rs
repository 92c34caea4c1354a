//! Presses and new boards, in words that work by ear.

use super::message::Message;
use super::words::{self, list, places, sentences};
use crate::app::catalogue::Medium;
use crate::app::gesture::NoChange;
use crate::app::plain_move::NoMove;
use crate::app::play::{Arrival, Cause, PlayEvent};
use crate::app::session::{Change, Origin};
use crate::daily::Day;
use crate::game::{Face, Refusal, State};
use crate::grid::Cell;
use crate::t;
use crate::tutor::Loss;

#[deny(clippy::wildcard_enum_match_arm)]
pub(super) fn message(event: &PlayEvent, medium: Medium) -> Option<Message> {
    Some(match *event {
        PlayEvent::Moved(ref done) => Message::spoken(change(done)).or_in_cell_dialog(),
        PlayEvent::Won { category, millis, credit } => Message::spoken(sentences([
            t!("won", time = words::seconds(millis)),
            words::credit(credit, category, medium),
        ])),
        PlayEvent::WonByLogic => Message::news(t!("by-logic")),
        PlayEvent::Guided { has_kept_game } => Message::shown(sentences(
            [t!("guided")].into_iter().chain(has_kept_game.then(|| t!("guided-kept"))),
        )),
        PlayEvent::Lost(ref lost) => Message::spoken(loss(lost)),
        PlayEvent::Unchanged(reason) => no_change(reason, medium)?,
        PlayEvent::StillWaiting => Message::spoken(t!("declined-waiting")),
        PlayEvent::BackWouldLeave => Message::shown(t!("back-would-leave")),
        PlayEvent::StillDealing => Message::declined(t!("declined-dealing")),
        PlayEvent::NoBoard(_) => Message::shown(t!(medium; "no-board")),
        PlayEvent::Paused => Message::shown(t!("paused")),
        PlayEvent::StillPaused => Message::declined(t!("declined-paused")),
        PlayEvent::NothingToPause => Message::declined(t!("declined-pause")),
        PlayEvent::Resumed => Message::shown(t!("resumed")),
        PlayEvent::BestTimeForfeited => Message::shown(t!(medium; "best-time-forfeited")).or_in_cell_dialog(),
        PlayEvent::BoardChanged(arrived) => Message::shown(arrival(arrived, medium)?),
        PlayEvent::LastGameDropped => Message::shown(t!(medium; "last-game-dropped")),
        PlayEvent::TakenOver => Message::shown(t!("game-taken-over")),
        PlayEvent::RecordChanged | PlayEvent::Dealing | PlayEvent::KeptAsLastGame => return None,
    })
}

pub(super) fn no_change(reason: NoChange, medium: Medium) -> Option<Message> {
    Some(Message::declined(match reason {
        NoChange::Rules(refused) => refusal(refused, medium),
        NoChange::HoldToChord => t!("declined-hold-to-chord"),
        NoChange::TapToChord => t!("declined-tap-to-chord"),
        NoChange::FlagsComplete => t!("no-flags-complete"),
        NoChange::NoFlagsFromHere(reason) => no_flags(reason),
        NoChange::AskFirst | NoChange::ChordOnHiddenCell => return None,
    }))
}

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

pub(super) fn faces_around<'a>(centre: Cell, cells: impl Iterator<Item = &'a (Cell, Face)>) -> String {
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
        Refusal::Over => t!(medium.for_key_hint(); "refused-over"),
    }
}

fn no_flags(reason: NoMove) -> String {
    match reason {
        NoMove::NotANumber | NoMove::NothingHidden => t!("no-flags-nothing-hidden"),
        NoMove::TooManyFlags => t!("no-flags-too-many"),
        NoMove::Undecided { mines, hidden } => t!("no-flags-undecided", mines = mines, hidden = hidden),
    }
}

fn loss(Loss { mines, wrong_flags }: &Loss) -> String {
    let flags = (!wrong_flags.is_empty())
        .then(|| t!("lost-wrong-flags", count = wrong_flags.len(), places = places(wrong_flags)));
    sentences([t!("lost", count = mines.len(), places = places(mines))].into_iter().chain(flags))
}

/// A blank board that nobody asked for has no words of its own.
fn arrival(
    Arrival { cause, board, kind, first, state, opened, millis, .. }: Arrival,
    medium: Medium,
) -> Option<String> {
    let (name, setup, to_go) =
        (words::board(board, kind.grade), board.setup, board.setup.safe_cells() - opened);
    let lead = match cause {
        Cause::New(Origin::Fresh) => t!("new-game-dealt", board = name),
        Cause::New(Origin::Cleared) => t!("board-cleared", board = name),
        Cause::New(Origin::Sample) => t!("sample-dealt", board = name),
        Cause::New(_) if kind.is_race => t!("race-dealt", board = name),
        Cause::New(_) if Day::of(board).is_some() => t!("daily-dealt", board = name),
        Cause::New(_) => t!("shared-board-dealt", board = name),
        Cause::LastGame => t!("last-game-back", board = name),
        Cause::Reloaded | Cause::Resumed => t!("game-back", board = name),
        Cause::Imported => t!("game-imported", board = name),
        Cause::PlayedOn => return Some(t!(medium; "played-on", cells = to_go)),
        Cause::NoGame | Cause::AwaitingLink => return None,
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
