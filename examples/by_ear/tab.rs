//! The page without a browser, on a daily.

use std::collections::VecDeque;

use minesweeper::app::environment::Environment;
use minesweeper::app::id::Id;
use minesweeper::app::jobs::WorkerCommand;
use minesweeper::app::model::{Command, Intent, Model};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::page::Page;
use minesweeper::app::settings::{Setting, SettingsIntent, Switch};
use minesweeper::app::text::words;
use minesweeper::app::translation::Translation;
use minesweeper::daily::Day;
use minesweeper::deal::Code;
use minesweeper::tutor;

pub struct Tab {
    pub page: Page,
    environment: Environment,
    presses: usize,
    words: usize,
}

impl Tab {
    pub fn on(today: Day, is_brief: bool) -> Self {
        let (fresh_code, fresh_id) = (Code::new(0), Id(1));
        let environment =
            Environment { now: 0, wall: 0, today, fresh_code, fresh_id, device: Default::default() };
        let page = Page::new(Model::new(String::new(), Translation::default(), environment));
        let mut tab = Self { page, environment, presses: 0, words: 0 };
        tab.send(Intent::Opened(Default::default()));
        tab.send(SettingsIntent::Set(Setting::Switch(Switch::BriefSpeech, is_brief)));
        tab.send(OpeningIntent::Daily);
        tab
    }

    pub fn send(&mut self, intent: impl Into<Intent>) {
        let mut intents = VecDeque::from([intent.into()]);
        while let Some(intent) = intents.pop_front() {
            let response = self.page.apply(intent, self.environment);
            intents.extend(response.commands.iter().filter_map(|command| match command {
                Command::Worker(WorkerCommand::Work(job)) => Some(Intent::Answered(tutor::serve(job))),
                _ => None,
            }));
        }
    }

    /// An answer that follows a dialog waits for the reader to find the live region.
    pub fn wait_a_second(&mut self) {
        self.environment.now += 1000;
        self.send(Intent::Tick);
    }

    /// What a reader says as focus comes to the cursor's cell.
    pub fn cell_name(&self) -> String {
        let board = self.page.view().board;
        let view = board.cells[board.size.index(board.cursor)];
        let place = board.style.names_places.then_some(board.cursor);
        words::face(view.face) + &words::cell_details(view, place).unwrap_or_default()
    }

    /// Counts one key or gesture with all that was heard after it, and gives that back in lower case.
    pub fn count(&mut self, heard: &str) -> String {
        (self.presses, self.words) = (self.presses + 1, self.words + heard.split_whitespace().count());
        assert!(!heard.contains("You lost") && self.presses < 2000, "{heard}");
        heard.to_lowercase()
    }

    pub fn figures(&self) -> [usize; 2] {
        [self.presses, self.words]
    }
}
