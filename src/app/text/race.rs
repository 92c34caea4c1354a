//! A race in words: the challenge, the lead, the standings and the series.

use std::cmp::Ordering;

use super::words::{self, sentences};
use crate::app::race::{RaceNews, RacePhase, RaceStanding, RankedRow, Ranking};
use crate::grid::Setup;
use crate::record::{Mark, Marks, Score};
use crate::standings::Name;
use crate::t;

/// How many of the leaders are spoken and copied.
pub(super) const PODIUM: usize = 3;

/// What makes a game unlike a plain one, or nothing.
pub fn marks(marks: Marks) -> String {
    words::list(marks.iter().map(|mark| match mark {
        Mark::Paused => t!("mark-paused"),
        Mark::Hinted => t!("mark-hinted"),
        Mark::BroughtBack => t!("mark-brought-back"),
        Mark::MinesKnown => t!("mark-mines-known"),
        Mark::PlayedOn => t!("mark-played-on"),
        Mark::NextMoveKey => t!("mark-next-move-key"),
    }))
}

pub(super) fn marked(text: String, of_game: Marks) -> String {
    let names = marks(of_game);
    if names.is_empty() { text } else { t!("marked", text = text, marks = names) }
}

/// Isolation marks keep a right-to-left name from reordering the text round it.
pub(super) fn isolated(name: &Name) -> String {
    if name.as_str().is_ascii() { name.to_string() } else { format!("\u{2068}{name}\u{2069}") }
}

/// A racer with no name is known by their line in the table, from 0.
pub fn racer(row: &RankedRow, line: usize) -> String {
    if row.name.is_empty() { t!("racer-unnamed", number = line + 1) } else { isolated(&row.name) }
}

/// "47.31 s" or "lost at 63%".
pub fn score(score: Score, setup: Setup) -> String {
    match score.won {
        true => words::seconds(score.race_millis),
        false => t!("score-lost", progress = words::progress(score.opened, setup)),
    }
}

/// "Round 3. Rounds won so far: Ann 1, Bo 1."
pub fn series(Ranking { round, wins, .. }: &Ranking) -> Option<String> {
    let tally = words::list(
        wins.iter()
            .take(PODIUM)
            .map(|wins| t!("series-wins", name = isolated(&wins.name), rounds = wins.rounds)),
    );
    (*round > 1).then(|| match tally.is_empty() {
        true => t!("series-round", round = *round),
        false => t!("series-score", round = *round, tally = tally),
    })
}

/// The player's place once they have one, and before that the challenge and who is ahead.
pub fn line(standing: &RaceStanding) -> String {
    let (ranking, setup) = (&standing.ranking, standing.board.setup);
    let challenge = match (ranking.player().filter(|_| standing.phase != RacePhase::Running), ranking.rival())
    {
        (Some(player), Some(rival)) if ranking.rows.len() == 2 => duel(player.score, rival, setup),
        (Some(player), Some(_)) => t!("race-place", place = player.place, racers = ranking.rows.len()),
        (Some(_), None) => t!("race-only-result"),
        (None, Some(_)) if standing.phase == RacePhase::Over => t!("race-unplaced"),
        (None, Some(RankedRow { score, .. })) => {
            let board = marked(words::board(standing.board), score.marks);
            match score.won {
                true => t!("challenge-time", time = words::seconds(score.race_millis), board = board),
                false => {
                    t!("challenge-progress", progress = words::progress(score.opened, setup), board = board)
                }
            }
        }
        (None, None) => t!("challenge-first"),
    };
    let running = standing.opened.filter(|_| standing.phase == RacePhase::Running);
    sentences([challenge].into_iter().chain(running.map(|(player, ghost)| lead(player.cmp(&ghost)))))
}

/// As [`line`], with the leaders of a group and the series.
pub(super) fn spoken(standing: &RaceStanding) -> String {
    let (ranking, setup) = (&standing.ranking, standing.board.setup);
    let leaders = ranking.rows.iter().take(PODIUM).enumerate().map(|(line, row)| {
        let name = if row.is_player { t!("racer-player") } else { racer(row, line) };
        t!(
            "standings-row",
            place = row.place,
            name = name,
            score = marked(score(row.score, setup), row.score.marks)
        )
    });
    let is_group = ranking.rows.len() > 2 || ranking.rows.len() == 2 && ranking.player().is_none();
    let table = [t!("standings-heading")].into_iter().chain(leaders).filter(|_| is_group);
    sentences([line(standing)].into_iter().chain(table).chain(series(ranking)))
}

fn lead(lead: Ordering) -> String {
    match lead {
        Ordering::Greater => t!("lead-player"),
        Ordering::Equal => t!("lead-neither"),
        Ordering::Less => t!("lead-ghost"),
    }
}

pub(super) fn news(news: &RaceNews) -> String {
    match *news {
        RaceNews::Lead(ahead) => lead(ahead),
        RaceNews::GhostFinished(score, board) => t!("ghost-finished", result = result(score, board.setup)),
    }
}

pub(super) fn status(standing: &RaceStanding) -> String {
    let Some((player, ghost)) = standing.opened.filter(|_| standing.phase == RacePhase::Running) else {
        return spoken(standing);
    };
    let [ours, theirs] = [player, ghost].map(|opened| words::progress(opened, standing.board.setup));
    sentences([t!("race-progress", player = ours, ghost = theirs), lead(player.cmp(&ghost))])
}

fn result(score: Score, setup: Setup) -> String {
    match score.won {
        true => t!("race-win", time = words::seconds(score.race_millis)),
        false => t!("race-loss", progress = words::progress(score.opened, setup)),
    }
}

fn margin(better: Score, worse: Score) -> String {
    match worse.won {
        true => words::seconds(worse.race_millis / 10 * 10 - better.race_millis / 10 * 10),
        false => t!("cells", cells = better.opened - worse.opened),
    }
}

/// "Place 2 of 4" and "1.45 s behind Ann", once the player has a place among others.
pub fn place_and_margin(ranking: &Ranking) -> Option<(String, String)> {
    let (player, rival) = ranking.player().zip(ranking.rival())?;
    let name = racer(rival, usize::from(ranking.rows[0].is_player));
    let gap = match player.score.compare(rival.score) {
        Ordering::Greater => t!("race-ahead", margin = margin(player.score, rival.score), rival = name),
        Ordering::Less => t!("race-behind", margin = margin(rival.score, player.score), rival = name),
        Ordering::Equal => t!("race-level", rival = name),
    };
    Some((t!("race-rank", place = player.place, racers = ranking.rows.len()), gap))
}

/// "You beat Ann by 3.20 s: a win in 44.11 s against a win in 47.31 s."
fn duel(player: Score, rival: &RankedRow, setup: Setup) -> String {
    let order = player.compare(rival.score);
    let (better, worse) = if order.is_lt() { (rival.score, player) } else { (player, rival.score) };
    let margin = margin(better, worse);
    let [better, worse] = [better, worse].map(|score| marked(result(score, setup), score.marks));
    let name = if rival.name.is_empty() { t!("rival-unnamed") } else { isolated(&rival.name) };
    match order {
        Ordering::Greater => t!("duel-won", rival = name, margin = margin, better = better, worse = worse),
        Ordering::Less if rival.name.is_empty() => {
            t!("duel-lost-to-ghost", margin = margin, better = better, worse = worse)
        }
        Ordering::Less => t!("duel-lost", rival = name, margin = margin, better = better, worse = worse),
        Ordering::Equal => t!("duel-tied", rival = name, better = better, worse = worse),
    }
}
