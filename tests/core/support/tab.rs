//! One tab: the model, with a make-believe browser round it.

use fastrand::Rng;
use minesweeper::app::environment::Environment;
use minesweeper::app::id::Id;
use minesweeper::app::jobs::WorkerCommand;
use minesweeper::app::model::{Command, Event, Intent, LaterIntent, Model, Start};
use minesweeper::app::page::Page;
use minesweeper::app::sharing::{SharingCommand, SharingIntent};
use minesweeper::app::sound::Cue;
use minesweeper::app::statistics::{StatisticsCommand, StatisticsIntent};
use minesweeper::app::storage::{StorageCommand, StorageIntent, StorageNews};
use minesweeper::app::translation::Translation;
use minesweeper::app::{environment, text};
use minesweeper::daily::Day;
use minesweeper::deal::{Board, Code};
use minesweeper::grid::Cell;
use minesweeper::{link, tutor};
use std::cell::{RefCell, RefMut};
use std::collections::VecDeque;
use std::rc::Rc;

use super::device::Device;
use super::{CENTRE, CHRISTMAS, DAY};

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
    pub decimal_mark: text::game_list::DecimalMark,
    pub presses_with: environment::Device,
    /// The tab that this one was before a reload.
    previous_tab: Option<Id>,
    /// What a slow database has yet to answer.
    late_answers: Option<Vec<Intent>>,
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
            decimal_mark: Default::default(),
            presses_with: Default::default(),
            previous_tab: None,
            late_answers: None,
            is_worker_slow: false,
            answers: VecDeque::new(),
            tab,
            device,
            random,
        }
    }

    /// Opens with both parts of the page.
    pub fn opened(mut self, previous_tab: Option<Id>) -> Self {
        self.previous_tab = previous_tab;
        self.page.complete();
        self.opened_in_part()
    }

    pub fn receive_later_part(&mut self) -> &mut Self {
        self.page.complete();
        self.send(LaterIntent::Arrived)
    }

    /// Opens without waiting for the later part.
    pub fn opened_in_part(mut self) -> Self {
        let (link, tab_memory, keys) =
            (self.address.clone(), self.history_state.clone(), self.device().keys());
        self.device().inboxes.insert(self.tab, Vec::new());
        let start = Start { link, tab_memory, keys };
        // A first visit with no link deals nothing, so it leaves a seed's boards and ids as they are.
        let unused = (start == Start::default()).then(|| self.random.clone());
        self.apply(start);
        self.random = unused.unwrap_or_else(|| self.random.clone());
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
        self.device().inboxes.remove(&self.tab);
        let mut tab = self.tab_at(self.address.clone().as_deref());
        tab.history_state = self.history_state.clone();
        *self = tab.opened(Some(self.tab));
        self
    }

    /// A reload after which only the first part has come.
    pub fn reload_in_part(&mut self) -> &mut Self {
        self.device().inboxes.remove(&self.tab);
        let mut tab = self.tab_at(self.address.clone().as_deref());
        (tab.history_state, tab.previous_tab) = (self.history_state.clone(), Some(self.tab));
        tab.is_worker_slow = self.is_worker_slow;
        *self = tab.opened_in_part();
        self
    }

    pub fn slow_database(&mut self) -> &mut Self {
        self.late_answers.get_or_insert_default();
        self
    }

    pub fn finish_database(&mut self) -> &mut Self {
        self.answers.extend(self.late_answers.take().unwrap_or_default());
        self.catch_up()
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

    pub(super) fn apply(&mut self, intent: impl Into<Intent>) {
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
                let news: Vec<Intent> = if command == StorageCommand::ReadTabs {
                    vec![
                        StorageIntent::Restore(Box::new(self.device().stored(self.tab, self.previous_tab)))
                            .into(),
                    ]
                } else {
                    self.device()
                        .run(self.tab, command)
                        .into_iter()
                        .map(|it| StorageIntent::News(it).into())
                        .collect()
                };
                match &mut self.late_answers {
                    Some(late) => late.extend(news),
                    None => self.answers.extend(news),
                }
            }
            Command::Statistics(StatisticsCommand::Measure(file)) => {
                let reply = postcard::to_allocvec(&crate::recordings::answer(&file)).ok();
                self.answers.push_back(StatisticsIntent::Measured(reply).into());
            }
            Command::Statistics(StatisticsCommand::SaveList(category, games)) => {
                self.commands.push(text::game_list::file(category, &games, self.decimal_mark).into())
            }
            Command::Focus(_)
            | Command::Download(_)
            | Command::Sharing(SharingCommand::Download(_))
            | Command::Reload
            | Command::FetchLanguage(_) => {}
        }
    }

    pub(super) fn take_answers(&mut self) {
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
}
