//! Has the reader measure the player's own game, and saves History's list.

use minesweeper::app::statistics::{StatisticsCommand, StatisticsIntent};
use minesweeper::app::text::game_list::{self, DecimalMark};
use wasm_bindgen::prelude::*;

use super::file_opener::MOST_READING_MILLIS;
use super::worker::Program;
use super::{Dispatch, environment, files};

#[wasm_bindgen]
extern "C" {
    type Number;

    /// It throws for a tag that is not well formed.
    #[wasm_bindgen(method, catch, js_name = toLocaleString)]
    fn in_locale(this: &Number, tag: &str) -> Result<String, JsValue>;
}

/// That of the browser's first language and its region, whatever the page's own language is.
fn decimal_mark() -> DecimalMark {
    let half: Number = JsValue::from(0.5).unchecked_into();
    let written = environment::languages().iter().find_map(|tag| half.in_locale(tag).ok());
    if written.is_some_and(|half| half.contains(',')) { DecimalMark::Comma } else { DecimalMark::Point }
}

pub fn runner(dispatch: Dispatch) -> impl Fn(StatisticsCommand) {
    let reader = Program::new(("reader", "serve"), Some(MOST_READING_MILLIS), move |reply| {
        dispatch(StatisticsIntent::Measured(reply.ok()).into());
    });
    move |command| match command {
        StatisticsCommand::Measure(replay) => {
            reader.cancel();
            reader.send(replay.as_slice().into());
        }
        StatisticsCommand::SaveList(category, games) => {
            files::download(&game_list::file(category, &games, decimal_mark()))
        }
    }
}
