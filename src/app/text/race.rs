//! A race in words: the challenge, the lead and the standings.

use std::cmp::Ordering;

use super::message::Message;
use super::words::{self, isolated, sentences};
use super::{damage, group};
use crate::app::race::{RaceEvent, RaceNews, RacePhase, RaceStanding, RankedRow, Ranking};
use crate::grid::Setup;
use crate::group::Nickname;
use crate::record::{Mark, Marks, Score};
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
        Mark::Strict => t!("mark-strict"),
        Mark::ByLogic => t!("mark-by-logic"),
        Mark::PlayedOn => t!("mark-played-on"),
        Mark::NextMoveKey => t!("mark-next-move-key"),
    }))
}

pub(super) fn marked(text: String, of_game: Marks) -> String {
    let names = marks(of_game);
    if names.is_empty() { text } else { t!("marked", text = text, marks = names) }
}

/// "47.31 s" or "lost at 63%".
pub fn score(score: Score, setup: Setup) -> String {
    match score.won {
        true => words::race_time(score.race_millis),
        false => t!("score-lost", progress = words::progress(score.opened, setup)),
    }
}

#[deny(clippy::wildcard_enum_match_arm)]
pub(super) fn message(event: &RaceEvent) -> Option<Message> {
    Some(match event {
        RaceEvent::Changed => return None,
        RaceEvent::NoOwnResult => Message::shown(t!("no-own-result")).or_in_dialog(),
        RaceEvent::Damaged(damage) => Message::shown(damage::word(*damage)),
        RaceEvent::ResultsJoined => Message::shown(t!("results-joined")).or_in_dialog(),
        RaceEvent::NameTaken(name) => Message::news(name_taken(name)),
        RaceEvent::Standing(standing) => Message::spoken(spoken(standing)),
        RaceEvent::Status(standing) => Message::spoken(status(standing)),
        RaceEvent::News(RaceNews::Lead(ahead), ghost) => Message::news(lead(*ahead, ghost)),
        RaceEvent::News(RaceNews::GhostFinished(score, board), ghost) => {
            Message::news(t!("ghost-finished", name = isolated(ghost), result = result(*score, board.setup)))
        }
    })
}

pub fn name_taken(name: &Nickname) -> String {
    t!("name-taken", name = isolated(name))
}

/// "Ann, Bo, Cy and 2 more".
pub fn few_names<'a>(names: impl Iterator<Item = &'a Nickname> + Clone) -> String {
    let more = names.clone().count().saturating_sub(PODIUM);
    words::all_of(names.take(PODIUM).map(isolated).chain((more > 0).then(|| t!("more-names", count = more))))
}

/// That the table is full, and who is known to be missing from it.
pub fn full_table(ranking: &Ranking, spell: group::Spelling) -> Option<String> {
    let names = ranking.left_out.iter().map(spell);
    let left_out = (!ranking.left_out.is_empty()).then(|| t!("table-left-out", names = words::all_of(names)));
    ranking.is_full.then(|| sentences([t!("table-full")].into_iter().chain(left_out)))
}

fn challenge(standing: &RaceStanding, RankedRow { name, score, .. }: &RankedRow) -> String {
    let (board, name) = (marked(words::board(standing.board, standing.grade), score.marks), isolated(name));
    match score.won {
        true => t!("challenge-time", time = words::race_time(score.race_millis), board = board, name = name),
        false => {
            let progress = words::progress(score.opened, standing.board.setup);
            t!("challenge-progress", progress = progress, board = board, name = name)
        }
    }
}

/// The player's place once they have one, and before that the challenge and who is ahead.
fn place_or_challenge(standing: &RaceStanding) -> String {
    let (ranking, setup) = (&standing.ranking, standing.board.setup);
    let first = match (ranking.player().filter(|_| standing.phase != RacePhase::Running), ranking.rival()) {
        (Some(player), Some(rival)) if ranking.rows.len() == 2 => duel(player, rival, setup),
        (Some(player), Some(_)) => t!("race-place", place = player.place, racers = ranking.rows.len()),
        (Some(_), None) if ranking.is_own_passed_over => t!("race-earlier-counts"),
        (Some(_), None) => t!("race-only-result"),
        (None, Some(_)) if standing.phase == RacePhase::Over => t!("race-unplaced"),
        (None, Some(rival)) => challenge(standing, rival),
        (None, None) => t!("challenge-first"),
    };
    let running = standing.opened.filter(|_| standing.phase == RacePhase::Running);
    sentences(
        [first].into_iter().chain(running.map(|(player, ghost)| lead(player.cmp(&ghost), &ranking.ghost))),
    )
}

/// What the page writes of a race. Before the first move that includes who has played.
pub fn line(standing: &RaceStanding) -> String {
    let ranking = &standing.ranking;
    let others = ranking.rows.iter().skip(1).map(|row| &row.name);
    let more = match (standing.phase, ranking.rows.len()) {
        (RacePhase::Waiting, 0) => group::summary(ranking, isolated).collect(),
        (RacePhase::Waiting, _) if !ranking.is_week && ranking.round > 0 => {
            group::round(ranking).into_iter().collect()
        }
        (RacePhase::Waiting, 2..) if ranking.player().is_none() => {
            vec![t!("also-played", names = few_names(others))]
        }
        _ => Vec::new(),
    };
    sentences([place_or_challenge(standing)].into_iter().chain(more))
}

/// As [`line`], with the leaders on this board and of the match or week.
fn spoken(standing: &RaceStanding) -> String {
    let (ranking, setup) = (&standing.ranking, standing.board.setup);
    let leaders = ranking.rows.iter().take(PODIUM).map(|row| {
        let name = if row.is_player { t!("racer-player") } else { isolated(&row.name) };
        let score = marked(score(row.score, setup), row.score.marks);
        t!("standings-row", place = row.place, name = name, score = score)
    });
    let is_group = ranking.rows.len() > 2 || ranking.rows.len() == 2 && ranking.player().is_none();
    let table = [t!("standings-heading")].into_iter().chain(leaders).filter(|_| is_group);
    sentences(
        [place_or_challenge(standing)]
            .into_iter()
            .chain(table)
            .chain(group::summary(ranking, isolated))
            .chain(full_table(ranking, isolated)),
    )
}

fn lead(lead: Ordering, ghost: &Nickname) -> String {
    match lead {
        Ordering::Greater => t!("lead-player", name = isolated(ghost)),
        Ordering::Equal => t!("lead-neither", name = isolated(ghost)),
        Ordering::Less => t!("lead-ghost", name = isolated(ghost)),
    }
}

fn status(standing: &RaceStanding) -> String {
    let Some((player, ghost)) = standing.opened.filter(|_| standing.phase == RacePhase::Running) else {
        return spoken(standing);
    };
    let [ours, theirs] = [player, ghost].map(|opened| t!("percent", percent = standing.percent(opened)));
    let name = &standing.ranking.ghost;
    sentences([
        t!("race-progress", player = ours, name = isolated(name), ghost = theirs),
        lead(player.cmp(&ghost), name),
    ])
}

fn result(score: Score, setup: Setup) -> String {
    match score.won {
        true => t!("race-win", time = words::race_time(score.race_millis)),
        false => t!("race-loss", progress = words::progress(score.opened, setup)),
    }
}

fn margin(better: Score, worse: Score) -> String {
    match worse.won {
        true => words::race_time(worse.race_millis / 10 * 10 - better.race_millis / 10 * 10),
        false => t!("cells", cells = better.opened - worse.opened),
    }
}

/// Whether one of them is placed lower only for having known the mines, so that no margin parts them.
fn is_parted_by_marks(one: &RankedRow, other: &RankedRow) -> bool {
    one.score.compare(other.score) != other.place.cmp(&one.place)
}

/// "Place 2 of 4" and "1.45 s behind Ann", once the player has a place among others.
pub fn place_and_margin(ranking: &Ranking) -> Option<(String, String)> {
    let (player, rival) = ranking.player().zip(ranking.rival())?;
    let name = isolated(&rival.name);
    let gap = match player.score.compare(rival.score) {
        _ if ranking.is_own_passed_over => t!("race-earlier-counts"),
        _ if is_parted_by_marks(player, rival) => t!("race-known-last"),
        Ordering::Greater => t!("race-ahead", margin = margin(player.score, rival.score), rival = name),
        Ordering::Less => t!("race-behind", margin = margin(rival.score, player.score), rival = name),
        Ordering::Equal => t!("race-level", rival = name),
    };
    Some((t!("race-rank", place = player.place, racers = ranking.rows.len()), gap))
}

/// "You beat Ann by 3.20 s: a win in 44.11 s against a win in 47.31 s."
fn duel(player: &RankedRow, rival: &RankedRow, setup: Setup) -> String {
    if is_parted_by_marks(player, rival) {
        return sentences([t!("race-place", place = player.place, racers = 2), t!("race-known-last")]);
    }
    let order = player.score.compare(rival.score);
    let (better, worse) =
        if order.is_lt() { (rival.score, player.score) } else { (player.score, rival.score) };
    let (margin, name) = (margin(better, worse), isolated(&rival.name));
    let [better, worse] = [better, worse].map(|score| marked(result(score, setup), score.marks));
    match order {
        Ordering::Greater => t!("duel-won", rival = name, margin = margin, better = better, worse = worse),
        Ordering::Less => t!("duel-lost", rival = name, margin = margin, better = better, worse = worse),
        Ordering::Equal => t!("duel-tied", rival = name, better = better, worse = worse),
    }
}
