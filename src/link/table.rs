//! The standings and the series of a version 2 link as bits.

use std::fmt;

use super::bits::{BitReader, BitWriter};
use super::score;
use crate::grid::Setup;
use crate::standings::{Name, Racer, RacerId, Series, Standings, Table, Wins};

const NAME_LENGTH_BITS: u32 = 5;
/// The Exp-Golomb order of a name's place among those spelt before.
const NAME_INDEX_ORDER: u32 = 2;

pub(super) fn write(table: &Table) -> Vec<u8> {
    let mut out = Writer::default();
    out.standings(&table.standings);
    out.bits.golomb(u32::from(table.series.round()) - 1, 0);
    for winners in &table.series.recent {
        out.standings(winners);
    }
    out.bits.golomb(table.series.earlier.len() as u32, 0);
    for wins in &table.series.earlier {
        out.name(&wins.name);
        out.bits.golomb(wins.rounds.into(), 0);
    }
    out.bits.finish()
}

#[derive(Default)]
struct Writer<'a> {
    bits: BitWriter,
    /// A series repeats the racers' names, so each is spelt only once.
    names: Vec<&'a Name>,
}

impl<'a> Writer<'a> {
    fn standings(&mut self, standings: &'a Standings) {
        self.bits.golomb(standings.racers().len() as u32, 0);
        for racer in standings.racers() {
            self.bits.fixed(racer.id.0, 32);
            self.name(&racer.name);
            self.bits.golomb(racer.renames.into(), 0);
            self.bits.fixed(racer.finished, 32);
            score::write(&mut self.bits, racer.score);
        }
    }

    fn name(&mut self, name: &'a Name) {
        let index = self.names.iter().position(|&known| known == name);
        self.bits.fixed(index.is_some().into(), 1);
        if let Some(index) = index {
            return self.bits.golomb(index as u32, NAME_INDEX_ORDER);
        }
        self.bits.text(name.as_str(), NAME_LENGTH_BITS);
        self.names.push(name);
    }
}

/// Bits after the series are left for a later release.
pub(super) fn read(setup: Setup, bytes: &[u8]) -> Result<Table, TableError> {
    Reader { bits: BitReader::new(bytes), setup, names: Vec::new() }.table().ok_or(TableError::Impossible)
}

struct Reader<'a> {
    bits: BitReader<'a>,
    setup: Setup,
    names: Vec<Name>,
}

impl Reader<'_> {
    fn table(&mut self) -> Option<Table> {
        let standings = self.standings(Standings::MAX_RACERS)?;
        let round = self.number()?.checked_add(1)?;
        let (mut recent, mut earlier) = (Vec::new(), Vec::new());
        for _ in 0..Series::recent_rounds(round) {
            recent.push(self.standings(Series::MAX_TIED)?);
        }
        for _ in 0..self.count(Series::MAX_EARLIER_NAMES)? {
            earlier.push(Wins { name: self.name()?, rounds: self.number()? });
        }
        Some(Table { standings, series: Series::new(round, recent, earlier) })
    }

    fn standings(&mut self, most: usize) -> Option<Standings> {
        (0..self.count(most)?).map(|_| self.racer()).collect()
    }

    fn racer(&mut self) -> Option<Racer> {
        Some(Racer {
            id: RacerId(self.bits.fixed(32)?),
            name: self.name()?,
            renames: self.number()?,
            finished: self.bits.fixed(32)?,
            score: score::read(&mut self.bits, self.setup)?,
        })
    }

    fn name(&mut self) -> Option<Name> {
        if self.bits.fixed(1)? == 1 {
            return self.names.get(self.bits.golomb(NAME_INDEX_ORDER)? as usize).cloned();
        }
        let name = Name::new(&self.bits.text(NAME_LENGTH_BITS)?);
        self.names.push(name.clone());
        Some(name)
    }

    fn number(&mut self) -> Option<u16> {
        self.bits.golomb(0)?.try_into().ok()
    }

    fn count(&mut self, most: usize) -> Option<usize> {
        self.number().map(usize::from).filter(|&count| count <= most)
    }
}

/// Why a link's table cannot be used. Its board is still right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableError {
    /// It ends too soon.
    CutShort,
    /// It does not fit its checksum.
    Changed,
    /// It fits its checksum, but holds what no race on this board gives.
    Impossible,
}

impl fmt::Display for TableError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::CutShort => "it is cut short",
            Self::Changed => "a character in it was changed",
            Self::Impossible => "it has an impossible result",
        })
    }
}

impl std::error::Error for TableError {}
