//! The one way from an intent to the screen.

use std::cell::{OnceCell, RefCell};
use std::ops::Deref;
use std::rc::Rc;
use std::sync::OnceLock;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use minesweeper::app::clock::Instant;
use minesweeper::app::environment::Device;
use minesweeper::app::key_choices::KeyChoices;
use minesweeper::app::keys::{Key, KeyUse};
use minesweeper::app::model::{Command, Intent, Model};
use minesweeper::app::page::Page;
use minesweeper::app::settings::Switch;
use minesweeper::app::sound::Cue;
use minesweeper::app::text::Offer;
use minesweeper::app::translation::Translation;
use minesweeper::app::view::{BoardView, ResultForm, View};
use web_sys::{File, KeyboardEvent};

use super::back;
use super::browser::commands::Browser;
use super::browser::{environment, keys, sound};
use super::cells::Cells;
use super::focus::Focus;
use super::panel::DrawPanel;
use super::signals::{LaterSignals, Signals};

/// What components may read: the view's signals, and a few things of the page's own.
pub struct Shared {
    signals: Signals,
    pub cells: Cells,
    pub focus: Focus,
    /// Whether the screen is behind the model, for the one frame in which the page says that it is working.
    pub is_drawing: RwSignal<bool>,
    /// The fragment that the model wants in the address bar, once it has said.
    pub address: ArcRwSignal<Option<Option<String>>>,
    /// What the tab's history entry should hold. It begins as what the entry held.
    pub tab_memory: ArcRwSignal<String>,
    /// A file that was dropped on the page, until the later part opens it.
    pub dropped_file: RwSignal<Option<File>, LocalStorage>,
    /// The root's owner, for the effects that the later part adds.
    pub owner: Owner,
    later: OnceLock<LaterShare>,
    private: StoredValue<Rc<Private>, LocalStorage>,
}

/// What the later part adds.
struct LaterShare {
    signals: LaterSignals,
    publish: fn(&LaterSignals, &Page, bool),
    play: fn(&[Cue]),
    draw_panel: DrawPanel,
}

struct Private {
    page: RefCell<Page>,
    browser: OnceCell<Browser>,
    /// The model's timer, and when it is due. Dropping it cancels it.
    tick: RefCell<Option<(Instant, Timeout)>>,
}

/// The page's one state. It lives as long as the page, so each of the many handlers copies only a pointer.
#[derive(Clone, Copy)]
pub struct State(&'static Shared);

impl Deref for State {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        self.0
    }
}

impl Deref for Shared {
    type Target = Signals;

    fn deref(&self) -> &Signals {
        &self.signals
    }
}

impl State {
    pub fn new(translation: Translation) -> Self {
        let page =
            Page::first_part(Model::new(environment::page_address(), translation, environment::read()));
        let view = page.view();
        let private = Private { page: page.into(), browser: OnceCell::new(), tick: RefCell::default() };
        Self(Box::leak(Box::new(Shared {
            cells: Cells::new(view.board.clone()),
            signals: Signals::new(view),
            focus: Focus::new(),
            is_drawing: RwSignal::default(),
            address: ArcRwSignal::default(),
            tab_memory: ArcRwSignal::new(back::kept_memory()),
            dropped_file: RwSignal::new_local(None),
            owner: Owner::current().unwrap_or_default(),
            later: OnceLock::new(),
            private: StoredValue::new_local(Rc::new(private)),
        })))
    }

    /// Only the later part calls this.
    pub fn complete(self, draw_panel: DrawPanel) {
        let private = self.private.get_value();
        private.page.borrow_mut().complete();
        self.browser().later();
        let signals = LaterSignals::new(private.page.borrow().later_view());
        let publish =
            |signals: &LaterSignals, page: &Page, sets_all| signals.publish(page.later_view(), sets_all);
        _ = self.later.set(LaterShare { signals, publish, play: sound::play, draw_panel });
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// For the components of the later part.
    pub fn later(self) -> &'static LaterSignals {
        &self.0.later.get().expect("the later part has come").signals
    }

    /// How to draw the later part's components, once it has come.
    pub fn draw_panel(self) -> Option<DrawPanel> {
        self.later.get().map(|later| later.draw_panel)
    }

    pub fn dispatch(self, intent: impl Into<Intent>) {
        self.apply(intent.into());
    }

    /// Commands run in the same handler as the intent, which Safari's clipboard requires.
    fn apply(self, intent: Intent) {
        let (environment, private) = (environment::read(), self.private.get_value());
        if intent.is_press() && self.later.get().is_none() {
            self.dropped_file.set(None);
        }
        let response = private.page.borrow_mut().apply(intent, environment);
        if let Some(later) = self.later.get() {
            (later.play)(&response.cues);
        }
        self.draw(&private.page.borrow());
        self.schedule_tick(&private, environment.now);
        for command in response.commands {
            match command {
                Command::Focus(target) => self.focus.request(target),
                Command::SetAddress(fragment) => self.address.set(Some(fragment)),
                Command::KeepInTab(text) => self.tab_memory.set(text),
                command => self.browser().run(command),
            }
        }
    }

    /// A browser paints nothing while it works, so a long drawing waits until the sign of work is on the screen.
    fn draw(self, page: &Page) {
        if self.is_drawing.get_untracked() {
            return;
        }
        let view = page.view();
        if self.cells.is_slow_to_draw(&view.board) && !document().hidden() {
            self.is_drawing.set(true);
            request_animation_frame(move || _ = Timeout::new(0, move || self.finish_drawing()).forget());
        } else {
            self.publish(page, view);
        }
    }

    /// Draws what has waited, with all that has happened since.
    pub fn finish_drawing(self) {
        if self.is_drawing.get_untracked() {
            self.is_drawing.set(false);
            let private = self.private.get_value();
            let page = private.page.borrow();
            self.publish(&page, page.view());
        }
    }

    fn publish(self, page: &Page, mut view: View) {
        let closes_dialog = view.dialog.is_none() && self.dialog.read_untracked().is_some();
        if closes_dialog && environment::device() == Device::Keyboard {
            self.focus.return_by_grid();
        }
        // A signal lets go of disposed components only when it is set. So all are set whenever a layer or the result
        // comes or goes, and an effect that must not run twice reads its signal through a memo.
        let sets_all = view.is_covered != self.is_covered.get_untracked()
            || view.game.mode != self.game.read_untracked().mode;
        let board = BoardView { cells: std::mem::take(&mut view.board.cells), ..view.board };
        self.cells.draw(board);
        self.signals.publish(view, sets_all);
        if let Some(later) = self.later.get() {
            (later.publish)(&later.signals, page, sets_all);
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

    pub fn has_map(self) -> bool {
        self.fit.get().is_some_and(|fit| fit.scrolls_sideways(self.room.get()))
    }

    pub fn is_wide(self) -> bool {
        self.room.read().is_wide
    }

    /// A name leads to one button, so Last game is not offered where the screen or a dialog has its button.
    pub fn offer(self) -> Option<Offer> {
        let has_own_button = self.is_wide() || self.dialog.read().is_some();
        self.notice.read().offer.filter(|&offer| offer != Offer::LastGame || !has_own_button)
    }

    pub fn result_form(self) -> Option<ResultForm> {
        self.result.read().as_ref().map(|result| result.form)
    }

    pub fn follow_pointer(self, place: (f64, f64)) {
        self.private.get_value().page.borrow_mut().follow_pointer(place, environment::now());
    }

    pub fn browser(self) -> Browser {
        let make = || Browser::new(Rc::new(move |intent| self.apply(intent)));
        self.private.get_value().browser.get_or_init(make).clone()
    }

    fn schedule_tick(self, private: &Private, now: Instant) {
        let (due, mut tick) = (private.page.borrow().next_tick(now), private.tick.borrow_mut());
        if due != tick.as_ref().map(|(due, _)| *due) {
            let on_time = move || {
                self.private.get_value().tick.take();
                self.apply(Intent::Tick);
            };
            *tick = due.map(|due| (due, Timeout::new(due.saturating_sub(now) as u32, on_time)));
        }
    }
}
