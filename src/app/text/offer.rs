//! A next step that the notice puts forward as a button.

use crate::app::coach::{CoachEvent, HintOffer, HintRequest};
use crate::app::course::Topic;
use crate::app::jobs::JobEvent;
use crate::app::layers::LessonIntent;
use crate::app::model::{Event, Intent};
use crate::app::opening::{OpeningEvent, OpeningIntent};
use crate::app::output::JobKind;
use crate::app::play::{PlayEvent, PlayIntent};
use crate::deal::Kind;
use crate::grid::Setup;
use crate::t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    Hint(HintOffer),
    HideOdds,
    /// An ordinary board, where none that needs no guess was found.
    Ordinary(Setup),
    AnyGrade(Setup),
    AwaitedBoard,
    Retry(JobKind),
    LastGame,
    TodaysBoard,
    Basics,
    Reload,
    /// Loads the page again, where what was kept has not come.
    RetryStart,
}

impl Offer {
    pub fn label(self) -> String {
        match self {
            Self::Hint(HintOffer::Move) => t!("offer-move"),
            Self::Hint(HintOffer::ExplainMines) => t!("offer-explain-mines"),
            Self::Hint(HintOffer::NextMine) => t!("offer-next-mine"),
            Self::Hint(HintOffer::Odds) => t!("offer-odds"),
            Self::HideOdds => t!("offer-hide-odds"),
            Self::Ordinary(_) => t!("offer-ordinary"),
            Self::AnyGrade(_) => t!("offer-any-grade"),
            Self::AwaitedBoard => t!("offer-awaited-board"),
            Self::Retry(_) | Self::RetryStart => t!("offer-retry"),
            Self::Reload => t!("offer-reload"),
            Self::TodaysBoard => t!("todays-board"),
            Self::Basics => t!("offer-basics"),
            Self::LastGame => t!("last-game"),
        }
    }

    pub fn intent(self) -> Intent {
        match self {
            Self::Hint(HintOffer::Move) | Self::Retry(JobKind::Hint) => Intent::Hint(HintRequest::Button),
            Self::Hint(HintOffer::ExplainMines | HintOffer::NextMine) => Intent::Hint(HintRequest::Mines),
            Self::Hint(HintOffer::Odds) | Self::HideOdds | Self::Retry(JobKind::Odds) => Intent::ToggleOdds,
            Self::Ordinary(setup) => PlayIntent::DealOnce(setup, Kind::Ordinary).into(),
            Self::Retry(JobKind::Loss(_)) => Intent::JudgeLoss,
            Self::AnyGrade(setup) => PlayIntent::DealOnce(setup, Kind::NoGuess).into(),
            Self::AwaitedBoard | Self::Retry(_) => OpeningIntent::Pending.into(),
            Self::Reload | Self::RetryStart => Intent::Reload,
            Self::TodaysBoard => OpeningIntent::Daily.into(),
            Self::Basics => LessonIntent::Start(Topic::Basics).into(),
            Self::LastGame => PlayIntent::LastGame.into(),
        }
    }

    /// The offer that stands after `event`.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn after(standing: Option<Self>, event: &Event) -> Option<Self> {
        match *event {
            Event::Coach(CoachEvent::HintShown { next, .. }) => {
                next.map(Self::Hint).or(standing.filter(|&offer| offer == Self::HideOdds))
            }
            Event::Coach(CoachEvent::YourTurn { .. }) => Some(Self::Hint(HintOffer::Move)),
            Event::Coach(CoachEvent::OddsShown { .. }) => standing.map(|_| Self::HideOdds),
            Event::Coach(CoachEvent::OddsHidden) => standing.map(|_| Self::Hint(HintOffer::Odds)),
            Event::Play(PlayEvent::NoBoard(setup)) | Event::Opening(OpeningEvent::NoBoard(setup)) => {
                Some(Self::Ordinary(setup))
            }
            Event::Opening(OpeningEvent::NoGradedBoard(setup, _)) => Some(Self::AnyGrade(setup)),
            Event::Coach(CoachEvent::LossJudged { .. }) => {
                standing.filter(|offer| !matches!(offer, Self::Retry(_)))
            }
            Event::Opening(OpeningEvent::NewDay) => Some(Self::TodaysBoard),
            Event::Opening(OpeningEvent::BoardReady(_)) => Some(Self::AwaitedBoard),
            Event::Job(JobEvent::Failed(
                kind @ (JobKind::Deal | JobKind::Hint | JobKind::Odds | JobKind::Loss(_)),
            )) => Some(Self::Retry(kind)),
            Event::Play(PlayEvent::KeptAsLastGame) => Some(Self::LastGame),
            // The player is in the middle of a game, and may want to finish it first.
            Event::Play(PlayEvent::Moved(_) | PlayEvent::Won { .. } | PlayEvent::Lost(_)) => {
                standing.filter(|&offer| offer == Self::AwaitedBoard)
            }
            Event::Play(_)
            | Event::Cursor(_)
            | Event::Opening(_)
            | Event::Race(_)
            | Event::Coach(_)
            | Event::Review(_)
            | Event::Lesson(_)
            | Event::Job(_)
            | Event::Sharing(_)
            | Event::Settings(_)
            | Event::Translation(_)
            | Event::Journal(_)
            | Event::Backup(_)
            | Event::Storage(_)
            | Event::Statistics(_)
            | Event::Later(_)
            | Event::NewRelease => standing.filter(|_| !event.outdates_advice()),
        }
    }
}
