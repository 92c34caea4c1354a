//! A replay in words.

use super::explanation;
use super::message::Message;
use super::play::{change, refusal};
use super::words::{self, sentences};
use crate::app::catalogue::Medium;
use crate::app::review::{MarkedSteps, REPLAY_FILE, Replayed, ReviewEvent, Whose};
use crate::game::State;
use crate::t;

#[deny(clippy::wildcard_enum_match_arm)]
pub(super) fn message(event: &ReviewEvent, medium: Medium) -> Message {
    match *event {
        ReviewEvent::Started { whose, steps } => match whose {
            Whose::Own => Message::shown(t!(medium; "review-own", steps = steps)),
            Whose::Ghost => Message::shown(t!(medium; "review-ghost", steps = steps)),
            Whose::File => Message::spoken(t!("review-file", steps = steps)),
            Whose::Past { millis } => {
                Message::shown(t!(medium; "review-past", time = words::seconds(millis), steps = steps))
            }
        },
        ReviewEvent::Replayed(ref step) => Message::shown(replayed(step, medium)),
        ReviewEvent::Playing => Message::spoken(t!("review-playing")),
        ReviewEvent::Paused => Message::spoken(t!("review-paused")),
        ReviewEvent::StepJudged(ref judgement) => {
            Message::addition(explanation::with_pattern(&judgement.explanation, medium))
        }
        ReviewEvent::StepsMarked(ref steps) => Message::news(marked_steps(steps)),
        ReviewEvent::Saved => Message::shown(t!("review-saved", file = REPLAY_FILE.to_owned())),
        ReviewEvent::TakesNoPress => Message::declined(t!("declined-reviewing")),
        ReviewEvent::Left => Message::shown(t!("review-left")),
    }
}

fn replayed(replayed: &Replayed, medium: Medium) -> String {
    let Replayed::Step { step, steps, cell, is_chord, state, change: done, judgement } = replayed else {
        return t!("review-start");
    };
    let lead = match is_chord {
        true => t!(medium; "review-chord", step = *step, steps = *steps, place = words::place(*cell)),
        false => t!(medium; "review-step", step = *step, steps = *steps, place = words::place(*cell)),
    };
    let result = match (state, done) {
        (State::Lost, _) if medium == Medium::Eye => String::new(),
        _ if medium == Medium::Eye && judgement.is_some() => String::new(),
        (State::Won, _) => t!("review-step-won"),
        (State::Lost, _) => t!("review-step-lost"),
        (_, Ok(done)) => change(done),
        (_, Err(refused)) => refusal(*refused, medium),
    };
    let judgement =
        judgement.as_ref().map(|judgement| explanation::with_pattern(&judgement.explanation, medium));
    sentences([lead, result].into_iter().chain(judgement))
}

pub fn marked_steps(MarkedSteps { risky, hesitations, .. }: &MarkedSteps) -> String {
    let slow = (!hesitations.is_empty()).then(|| t!("review-hesitations", count = hesitations.len()));
    sentences([t!("review-guesses", count = risky.len())].into_iter().chain(slow))
}
