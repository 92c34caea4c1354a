//! Reads the table of a version 2 link as a [`Group`]. Nothing writes this version.
//!
//! Such a table has the results on one board, and a series: who won the rounds before it. The series only counts
//! wins, and counts cannot be merged, so it becomes the group's note.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::bits::BitReader;
use super::{TableError, score};
use crate::deal::Board;
use crate::grid::{Cell, Setup};
use crate::group::{Entry, EntryId, Group, Nickname, Note, NoteKind};

const MAX_RESULTS: usize = 20;
/// A series has the winners' whole results for this many of its latest rounds.
const RECENT_ROUNDS: u16 = 2;
/// The most winners that one of those rounds can have.
const MAX_TIED: usize = 3;
/// The most people whose wins in the earlier rounds are counted.
const MAX_EARLIER_NAMES: usize = 10;
const MAX_NAME_BYTES: usize = 24;
const NAME_LENGTH_BITS: u32 = 5;
/// The Exp-Golomb order of a name's place among those spelt before.
const NAME_INDEX_ORDER: u32 = 2;

/// Any bits after the series are ignored.
pub(super) fn read(board: Board, first: Cell, bytes: &[u8]) -> Result<Group, TableError> {
    let mut reader = TableReader { bits: BitReader::new(bytes), setup: board.setup, names: Vec::new() };
    reader.table(Group::new(board, first)).ok_or(TableError::Impossible)
}

/// One result, with the id and the name that version 2 gave it. The series tells people apart by these.
struct Racer {
    id: u32,
    name: String,
    entry: Entry,
}

/// Version 2 takes two names for one person where they are equal in capitals.
fn person(name: &str) -> String {
    name.to_uppercase()
}

/// The people who won a round, each with the name on the first result that they finished.
fn winners(mut racers: Vec<Racer>) -> BTreeMap<String, String> {
    let best = racers.iter().map(|racer| racer.entry.score).max_by(|one, other| one.compare(*other));
    racers.retain(|racer| best.is_some_and(|best| racer.entry.score.compare(best).is_eq()));
    // The map keeps the last name that it is given for a person, so the first result goes last.
    racers.sort_by_key(|Racer { id, entry, .. }| {
        Reverse((entry.finished, entry.had_mines_known(), *id, entry.score.race_millis))
    });
    racers.into_iter().map(|racer| (person(&racer.name), racer.name)).collect()
}

/// Each method gives `None` where the bits run out or break a limit.
struct TableReader<'a> {
    bits: BitReader<'a>,
    setup: Setup,
    /// The names spelt so far, which a later result can refer to by place.
    names: Vec<String>,
}

impl TableReader<'_> {
    /// Fills in `group`, which is the board's empty table.
    fn table(&mut self, mut group: Group) -> Option<Group> {
        for racer in self.racers(MAX_RESULTS)? {
            group.insert(racer.entry);
        }
        let rounds = self.number().filter(|&rounds| rounds < u16::MAX)?;
        group.note = Note::new(NoteKind::Series, rounds, self.wins(rounds)?.into_iter());
        Some(group)
    }

    /// How many of the `rounds` before this board each person won, the most first.
    fn wins(&mut self, rounds: u16) -> Option<Vec<(Nickname, u16)>> {
        let recent_rounds = rounds.min(RECENT_ROUNDS);
        let recent: Vec<_> = (0..recent_rounds).map(|_| self.racers(MAX_TIED)).collect::<Option<_>>()?;
        let mut wins: BTreeMap<String, (String, u16)> = BTreeMap::new();
        for _ in 0..self.count(MAX_EARLIER_NAMES)? {
            let (name, won) = (self.name()?, self.number()?);
            let known = wins.get(&person(&name)).map_or(0, |&(_, known)| known);
            if known < won && won <= rounds - recent_rounds {
                wins.insert(person(&name), (name, won));
            }
        }
        // The link has the latest round first. Taking it last leaves each name as it was last spelt.
        for (person, name) in recent.into_iter().rev().flat_map(winners) {
            let before = wins.get(&person).map_or(0, |&(_, before)| before);
            wins.insert(person, (name, before + 1));
        }
        // A round that an unnamed racer won counts for nobody.
        wins.remove("");
        let mut wins: Vec<_> = wins.into_values().map(|(name, won)| (Nickname::new(&name), won)).collect();
        wins.sort_by_key(|&(_, won)| Reverse(won));
        Some(wins)
    }

    fn racers(&mut self, most: usize) -> Option<Vec<Racer>> {
        (0..self.count(most)?).map(|_| self.racer()).collect()
    }

    fn racer(&mut self) -> Option<Racer> {
        let (id, name) = (self.bits.fixed(32)?, self.name()?);
        let entry = Entry {
            // The top bit is set where the result is known only by its score.
            id: if id >> 31 == 1 { EntryId::UNKNOWN } else { EntryId::of_game(id.into()) },
            name: Nickname::new(&name),
            renames: self.number()?,
            finished: self.bits.fixed(32)?,
            score: score::read(&mut self.bits, self.setup)?,
        };
        Some(Racer { id, name, entry })
    }

    fn name(&mut self) -> Option<String> {
        if self.bits.fixed(1)? == 1 {
            return self.names.get(self.bits.golomb(NAME_INDEX_ORDER)? as usize).cloned();
        }
        let name: String = Nickname::allowed_chars(&self.bits.text(NAME_LENGTH_BITS)?).collect();
        self.names.push(name[..name.floor_char_boundary(MAX_NAME_BYTES)].trim_end().into());
        self.names.last().cloned()
    }

    fn number(&mut self) -> Option<u16> {
        self.bits.golomb(0)?.try_into().ok()
    }

    fn count(&mut self, most: usize) -> Option<usize> {
        self.number().map(usize::from).filter(|&count| count <= most)
    }
}
