//! Counts the keys and the spoken words that no-guess Intermediate takes, for a player who goes only by
//! what is announced: M, then F or Enter, and a hint where no number has a move.

use std::collections::VecDeque;

use minesweeper::app::environment::Environment;
use minesweeper::app::id::Id;
use minesweeper::app::jobs::WorkerCommand;
use minesweeper::app::keys::{Key, KeyUse};
use minesweeper::app::model::{Command, Intent, Model};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::page::Page;
use minesweeper::app::settings::{Setting, SettingsIntent, Switch};
use minesweeper::app::text::words;
use minesweeper::app::translation::Translation;
use minesweeper::app::view::View;
use minesweeper::daily::Day;
use minesweeper::deal::Code;
use minesweeper::tutor;

const BOARDS: usize = 100;
const FIRST_DAY: u32 = 20_812;

struct Listener {
    page: Page,
    environment: Environment,
    keys: usize,
    words: usize,
}

impl Listener {
    fn on(day: Day, is_brief: bool) -> Self {
        let environment = Environment {
            now: 0,
            wall: 0,
            today: day,
            fresh_code: Code::new(0),
            fresh_id: Id(1),
            device: Default::default(),
        };
        let page = Page::new(Model::new(String::new(), Translation::default(), environment));
        let mut listener = Self { page, environment, keys: 0, words: 0 };
        listener.page.has_opened();
        listener.send(SettingsIntent::Set(Setting::Switch(Switch::BriefSpeech, is_brief)));
        listener.send(OpeningIntent::Daily);
        listener
    }

    fn send(&mut self, intent: impl Into<Intent>) {
        let mut intents = VecDeque::from([intent.into()]);
        while let Some(intent) = intents.pop_front() {
            let response = self.page.apply(intent, self.environment);
            intents.extend(response.commands.iter().filter_map(|command| match command {
                Command::Worker(WorkerCommand::Work(job)) => Some(Intent::Answered(tutor::serve(job))),
                _ => None,
            }));
        }
    }

    /// LinkContents the answer. A reader also names each cell that focus comes to.
    fn press(&mut self, name: &str) -> String {
        let before = self.page.view().board.cursor;
        if let KeyUse::Acts(intent) = (Key { name, ..Key::default() }).on_grid(before, false) {
            self.send(intent);
        }
        let View { board, spoken, .. } = self.page.view();
        let (cursor, answer) = (board.cursor, spoken.to_lowercase());
        let view = board.cells[board.size.index(cursor)];
        let cell = words::face(view.face) + &words::cell_details(view, None).unwrap_or_default();
        self.keys += 1;
        self.words += answer.split_whitespace().count();
        self.words += if cursor == before { 0 } else { cell.split_whitespace().count() };
        answer
    }

    fn win(mut self) -> [usize; 2] {
        loop {
            let found = self.press("m");
            if found.starts_with("no ") {
                assert!((0..3).any(|_| self.press("h").contains(" safe")), "a hint names a safe cell");
            }
            let answer = self.press(if found.starts_with("flag") { "f" } else { "Enter" });
            assert!(!answer.contains("you lost") && self.keys < 2000, "{answer}");
            if answer.contains("you won") {
                return [self.keys, self.words];
            }
        }
    }
}

fn main() {
    println!("| Speech | Median keys | Median words |\n|---|---|---|");
    for (name, is_brief) in [("Full", false), ("Brief", true)] {
        let games: Vec<[usize; 2]> =
            (FIRST_DAY..).take(BOARDS).map(|day| Listener::on(Day(day), is_brief).win()).collect();
        let [keys, words] = [0, 1].map(|figure| {
            let mut counts: Vec<usize> = games.iter().map(|game| game[figure]).collect();
            *counts.select_nth_unstable(BOARDS / 2).1
        });
        println!("| {name} | {keys} | {words} |");
    }
}
