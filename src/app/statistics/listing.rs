//! Which games History lists, and in what order.

use crate::app::journal::{GameRow, Status};

/// Each begins with the latest or the best, and 3BV with the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Date,
    Time,
    Bbbv,
    Rate,
    Efficiency,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Any,
    Won,
    Lost,
    Unfinished,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub order: Order,
    pub is_reversed: bool,
    pub outcome: Ending,
    pub is_without_flags: bool,
}

impl Order {
    pub const ALL: [Self; 5] = [Self::Date, Self::Time, Self::Bbbv, Self::Rate, Self::Efficiency];

    /// Lower comes first. A game that is not over has no time to compare.
    fn key(self, game: &GameRow) -> Option<i64> {
        match self {
            Self::Date => Some(-game.at),
            Self::Time => matches!(game.status, Status::Won | Status::Lost).then_some(game.millis.into()),
            Self::Bbbv => game.bbbv.map(|bbbv| bbbv as i64),
            Self::Rate => game.rate.map(|rate| -i64::from(rate)),
            Self::Efficiency => game.efficiency.map(|percent| -(percent as i64)),
        }
    }
}

impl Ending {
    pub const ALL: [Self; 4] = [Self::Any, Self::Won, Self::Lost, Self::Unfinished];

    /// A game that was played on had been lost, however it ended.
    pub fn of(game: &GameRow) -> Self {
        match game.status {
            _ if game.is_played_on => Self::Lost,
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
            Status::Abandoned | Status::UnderWay | Status::Unplayed => Self::Unfinished,
        }
    }
}

impl Listing {
    /// Equal games keep their order, and those without the figure come last either way. A quick loss is no quick
    /// game, and nor is a practice run, so the orders that rate the play begin with the wins that count.
    pub fn of(self, games: &[GameRow]) -> Vec<GameRow> {
        let is_listed = |game: &GameRow| {
            [Ending::Any, Ending::of(game)].contains(&self.outcome)
                && (!self.is_without_flags || game.is_without_flags == Some(true))
        };
        let mut listed: Vec<GameRow> = games.iter().copied().filter(is_listed).collect();
        let sign = if self.is_reversed { -1 } else { 1 };
        let rates_play = matches!(self.order, Order::Time | Order::Rate | Order::Efficiency);
        listed.sort_by_cached_key(|game| {
            let key = self.order.key(game).map(|key| key * sign);
            let standing = rates_play.then(|| (Ending::of(game) != Ending::Won, game.uncounted.is_some()));
            (key.is_none(), standing, key)
        });
        listed
    }
}
