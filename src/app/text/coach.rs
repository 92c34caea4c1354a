//! The words of hints, probabilities, slips and the reason for a loss.

#![deny(clippy::wildcard_enum_match_arm)]

use super::message::Message;
use super::words::sentences;
use super::{explanation, lessons};
use crate::app::catalogue::Medium;
use crate::app::coach::{CoachEvent, HintOffer};
use crate::t;

pub(super) fn message(event: &CoachEvent, medium: Medium) -> Option<Message> {
    let with_dot =
        |odds| sentences([odds].into_iter().chain((medium == Medium::Eye).then(|| t!("odds-dot"))));
    Some(match event {
        CoachEvent::StepShown { explanation, step, steps } => {
            let place = (*steps > 1).then(|| t!(medium; "reason-step", step = *step, steps = *steps));
            Message::shown(sentences(place.into_iter().chain([explanation::word(explanation, medium)])))
                .or_in_cell_dialog()
        }
        CoachEvent::MovePointedOut(explanation) => {
            Message::addition(explanation::word(explanation, medium)).or_in_cell_dialog()
        }
        CoachEvent::MoveAsked { is_flag, controls } => {
            Message::addition(lessons::how_to_move(*is_flag, *controls, medium)).or_in_cell_dialog()
        }
        CoachEvent::YourTurn { look, is_flag } => {
            let task = if *is_flag { t!("your-turn-to-flag") } else { t!("your-turn-to-open") };
            Message::addition(sentences([t!("your-turn"), explanation::word(look, medium), task]))
                .or_in_cell_dialog()
        }
        CoachEvent::HeldBack { is_flag: false } => Message::declined(t!("held-back")),
        CoachEvent::HeldBack { is_flag: true } => Message::declined(t!("held-back-flag")),
        CoachEvent::Slipped { reason, slips } => Message::declined(sentences([
            t!("slipped", slips = *slips),
            explanation::with_pattern(reason, medium),
        ])),
        CoachEvent::HintWarning if medium == Medium::EarByTouch => {
            Message::declined(t!("hint-warning-by-touch"))
        }
        CoachEvent::HintWarning => Message::declined(t!("hint-warning")),
        CoachEvent::HintShown { explanation, next } => {
            let next = next.filter(|_| medium == Medium::Ear && explanation.steps.is_empty()).map(way_on);
            Message::shown(sentences(
                [explanation::with_pattern(explanation, medium)].into_iter().chain(next),
            ))
            .or_in_cell_dialog()
        }
        CoachEvent::OddsShown { is_exact: true } => {
            Message::shown(with_dot(t!("odds-exact"))).or_in_cell_dialog()
        }
        CoachEvent::OddsShown { is_exact: false } => {
            Message::shown(with_dot(t!("odds-estimated"))).or_in_cell_dialog()
        }
        CoachEvent::OddsHidden => Message::shown(t!("odds-hidden")).or_in_cell_dialog(),
        CoachEvent::LossJudged { judgement, is_displayed: true, .. } => {
            Message::news(explanation::with_pattern(&judgement.explanation, medium))
        }
        CoachEvent::LossJudged { is_displayed: false, .. } => return None,
        CoachEvent::NoGameForHint => Message::declined(t!("declined-hint")),
        CoachEvent::NoMinesToExplain => Message::declined(t!("declined-explain")),
        CoachEvent::NoOddsHere => Message::declined(t!("declined-odds")),
    })
}

fn way_on(offer: HintOffer) -> String {
    match offer {
        HintOffer::Move => t!("hint-way-to-move"),
        HintOffer::ExplainMines => t!("hint-way-to-mines"),
        HintOffer::NextMine => t!("hint-way-to-next-mine"),
        HintOffer::Odds => t!("hint-way-to-odds"),
    }
}
