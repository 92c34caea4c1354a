//! Has the reader measure the player's own game, and saves History's list.

use minesweeper::app::statistics::{StatisticsCommand, StatisticsIntent};
use minesweeper::app::text::game_list;

use super::file_opener::MOST_READING_MILLIS;
use super::worker::Program;
use super::{Dispatch, files};

pub fn runner(dispatch: Dispatch) -> impl Fn(StatisticsCommand) {
    let reader = Program::new(("reader", "serve"), Some(MOST_READING_MILLIS), move |reply| {
        dispatch(StatisticsIntent::Measured(reply.ok()).into());
    });
    move |command| match command {
        StatisticsCommand::Measure(replay) => {
            reader.cancel();
            reader.send(replay.as_slice().into());
        }
        StatisticsCommand::SaveList(category, games) => files::download(&game_list::file(category, &games)),
    }
}
