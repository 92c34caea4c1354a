//! Tells the model where the mouse is on the board. It hears no press, and so slows none.

use leptos::ev;
use leptos::prelude::*;

use super::state::State;

pub fn listen(state: State) {
    window_event_listener(ev::pointermove, move |event| {
        let board = state.focus.grid.get_untracked().zip(state.fit.get_untracked());
        if let Some((grid, fit)) = board.filter(|_| event.pointer_type() == "mouse") {
            let (edges, side) = (grid.get_bounding_client_rect(), f64::from(fit.cell_pixels));
            let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
            state.follow_pointer(((x - edges.left()) / side, (y - edges.top()) / side));
        }
    });
}
