//! A race in words: the challenge, the lead and the result.

use std::cmp::Ordering;

use super::words::{self, sentences};
use crate::app::race::{Comparison, RaceNews, RaceStanding, Rivals, Stage};
use crate::grid::Setup;
use crate::record::{Mark, Marks, Score};
use crate::t;

/// `text`, followed by what makes a game less than a fair one.
pub(super) fn marked(text: String, marks: Marks) -> String {
    let names = words::list(marks.iter().map(|mark| match mark {
        Mark::Paused => t!("mark-paused"),
        Mark::Hinted => t!("mark-hinted"),
        Mark::BroughtBack => t!("mark-brought-back"),
        Mark::MinesKnown => t!("mark-mines-known"),
    }));
    if names.is_empty() { text } else { t!("marked", text = text, marks = names) }
}

/// Any results, and while there is a race to run, the challenge and who is ahead.
pub fn line(standing: &RaceStanding) -> String {
    let RaceStanding { board, ghost_score: ghost, stage, .. } = *standing;
    let name = marked(words::board(board), ghost.marks);
    let challenge = (stage != Stage::Over).then(|| match ghost.won {
        true => t!("challenge-time", time = words::seconds(ghost.race_millis), board = name),
        false => {
            t!("challenge-progress", progress = words::progress(ghost.opened, board.setup), board = name)
        }
    });
    let lead = (stage == Stage::Running).then(|| lead(standing.player_opened.cmp(&standing.ghost_opened)));
    let results = standing.comparisons.iter().map(|&results| comparison(results, board.setup));
    sentences(results.chain(challenge).chain(lead))
}

fn lead(lead: Ordering) -> String {
    match lead {
        Ordering::Greater => t!("lead-player"),
        Ordering::Equal => t!("lead-neither"),
        Ordering::Less => t!("lead-ghost"),
    }
}

pub(super) fn news(news: &RaceNews) -> String {
    match news {
        RaceNews::Lead(ahead) => lead(*ahead),
        RaceNews::GhostFinished(score, board) => t!("ghost-finished", result = result(*score, board.setup)),
        RaceNews::Asked(standing) if standing.stage == Stage::Over => line(standing),
        RaceNews::Asked(RaceStanding { board, player_opened, ghost_opened, .. }) => {
            let [player, ghost] =
                [player_opened, ghost_opened].map(|&opened| words::progress(opened, board.setup));
            sentences([
                t!("race-progress", player = player, ghost = ghost),
                lead(player_opened.cmp(ghost_opened)),
            ])
        }
    }
}

fn result(score: Score, setup: Setup) -> String {
    match score.won {
        true => t!("race-win", time = words::seconds(score.race_millis)),
        false => t!("race-loss", progress = words::progress(score.opened, setup)),
    }
}

/// "You beat the ghost by 3.20 s: a win in 44.11 s against a win in 47.31 s."
pub(super) fn comparison(Comparison { rivals, scores: (one, other) }: Comparison, setup: Setup) -> String {
    let order = one.compare(other);
    let (better, worse) = if order.is_lt() { (other, one) } else { (one, other) };
    let margin = match worse.won {
        true => words::seconds(worse.race_millis / 10 * 10 - better.race_millis / 10 * 10),
        false => t!("cells", cells = better.opened - worse.opened),
    };
    let [better, worse] = [better, worse].map(|score| marked(result(score, setup), score.marks));
    match (rivals, order) {
        (Rivals::PlayerAndGhost, Ordering::Greater) => {
            t!("player-beat-ghost", margin = margin, better = better, worse = worse)
        }
        (Rivals::PlayerAndGhost, Ordering::Less) => {
            t!("ghost-beat-player", margin = margin, better = better, worse = worse)
        }
        (Rivals::PlayerAndGhost, Ordering::Equal) => t!("player-tied-ghost", better = better, worse = worse),
        (Rivals::ReplyAndChallenge, Ordering::Greater) => {
            t!("reply-beat-challenge", margin = margin, better = better, worse = worse)
        }
        (Rivals::ReplyAndChallenge, Ordering::Less) => {
            t!("challenge-beat-reply", margin = margin, better = better, worse = worse)
        }
        (Rivals::ReplyAndChallenge, Ordering::Equal) => {
            t!("reply-tied-challenge", better = better, worse = worse)
        }
    }
}
