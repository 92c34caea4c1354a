//! The score of a match or a week, which is derived from its results, and the note of how the last one ended.

use std::cmp::Reverse;

use super::round::rank;
use super::{Group, Nickname, Placed, ROUNDS, Span};

/// One person's line in the table of a match or a week.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Total {
    /// The place, from 1. Equal sums share one.
    pub place: usize,
    /// The name as it was spelt on their latest board.
    pub name: Nickname,
    /// What each board gave them, where they have a result that scores.
    pub points: [Option<u16>; ROUNDS],
    /// The rounds won in a match, or the points in a week.
    pub sum: u16,
}

impl Group {
    /// One line for each person, the leader first.
    pub fn totals(&self) -> Vec<Total> {
        // Each total is paired with the name on its results. That name is empty where the total shows a made-up
        // one.
        let mut people: Vec<(&Nickname, Total)> = Vec::new();
        for (round, results) in self.rounds.iter().enumerate().rev() {
            let standings = rank(results.scoring());
            for &placed in &standings {
                let known = people.iter().position(|(name, _)| name.is_same_person(&placed.entry.name));
                let line = known.unwrap_or_else(|| {
                    let total =
                        Total { place: 0, name: placed.entry.label(), points: [None; ROUNDS], sum: 0 };
                    people.push((&placed.entry.name, total));
                    people.len() - 1
                });
                let (total, points) = (&mut people[line].1, points(self.span, placed, &standings));
                total.points[round] = Some(points);
                total.sum += points;
            }
        }
        let mut totals: Vec<Total> = people.into_iter().map(|(_, total)| total).collect();
        totals.sort_by_key(|total| Reverse(total.sum));
        for line in 0..totals.len() {
            totals[line].place = 1 + totals.partition_point(|other| other.sum > totals[line].sum);
        }
        totals
    }
}

fn points(span: Span, Placed { place, entry }: Placed<'_>, standings: &[Placed<'_>]) -> u16 {
    match span {
        _ if entry.had_mines_known() => 0,
        Span::Match(..) => (place == 1 && standings.len() > 1).into(),
        Span::Week(_) => {
            u16::from(entry.score.won) + standings.iter().filter(|other| other.place > place).count() as u16
        }
    }
}

/// What the totals in a [`Note`] count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoteKind {
    /// The rounds won in a version 2 link's series.
    Series,
    /// The totals of the match or week before.
    Ending,
}

/// The totals from before a table began. A merge keeps the greater of two notes, which is the one that was made
/// from more results.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Note {
    /// What the totals count.
    pub kind: NoteKind,
    /// How many results it was derived from, or how many rounds a series had.
    pub basis: u16,
    /// Each person's total, the highest first. The page offers these names to a player who has none.
    pub totals: Vec<(Nickname, u16)>,
}

impl Note {
    /// The most people in a note.
    pub const MAX_NAMES: usize = 12;

    /// `None` where there is nobody to name.
    pub(crate) fn new(
        kind: NoteKind,
        basis: u16,
        totals: impl Iterator<Item = (Nickname, u16)>,
    ) -> Option<Self> {
        Some(Self { kind, basis, totals: totals.take(Self::MAX_NAMES).collect() })
            .filter(|it| !it.totals.is_empty())
    }

    pub(super) fn of_ending(group: &Group) -> Option<Self> {
        let basis = group.rounds.iter().map(|round| round.scoring().len() as u16).sum();
        Self::new(NoteKind::Ending, basis, group.totals().into_iter().map(|total| (total.name, total.sum)))
    }
}
