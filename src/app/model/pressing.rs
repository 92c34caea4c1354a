//! Presses and the cursor, which go to whatever has the board: the game, a replay or a lesson.

use super::{LaterStatus, LaterWork, Model};
use crate::app::clock::Instant;
use crate::app::cursor::{self, CursorEvent, CursorIntent, CursorMove, ReadRequest};
use crate::app::gesture::Gesture;
use crate::app::layers::{Dialog, LayerIntent};
use crate::app::play::PlayEvent;
use crate::app::race::RaceEvent;
use crate::app::review::ReviewEvent;
use crate::grid::Cell;
use crate::record::Mark;

impl Model {
    /// Notes the mouse's place, in cells across and down the grid as it is drawn. It moves many times a frame and
    /// changes nothing on show, so this is no intent.
    pub fn follow_pointer(&mut self, (across, down): (f64, f64), now: Instant) {
        if self.takes_moves() {
            let place = if self.is_turned() { (down, across) } else { (across, down) };
            self.statistics.paths.extend(place, &self.play, now);
        }
    }

    pub(super) fn set_cursor(&mut self, cell: Cell) {
        if self.layers.has_own_board() { self.layers.set_cursor(cell) } else { self.play.set_cursor(cell) }
    }

    pub(super) fn press(&mut self, gesture: Gesture, cell: Cell) {
        // A run of moves stays in the dialog.
        if !matches!(gesture, Gesture::Chord | Gesture::FlagKey) {
            self.update_layers(LayerIntent::Close(Dialog::Ask));
        }
        if !self.board().0.size().contains(cell) {
            return;
        }
        self.set_cursor(cell);
        if self.layers.lesson().is_some() {
            self.hand_over(LaterWork::PressInLesson(gesture, cell));
        } else if self.layers.has_own_board() {
            self.emit([ReviewEvent::TakesNoPress]);
        } else if !self.refuses_flag(gesture, cell) && !self.waits_for_ruling((gesture, cell)) {
            self.make_press(gesture, cell);
        }
    }

    pub(super) fn make_press(&mut self, gesture: Gesture, cell: Cell) {
        self.with_play(|play, context| play.press(gesture, cell, context));
        if self.layers.dialog() == Some(Dialog::Ask) && self.is_in_run {
            self.route_to_cursor(CursorIntent::Go(CursorMove::NextMove));
        }
    }

    pub(super) fn route_to_cursor(&mut self, intent: CursorIntent) {
        if !matches!(
            intent,
            CursorIntent::Focused(_) | CursorIntent::Go(CursorMove::NextMove | CursorMove::Neighbour(..))
        ) {
            self.update_layers(LayerIntent::Close(Dialog::Ask));
        }
        self.is_in_run =
            self.layers.dialog() == Some(Dialog::Ask) && intent == CursorIntent::Go(CursorMove::NextMove);
        let (cells, from) = self.board();
        match intent {
            CursorIntent::Focused(cell) if cells.size().contains(cell) => self.set_cursor(cell),
            CursorIntent::Focused(_) => {}
            CursorIntent::Go(_) if self.is_paused() => {}
            // These two also read what is round the cell that they come to.
            CursorIntent::Go(CursorMove::NextNumber | CursorMove::PreviousNumber)
                if self.later != LaterStatus::Here =>
            {
                self.hand_over(intent)
            }
            CursorIntent::Go(movement) => {
                let events = cursor::go(cells, from, movement);
                let has_found_move =
                    events.iter().any(|event| matches!(event, CursorEvent::FoundMove(Some(_))));
                let events: Vec<_> = events.into_iter().map(|event| self.on_screen(event)).collect();
                self.emit(events);
                if has_found_move && self.takes_moves() {
                    self.with_play(|play, _| play.mark(Mark::NextMoveKey));
                }
            }
            CursorIntent::Read(_) if self.is_paused() => self.emit([PlayEvent::StillPaused]),
            CursorIntent::Read(request) => self.hand_over(LaterWork::Read(request)),
        }
    }

    pub(super) fn read_aloud(&mut self, request: ReadRequest) {
        let ((cells, from), millis) = (self.board(), self.clock_millis(self.environment.now));
        self.emit([cursor::read(cells, &self.cells(), from, millis, request)]);
        if request == ReadRequest::Status && self.layers.lesson().is_none() {
            self.emit(self.displayed_standing().map(Box::new).map(RaceEvent::Status));
        }
    }

    /// The event with its edge as the screen has it.
    fn on_screen(&self, event: CursorEvent) -> CursorEvent {
        if self.is_turned() { event.turned() } else { event }
    }
}
