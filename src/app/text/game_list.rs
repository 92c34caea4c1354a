//! History's list as a CSV file.
//!
//! Every text in it begins with a letter, so a spreadsheet takes none for a formula, a number or a date.

use time::UtcDateTime;

use super::{statistics, words};
use crate::app::journal::{BoardCode, Category, GameRow};
use crate::app::output::Download;
use crate::app::statistics::{Ending, LIST_FILE};
use crate::t;

/// Without it, Excel reads the file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn file(category: Category, games: &[(GameRow, BoardCode)]) -> Download {
    // A spreadsheet that writes a decimal comma expects semicolons.
    let separator = t!("list-separator").bytes().next().unwrap_or(b',');
    let mut table = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let level = words::capitalised(&words::category(category));
    let rows = games.iter().map(|(game, board)| row(game, board, &level));
    let written = [headings()].into_iter().chain(rows).try_for_each(|fields| table.write_record(fields));
    let bytes = written.ok().and_then(|()| table.into_inner().ok()).expect("memory takes every write");
    Download { name: LIST_FILE, bytes }
}

fn headings() -> [String; 10] {
    [
        t!("list-date-in-utc"),
        t!("history-level"),
        t!("list-outcome"),
        t!("list-seconds"),
        t!("result-bbbv"),
        t!("result-rate"),
        t!("list-efficiency-in-percent"),
        t!("list-clicks"),
        t!("list-without-flags"),
        t!("list-board"),
    ]
}

fn row(game: &GameRow, board: &BoardCode, level: &str) -> [String; 10] {
    let count = |count: Option<usize>| count.map(|count| count.to_string()).unwrap_or_default();
    let answer = |is_so| if is_so { t!("list-yes") } else { t!("list-no") };
    [
        date(game.at).unwrap_or_default(),
        level.into(),
        statistics::outcome(Ending::of(game)),
        words::decimal(f64::from(game.millis) / 1000.0, 3),
        count(game.bbbv),
        game.rate.map(words::hundredths).unwrap_or_default(),
        count(game.efficiency),
        count(game.clicks),
        game.is_without_flags.map(answer).unwrap_or_default(),
        board.clone().into(),
    ]
}

/// The form that every spreadsheet reads, whatever its region. The first release's games have no date.
fn date(millis: i64) -> Option<String> {
    let at = UtcDateTime::from_unix_timestamp(millis / 1000).ok().filter(|_| millis > 0)?;
    Some(format!("{} {:02}:{:02}:{:02}", at.date(), at.hour(), at.minute(), at.second()))
}
