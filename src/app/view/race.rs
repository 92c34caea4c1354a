//! The race on the board.

use crate::app::model::Model;
use crate::app::race::{RacePhase, RaceStanding, Timeline};
use crate::standings::Name;

#[derive(Clone, Debug, PartialEq)]
pub struct RaceView {
    pub standing: RaceStanding,
    /// The player's name, where the page cannot know whether they have played this board before.
    pub name_to_ask: Option<Name>,
    pub chart: Option<RaceChart>,
}

/// How the player's finished game and the ghost's went, each with its race time.
#[derive(Clone, Debug, PartialEq)]
pub struct RaceChart {
    pub own: (Timeline, u32),
    pub ghost: (Timeline, u32),
}

impl RaceView {
    pub(super) fn of(model: &Model) -> Option<Self> {
        let standing = model.displayed_standing().filter(|_| !model.overlay.is_open())?;
        let may_have_played = standing.phase == RacePhase::Waiting && !standing.ranking.rows.is_empty();
        let name_to_ask = (may_have_played && !model.storage.is_on()).then(|| model.settings.name().clone());
        Some(Self { standing, name_to_ask, chart: RaceChart::of(model) })
    }
}

impl RaceChart {
    fn of(model: &Model) -> Option<Self> {
        let game = model.play.session();
        let (score, ghost) = (game.score()?, model.racing.of(game)?.ghost()?);
        Some(Self {
            own: (Timeline::of(game.record(), game.layout()?), score.race_millis),
            ghost: (ghost.timeline().clone(), ghost.score().race_millis),
        })
    }
}
