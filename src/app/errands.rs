//! The jobs that the worker has in hand, and what each is for.

use super::clock::Instant;
use super::job::Ticket;
use super::session::Origin;
use crate::grid::Cell;
use crate::link::Link;

/// Most jobs end sooner than this, and a reader need not hear that they began.
const SLOW_MILLIS: u64 = 500;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Errand {
    /// The mines for the board in play, round the cell that the player pressed.
    FirstCell(Cell),
    /// The mines for a board that then takes the place of the one in play.
    Board(Box<Link>, Origin),
    Hint,
    /// The odds at this step of a replay, or at 0 for the game in play.
    Odds(usize),
    Verdict,
    Guesses,
}

impl Errand {
    pub fn is_deal(&self) -> bool {
        matches!(self, Self::FirstCell(_) | Self::Board(..))
    }

    /// What to say while the player waits. Nobody waits for the others.
    fn busy_words(&self) -> Option<&'static str> {
        match self {
            Self::FirstCell(_) | Self::Board(..) => Some("Dealing a board that needs no guess…"),
            Self::Hint => Some("Looking for a hint…"),
            Self::Odds(_) => Some("Counting the layouts…"),
            Self::Verdict | Self::Guesses => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Errands {
    issued: Ticket,
    out: Vec<(Ticket, Errand)>,
    /// When the wait becomes long enough to speak of.
    slow_at: Option<Instant>,
}

impl Errands {
    pub fn issue(&mut self, errand: Errand, now: Instant) -> Ticket {
        self.issued = self.issued.wrapping_add(1);
        self.slow_at = Some(now + SLOW_MILLIS);
        self.out.push((self.issued, errand));
        self.issued
    }

    /// `None` for an answer that has come too late.
    pub fn redeem(&mut self, ticket: Ticket) -> Option<Errand> {
        Some(self.out.remove(self.out.iter().position(|(issued, _)| *issued == ticket)?).1)
    }

    pub fn any(&self, test: fn(&Errand) -> bool) -> bool {
        self.out.iter().any(|(_, errand)| test(errand))
    }

    /// Gives up on some errands, and says whether there were any.
    pub fn abandon(&mut self, test: fn(&Errand) -> bool) -> bool {
        let had_any = self.any(test);
        self.out.retain(|(_, errand)| !test(errand));
        had_any
    }

    pub fn busy_words(&self) -> Option<&'static str> {
        self.out.iter().find_map(|(_, errand)| errand.busy_words())
    }

    pub fn slow_at(&self) -> Option<Instant> {
        self.busy_words().and(self.slow_at)
    }

    /// The words for a wait that has just become long.
    pub fn turned_slow(&mut self, now: Instant) -> Option<&'static str> {
        self.slow_at.take_if(|at| *at <= now).and(self.busy_words())
    }
}
