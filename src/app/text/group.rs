//! A match or a week in words: its round, who leads it, and how the one before it ended.

use super::words::{all_of, list};
use crate::app::race::{Ranking, WaitingRounds};
use crate::group::{Nickname, NoteKind, ROUNDS};
use crate::t;

/// How a name is written, which differs between the page and a chat.
pub type Spelling = fn(&Nickname) -> String;

pub fn title(ranking: &Ranking) -> String {
    if ranking.is_week { t!("this-week") } else { t!("match") }
}

/// How the totals come about.
pub fn rule(ranking: &Ranking) -> String {
    if ranking.is_week { t!("week-rule") } else { t!("match-rule") }
}

/// "Round 3 of 7."
pub fn round(ranking: &Ranking) -> Option<String> {
    (!ranking.is_week && ranking.round > 0)
        .then(|| t!("match-round", round = ranking.round + 1, rounds = ROUNDS))
}

/// Those with the highest total, unless that is nothing.
fn best<'a>(totals: impl Iterator<Item = (&'a Nickname, u16)>, spell: Spelling) -> Option<(String, u16)> {
    let mut totals = totals.peekable();
    let most = totals.peek().map(|&(_, total)| total).filter(|&total| total > 0)?;
    Some((list(totals.take_while(|&(_, total)| total == most).map(|(name, _)| spell(name))), most))
}

/// "Leading the week: Ann, with 14 points." One board's leader is in its standings already.
pub fn leader(ranking: &Ranking, spell: Spelling) -> Option<String> {
    // The player has not yet been told the name that would be made up for them.
    let you = Some(Nickname::new(&t!("racer-player"))).filter(|_| ranking.is_unnamed());
    let totals = ranking.totals.iter();
    let totals =
        totals.map(|row| (you.as_ref().filter(|_| row.is_player).unwrap_or(&row.total.name), row.total.sum));
    let (names, total) =
        best(totals, spell).filter(|_| ranking.totals.len() > 1 && ranking.columns.len() > 1)?;
    Some(match ranking.is_week {
        true => t!("week-leader", names = names, points = total),
        false if !ranking.waiting.is_empty() => t!("match-leader-so-far", names = names, rounds = total),
        false => t!("match-leader", names = names, rounds = total),
    })
}

/// "Last week went to Ann."
pub fn note(ranking: &Ranking, spell: Spelling) -> Option<String> {
    let note = ranking.note.as_ref()?;
    let (names, _) = best(note.totals.iter().map(|(name, total)| (name, *total)), spell)?;
    Some(match (note.kind, ranking.is_week) {
        (NoteKind::Series, _) => {
            let wins =
                note.totals.iter().map(|(name, wins)| t!("series-wins", name = spell(name), rounds = *wins));
            t!("series-note", tally = list(wins))
        }
        (NoteKind::Ending, true) => t!("week-note", names = names),
        (NoteKind::Ending, false) => t!("match-note", names = names),
    })
}

/// "Round 2 waits for Ann."
fn waiting(WaitingRounds { rounds, people }: &WaitingRounds, spell: Spelling) -> String {
    let numbers = all_of(rounds.iter().map(|round| (round + 1).to_string()));
    let names = all_of(people.iter().map(|row| spell(&row.total.name)));
    t!("match-waits", count = rounds.len(), rounds = numbers, names = names)
}

pub fn waiting_rounds(ranking: &Ranking, spell: Spelling) -> impl Iterator<Item = String> {
    ranking.waiting.iter().map(move |rounds| waiting(rounds, spell))
}

/// The round, its leader and the missing results, or else the winner of the match or week before.
pub fn summary(ranking: &Ranking, spell: Spelling) -> impl Iterator<Item = String> {
    round(ranking)
        .into_iter()
        .chain(leader(ranking, spell).or_else(|| note(ranking, spell)))
        .chain(waiting_rounds(ranking, spell))
}
