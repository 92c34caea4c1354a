//! One saved game: its replay as a link writes it, then its mines, so that reading needs no solver.

use base64::Engine;

use crate::app::race::Race;
use crate::app::session::{Origin, Session};
use crate::layout::Layout;
use crate::link::{self, BASE64};
use crate::record::Record;

const ORIGINS: [(&str, Origin); 5] = [
    ("fresh", Origin::Fresh),
    ("cleared", Origin::Cleared),
    ("shared", Origin::Shared),
    ("sample", Origin::Sample),
    ("daily", Origin::Daily),
];
const NO_MINES: &str = "none";

pub(in crate::app) fn write_game(record: &Record, layout: Option<&Layout>) -> String {
    let mines = layout.map_or_else(|| NO_MINES.into(), |layout| BASE64.encode(layout.to_bits()));
    format!("{} {mines}", link::to_result(record, layout, None))
}

pub(in crate::app) fn read_game(text: &str) -> Option<(Record, Option<Layout>)> {
    let (replay, mines) = text.split_once(' ')?;
    let replay = link::parse_saved(replay)?;
    let Some(first) = replay.record.first() else {
        return (mines == NO_MINES).then_some((replay.record, None));
    };
    let setup = replay.record.board.setup;
    let layout = Layout::from_bits(setup.size(), &BASE64.decode(mines).ok()?);
    let fits = layout.mine_count() == setup.mines() && !layout.is_mine(first);
    (fits && replay.check_so_far(&layout).is_ok()).then_some((replay.record, Some(layout)))
}

pub(super) fn write_session(session: &Session) -> String {
    let origin = ORIGINS.iter().find(|(_, origin)| *origin == session.origin).map_or("", |(name, _)| name);
    let layout = session.game.layout();
    let ghost =
        session.race.as_ref().map(|race| link::to_result(&race.ghost.record, layout, race.ghost.answers));
    format!("{origin} {} {}", write_game(&session.record, layout), ghost.unwrap_or_default())
        .trim_ascii_end()
        .into()
}

pub(super) fn read_session(words: &[&str]) -> Option<Session> {
    let [origin, replay, mines, ghost @ ..] = words else { return None };
    let &(_, origin) = ORIGINS.iter().find(|(name, _)| name == origin)?;
    let (record, layout) = read_game(&format!("{replay} {mines}"))?;
    let mut session = Session::from_record(record, layout.as_ref(), origin);
    if let Some(ghost) = ghost.first() {
        let ghost = link::parse_saved(ghost)?;
        let is_same_board = (ghost.record.board, ghost.record.first()) == (session.board(), session.first);
        session.race = Some(Race::new(ghost, &layout.filter(|_| is_same_board)?).ok()?);
    }
    Some(session)
}
