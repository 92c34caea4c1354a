//! The mouse's path in the game and in Last game. It is never stored.

use crate::app::clock::Instant;
use crate::app::id::Id;
use crate::app::play::Play;
use crate::app::session::Session;
use crate::record::{PathPoint, PointerPath};

#[derive(Debug, Default)]
pub struct Paths(Vec<(Id, PointerPath)>);

impl Paths {
    /// `None` unless the game was played with a mouse.
    pub fn of(&self, game: &Session) -> Option<&PointerPath> {
        let (_, path) = self.0.iter().find(|(id, _)| *id == game.id())?;
        path.has_played(game.record()).then_some(path)
    }

    /// The pointer is this many columns and rows from the board's top left corner.
    pub(in crate::app) fn extend(&mut self, (columns, rows): (f64, f64), play: &Play, now: Instant) {
        let (game, side) = (play.session(), PointerPath::USUAL_CELL_PIXELS);
        let is_within = |place: f64, cells: u8| (0.0..cells.into()).contains(&place);
        if !is_within(columns, game.game().size().width()) || !is_within(rows, game.game().size().height()) {
            return;
        }
        self.0.retain(|&(id, _)| play.holds(id));
        let place = self.0.iter().position(|&(id, _)| id == game.id()).unwrap_or_else(|| {
            self.0.push((game.id(), PointerPath::new(side)));
            self.0.len() - 1
        });
        let [x, y] = [columns, rows].map(|cells| (cells * f64::from(side)) as u16);
        let point =
            PathPoint { x, y, millis: game.clock().read(now), presses: game.record().presses.len() as u32 };
        self.0[place].1.extend(point, game.clock().is_running());
    }
}
