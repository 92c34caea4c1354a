//! The signals that components draw from, and the one way from an intent to them.

use std::ops::Deref;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use minesweeper::app::board_fit::{BoardFit, Room};
use minesweeper::app::clock::Instant;
use minesweeper::app::daily::Day;
use minesweeper::app::dialogs::Dialog;
use minesweeper::app::intent::Intent;
use minesweeper::app::journal::{BestTimes, Dailies};
use minesweeper::app::learn::Pattern;
use minesweeper::app::model::Model;
use minesweeper::app::race::RaceStanding;
use minesweeper::app::settings::{Settings, Switch};
use minesweeper::app::sound::cues;
use minesweeper::app::text::{Language, Messages, Notice};
use minesweeper::deal::Board;

use super::browser::database::Database;
use super::browser::worker::Program;
use super::browser::{sound, world};
use super::cells::Cells;
use super::commands;
use super::file_opener::FileOpener;
use super::focus::Focus;
use super::views::{GameView, LessonView, ResultView, ReviewView, StorageView};

/// The page's one state. It lives as long as the page, so each of the many handlers copies only a pointer.
#[derive(Clone, Copy)]
pub struct State(&'static Signals);

impl Deref for State {
    type Target = Signals;

    fn deref(&self) -> &Signals {
        self.0
    }
}

/// Each signal is set only when its value changes, so a press wakes only the components that it affects.
pub struct Signals {
    model: StoredValue<Model>,
    messages: StoredValue<Messages>,
    pub game: RwSignal<GameView>,
    pub cells: Cells,
    pub mines_left: RwSignal<i32>,
    /// The clock's time, or `None` while it is hidden.
    pub clock: RwSignal<Option<u32>>,
    pub best_times: Memo<BestTimes>,
    pub dailies: Memo<Dailies>,
    pub today: RwSignal<Day>,
    /// The board in the Last game slot.
    pub last_game: RwSignal<Option<Board>>,
    pub result: RwSignal<Option<ResultView>>,
    pub race: RwSignal<Option<RaceStanding>>,
    pub review: RwSignal<Option<ReviewView>>,
    pub lesson: RwSignal<Option<LessonView>>,
    /// The pattern that the explanation on show uses.
    pub pattern: RwSignal<Option<Pattern>>,
    pub notice: RwSignal<Notice>,
    pub spoken: RwSignal<String>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub settings: RwSignal<Settings>,
    /// The language that the catalogue has.
    pub language: RwSignal<Language>,
    /// Follow this to follow the figures that are derived from the journal.
    pub journal_edition: RwSignal<u64>,
    pub storage: RwSignal<StorageView>,
    pub is_between_games: RwSignal<bool>,
    pub works_offline: RwSignal<bool>,
    /// The fragment that the model wants in the address bar.
    pub address: RwSignal<Option<String>>,
    /// The screen's room for the board, once it is measured, and how the board is drawn in it.
    pub room: RwSignal<Option<Room>>,
    pub fit: Memo<Option<BoardFit>>,
    pub focus: Focus,
    pub files: FileOpener,
    pub(super) database: StoredValue<Option<Rc<Database>>, LocalStorage>,
    solver: StoredValue<Option<Program>, LocalStorage>,
    /// The page's one timer, and when it is due. Dropping it cancels it.
    tick: StoredValue<Option<(Instant, Timeout)>, LocalStorage>,
}

pub fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}

impl State {
    pub fn new(language: Language) -> Self {
        let model = Model::new(world::page_address(), world::read());
        let (game, cells) = (RwSignal::new(GameView::of(&model)), Cells::new());
        let (model, journal_edition) = (StoredValue::new(model), RwSignal::new(0));
        let (settings, room) = (RwSignal::new(Settings::default()), RwSignal::new(None));
        let today = RwSignal::new(world::today());
        let signals = Signals {
            model,
            messages: StoredValue::default(),
            game,
            cells,
            mines_left: RwSignal::new(0),
            clock: RwSignal::new(None),
            best_times: Memo::new(move |_| {
                journal_edition.track();
                model.read_value().journal().best_times()
            }),
            dailies: Memo::new(move |_| {
                journal_edition.track();
                model.read_value().journal().dailies(today.get())
            }),
            today,
            last_game: RwSignal::new(None),
            result: RwSignal::new(None),
            race: RwSignal::new(None),
            review: RwSignal::new(None),
            lesson: RwSignal::new(None),
            pattern: RwSignal::new(None),
            notice: RwSignal::default(),
            spoken: RwSignal::default(),
            dialog: RwSignal::new(None),
            settings,
            language: RwSignal::new(language),
            journal_edition,
            storage: RwSignal::default(),
            is_between_games: RwSignal::new(false),
            works_offline: RwSignal::new(false),
            address: RwSignal::new(None),
            room,
            fit: Memo::new(move |_| Some(BoardFit::new(game.read().size, room.get()?, &settings.read()))),
            focus: Focus::new(),
            files: FileOpener::new(),
            database: StoredValue::new_local(None),
            solver: StoredValue::new_local(None),
            tick: StoredValue::new_local(None),
        };
        let state = Self(Box::leak(Box::new(signals)));
        state.publish(0);
        state
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// Commands run in the same handler as the intent, which Safari's clipboard requires.
    pub fn dispatch(self, intent: Intent) {
        let world = world::read();
        let turn = self.model.write_value().apply(intent, world);
        self.read(|model| {
            self.messages.write_value().hear(&turn.events, model, world.now);
            sound::play(&cues(&turn.events, model));
        });
        self.publish(world.now);
        set_if_changed(self.today, world.today);
        self.schedule_tick(world.now);
        turn.commands.into_iter().for_each(|command| commands::run(command, self));
        self.focus.settle_once_drawn(self);
    }

    /// A handler for a control that always asks for the same thing.
    pub fn sender<E>(self, intent: Intent) -> impl Fn(E) + Clone + 'static {
        move |_| self.dispatch(intent.clone())
    }

    /// Reads the model without following it.
    pub fn read<T>(self, read: impl FnOnce(&Model) -> T) -> T {
        read(&self.model.read_value())
    }

    pub fn is_on(self, switch: Switch) -> bool {
        self.settings.read().is_on(switch)
    }

    pub fn page_has_opened(self) {
        self.messages.write_value().page_has_opened();
    }

    pub fn solver(self) -> Program {
        let mut solver = self.solver.write_value();
        let start = || Program::new("solver", None, move |reply| self.dispatch(Intent::Answered(reply.ok())));
        solver.get_or_insert_with(start).clone()
    }

    fn publish(self, now: Instant) {
        let (model, messages) = (self.model.read_value(), self.messages.read_value());
        let play = model.play();
        self.cells.draw(&model);
        set_if_changed(self.game, GameView::of(&model));
        set_if_changed(self.mines_left, play.cells_on_show().mines_left());
        set_if_changed(self.clock, play.clock_millis(model.settings(), now));
        set_if_changed(self.last_game, play.last_game().map(|game| game.board()));
        set_if_changed(self.result, ResultView::of(&model));
        set_if_changed(
            self.race,
            play.game().race_standing(model.settings().name(), now).filter(|_| !play.is_covered()),
        );
        set_if_changed(self.review, ReviewView::of(&model));
        set_if_changed(self.lesson, LessonView::of(&model));
        set_if_changed(self.pattern, model.pattern());
        set_if_changed(self.notice, messages.notice().clone());
        set_if_changed(self.spoken, messages.spoken().into());
        set_if_changed(self.dialog, model.dialogs().current());
        set_if_changed(self.settings, model.settings().clone());
        set_if_changed(self.journal_edition, model.journal().edition());
        set_if_changed(self.storage, StorageView::of(&model));
        set_if_changed(self.is_between_games, model.is_between_games());
    }

    fn schedule_tick(self, now: Instant) {
        let due = self
            .read(|model| model.next_tick(now))
            .into_iter()
            .chain(self.messages.read_value().next_tick())
            .min();
        let mut tick = self.tick.write_value();
        if due != tick.as_ref().map(|(due, _)| *due) {
            let on_time = move || {
                self.tick.set_value(None);
                self.dispatch(Intent::Tick);
            };
            *tick = due.map(|due| (due, Timeout::new(due.saturating_sub(now) as u32, on_time)));
        }
    }
}
