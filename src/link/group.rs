//! A group's table as bits.

use super::bits::{BitReader, BitWriter};
use super::{TableError, score};
use crate::deal::{Board, Code};
use crate::grid::{Cell, Setup};
use crate::group::{Entry, EntryId, Group, Nickname, Note, NoteKind, ROUNDS, Round, Span};

const ROUND_BITS: u32 = 3;
const HALF_CODE_BITS: u32 = 20;
const CELL_BITS: u32 = 12;
const NAME_LENGTH_BITS: u32 = 7;
/// For how many seconds a game ended before its board's latest: a day and a half.
const EARLIER_BITS: u32 = 17;
/// The Exp-Golomb order of counts, and of a name's place among those spelt before.
const ORDER: u32 = 2;

pub(super) fn write(group: &Group) -> Vec<u8> {
    let mut out = GroupWriter::default();
    let rematch = match group.span {
        Span::Match(board, first) if group.in_play > 0 => Some((board, first)),
        Span::Match(..) | Span::Week(_) => None,
    };
    out.bits.fixed(rematch.map_or(0, |_| group.in_play as u32), ROUND_BITS);
    if let Some((board, first)) = rematch {
        out.bits.fixed((board.code.bits() >> HALF_CODE_BITS) as u32, HALF_CODE_BITS);
        out.bits.fixed(board.code.bits() as u32, HALF_CODE_BITS);
        out.bits.fixed(board.setup.size().index(first) as u32, CELL_BITS);
    }
    out.bits.fixed(group.is_partial.into(), 1);
    for (place, round) in group.rounds.iter().enumerate() {
        out.round(if place == group.in_play { round.entries() } else { round.scoring() });
    }
    out.bits.fixed(group.note.is_some().into(), 1);
    group.note.iter().for_each(|note| out.note(note));
    out.bits.finish()
}

#[derive(Default)]
struct GroupWriter<'a> {
    bits: BitWriter,
    /// Each name is spelt only once.
    names: Vec<&'a Nickname>,
}

impl<'a> GroupWriter<'a> {
    fn round(&mut self, entries: &'a [Entry]) {
        self.bits.golomb(entries.len() as u32, ORDER);
        let Some(latest) = entries.iter().map(|entry| entry.finished).max() else { return };
        self.bits.fixed(latest, 32);
        for entry in entries {
            self.bits.fixed(entry.id.0.into(), EntryId::BITS);
            self.name(&entry.name);
            self.bits.golomb(entry.renames.into(), 0);
            let earlier = latest - entry.finished;
            let is_far = earlier >> EARLIER_BITS > 0;
            self.bits.fixed(is_far.into(), 1);
            self.bits.fixed(earlier, if is_far { 32 } else { EARLIER_BITS });
            score::write(&mut self.bits, entry.score);
        }
    }

    fn note(&mut self, note: &'a Note) {
        self.bits.fixed((note.kind == NoteKind::Ending).into(), 1);
        self.bits.golomb(note.basis.into(), ORDER);
        self.bits.golomb(note.totals.len() as u32, ORDER);
        for (name, total) in &note.totals {
            self.name(name);
            self.bits.golomb((*total).into(), ORDER);
        }
    }

    fn name(&mut self, name: &'a Nickname) {
        let known = self.names.iter().position(|&known| known == name);
        self.bits.golomb(known.map_or(0, |place| place as u32 + 1), ORDER);
        if known.is_none() {
            self.bits.text(name.as_str(), NAME_LENGTH_BITS);
            self.names.push(name);
        }
    }
}

/// Bits after the note are left for a later release.
pub(super) fn read(board: Board, first: Cell, bytes: &[u8]) -> Result<Group, TableError> {
    let mut reader = GroupReader { bits: BitReader::new(bytes), setup: board.setup, names: Vec::new() };
    reader.group(Group::new(board, first)).ok_or(TableError::Impossible)
}

struct GroupReader<'a> {
    bits: BitReader<'a>,
    setup: Setup,
    names: Vec<Nickname>,
}

impl GroupReader<'_> {
    /// `group` is the empty table that the board would have by itself.
    fn group(&mut self, mut group: Group) -> Option<Group> {
        match (self.bits.fixed(ROUND_BITS)? as usize, group.span) {
            (0, _) => {}
            (in_play @ 1..ROUNDS, Span::Match(board, _)) => group = Group::empty(self.span(board)?, in_play),
            _ => return None,
        }
        group.is_partial = self.flag()?;
        for place in 0..ROUNDS {
            let most = if place == group.in_play { Round::MAX_RESULTS } else { Round::SCORING_RESULTS };
            group.rounds[place] = self.round(most)?;
        }
        group.note = if self.flag()? { Some(self.note()?) } else { None };
        Some(group)
    }

    fn span(&mut self, in_play: Board) -> Option<Span> {
        let mut half = || self.bits.fixed(HALF_CODE_BITS).map(u64::from);
        let code = Code::new(half()? << HALF_CODE_BITS | half()?);
        let (size, first) = (self.setup.size(), self.bits.fixed(CELL_BITS)? as usize);
        (first < size.area()).then(|| Span::Match(Board { code, ..in_play }, size.cell(first)))
    }

    fn round(&mut self, most: usize) -> Option<Round> {
        let (mut round, count) = (Round::default(), self.count(most)?);
        let latest = if count > 0 { self.bits.fixed(32)? } else { 0 };
        for _ in 0..count {
            let id = EntryId(self.bits.fixed(EntryId::BITS)? as u16);
            let (name, renames) = (self.name()?, self.number(0)?);
            let bits = if self.flag()? { 32 } else { EARLIER_BITS };
            let finished = latest.checked_sub(self.bits.fixed(bits)?)?;
            round.insert(Entry {
                id,
                name,
                renames,
                finished,
                score: score::read(&mut self.bits, self.setup)?,
            });
        }
        Some(round)
    }

    fn note(&mut self) -> Option<Note> {
        let kind = if self.flag()? { NoteKind::Ending } else { NoteKind::Series };
        let (basis, count) = (self.number(ORDER)?, self.count(Note::MAX_NAMES)?);
        let totals = (0..count).map(|_| Some((self.name()?, self.number(ORDER)?))).collect::<Option<_>>()?;
        Some(Note { kind, basis, totals })
    }

    fn name(&mut self) -> Option<Nickname> {
        if let Some(place) = self.bits.golomb(ORDER)?.checked_sub(1) {
            return self.names.get(place as usize).cloned();
        }
        self.names.push(Nickname::new(&self.bits.text(NAME_LENGTH_BITS)?));
        self.names.last().cloned()
    }

    fn flag(&mut self) -> Option<bool> {
        Some(self.bits.fixed(1)? == 1)
    }

    fn number(&mut self, order: u32) -> Option<u16> {
        self.bits.golomb(order)?.try_into().ok()
    }

    fn count(&mut self, most: usize) -> Option<usize> {
        self.number(ORDER).map(usize::from).filter(|&count| count <= most)
    }
}
