use std::cell::RefCell;
use std::rc::Rc;

use fastrand::Rng;
use minesweeper::app::custom::CustomForm;
use minesweeper::app::intent::{Asker, Effect, Gesture, Intent, StoredTexts, World};
use minesweeper::app::job;
use minesweeper::app::model::Model;
use minesweeper::app::review::Control;
use minesweeper::app::settings::{Setting, Switch};
use minesweeper::deal::{Board, Code, Kind};
use minesweeper::game::{Face, Game};
use minesweeper::grid::{Cell, Level, Setup, Size};
use minesweeper::layout::Layout;
use minesweeper::link;

pub const CENTRE: Cell = Cell::new(4, 4);

/// ```text
/// *...*....
/// ..*.211*.
/// ...*10111
/// ..*210000
/// ..2100000
/// **1001110
/// ..1001*10
/// ..1001110
/// .*1000000
/// ```
pub const SAMPLE: &str = "f1b-00000002-018N2";

pub fn at(column: u8, row: u8) -> Cell {
    Cell::new(column, row)
}

pub fn layout_of(rows: &[impl AsRef<str>]) -> Layout {
    let size = Size::new(rows[0].as_ref().len(), rows.len()).unwrap();
    let is_mine = |cell: &Cell| rows[cell.row as usize].as_ref().as_bytes()[cell.column as usize] == b'*';
    Layout::new(size, size.cells().filter(is_mine))
}

pub fn game_on(layout: &Layout) -> Game {
    let size = layout.size();
    let mut game =
        Game::new(Setup::new(size.width().into(), size.height().into(), layout.mine_count()).unwrap());
    game.lay(layout.clone());
    game
}

/// The faces as text: `.` hidden, `F` flag, `*` mine, `!` exploded, `X` wrong flag.
pub fn picture(game: &Game) -> Vec<String> {
    let symbol = |face: &Face| match *face {
        Face::Hidden => '.',
        Face::Flag => 'F',
        Face::Open(number) => (b'0' + number) as char,
        Face::Mine => '*',
        Face::Exploded => '!',
        Face::WrongFlag => 'X',
    };
    game.faces().chunks(game.size().width().into()).map(|row| row.iter().map(symbol).collect()).collect()
}

pub fn board(setup: Setup, code: u64) -> Board {
    Board { setup, kind: Kind::Ordinary, code: Code::new(code) }
}

pub fn any_cell(random: &mut Rng, size: Size) -> Cell {
    at(random.u8(..size.width()), random.u8(..size.height()))
}

/// A level or a custom size of any density, with a first cell.
pub fn any_board(random: &mut Rng) -> (Board, Cell) {
    let (width, height) = (random.usize(5..=50), random.usize(5..=50));
    let most = (width * height - 1).min(999);
    let setup = match random.usize(..5) {
        level @ 0..3 => Level::ALL[level].setup(),
        3 => Setup::new(width, height, random.usize(1..=most / 5)).unwrap(),
        _ => Setup::new(width, height, random.usize(1..=most)).unwrap(),
    };
    (board(setup, random.u64(..)), any_cell(random, setup.size()))
}

pub fn json_lines(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn rows_in(item: &serde_json::Value) -> Vec<String> {
    serde_json::from_value(item["rows"].clone()).unwrap()
}

#[macro_export]
macro_rules! assert_has {
    ($text:expr, $part:expr) => {{
        let (text, part) = ($text.to_string(), $part.to_string());
        assert!(text.contains(&part), "{text:?} does not contain {part:?}");
    }};
}

/// The storage that a browser's tabs share.
#[derive(Clone, Default)]
pub struct Device {
    pub texts: Rc<RefCell<StoredTexts>>,
    pub is_full: bool,
    pub is_blocked: bool,
}

/// The model with a make-believe browser round it.
pub struct Player {
    pub model: Model,
    pub now: u64,
    /// The wall clock when the page opened.
    pub date: i64,
    pub clipboard: String,
    pub effects: Vec<Effect>,
    /// Jobs wait here for `finish_work`, where the worker is slow.
    pub slow_work: Option<Vec<Vec<u8>>>,
    pub device: Device,
    random: Rng,
}

impl Player {
    pub fn new() -> Self {
        Self::at_address("https://example.org/mines/")
    }

    pub fn at_address(address: &str) -> Self {
        let model = Model::new(address.into(), World { now: 0, wall: 0, fresh_code: Code::new(1) });
        Self {
            model,
            now: 0,
            date: 0,
            clipboard: String::new(),
            effects: Vec::new(),
            slow_work: None,
            device: Device::default(),
            random: Rng::with_seed(1),
        }
    }

    /// A fresh Beginner game with its centre open.
    pub fn under_way() -> Self {
        let mut player = Self::new();
        player.open(CENTRE);
        player
    }

    pub fn on(board: Board, first: Cell) -> Self {
        let mut player = Self::new();
        player.visit(&link::to_board(board, Some(first)));
        player
    }

    pub fn world(&mut self) -> World {
        World { now: self.now, wall: self.date + self.now as i64, fresh_code: Code::new(self.random.u64(..)) }
    }

    pub fn send(&mut self, intent: Intent) -> &mut Self {
        let world = self.world();
        let effects = self.model.apply(intent, world);
        for effect in effects.clone() {
            match effect {
                Effect::Copy(text) => {
                    self.clipboard = text;
                    self.send(Intent::Copied(true));
                }
                Effect::Work(request) => match &mut self.slow_work {
                    Some(jobs) => jobs.push(request),
                    None => _ = self.send(Intent::Answered(job::serve(&request).unwrap())),
                },
                Effect::ReadStorage => _ = self.read_storage(),
                Effect::WriteStorage(texts) => {
                    for (part, text) in texts.into_iter().filter(|_| !self.device.is_full) {
                        self.device.texts.borrow_mut()[part as usize] = Some(text);
                    }
                    self.send(Intent::Written(!self.device.is_full));
                }
                Effect::EraseStorage => _ = self.device.texts.take(),
                _ => {}
            }
        }
        self.effects = effects;
        self
    }

    pub fn read_storage(&mut self) -> &mut Self {
        let texts = self.device.texts.borrow().clone();
        self.send(Intent::Stored(Some(texts).filter(|_| !self.device.is_blocked)))
    }

    /// A page just opened on the same device.
    pub fn new_tab(&mut self) -> Self {
        let mut tab = Self { device: self.device.clone(), random: self.random.fork(), ..Self::new() };
        tab.read_storage();
        tab
    }

    pub fn slow_worker(&mut self) -> &mut Self {
        self.slow_work = Some(Vec::new());
        self
    }

    pub fn finish_work(&mut self) -> &mut Self {
        for request in self.slow_work.take().unwrap() {
            self.send(Intent::Answered(job::serve(&request).unwrap()));
        }
        self
    }

    pub fn hint(&mut self) -> &mut Self {
        self.send(Intent::Hint(Asker::Button))
    }

    pub fn custom(&mut self, figures: [usize; 3]) -> &mut Self {
        self.send(Intent::Custom(CustomForm(figures.map(|figure| figure.to_string()))))
    }

    /// Lets time pass, with the ticks that the model asks for.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        let end = self.now + millis;
        while let Some(tick) = self.model.next_tick().filter(|&tick| tick <= end) {
            self.now = self.now.max(tick);
            self.send(Intent::Tick);
        }
        self.now = end;
        self
    }

    pub fn open(&mut self, cell: Cell) -> &mut Self {
        self.send(Intent::Press(Gesture::Open, cell))
    }

    pub fn flag(&mut self, cell: Cell) -> &mut Self {
        self.send(Intent::Press(Gesture::Flag, cell))
    }

    pub fn visit(&mut self, link: &str) -> &mut Self {
        self.send(Intent::Address(link.into()))
    }

    pub fn switch(&mut self, switch: Switch, on: bool) -> &mut Self {
        self.send(Intent::Set(Setting::Switch(switch, on)))
    }

    pub fn game(&self) -> &Game {
        self.model.game()
    }

    fn hidden(&self, mines: bool) -> Vec<Cell> {
        let (game, layout) = (self.game(), self.game().layout().unwrap());
        game.size()
            .cells()
            .filter(|&cell| game.face(cell) == Face::Hidden && layout.is_mine(cell) == mines)
            .collect()
    }

    pub fn hidden_mine(&self) -> Cell {
        self.hidden(true)[0]
    }

    pub fn hidden_safe(&self) -> Cell {
        self.hidden(false)[0]
    }

    pub fn open_safe(&mut self) -> &mut Self {
        self.open(self.hidden_safe())
    }

    pub fn win(&mut self) -> &mut Self {
        while !self.game().state().is_over() {
            self.open_safe();
        }
        self
    }

    pub fn lose(&mut self) -> &mut Self {
        self.open(self.hidden_mine())
    }

    pub fn spoken(&self) -> &str {
        self.model.spoken().trim_end()
    }

    pub fn clock(&self) -> String {
        self.model.clock(self.now)
    }

    pub fn copy(&mut self, intent: Intent) -> String {
        self.send(intent).clipboard.clone()
    }

    pub fn visiting(link: &str) -> Self {
        let mut player = Self::new();
        player.visit(link);
        player
    }

    pub fn result_link(&mut self) -> String {
        self.copy(Intent::CopyResult).lines().last().unwrap().into()
    }

    /// Wins with this long before each press.
    pub fn win_at_pace(&mut self, millis: u64) -> &mut Self {
        while !self.game().state().is_over() {
            self.wait(millis).open_safe();
        }
        self
    }

    pub fn review(&mut self, control: Control) -> &mut Self {
        self.send(Intent::Review(control))
    }

    /// Presses of every kind, wasted ones too, until the game ends.
    pub fn play_anyhow(&mut self, random: &mut Rng) -> &mut Self {
        let daring = random.usize(..3);
        while !self.game().state().is_over() {
            let cell = any_cell(random, self.game().size());
            let is_mine = self.game().layout().is_some_and(|layout| layout.is_mine(cell));
            self.now += random.u64(..3) * random.u64(..700);
            match (random.usize(..4), self.game().face(cell)) {
                (0, _) | (_, Face::Flag) if !is_mine && daring > 0 => self.flag(cell),
                _ if is_mine && random.usize(..100) >= daring => self.flag(cell),
                (1, _) if self.game().layout().is_some() && !self.hidden(false).is_empty() => {
                    self.open_safe()
                }
                _ => self.open(cell),
            };
        }
        self
    }
}
