//! The rules of play. A [`Game`] is given its layout and knows nothing of time.

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Setup, Size};
use crate::layout::Layout;
use crate::solver::Position;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// Not yet opened.
    Hidden,
    /// Flagged by the player, or by the win.
    Flag,
    /// Open, with this many mines around it.
    Open(u8),
    /// A mine shown by the loss.
    Mine,
    /// A mine that the player opened.
    Exploded,
    /// A flag that the loss showed to be on a safe cell.
    WrongFlag,
}

impl Face {
    /// Whether this is a blank or a number.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// No cell is open.
    Ready,
    /// Under way.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine was opened.
    Lost,
}

impl State {
    /// Whether the game is won or lost.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// What a player can do to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Opens a hidden cell, or chords on an open one.
    Open(Cell),
    /// Puts a flag on a hidden cell, or takes it off.
    Flag(Cell),
}

impl Move {
    /// The cell that was pressed.
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Flag(cell)) = self;
        cell
    }
}

/// What a move did.
///
/// ```
/// use minesweeper::game::{Game, Move, Outcome, Refusal};
/// use minesweeper::grid::{Cell, Level};
///
/// let mut game = Game::new(Level::Beginner.setup());
/// assert_eq!(game.play(Move::Flag(Cell::new(0, 0))), Outcome::Flagged);
/// assert_eq!(game.play(Move::Flag(Cell::new(9, 0))), Outcome::Refused(Refusal::OffBoard));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A hidden cell was opened: these cells, with its flood. A mine is among them on a loss.
    Opened(Vec<Cell>),
    /// A chord opened these cells, with their floods.
    Chorded(Vec<Cell>),
    /// A flag went on.
    Flagged,
    /// A flag came off.
    Unflagged,
    /// Nothing changed.
    Refused(Refusal),
}

impl Outcome {
    /// Whether any cell changed.
    pub fn changed(&self) -> bool {
        !matches!(self, Self::Refused(_))
    }

    /// The cells that were opened.
    pub fn opened(&self) -> &[Cell] {
        match self {
            Self::Opened(cells) | Self::Chorded(cells) => cells,
            Self::Flagged | Self::Unflagged | Self::Refused(_) => &[],
        }
    }
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The cell to open has a flag.
    Flagged,
    /// The cell to flag is open.
    AlreadyOpen,
    /// A chord needs exactly as many flags as its number.
    FlagCount {
        /// The number.
        needs: u8,
        /// The flags around it.
        has: u8,
    },
    /// The chord has no hidden neighbour left.
    NothingToOpen,
    /// The game is won or lost.
    Over,
    /// The cell is not on the board.
    OffBoard,
    /// No cell opens before [`Game::lay`].
    NoLayout,
}

/// One game's cells.
///
/// ```
/// use minesweeper::game::{Face, Game, Move, State};
/// use minesweeper::grid::{Cell, Setup};
/// use minesweeper::layout::Layout;
///
/// let (setup, mine) = (Setup::new(5, 5, 1)?, Cell::new(0, 0));
/// let mut game = Game::new(setup);
/// game.lay(Layout::new(setup.size(), [mine]));
/// game.play(Move::Open(Cell::new(1, 1)));
/// assert_eq!((game.face(Cell::new(1, 1)), game.state()), (Face::Open(1), State::Playing));
///
/// // A blank opens its neighbours, and here that clears the board.
/// game.play(Move::Open(Cell::new(4, 4)));
/// assert_eq!((game.face(mine), game.state()), (Face::Flag, State::Won));
/// # Ok::<(), minesweeper::grid::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    layout: Option<Layout>,
    faces: Vec<Face>,
    state: State,
}

impl Game {
    /// A board with no mines yet. It takes flags, and needs [`Game::lay`] before a cell opens.
    pub fn new(setup: Setup) -> Self {
        let faces = vec![Face::Hidden; setup.size().area()];
        Self { setup, layout: None, faces, state: State::Ready }
    }

    /// A game under way on `layout`, whose cells show what `face` gives. `None` where that is no playable board.
    pub(crate) fn showing(layout: &Layout, face: &dyn Fn(Cell) -> Face) -> Option<Self> {
        let faces = layout.size().cells().map(face).collect();
        Some(Self { setup: layout.setup()?, layout: Some(layout.clone()), faces, state: State::Playing })
    }

    /// Gives the game its mines.
    ///
    /// # Panics
    /// If a cell is already open, or the layout has another size or mine count.
    pub fn lay(&mut self, layout: Layout) {
        let fits = layout.size() == self.size() && layout.mine_count() == self.setup.mines();
        assert!(fits && self.state == State::Ready, "the layout does not fit this game");
        self.layout = Some(layout);
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.setup.size()
    }

    /// The mines, once laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// How far the game has come.
    pub fn state(&self) -> State {
        self.state
    }

    /// What every cell shows, in reading order.
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    /// What `cell` shows.
    ///
    /// # Panics
    /// If `cell` is not on the board.
    pub fn face(&self, cell: Cell) -> Face {
        assert!(self.size().contains(cell), "the cell is not on the board");
        self.faces[self.size().index(cell)]
    }

    /// What the player can see, without the flags. A mine is a hidden cell here, even once shown.
    pub fn position(&self) -> Position {
        Position::new(self.size(), self.setup.mines(), |cell| match self.face(cell) {
            Face::Open(number) => Some(number),
            _ => None,
        })
    }

    /// Mines less flags, which can go below zero.
    pub fn mines_left(&self) -> i32 {
        let flags = self.faces.iter().filter(|face| matches!(face, Face::Flag | Face::WrongFlag));
        self.setup.mines() as i32 - flags.count() as i32
    }

    /// How many safe cells are open.
    pub fn opened(&self) -> usize {
        self.faces.iter().filter(|face| face.is_open()).count()
    }

    /// How many safe cells are still to open.
    pub fn to_go(&self) -> usize {
        self.setup.safe_cells() - self.opened()
    }

    /// The neighbours of `cell` that show `face`, in reading order.
    pub(crate) fn around(&self, cell: Cell, face: Face) -> Vec<Cell> {
        self.size().neighbours(cell).filter(|&near| self.face(near) == face).collect()
    }

    pub(crate) fn would_chord(&self, action: Move) -> bool {
        matches!(action, Move::Open(cell) if self.size().contains(cell) && self.face(cell).is_open())
    }

    /// Makes a move and says what it did.
    pub fn play(&mut self, action: Move) -> Outcome {
        let cell = action.cell();
        if !self.size().contains(cell) {
            return Outcome::Refused(Refusal::OffBoard);
        }
        if self.state.is_over() {
            return Outcome::Refused(Refusal::Over);
        }
        let index = self.size().index(cell);
        match (action, self.faces[index]) {
            (Move::Flag(_), Face::Hidden) => {
                self.faces[index] = Face::Flag;
                Outcome::Flagged
            }
            (Move::Flag(_), Face::Flag) => {
                self.faces[index] = Face::Hidden;
                Outcome::Unflagged
            }
            (Move::Flag(_), _) => Outcome::Refused(Refusal::AlreadyOpen),
            (Move::Open(_), Face::Hidden) => {
                self.open(vec![cell]).map_or_else(Outcome::Refused, Outcome::Opened)
            }
            (Move::Open(_), Face::Open(needs)) => {
                self.chord(cell, needs).map_or_else(Outcome::Refused, Outcome::Chorded)
            }
            (Move::Open(_), _) => Outcome::Refused(Refusal::Flagged),
        }
    }

    fn chord(&mut self, cell: Cell, needs: u8) -> Result<Vec<Cell>, Refusal> {
        let hidden = self.around(cell, Face::Hidden);
        let has = self.around(cell, Face::Flag).len() as u8;
        if has != needs {
            Err(Refusal::FlagCount { needs, has })
        } else if hidden.is_empty() {
            Err(Refusal::NothingToOpen)
        } else {
            self.open(hidden)
        }
    }

    /// Opens hidden cells and floods outward from the blanks, then settles a win or a loss.
    fn open(&mut self, mut cells: Vec<Cell>) -> Result<Vec<Cell>, Refusal> {
        let layout = self.layout.as_ref().ok_or(Refusal::NoLayout)?;
        let size = layout.size();
        let reveal =
            |cell| if layout.is_mine(cell) { Face::Exploded } else { Face::Open(layout.number(cell)) };
        for &cell in &cells {
            self.faces[size.index(cell)] = reveal(cell);
        }
        let mut flooded = 0;
        while let Some(&cell) = cells.get(flooded) {
            flooded += 1;
            if self.faces[size.index(cell)] != Face::Open(0) {
                continue;
            }
            for near in size.neighbours(cell) {
                if self.faces[size.index(near)] == Face::Hidden {
                    self.faces[size.index(near)] = reveal(near);
                    cells.push(near);
                }
            }
        }
        self.state = if cells.iter().any(|&cell| layout.is_mine(cell)) {
            State::Lost
        } else if self.to_go() == 0 {
            State::Won
        } else {
            State::Playing
        };
        if self.state.is_over() {
            for (cell, face) in size.cells().zip(&mut self.faces) {
                *face = final_face(*face, layout.is_mine(cell), self.state);
            }
        }
        Ok(cells)
    }
}

fn final_face(face: Face, is_mine: bool, state: State) -> Face {
    match (face, is_mine, state) {
        (Face::Hidden, true, State::Won) => Face::Flag,
        (Face::Hidden, true, _) => Face::Mine,
        (Face::Flag, false, _) => Face::WrongFlag,
        _ => face,
    }
}
