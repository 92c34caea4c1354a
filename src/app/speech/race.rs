//! A race in words: the challenge, the standing and the verdict.

use std::cmp::Ordering;

use super::words::{self, count};
use crate::app::race::News;
use crate::deal::Board;
use crate::grid::Setup;
use crate::record::{Mark, Marks, Score};

/// " (paused, had hints)", or nothing for a fair game.
pub fn marks(marks: Marks) -> String {
    let name = |mark| match mark {
        Mark::Paused => "paused",
        Mark::Hinted => "had hints",
        Mark::BroughtBack => "brought back",
        Mark::MinesKnown => "mines known",
    };
    let names = words::list(&mut marks.iter().map(|mark| name(mark).into()));
    if names.is_empty() { names } else { format!(" ({names})") }
}

pub fn challenge(ghost: Score, board: Board) -> String {
    let goal = if ghost.won {
        format!("Beat {}", words::seconds(ghost.race_millis))
    } else {
        format!("Get past {}", words::progress(ghost.opened, board.setup))
    };
    format!("{goal} on {}{}.", words::board(board), marks(ghost.marks))
}

/// `lead` is `Greater` where the player is ahead.
pub fn lead(lead: Ordering) -> &'static str {
    match lead {
        Ordering::Greater => "You are ahead.",
        Ordering::Equal => "Neck and neck.",
        Ordering::Less => "The ghost is ahead.",
    }
}

pub fn standing(you: usize, ghost: usize, setup: Setup) -> String {
    let (ours, theirs) = (words::progress(you, setup), words::progress(ghost, setup));
    format!("You {ours}, ghost {theirs}. {}", lead(you.cmp(&ghost)))
}

pub fn news(news: News, ghost: Score, setup: Setup) -> String {
    match news {
        News::Lead(ahead) => lead(ahead).into(),
        News::GhostFinished => format!("The ghost has finished, with {}.", result(ghost, setup)),
    }
}

fn result(score: Score, setup: Setup) -> String {
    if score.won {
        format!("a win in {}", words::seconds(score.race_millis))
    } else {
        format!("a loss at {}", words::progress(score.opened, setup))
    }
}

/// "You beat the ghost by 3.20 s: a win in 44.11 s against a win in 47.31 s."
pub fn verdict(one: (&str, Score), other: (&str, Score), setup: Setup) -> String {
    let order = one.1.compare(other.1);
    let ((winner, better), (loser, worse)) = if order.is_lt() { (other, one) } else { (one, other) };
    let outcome = if order.is_eq() {
        format!("{winner} tied with {loser}")
    } else if worse.won {
        let hundredths = worse.race_millis / 10 - better.race_millis / 10;
        format!("{winner} beat {loser} by {} s", words::hundredths(hundredths))
    } else {
        format!("{winner} beat {loser} by {}", count(better.opened - worse.opened, "cell"))
    };
    let marked = |score| result(score, setup) + &marks(score.marks);
    format!("{}: {} against {}.", words::capitalised(outcome), marked(better), marked(worse))
}
