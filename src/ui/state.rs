//! The one way from an intent to the screen: dispatch, and the view as signals that components can only read.

use std::ops::Deref;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use minesweeper::app::board_fit::{BoardFit, Room};
use minesweeper::app::clock::Instant;
use minesweeper::app::environment::Device;
use minesweeper::app::journal::{BestTimes, Dailies};
use minesweeper::app::key_choices::KeyChoices;
use minesweeper::app::keys::{Key, KeyUse};
use minesweeper::app::language::Language;
use minesweeper::app::model::{Command, Intent, LaterStatus, Model};
use minesweeper::app::page::Page;
use minesweeper::app::review::PointerTrail;
use minesweeper::app::settings::{Settings, Switch};
use minesweeper::app::statistics::Figures;
use minesweeper::app::text::Notice;
use minesweeper::app::translation::Translation;
use minesweeper::app::view::{
    FileView, GameView, LessonView, OpenDialog, RaceView, ResultForm, ResultView, ReviewView, StorageView,
    View,
};
use minesweeper::deal::Board;
use minesweeper::tutor::Pattern;
use web_sys::{File, KeyboardEvent};

use super::back;
use super::browser::commands::Browser;
use super::browser::{environment, keys, sound};
use super::cells::Cells;
use super::focus::Focus;
use super::panel::DrawPanel;

/// Gives each part of the view a signal. Components get the read halves, and the write halves stay here.
macro_rules! signals {
    ($($part:ident: $type:ty,)*) => {
        pub struct Signals {
            $(pub $part: ReadSignal<$type>,)*
            pub cells: Cells,
            pub focus: Focus,
            /// The fragment that the model wants in the address bar, once it has said.
            pub address: ReadSignal<Option<Option<String>>>,
            set_address: WriteSignal<Option<Option<String>>>,
            /// What the tab's history entry should hold. It begins as what the entry held.
            pub tab_memory: ReadSignal<String>,
            set_tab_memory: WriteSignal<String>,
            /// How to draw the later part's components, once it has come.
            pub draw_panel: ReadSignal<Option<DrawPanel>>,
            set_draw_panel: WriteSignal<Option<DrawPanel>>,
            /// The root's owner, for the effects that the later part adds.
            pub owner: Owner,
            writers: Writers,
            page: StoredValue<Page, LocalStorage>,
            browser: StoredValue<Option<Browser>, LocalStorage>,
            /// The model's timer, and when it is due. Dropping it cancels it.
            tick: StoredValue<Option<(Instant, Timeout)>, LocalStorage>,
        }

        struct Writers { $($part: WriteSignal<$type>,)* }

        impl Signals {
            fn new(page: Page) -> Self {
                let View { board, $($part,)* } = page.view();
                let (cells, (address, set_address)) = (Cells::new(board), signal(None));
                let (tab_memory, set_tab_memory) = signal(back::kept_memory());
                let (draw_panel, set_draw_panel) = signal(None);
                $(let $part = signal($part);)*
                Self {
                    $($part: $part.0,)*
                    cells,
                    focus: Focus::new(),
                    address,
                    set_address,
                    tab_memory,
                    set_tab_memory,
                    draw_panel,
                    set_draw_panel,
                    owner: Owner::current().unwrap_or_default(),
                    writers: Writers { $($part: $part.1,)* },
                    page: StoredValue::new_local(page),
                    browser: StoredValue::new_local(None),
                    tick: StoredValue::new_local(None),
                }
            }

            /// A signal is set only when its value changes, so a press wakes only the components that it affects.
            ///
            /// But a signal lets go of disposed components only when it is set. So all are set whenever a layer or
            /// the result comes or goes, and an effect that must not run twice reads its signal through a memo.
            fn publish(&self, view: View) {
                let sets_all = view.is_covered != self.is_covered.get_untracked()
                    || view.game.mode != self.game.read_untracked().mode;
                self.cells.draw(view.board, view.language != self.language.get_untracked());
                $(if sets_all || *self.$part.read_untracked() != view.$part {
                    self.writers.$part.set(view.$part);
                })*
            }
        }
    };
}

signals! {
    fit: Option<BoardFit>,
    room: Room,
    is_covered: bool,
    game: GameView,
    mines_left: i32,
    clock: Option<u32>,
    best_times: BestTimes,
    last_game: Option<Board>,
    dailies: Option<Dailies>,
    is_daily_done: bool,
    result: Option<ResultView>,
    statistics: Option<Figures>,
    race: Option<RaceView>,
    review: Option<ReviewView>,
    trail: Option<PointerTrail>,
    file: Option<FileView>,
    lesson: Option<LessonView>,
    pattern: Option<Pattern>,
    next_step: Option<usize>,
    notice: Notice,
    spoken: String,
    dialog: Option<OpenDialog>,
    settings: Settings,
    language: Language,
    storage: StorageView,
    later: LaterStatus,
}

/// The page's one state. It lives as long as the page, so each of the many handlers copies only a pointer.
#[derive(Clone, Copy)]
pub struct State(&'static Signals);

impl Deref for State {
    type Target = Signals;

    fn deref(&self) -> &Signals {
        self.0
    }
}

impl State {
    pub fn new(translation: Translation) -> Self {
        let model = Model::new(environment::page_address(), translation, environment::read());
        let state = Self(Box::leak(Box::new(Signals::new(Page::first_part(model)))));
        state.browser.set_value(Some(Browser::new(Rc::new(move |intent| state.apply(intent)))));
        state
    }

    /// Only the later part calls this.
    pub fn complete(self, draw_panel: DrawPanel) {
        self.page.write_value().complete();
        if let Some(browser) = &mut *self.0.browser.write_value() {
            browser.complete();
        }
        self.set_draw_panel.set(Some(draw_panel));
    }

    pub fn expect() -> Self {
        expect_context()
    }

    pub fn dispatch(self, intent: impl Into<Intent>) {
        self.apply(intent.into());
    }

    /// Commands run in the same handler as the intent, which Safari's clipboard requires.
    fn apply(self, intent: Intent) {
        let environment = environment::read();
        let response = self.page.write_value().apply(intent, environment);
        sound::play(&response.cues);
        let view = self.page.with_value(Page::view);
        if view.dialog.is_none()
            && self.dialog.read_untracked().is_some()
            && environment.device == Device::Keyboard
        {
            self.focus.return_by_grid();
        }
        self.publish(view);
        self.schedule_tick(environment.now);
        for command in response.commands {
            match command {
                Command::Focus(target) => self.focus.request(target),
                Command::SetAddress(fragment) => self.set_address.set(Some(fragment)),
                Command::KeepInTab(text) => self.set_tab_memory.set(text),
                command => self.browser().run(command),
            }
        }
        self.focus.settle_once_drawn(self.cells);
    }

    /// A handler for a control that always asks for the same thing.
    pub fn sender<E>(self, intent: impl Into<Intent>) -> Box<dyn Fn(E)> {
        let intent = intent.into();
        Box::new(move |_| self.apply(intent.clone()))
    }

    pub fn read_key(
        self,
        event: &KeyboardEvent,
        read: impl FnOnce(Key<'_>, &KeyChoices) -> KeyUse,
    ) -> KeyUse {
        keys::read(event, |key| read(key, self.settings.read_untracked().keys()))
    }

    pub fn press_key(self, event: &KeyboardEvent, used: KeyUse) {
        if let Some(intent) = keys::claim(event, used) {
            self.apply(intent);
        }
    }

    pub fn is_on(self, switch: Switch) -> bool {
        self.settings.read().is_on(switch)
    }

    pub fn is_wide(self) -> bool {
        self.room.read().is_wide
    }

    pub fn result_form(self) -> Option<ResultForm> {
        self.result.read().as_ref().map(|result| result.form)
    }

    pub fn follow_pointer(self, place: (f64, f64)) {
        self.page.write_value().follow_pointer(place, environment::now());
    }

    fn browser(self) -> Browser {
        self.0.browser.get_value().expect("the browser is there from the start")
    }

    pub fn load_solver(self) {
        self.browser().solver.load();
    }

    pub fn open_file(self, file: File) {
        self.browser().files.open(file);
    }

    pub fn import_file(self, file: File) {
        self.browser().files.import(file);
    }

    /// The file that was opened last has turned out to be an export.
    pub fn import_opened_file(self) {
        self.browser().files.import_latest();
    }

    fn schedule_tick(self, now: Instant) {
        let due = self.page.read_value().next_tick(now);
        let mut tick = self.tick.write_value();
        if due != tick.as_ref().map(|(due, _)| *due) {
            let on_time = move || {
                self.tick.set_value(None);
                self.apply(Intent::Tick);
            };
            *tick = due.map(|due| (due, Timeout::new(due.saturating_sub(now) as u32, on_time)));
        }
    }
}
