//! From a replay's button events to our presses, by the classic rules of the mouse: the left button opens as it
//! comes up, the right one flags as it goes down, and the first of both to come up chords.

use minesweeper::app::files::FileFault;
use minesweeper::game::{Face, Game, Move, State};
use minesweeper::grid::{Cell, Setup};
use minesweeper::layout::Layout;
use minesweeper::link::MAX_PRESSES;
use minesweeper::record::{MAX_MILLIS, PathPoint};

#[derive(Clone, Copy)]
pub enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy)]
pub enum Action {
    Down(Button),
    Up(Button),
    /// Down if it is up, and up if it is down.
    Change(Button),
    /// Whichever of left and right is still up goes down.
    BothDown,
    /// A flag that was there before the recording began.
    EarlyFlag,
}

pub struct Mouse {
    game: Game,
    presses: Vec<(Move, u32)>,
    /// The file's time when the first cell opened.
    started: Option<u32>,
    /// The file's time at the latest event.
    now: u32,
    is_down: [bool; 3],
    /// Whether the left button is still down from a chord, and so opens nothing as it comes up.
    is_left_spent: bool,
    /// Whether the last press is the right button going down on an open cell, which may be half of a chord.
    may_begin_chord: bool,
    /// The cells with a question mark, in a game that has them.
    questions: Option<Vec<Cell>>,
}

impl Mouse {
    pub fn new(setup: Setup, layout: Layout, has_question_marks: bool) -> Self {
        let mut game = Game::new(setup);
        game.lay(layout);
        Self {
            game,
            presses: Vec::new(),
            started: None,
            now: 0,
            is_down: [false; 3],
            is_left_spent: false,
            may_begin_chord: false,
            questions: has_question_marks.then(Vec::new),
        }
    }

    pub fn state(&self) -> State {
        self.game.state()
    }

    pub fn into_presses(self) -> Vec<(Move, u32)> {
        self.presses
    }

    /// A place of the pointer at the file's time `millis`, as a point of the game's path.
    pub fn point(&self, x: u16, y: u16, millis: u32) -> PathPoint {
        PathPoint { x, y, millis: self.clock(millis), presses: self.presses.len() as u32 }
    }

    fn clock(&self, millis: u32) -> u32 {
        self.started.map_or(0, |started| millis.saturating_sub(started).min(MAX_MILLIS))
    }

    /// `cell` is the one under the pointer, if any.
    pub fn take(&mut self, action: Action, cell: Option<Cell>, millis: u32) -> Result<(), FileFault> {
        self.now = self.now.max(millis);
        let goes_up = |button| self.is_down[button as usize];
        match action {
            Action::Change(button) if goes_up(button) => self.up(button, cell),
            Action::Up(button) => self.up(button, cell),
            // A chord's second button may come up after the end, but none goes down.
            _ if self.state().is_over() => return Err(FileFault::EndsEarly),
            Action::Down(button) | Action::Change(button) => self.down(button, cell),
            Action::BothDown => [Button::Left, Button::Right].into_iter().for_each(|it| self.down(it, cell)),
            Action::EarlyFlag => cell.into_iter().for_each(|cell| self.press(Move::Flag(cell))),
        }
        match self.state() {
            State::Lost if self.game.opened() == 0 => Err(FileFault::FirstCellIsMine),
            _ if self.presses.len() > MAX_PRESSES => Err(FileFault::TooManyPresses),
            _ => Ok(()),
        }
    }

    fn down(&mut self, button: Button, cell: Option<Cell>) {
        let [left, right, _] = self.is_down;
        self.is_down[button as usize] = true;
        match (button, cell) {
            (Button::Left, _) if self.may_begin_chord => {
                self.presses.pop();
                self.may_begin_chord = false;
            }
            (Button::Right, Some(cell)) if !left && !right => {
                self.right_click(cell);
                self.may_begin_chord = self.game.face(cell).is_open();
            }
            _ => {}
        }
    }

    fn up(&mut self, button: Button, cell: Option<Cell>) {
        let ([left, right, _], was_left_spent) = (self.is_down, self.is_left_spent);
        self.is_down[button as usize] = false;
        self.may_begin_chord = false;
        let is_chord = matches!(button, Button::Middle) || left && right;
        self.is_left_spent = self.is_down[Button::Left as usize] && (was_left_spent || left && right);
        match (button, cell.filter(|_| !self.state().is_over())) {
            (_, Some(cell)) if is_chord => self.open(cell, true),
            (Button::Left, Some(cell)) if left && !was_left_spent => self.open(cell, false),
            _ => {}
        }
    }

    /// With question marks, a flag turns into one, and a further click takes that away. We keep only the flags.
    fn right_click(&mut self, cell: Cell) {
        if let Some(questions) = &mut self.questions {
            match (self.game.face(cell), questions.iter().position(|&other| other == cell)) {
                (Face::Hidden, Some(place)) => {
                    questions.swap_remove(place);
                    return;
                }
                (Face::Flag, _) => questions.push(cell),
                _ => {}
            }
        }
        self.press(Move::Flag(cell));
    }

    /// Here one press both opens and chords. There a click on a number, or a chord on a hidden cell, does
    /// nothing. Such a click stays as a wasted press, unless here it would change the board.
    fn open(&mut self, cell: Cell, is_chord: bool) {
        let does_nothing_there = is_chord != self.game.face(cell).is_open();
        if !(does_nothing_there && self.game.clone().play(Move::Open(cell)).changed()) {
            self.press(Move::Open(cell));
        }
    }

    fn press(&mut self, action: Move) {
        if !self.game.play(action).opened().is_empty() {
            self.started.get_or_insert(self.now);
        }
        self.presses.push((action, self.clock(self.now)));
    }
}
