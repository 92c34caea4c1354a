//! The random choices of a deal. `rand`'s own shuffles and ranges have changed between versions,
//! so only the raw ChaCha words are used.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Board;
use crate::grid::Cell;

const GENERATOR_VERSION: u8 = 1;

pub(super) struct Shuffle {
    random: ChaCha8Rng,
    /// The cells that may hold a mine. Each draw leaves the mines at the front.
    cells: Vec<Cell>,
    /// How many cells at the front are mines in every draw.
    forced: usize,
    mines: usize,
}

impl Shuffle {
    pub fn new(board: Board, first: Cell) -> Self {
        let (size, mines) = (board.setup.size(), board.setup.mines());
        let mut cells = Vec::with_capacity(size.area());
        size.cells().filter(|&cell| cell.distance(first) > 1).for_each(|cell| cells.push(cell));
        let mut forced = 0;
        if mines > cells.len() {
            forced = cells.len();
            cells.extend(size.neighbours(first));
        }
        Self { random: ChaCha8Rng::from_seed(seed(board, first)), cells, forced, mines }
    }

    /// A partial Fisher-Yates shuffle, which is uniform whatever order it starts from.
    pub fn next_mines(&mut self) -> &[Cell] {
        for place in self.forced..self.mines {
            let pick = place + self.below(self.cells.len() - place);
            self.cells.swap(place, pick);
        }
        &self.cells[..self.mines]
    }

    /// An unbiased number under `bound`, by Lemire's method.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.random.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }
}

fn seed(board: Board, first: Cell) -> [u8; 32] {
    let size = board.setup.size();
    let [mines_low, mines_high] = (board.setup.mines() as u16).to_le_bytes();
    let mut seed = [0; 32];
    seed[..8].copy_from_slice(&board.code.bits().to_le_bytes());
    seed[8..16].copy_from_slice(&[
        GENERATOR_VERSION,
        board.kind as u8,
        size.width(),
        size.height(),
        mines_low,
        mines_high,
        first.column,
        first.row,
    ]);
    seed
}
