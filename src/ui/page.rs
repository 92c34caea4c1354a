//! The signals that hold the model, and the one way from an intent to its effects.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use minesweeper::app::clock::Instant;
use minesweeper::app::intent::{Effect, Intent};
use minesweeper::app::model::Model;

use super::browser::worker::Solver;
use super::browser::{clipboard, dom, files, storage, world};
use super::dialogs;
use super::tag::Live;

/// What the board should do with the cursor's cell once it is drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aim {
    Show,
    Focus,
}

/// What the browser has in hand for the page. Dropping a timer cancels it.
#[derive(Default)]
pub struct Pending {
    pub aim: Option<Aim>,
    pub clear_address: Option<Rc<dyn Fn()>>,
    tick: Option<Timeout>,
    frame_asked: bool,
    solver: Option<Solver>,
}

#[derive(Clone, Copy)]
pub struct Page {
    model: RwSignal<Model>,
    /// Kept apart from the model, so that the running clock redraws nothing else.
    now: RwSignal<Instant>,
    pub pending: StoredValue<Pending, LocalStorage>,
}

impl Page {
    pub fn new() -> Self {
        let world = world::read();
        Self {
            model: RwSignal::new(Model::new(world::page_address(), world)),
            now: RwSignal::new(world.now),
            pending: StoredValue::new_local(Pending::default()),
        }
    }

    pub fn send(self, intent: Intent) {
        let world = world::read();
        let spoken = matches!(intent, Intent::Tick).then(|| self.peek(|model| model.spoken().to_owned()));
        let had_dialog = self.peek(Model::dialog).is_some();
        if matches!(intent, Intent::WorkFailed) {
            self.with_solver(Solver::stop);
        }
        let effects = self.model.write_untracked().apply(intent, world);
        // Most ticks move only the clock. One that changes more also has something to say.
        if spoken.is_none_or(|before| self.peek(|model| model.spoken() != before)) {
            self.model.notify();
        }
        self.now.set(world.now);
        self.schedule(world.now);
        for effect in effects {
            self.run(effect);
        }
        if had_dialog && self.peek(Model::dialog).is_none() {
            dialogs::close();
        }
    }

    fn run(self, effect: Effect) {
        let aim = |aim| self.pending.update_value(|pending| pending.aim = pending.aim.max(Some(aim)));
        match effect {
            Effect::FocusCursor => aim(Aim::Focus),
            Effect::ShowCursor => aim(Aim::Show),
            Effect::Copy(text) => clipboard::write(&text, move |taken| self.send(Intent::Copied(taken))),
            Effect::Download(name, bytes) => files::download(name, &bytes),
            Effect::ClearAddress => {
                if let Some(clear) = self.pending.with_value(|pending| pending.clear_address.clone()) {
                    clear();
                }
            }
            Effect::HoldCue => dom::vibrate(),
            Effect::Work(request) => {
                if !self.with_solver(|solver| solver.send(&request)) {
                    self.send(Intent::WorkFailed);
                }
            }
            Effect::ReadStorage => self.send(Intent::Stored(storage::read())),
            Effect::WriteStorage(texts) => self.send(Intent::Written(storage::write(&texts))),
            Effect::EraseStorage => storage::erase(),
            Effect::CancelWork => self.with_solver(Solver::stop),
        }
    }

    pub fn with_solver<T>(self, act: impl FnOnce(&mut Solver) -> T) -> T {
        let mut pending = self.pending.write_value();
        act(pending.solver.get_or_insert_with(|| Solver::new(move |intent| self.send(intent))))
    }

    fn schedule(self, now: Instant) {
        let wait = self.peek(Model::next_tick).map(|at| at.saturating_sub(now) as u32);
        self.pending.write_value().tick = wait.map(|wait| dom::after(wait, move || self.send(Intent::Tick)));
        self.ask_for_frame();
    }

    fn ask_for_frame(self) {
        let wanted = self.peek(Model::clock_races);
        if wanted && !std::mem::replace(&mut self.pending.write_value().frame_asked, true) {
            dom::next_frame(move || {
                self.pending.write_value().frame_asked = false;
                self.now.set(world::now());
                self.ask_for_frame();
            });
        }
    }

    /// Reads the model without following it.
    pub fn peek<T>(self, read: impl FnOnce(&Model) -> T) -> T {
        read(&self.model.read_untracked())
    }

    /// Reads the model, and runs the caller's effect again when it changes.
    pub fn follow<T>(self, read: impl FnOnce(&Model) -> T) -> T {
        read(&self.model.read())
    }

    pub fn text(self, read: fn(&Model) -> String) -> Live {
        Box::new(move || Some(self.follow(read)))
    }

    pub fn maybe(self, read: fn(&Model) -> Option<String>) -> Live {
        Box::new(move || self.follow(read))
    }

    /// Present while `test` holds, as a boolean attribute is.
    pub fn when(self, test: fn(&Model) -> bool) -> Live {
        Box::new(move || self.follow(test).then(String::new))
    }

    /// "true" or "false", as an ARIA state is.
    pub fn state(self, test: impl Fn(&Model) -> bool + 'static) -> Live {
        Box::new(move || Some(if self.follow(&test) { "true" } else { "false" }.into()))
    }

    /// Text that follows the time as well as the model.
    pub fn timed(self, read: fn(&Model, Instant) -> String) -> Live {
        Box::new(move || Some(self.follow(|model| read(model, self.now.get()))))
    }
}
