//! What is said when the board or the state of the game changes.

use super::words::{self, count};
use crate::app::intent::Part;
use crate::app::saved::Unreadable;
use crate::app::scores::{Credit, Uncounted};
use crate::app::session::{Origin, Session};
use crate::game::State;
use crate::record::Mark;

pub const WELCOME: &str = "Open any cell to start. The first is always safe.";
pub const NO_OFFLINE_COPY: &str =
    "The page will not work offline yet: its copy needs https, a connection and free space.";
pub const PAUSED: &str = "Paused. A paused game sets no best time.";
pub const SLOT_REPLACED: &str = "Last game now holds the game you just left; the one before it is gone.";
pub const HINT_WARNING: &str = "A hint ends this game's claim to a best time. Press H again to have one.";
pub const NO_BOARD: &str = "No board that needs no guess was found: there are too many mines for the size.";
pub const SOLVER_FAILED: &str =
    "The solver failed to load, and your game is as it was. Check the connection, or reload the page.";
pub const NOT_SAVED: &str = "Not saved: this browser's storage is blocked or full. You can play on.";
pub const EXACT_ODDS: &str = "Each hidden cell shows its exact chance of a mine.";
pub const ESTIMATED_ODDS: &str =
    "There are too many layouts to count, so each hidden cell shows an estimate of its chance of a mine.";

pub(in crate::app) fn unreadable(part: Part, cause: Unreadable) -> String {
    let name = match part {
        Part::Settings => "list of settings",
        Part::History => "history",
        Part::Play => "game",
    };
    let way_out = match cause {
        Unreadable::Newer(_) => "Reload between games to update",
        _ => "To start afresh, switch Remember on this device off and on",
    };
    format!("The saved {name} {cause}. It is left as it is, and not added to. {way_out}.")
}

pub fn arrival(session: &Session) -> String {
    let board = words::board(session.board());
    let (setup, size) = (session.board().setup, session.game.size());
    let lead = match session.origin {
        Origin::Fresh => format!("New game: {board}"),
        Origin::Cleared => format!("Cleared: {board} again, with the same mines"),
        Origin::Shared => format!("Shared board: {board}"),
        Origin::Sample => format!("Sample game: {board}"),
        Origin::Daily => format!("{board}: no-guess Intermediate"),
    };
    match session.first {
        Some(first) => format!(
            "{lead}. {} open from {}; {} to go.",
            count(session.game.opened(), "cell"),
            words::place(first),
            session.game.to_go()
        ),
        None if setup.level().is_some() => {
            format!("{lead}, {} by {} with {} mines.", size.width(), size.height(), setup.mines())
        }
        None => lead + ".",
    }
}

pub fn brought_back(session: &Session) -> String {
    let time = words::seconds(session.clock.read(0));
    let how = match session.game.state() {
        State::Ready => "no cell open yet".into(),
        State::Playing => {
            format!("{} to go. The clock goes on from your next move", count(session.game.to_go(), "cell"))
        }
        State::Won => format!("won in {time}"),
        State::Lost => format!("lost after {time}"),
    };
    format!("{}, {how}.", words::board(session.board()))
}

pub fn win(session: &Session, credit: Credit) -> String {
    let won = format!("You won in {}!", words::seconds(session.record.millis()));
    match credit {
        Credit::Best => format!("{won} That is your best time on {}.", words::board(session.board())),
        Credit::Slower => won,
        Credit::Uncounted(reason) => {
            format!("{won} It does not count for a best time: {}.", why_uncounted(reason))
        }
    }
}

fn why_uncounted(reason: Uncounted) -> &'static str {
    match reason {
        Uncounted::Origin(Origin::Cleared) => "the board was cleared",
        Uncounted::Origin(Origin::Sample) => "this is the sample",
        Uncounted::Origin(Origin::Daily) => "this is the daily board",
        Uncounted::Origin(Origin::Shared | Origin::Fresh) => "this is a shared board",
        Uncounted::Mark(Mark::Paused) => "the game was paused",
        Uncounted::Mark(Mark::Hinted) => "the game had a hint",
        Uncounted::Mark(Mark::BroughtBack) => "the game was brought back",
        Uncounted::Mark(Mark::MinesKnown) => "the mines were known",
        Uncounted::CustomSize => "custom boards keep none",
        Uncounted::FirstCell => "the first cell alone won it",
    }
}
