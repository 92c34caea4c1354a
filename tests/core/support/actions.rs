//! What a player does.

use fastrand::Rng;
use minesweeper::app::backup::BackupIntent;
use minesweeper::app::coach::HintRequest;
use minesweeper::app::gesture::Gesture;
use minesweeper::app::layers::ReviewIntent;
use minesweeper::app::model::{Command, Intent};
use minesweeper::app::opening::{AddressSource, OpeningIntent};
use minesweeper::app::play::PlayIntent;
use minesweeper::app::race::RaceIntent;
use minesweeper::app::review::Control;
use minesweeper::app::settings::{Setting, SettingsIntent, Switch};
use minesweeper::app::sharing::{ShareKind, SharingCommand, SharingIntent};
use minesweeper::game::Face;
use minesweeper::grid::{Cell, Level, Setup};

use super::{CENTRE, Player, any_cell};

impl Player {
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
        self.send(OpeningIntent::Link(link.into(), AddressSource::AddressBar))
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

    pub fn name(&mut self, name: &str) -> &mut Self {
        self.send(SettingsIntent::SetName(name.into()))
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(RaceIntent::Paste(text.into()))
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
