//! Which named pattern a step of reasoning is.

use serde::{Deserialize, Serialize};

use crate::grid::Cell;
use crate::solver::analysis::Analysis;
use crate::solver::knowledge::{Deduction, Knowledge, Rule};
use crate::solver::{Budget, Position};

/// The patterns that have a lesson, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Pattern {
    Corner,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reduction,
    MineCount,
    Suppose,
    Guess,
}

impl Pattern {
    /// In the order of the course, which a new lesson joins at the end.
    pub const ALL: [Self; 9] = [
        Self::Corner,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduction,
        Self::MineCount,
        Self::Guess,
        Self::Suppose,
    ];
}

/// Players count the mines that are left when few cells are, and this many mines bound that.
const COUNT_REACH: i32 = 12;
/// The work for all of those counts together.
const COUNT_WORK: u64 = 1_000_000;

pub(super) fn of(position: &Position, deduction: Deduction) -> Option<Pattern> {
    Some(with_numbers(position, deduction)?.0)
}

/// The pattern, and the numbers that make it up.
pub(super) fn with_numbers(position: &Position, deduction: Deduction) -> Option<(Pattern, Vec<Cell>)> {
    let Rule::Pair { heavy, light, unproved, .. } = deduction.rule else {
        return is_corner(position, deduction).then(|| (Pattern::Corner, vec![deduction.clue]));
    };
    let are_side_by_side = heavy.row.abs_diff(light.row) + heavy.column.abs_diff(light.column) == 1;
    let needs = (unproved + deduction.mines().count() as u8, unproved);
    let pattern = match needs {
        _ if !are_side_by_side => return None,
        (1 | 2, 1) if (position.number(heavy)?, position.number(light)?) != needs => Pattern::Reduction,
        (1, 1) => Pattern::OneOne,
        (2, 1) => return along_wall(position, light, heavy).or(Some((Pattern::OneTwo, vec![heavy, light]))),
        _ => return None,
    };
    Some((pattern, vec![heavy, light]))
}

pub(super) fn hidden_round(position: &Position, cell: Cell) -> Vec<Cell> {
    position.size().neighbours(cell).filter(|&near| position.number(near).is_none()).collect()
}

fn is_corner(position: &Position, deduction: Deduction) -> bool {
    deduction.mines().count() == 1 && has_only_a_corner(position, deduction.clue)
}

/// Whether `mine` is the only hidden neighbour of a number that touches it at a corner.
pub(super) fn is_corner_mine(position: &Position, mine: Cell) -> bool {
    position
        .size()
        .neighbours(mine)
        .any(|near| position.number(near).is_some() && has_only_a_corner(position, near))
}

fn has_only_a_corner(position: &Position, clue: Cell) -> bool {
    matches!(hidden_round(position, clue)[..], [mine] if mine.row != clue.row && mine.column != clue.column)
}

/// 1-2-1 or 1-2-2-1, where the line from `one` through `two` is such a row beside a straight wall.
fn along_wall(position: &Position, one: Cell, two: Cell) -> Option<(Pattern, Vec<Cell>)> {
    let (columns, rows) = (two.column as i8 - one.column as i8, two.row as i8 - one.row as i8);
    let line: Vec<Cell> =
        (0..4).map_while(|steps| position.size().offset(one, columns * steps, rows * steps)).collect();
    let numbers: Vec<u8> = line.iter().map_while(|&cell| position.number(cell)).collect();
    let (pattern, length) = match numbers[..] {
        [1, 2, 1, ..] => (Pattern::OneTwoOne, 3),
        [1, 2, 2, 1] => (Pattern::OneTwoTwoOne, 4),
        _ => return None,
    };
    let side = |cell: Cell| if rows == 0 { cell.row } else { cell.column };
    let mut wall = line[1..length - 1].iter().flat_map(|&two| hidden_round(position, two)).map(side);
    let first = wall.next()?;
    wall.all(|side| side == first).then(|| (pattern, line[..length].to_vec()))
}

/// Whether the numbers would leave `cell` in doubt on a board with some other count of mines.
pub(super) fn rests_on_mine_count(position: &Position, cell: Cell) -> bool {
    let mut budget = Budget::new(COUNT_WORK);
    let mut chance_with = |more: i32| {
        let mut known = Knowledge::new(position);
        known.mines_left += more;
        Some(Analysis::new(known, &mut budget).ok().filter(|analysis| analysis.exact)?.chance(cell))
    };
    let Some(proved) = chance_with(0) else { return false };
    (1..=COUNT_REACH).flat_map(|more| [more, -more]).filter_map(chance_with).any(|chance| chance != proved)
}
