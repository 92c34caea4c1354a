use std::cell::{RefCell, RefMut};
use std::collections::VecDeque;
use std::rc::Rc;

use fastrand::Rng;
use minesweeper::app::backup::BackupIntent;
use minesweeper::app::coach::HintRequest;
use minesweeper::app::dialogs::Dialog;
use minesweeper::app::environment;
use minesweeper::app::environment::Environment;
use minesweeper::app::gesture::Gesture;
use minesweeper::app::id::Id;
use minesweeper::app::jobs::WorkerCommand;
use minesweeper::app::journal::{Category, History};
use minesweeper::app::model::{Command, Event, Intent, LaterIntent, Model};
use minesweeper::app::opening::{OpeningIntent, Source};
use minesweeper::app::overlay::ReviewIntent;
use minesweeper::app::overlay::review::Control;
use minesweeper::app::page::Page;
use minesweeper::app::play::{PlayEvent, PlayIntent};
use minesweeper::app::race::{Ghost, Race, RaceIntent, RaceStanding};
use minesweeper::app::session::{Credit, Session};
use minesweeper::app::settings::{Setting, SettingsIntent, Switch};
use minesweeper::app::sharing::{ShareKind, SharingCommand, SharingIntent};
use minesweeper::app::sound::Cue;
use minesweeper::app::statistics::{StatisticsCommand, StatisticsIntent};
use minesweeper::app::storage::{StorageIntent, StorageNews};
use minesweeper::app::text;
use minesweeper::app::text::Notice;
use minesweeper::app::translation::Translation;
use minesweeper::app::view::View;
use minesweeper::daily::Day;
use minesweeper::deal::{Board, Code, Kind};
use minesweeper::game::{Face, Game};
use minesweeper::grid::{Cell, Level, Setup, Size};
use minesweeper::layout::Layout;
use minesweeper::link;
use minesweeper::record::Mark;
use minesweeper::tutor;

use crate::browser::Device;

pub const DAY: i64 = 86_400_000;
/// 25 December 2026.
pub const CHRISTMAS: i64 = 20_812 * DAY;
pub const BEGINNER: Category = Category { setup: Level::Beginner.setup(), kind: Kind::Ordinary, grade: None };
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
        // A test is written with plain spaces.
        let [text, part] = [$text.to_string(), $part.to_string()].map(|text| text.replace('\u{a0}', " "));
        assert!(text.contains(&part), "{text:?} does not contain {part:?}");
    }};
}

/// Asserts that the player's latest action led to an event of this pattern.
#[macro_export]
macro_rules! assert_event {
    ($player:expr, $pattern:pat $(if $guard:expr)?) => {{
        let events = $player.events.clone();
        let is_found = events.iter().any(|event| matches!(event, $pattern $(if $guard)?));
        assert!(is_found, "no {} in {events:?}", stringify!($pattern));
    }};
}

/// One tab: the model with a make-believe browser round it.
pub struct Player {
    pub page: Page,
    pub now: u64,
    /// The wall clock when the page opened.
    pub date: i64,
    pub clipboard: String,
    /// The link in the address bar.
    pub address: Option<String>,
    pub history_state: String,
    /// The hours by which the local clock is ahead.
    pub time_zone: i64,
    /// All that followed from the latest action.
    pub events: Vec<Event>,
    pub commands: Vec<Command>,
    pub cues: Vec<Cue>,
    /// The job that a slow worker holds until `finish_work`.
    pub work: Option<Vec<u8>>,
    /// A frozen tab hears nothing from the others.
    pub is_frozen: bool,
    pub presses_with: environment::Device,
    is_worker_slow: bool,
    answers: VecDeque<Intent>,
    tab: Id,
    device: Rc<RefCell<Device>>,
    random: Rng,
}

impl Drop for Player {
    fn drop(&mut self) {
        self.device().inboxes.remove(&self.tab);
    }
}

impl Player {
    pub fn new() -> Self {
        Self::seeded(1)
    }

    /// A device whose boards and ids are its own.
    pub fn seeded(seed: u64) -> Self {
        Self::unopened(Rc::default(), Rng::with_seed(seed), Code::new(seed)).opened(None)
    }

    pub fn remembering(seed: u64) -> Self {
        let mut player = Self::seeded(seed);
        player.send(StorageIntent::Remember);
        player
    }

    fn unopened(device: Rc<RefCell<Device>>, mut random: Rng, fresh_code: Code) -> Self {
        let tab = Id(random.u64(..));
        let environment = Environment {
            now: 0,
            wall: CHRISTMAS,
            today: Day::at(CHRISTMAS),
            fresh_code,
            fresh_id: tab,
            device: Default::default(),
        };
        let date = device.borrow().wall.max(CHRISTMAS);
        Self {
            page: Page::first_part(Model::new(
                "https://example.org/mines/".into(),
                Translation::default(),
                environment,
            )),
            now: 0,
            date,
            clipboard: String::new(),
            address: None,
            history_state: String::new(),
            time_zone: 0,
            events: Vec::new(),
            commands: Vec::new(),
            cues: Vec::new(),
            work: None,
            is_frozen: false,
            presses_with: Default::default(),
            is_worker_slow: false,
            answers: VecDeque::new(),
            tab,
            device,
            random,
        }
    }

    /// The database and the worker answer only once the page has opened.
    pub fn opened(mut self, previous_tab: Option<Id>) -> Self {
        self.join_later_part(previous_tab);
        self.opened_in_part()
    }

    fn join_later_part(&mut self, previous_tab: Option<Id>) {
        let stored = self.device().stored(previous_tab);
        self.page.complete();
        if let Some(stored) = stored {
            self.apply(StorageIntent::Restore(Box::new(stored)));
        }
    }

    pub fn receive_later_part(&mut self) -> &mut Self {
        self.join_later_part(None);
        self.send(LaterIntent::Arrived)
    }

    /// Opens without waiting for the later part.
    pub fn opened_in_part(mut self) -> Self {
        let link = self.address.clone();
        self.device().inboxes.insert(self.tab, Vec::new());
        if let Some(link) = link {
            self.apply(OpeningIntent::Link(link, Source::PageLoad));
        }
        self.page.has_opened();
        self.take_answers();
        self
    }

    /// Another tab on this device, which is yet to be `opened`.
    pub fn tab_at(&mut self, link: Option<&str>) -> Self {
        let mut tab = Self::unopened(self.device.clone(), self.random.fork(), Code::new(self.random.u64(..)));
        (tab.address, tab.time_zone) = (link.map(String::from), self.time_zone);
        tab
    }

    pub fn new_tab(&mut self) -> Self {
        self.tab_at(None).opened(None)
    }

    /// What a tap on a message's link does: the board comes first, and the rest of the page after it.
    pub fn tap_link(&mut self, message: &str) -> Self {
        let tab = self.tab_at(message.lines().last());
        if self.device().keys().is_remembering() {
            return tab.opened(None);
        }
        let mut tab = tab.opened_in_part();
        tab.receive_later_part();
        tab
    }

    pub fn reload(&mut self) -> &mut Self {
        let (link, history_state) = (self.address.clone(), self.history_state.clone());
        self.device().inboxes.remove(&self.tab);
        *self = self.tab_at(link.as_deref()).opened(Some(self.tab));
        self.history_state = history_state.clone();
        self.apply(RaceIntent::Recall(history_state));
        self.take_answers();
        self
    }

    /// A fresh Beginner game with its centre open.
    pub fn under_way() -> Self {
        let mut player = Self::new();
        player.open(CENTRE);
        player
    }

    pub fn visiting(link: &str) -> Self {
        let mut player =
            Self::seeded(link.bytes().fold(1, |seed, byte| seed.wrapping_mul(31) ^ u64::from(byte)));
        player.visit(link);
        player
    }

    pub fn on(board: Board, first: Cell) -> Self {
        Self::visiting(&link::to_board(board, Some(first)))
    }

    pub fn device(&self) -> RefMut<'_, Device> {
        self.device.borrow_mut()
    }

    /// No two intents on a device come in the same millisecond of its wall clock.
    pub fn environment(&mut self) -> Environment {
        let wall = (self.device().wall + 1).max(self.date + self.now as i64);
        self.device().wall = wall;
        let (fresh_code, fresh_id) = (Code::new(self.random.u64(..)), Id(self.random.u64(..)));
        Environment {
            now: self.now,
            wall,
            today: Day::at(wall + self.time_zone * DAY / 24),
            fresh_code,
            fresh_id,
            device: self.presses_with,
        }
    }

    fn apply(&mut self, intent: impl Into<Intent>) {
        let environment = self.environment();
        let response = self.page.apply(intent.into(), environment);
        self.cues.extend(response.cues);
        response.commands.iter().for_each(|command| self.run(command.clone()));
        self.events.extend(response.events);
        self.commands.extend(response.commands);
    }

    fn run(&mut self, command: Command) {
        match command {
            Command::Sharing(SharingCommand::Copy(share)) => {
                self.clipboard = text::clipboard_text(&share);
                self.answers.push_back(SharingIntent::Copied(None).into());
            }
            Command::Sharing(SharingCommand::Share(share)) => self.clipboard = text::clipboard_text(&share),
            Command::SetAddress(link) => self.address = link,
            Command::KeepInTab(text) => self.history_state = text,
            Command::Worker(WorkerCommand::Work(job)) => {
                assert_eq!(self.work.replace(job), None, "the worker has one job at a time")
            }
            Command::Worker(WorkerCommand::Cancel) => assert!(self.work.take().is_some(), "no job is out"),
            Command::Storage(command) => {
                let news = self.device().run(self.tab, command);
                self.answers.extend(news.into_iter().map(StorageIntent::News).map(Intent::from));
            }
            Command::Statistics(StatisticsCommand::Measure(file)) => {
                let reply = postcard::to_allocvec(&crate::recordings::answer(&file)).ok();
                self.answers.push_back(StatisticsIntent::Measured(reply).into());
            }
            Command::Statistics(StatisticsCommand::SaveList(category, games)) => {
                self.commands.push(text::game_list::file(category, &games).into())
            }
            Command::Focus(_)
            | Command::Download(_)
            | Command::Sharing(SharingCommand::Download(_))
            | Command::Reload
            | Command::FetchLanguage(_) => {}
        }
    }

    fn take_answers(&mut self) {
        loop {
            if let Some(job) = self.work.take_if(|_| !self.is_worker_slow) {
                self.answers.push_back(Intent::Answered(tutor::serve(&job)));
            }
            let Some(answer) = self.answers.pop_front() else { return };
            self.apply(answer);
        }
    }

    /// Hears what the other tabs have done since.
    pub fn catch_up(&mut self) -> &mut Self {
        (self.events, self.commands, self.cues) = Default::default();
        if !self.is_frozen {
            let mut news = self.device().inboxes.insert(self.tab, Vec::new()).unwrap();
            // A tab that is told of a change reads the keys as they are by then.
            for news in news.iter_mut().filter(|news| matches!(news, StorageNews::Keys(_))) {
                *news = StorageNews::Keys(self.device().keys());
            }
            self.answers.extend(news.into_iter().map(StorageIntent::News).map(Intent::from));
        }
        self.take_answers();
        self
    }

    pub fn send(&mut self, intent: impl Into<Intent>) -> &mut Self {
        self.catch_up().apply(intent);
        self.take_answers();
        self
    }

    pub fn slow_worker(&mut self) -> &mut Self {
        self.is_worker_slow = true;
        self
    }

    pub fn finish_work(&mut self) -> &mut Self {
        self.is_worker_slow = false;
        self.catch_up()
    }

    pub fn fail_work(&mut self) -> &mut Self {
        self.work.take().unwrap();
        self.is_worker_slow = false;
        self.send(Intent::Answered(None))
    }

    pub fn next_tick(&self) -> Option<u64> {
        self.page.next_tick(self.now)
    }

    /// Lets time pass, with the ticks that the page asks for.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        let end = self.catch_up().now + millis;
        while let Some(tick) = self.next_tick().filter(|&tick| tick <= end) {
            self.now = self.now.max(tick);
            self.apply(Intent::Tick);
            self.take_answers();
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

    pub fn hint(&mut self) -> &mut Self {
        self.send(Intent::Hint(HintRequest::Button))
    }

    pub fn level(&mut self, level: Level) -> &mut Self {
        self.send(PlayIntent::Deal(level.setup()))
    }

    pub fn custom(&mut self, [width, height, mines]: [usize; 3]) -> &mut Self {
        self.send(PlayIntent::Deal(Setup::new(width, height, mines).unwrap()))
    }

    pub fn visit(&mut self, link: &str) -> &mut Self {
        self.send(OpeningIntent::Link(link.into(), Source::AddressBar))
    }

    pub fn switch(&mut self, switch: Switch, on: bool) -> &mut Self {
        self.send(SettingsIntent::Set(Setting::Switch(switch, on)))
    }

    pub fn review(&mut self, control: Control) -> &mut Self {
        self.send(ReviewIntent::Control(control))
    }

    pub fn take_offer(&mut self) -> &mut Self {
        self.send(self.notice().offer.unwrap().intent())
    }

    pub fn import(&mut self, text: &str) -> &mut Self {
        self.send(BackupIntent::FileChecked(Ok(minesweeper::app::backup::check(text.as_bytes()).unwrap())));
        while self.next_tick() == Some(self.now) {
            self.apply(Intent::Tick);
            self.take_answers();
        }
        self
    }

    pub fn downloaded(&self) -> Vec<u8> {
        let file = self.commands.iter().find_map(|command| match command {
            Command::Download(file) | Command::Sharing(SharingCommand::Download(file)) => {
                Some(file.bytes.clone())
            }
            _ => None,
        });
        file.unwrap()
    }

    pub fn export(&mut self) -> String {
        String::from_utf8(self.send(BackupIntent::Export).downloaded()).unwrap()
    }

    pub fn copy(&mut self, kind: ShareKind) -> String {
        self.send(SharingIntent::Copy(kind)).clipboard.clone()
    }

    pub fn result_link(&mut self) -> String {
        self.copy(ShareKind::Result).lines().last().unwrap().into()
    }

    pub fn model(&self) -> &Model {
        self.page.model()
    }

    pub fn view(&self) -> View {
        self.page.view()
    }

    pub fn race(&self) -> Option<&Race> {
        self.model().racing.of(self.session())
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.race()?.ghost()
    }

    pub fn session(&self) -> &Session {
        self.model().play.session()
    }

    /// The cells on show.
    pub fn game(&self) -> &Game {
        self.model().board().0
    }

    pub fn board(&self) -> Board {
        self.session().board()
    }

    pub fn cursor(&self) -> Cell {
        self.view().board.cursor
    }

    pub fn marks(&self) -> Vec<Mark> {
        self.session().record().marks.iter().collect()
    }

    pub fn has_last_game(&self) -> bool {
        self.view().last_game.is_some()
    }

    pub fn clock(&self) -> Option<u32> {
        self.model().clock_millis(self.now)
    }

    pub fn standing(&self) -> RaceStanding {
        self.view().race.unwrap().standing
    }

    /// The names in the standings, from first to last. The player's has a star.
    pub fn table(&self) -> Vec<String> {
        let rows = self.standing().ranking.rows.into_iter();
        rows.map(|row| format!("{}{}", row.name, if row.is_player { "*" } else { "" })).collect()
    }

    /// The totals of the match or the week, as "Ann 2".
    pub fn totals(&self) -> Vec<String> {
        let rows = self.standing().ranking.totals.into_iter();
        rows.map(|row| format!("{} {}", row.total.name, row.total.sum)).collect()
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.model().dialogs.current()
    }

    pub fn name(&mut self, name: &str) -> &mut Self {
        self.send(SettingsIntent::SetName(name.into()))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(RaceIntent::Paste(text.into()))
    }

    pub fn best_time(&self) -> Option<u32> {
        self.view().best_times.get(Category::of(self.board(), self.session().grade))
    }

    /// What the win that the latest action brought did for the best times.
    pub fn credit(&self) -> Credit {
        let credit = |event: &Event| {
            if let Event::Play(PlayEvent::Won { credit, .. }) = *event { Some(credit) } else { None }
        };
        self.events.iter().find_map(credit).unwrap()
    }

    pub fn history(&self) -> History {
        self.model().journal.history(Category::of(self.board(), self.session().grade))
    }

    /// Wins, losses, abandoned games and the streak.
    pub fn counts(&self) -> [u64; 4] {
        let history = self.history();
        [history.wins, history.losses, history.abandoned, history.streak]
    }

    pub fn notice(&self) -> Notice {
        self.view().notice
    }

    pub fn spoken(&self) -> String {
        self.view().spoken.trim_end().into()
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

    pub fn begin(&mut self) -> &mut Self {
        self.send(PlayIntent::NewGame).open(CENTRE)
    }

    pub fn win_in(&mut self, millis: u64) -> &mut Self {
        self.begin().wait(millis).win()
    }

    /// Wins with this long before each press.
    pub fn win_at_pace(&mut self, millis: u64) -> &mut Self {
        while !self.game().state().is_over() {
            self.wait(millis).open_safe();
        }
        self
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
