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

/// What the player's region writes in a number, and so what their spreadsheet reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DecimalMark {
    #[default]
    Point,
    Comma,
}

impl DecimalMark {
    /// `units` of the last of so many places.
    fn write(self, units: u32, places: usize) -> String {
        let (one, mark) = (10_u32.pow(places as u32), if self == Self::Comma { ',' } else { '.' });
        format!("{}{mark}{:0places$}", units / one, units % one)
    }
}

pub fn file(category: Category, games: &[(GameRow, BoardCode)], mark: DecimalMark) -> Download {
    // A spreadsheet that writes a decimal comma expects semicolons.
    let separator = if mark == DecimalMark::Comma { b';' } else { b',' };
    let mut table = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let rows = games.iter().map(|(game, board)| row(game, board, category, mark));
    let written = [headings()].into_iter().chain(rows).try_for_each(|fields| table.write_record(fields));
    let bytes = written.ok().and_then(|()| table.into_inner().ok()).expect("memory takes every write");
    Download { name: LIST_FILE, bytes }
}

fn headings() -> [String; 11] {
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
        t!("list-note"),
    ]
}

fn row(game: &GameRow, board: &BoardCode, category: Category, mark: DecimalMark) -> [String; 11] {
    let count = |count: Option<usize>| count.map(|count| count.to_string()).unwrap_or_default();
    let answer = |is_so| if is_so { t!("list-yes") } else { t!("list-no") };
    [
        date(game.at).unwrap_or_default(),
        words::capitalised(&words::category(category)),
        statistics::outcome(Ending::of(game)),
        mark.write(game.millis, 3),
        count(game.bbbv),
        game.rate.map(|rate| mark.write(rate, 2)).unwrap_or_default(),
        count(game.efficiency),
        count(game.clicks),
        game.is_without_flags.map(answer).unwrap_or_default(),
        board.clone().into(),
        statistics::why_uncounted(game, category).unwrap_or_default(),
    ]
}

/// The form that every spreadsheet reads, whatever its region. The first release's games have no date.
fn date(millis: i64) -> Option<String> {
    let at = UtcDateTime::from_unix_timestamp(millis / 1000).ok().filter(|_| millis > 0)?;
    Some(format!("{} {:02}:{:02}:{:02}", at.date(), at.hour(), at.minute(), at.second()))
}
