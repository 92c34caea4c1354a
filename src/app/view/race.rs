//! The race on the board.

use crate::app::model::Model;
use crate::app::race::{Race, RacePhase, RaceStanding, Timeline};

#[derive(Clone, Debug, PartialEq)]
pub struct RaceView {
    pub standing: RaceStanding,
    /// Whether the player may have played this race before, though the page cannot know.
    pub may_have_played: bool,
    /// Whether Copy link carries the table, as it does in a later round of a match.
    pub is_in_link: bool,
    pub sends_only_own: bool,
    /// Whether Rematch is offered before the player's own game. After it, the result has that.
    pub offers_rematch: bool,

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
        let (is_waiting, ranking) = (standing.phase == RacePhase::Waiting, &standing.ranking);
        Some(Self {
            may_have_played: is_waiting && !ranking.totals.is_empty(),
            is_in_link: ranking.is_in_board_link(),
            sends_only_own: model.racing.of(model.play.session()).is_some_and(Race::sends_only_own),
            offers_rematch: is_waiting && !ranking.rows.is_empty(),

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
