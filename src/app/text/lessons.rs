//! Lessons and patterns in words.

use super::message::Message;
use super::notice::pattern;
use super::words::{self, sentences};
use super::{explanation, play};
use crate::app::catalogue::Medium;
use crate::app::controls::Controls;
use crate::app::course::Topic;
use crate::app::lesson::{BasicStep, LessonEvent, NoMistakes, Prompt, TO_SOLVE, Tally};
use crate::game::Move;
use crate::t;
use crate::tutor::{Badge, Explanation, Pattern};

#[deny(clippy::wildcard_enum_match_arm)]
pub(super) fn message(event: &LessonEvent, medium: Medium) -> Option<Message> {
    Some(match *event {
        LessonEvent::Started(topic) => Message::spoken(t!("lesson-started", title = title(topic))),
        LessonEvent::Prompted(ref asked) => Message::spoken(prompt(asked, medium)),
        LessonEvent::MistakesFound { games, costliest } => Message::shown(mistakes(games, costliest)),
        LessonEvent::Done(_) => return None,
        LessonEvent::Left { is_in_review: true } => Message::shown(t!("lesson-left-for-review")),
        LessonEvent::Left { is_in_review: false } => Message::shown(t!("review-left")),
        LessonEvent::NoMistakes(why) => Message::shown(match why {
            NoMistakes::NoLosses => t!("declined-no-losses"),
            NoMistakes::NotKept => t!("declined-losses-not-kept"),
            NoMistakes::NoBetterMove => t!("declined-no-mistakes"),
        })
        .or_in_dialog(),
        LessonEvent::FlagIsBeside => Message::declined(t!("lesson-flag-is-beside")),
        LessonEvent::NoPosition => Message::declined(t!("declined-no-position")),
        LessonEvent::Unchanged(reason) => play::no_change(reason, medium)?,
        LessonEvent::FlagIsProved => Message::declined(t!("declined-flag-is-proved")),
        LessonEvent::AlreadyAnswered => Message::declined(t!("declined-answered")),
        LessonEvent::NothingFollows => Message::declined(t!("declined-lesson-over")),
    })
}

pub fn title(topic: Topic) -> String {
    match topic {
        Topic::Basics => t!("lesson-basics"),
        Topic::Pattern(named) => pattern(named),
        Topic::Mistakes => t!("lesson-mistakes"),
        Topic::ReplayStep => t!("lesson-replay-step"),
    }
}

fn idea(pattern: Pattern) -> String {
    match pattern {
        Pattern::Corner => t!("idea-corner"),
        Pattern::OneOne => t!("idea-one-one"),
        Pattern::OneTwo => t!("idea-one-two"),
        Pattern::OneTwoOne => t!("idea-one-two-one"),
        Pattern::OneTwoTwoOne => t!("idea-one-two-two-one"),
        Pattern::Reduction => t!("idea-reduction"),
        Pattern::MineCount => t!("idea-mine-count"),
        Pattern::Suppose => t!("idea-suppose"),
        Pattern::Guess => t!("idea-guess"),
    }
}

pub fn mistakes(games: usize, costliest: Option<(Pattern, usize)>) -> String {
    let costliest =
        costliest.map(|(named, games)| t!("mistakes-costliest", pattern = pattern(named), games = games));
    sentences([t!("mistakes-found", games = games)].into_iter().chain(costliest))
}

pub fn prompt(prompt: &Prompt, medium: Medium) -> String {
    let reason = |reason| explanation::with_way_to_steps(reason, medium);
    let by_ear = |words: String| if medium == Medium::Ear { words } else { String::new() };
    match prompt {
        Prompt::Basic { step, controls, marks, is_repeated } => {
            let again = is_repeated.then(|| t!("basics-not-that"));
            sentences(again.into_iter().chain([basic(*step, *controls, marks, medium)]))
        }
        Prompt::Example(named, answer, controls) => {
            sentences([idea(*named), reason(answer), next_move(answer, *controls, medium)])
        }
        Prompt::Question { is_guess: true, .. } => t!("lesson-find-a-guess"),
        Prompt::Question { look, .. } => {
            sentences([t!(medium.for_key_hint(); "lesson-find-a-move"), reason(look)])
        }
        Prompt::Shown(answer, controls) => sentences([reason(answer), next_move(answer, *controls, medium)]),
        Prompt::Right { reason: why, tally } => sentences([
            t!("lesson-right"),
            reason(why),
            match *tally {
                Tally::Solved(TO_SOLVE) => t!("lesson-complete"),
                Tally::Solved(solved) => by_ear(t!("lesson-progress", solved = solved, of = TO_SOLVE)),
                Tally::NotCounted => t!("lesson-not-counted"),
                Tally::Last | Tally::Nothing => String::new(),
            },
            by_ear(if *tally == Tally::Last {
                t!("declined-lesson-over")
            } else {
                t!("lesson-enter-goes-on")
            }),
        ]),
        Prompt::Refuted { action, disproof, mines } => {
            let place = words::place(action.cell());
            let verdict = match disproof {
                Some(why) => sentences([t!("lesson-disproved"), reason(why)]),
                None => t!("lesson-unproved"),
            };
            let layout = match (action, mines) {
                (_, None) => t!("lesson-no-layout"),
                (Move::Open(_), _) => t!(medium; "lesson-may-be-a-mine", place = place),
                (Move::Flag(_), _) => t!(medium; "lesson-may-be-safe", place = place),
            };
            let near = mines.iter().filter(|mines| !mines.is_empty());
            let near =
                near.map(|mines| t!("lesson-mines-near", count = mines.len(), places = words::places(mines)));
            sentences([verdict, layout, by_ear(sentences(near.chain([t!("lesson-enter-tries-again")])))])
        }
        Prompt::Riskier { chosen, lowest } => sentences([
            t!("lesson-riskier", risk = explanation::risk(*chosen), lowest = explanation::risk(*lowest)),
            by_ear(t!("lesson-enter-tries-again")),
        ]),
    }
}

fn next_move(answer: &Explanation, controls: Controls, medium: Medium) -> String {
    how_to_move(answer.is_of_mine(), controls, medium)
}

pub(super) fn how_to_move(is_flag: bool, controls: Controls, medium: Medium) -> String {
    if is_flag { t!("lesson-now-flag", way = variant(controls, medium)) } else { t!("lesson-now-open") }
}

/// The key of a message's variant for this way of pressing.
fn variant(controls: Controls, medium: Medium) -> String {
    match controls {
        Controls::Touch => "touch",
        Controls::TapToFlag => "tap-to-flag",
        Controls::Asking => "asking",
        Controls::Keys => "keys",
        // Some readers press with a mouse of their own, while their player is at the keyboard.
        Controls::Mouse | Controls::BothButtons if medium == Medium::Ear => "keys",
        Controls::Mouse => "mouse",
        Controls::BothButtons => "both-buttons",
    }
    .to_owned()
}

fn basic(step: BasicStep, controls: Controls, marks: &Explanation, medium: Medium) -> String {
    let controls = variant(controls, medium);
    let name = |badge: Badge| {
        let marked = marks.marks.iter().find(|mark| mark.1 == badge);
        marked.map(|mark| explanation::cell(marks, mark.0, medium)).unwrap_or_default()
    };
    let (safe, mine) = (name(Badge::Safe), name(Badge::Mine));
    let clue = words::capitalised(&t!(medium; "clue", number = 1, cell = name(Badge::Clue('A'))));
    match step {
        BasicStep::Open => sentences([t!("basics-aim"), t!("basics-open", way = controls, cell = safe)]),
        BasicStep::Flag => {
            sentences([t!("basics-number", clue = clue, cell = mine), t!("basics-flag", way = controls)])
        }
        BasicStep::Chord => {
            sentences([t!("basics-complete", clue = clue, cell = safe), t!("basics-chord", way = controls)])
        }
        BasicStep::Finish => t!(medium.for_key_hint(); "basics-finish"),
        BasicStep::Done => t!(medium; "basics-done"),
    }
}
