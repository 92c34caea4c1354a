//! A signal for each field of the view. Components get the read halves, and only `publish` writes.

use leptos::prelude::*;
use minesweeper::app::board_fit::{BoardFit, Room};
use minesweeper::app::journal::{BestTimes, Dailies};
use minesweeper::app::language::Language;
use minesweeper::app::layers::Dialog;
use minesweeper::app::model::LaterStatus;
use minesweeper::app::review::PointerTrail;
use minesweeper::app::settings::Settings;
use minesweeper::app::statistics::Figures;
use minesweeper::app::text::Notice;
use minesweeper::app::view::{
    FileView, GameView, LaterView, LessonView, OpenDialog, RaceView, ResultView, ReviewView, StorageView,
    View,
};
use minesweeper::deal::Board;
use minesweeper::tutor::Pattern;

/// These signals live as long as the page, so a plain reference is as good as Leptos's arena, and takes less code.
pub type Part<T> = &'static ArcReadSignal<T>;

macro_rules! signals {
    ($name:ident, $writers:ident for $view:ident { $($field:ident: $type:ty,)* }) => {
        pub struct $name {
            $(pub $field: Part<$type>,)*
            writers: $writers,
        }

        struct $writers { $($field: ArcWriteSignal<$type>,)* }

        impl $name {
            pub fn new(view: $view) -> Self {
                $(let $field = arc_signal(view.$field);)*
                Self { $($field: Box::leak(Box::new($field.0)),)* writers: $writers { $($field: $field.1,)* } }
            }

            /// Sets the signals whose values have changed, so that a press wakes only the components that it affects.
            pub fn publish(&self, view: $view, sets_all: bool) {
                $(set_if_changed(&self.writers.$field, view.$field, sets_all);)*
            }
        }
    };
}

fn set_if_changed<T: PartialEq + 'static>(signal: &ArcWriteSignal<T>, value: T, is_forced: bool) {
    let is_changed =
        signal.try_write_untracked().is_some_and(|mut old| std::mem::replace(&mut *old, value) != *old);
    if is_changed || is_forced {
        signal.notify();
    }
}

signals!(Signals, Writers for View {
    fit: Option<BoardFit>,
    room: Room,
    is_covered: bool,
    guards_back: Option<bool>,
    game: GameView,
    mines_left: i32,
    clock: Option<u32>,
    best_times: BestTimes,
    last_game: Option<Board>,
    is_daily_done: bool,
    result: Option<ResultView>,
    notice: Notice,
    spoken: String,
    dialog: Option<Dialog>,
    settings: Settings,
    language: Language,
    is_fetching_language: bool,
    later_status: LaterStatus,
});

signals!(LaterSignals, LaterWriters for LaterView {
    dailies: Option<Dailies>,
    verdict: String,
    pattern: Option<Pattern>,
    next_step: Option<usize>,
    has_previous_step: bool,
    statistics: Option<Figures>,
    race: Option<RaceView>,
    review: Option<ReviewView>,
    trail: Option<PointerTrail>,
    file: Option<FileView>,
    lesson: Option<LessonView>,
    dialog: Option<OpenDialog>,
    hidden_by_column: Vec<u8>,
    storage: StorageView,
});
