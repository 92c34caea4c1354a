//! The race on the board.

use crate::app::model::Model;
use crate::app::race::{RacePhase, RaceStanding, Timeline};
use crate::daily::Day;

#[derive(Clone, Debug, PartialEq)]
pub struct RaceView {
    pub standing: RaceStanding,
    /// Whether the page cannot know that the player has played this board before, but their name would tell.
    pub asks_name: bool,
    /// Whether Rematch is offered before the player's own game. After it, the result has that.
    pub offers_rematch: bool,
    /// Whether this is an earlier day's board.
    pub offers_today: bool,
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
        let standing = model.displayed_standing().filter(|_| !model.layers.has_own_board())?;
        let may_have_played = standing.phase == RacePhase::Waiting && !standing.ranking.rows.is_empty();
        Some(Self {
            asks_name: may_have_played && !model.storage.is_on(),
            offers_rematch: may_have_played,
            offers_today: Day::of(standing.board).is_some_and(|day| day.0 < model.environment.today.0),
            chart: RaceChart::of(model),
            standing,
        })
    }

    pub fn is_racing_ghost(&self) -> bool {
        self.standing.opened.is_some() && self.standing.phase != RacePhase::Over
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
