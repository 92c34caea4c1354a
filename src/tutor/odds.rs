//! Each hidden cell's chance of a mine.

use serde::{Deserialize, Serialize};

use super::marks::Chance;
use crate::solver::{self, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    /// In reading order, with `None` for an open cell.
    pub chances: Vec<Option<Chance>>,
    pub is_exact: bool,
}

/// A position that no layout fits has no odds at all.
pub(super) fn odds(position: &Position) -> Odds {
    let counted = solver::probabilities(position).ok();
    let is_exact = counted.as_ref().is_some_and(|counted| counted.is_exact());
    let chance = |cell| Some(Chance::new(counted.as_ref()?.mine(cell)?, is_exact));
    Odds { chances: position.size().cells().map(chance).collect(), is_exact }
}
