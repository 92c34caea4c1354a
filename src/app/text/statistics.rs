//! A game's figures with what each means, and the words of History's list and waits.

use super::message::Message;
use super::{lessons, words};
use crate::app::catalogue::Medium;
use crate::app::course::Topic;
use crate::app::files::Measures;
use crate::app::journal::{Category, GameRow};
use crate::app::session::Credit;
use crate::app::statistics::{Ending, Figures, LIST_FILE, Measuring, Order, StatisticsEvent};
use crate::t;
use crate::tutor::Need;

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub name: String,
    pub value: String,
    pub meaning: String,
}

pub(super) fn message(event: StatisticsEvent) -> Message {
    Message::shown(match event {
        StatisticsEvent::Listed { games } => t!("list-count", games = games),
        StatisticsEvent::ListSaved => t!("list-saved", file = LIST_FILE.to_owned()),
    })
    .or_in_dialog()
}

/// The lines under More statistics.
pub fn figures(figures: Figures) -> Vec<Figure> {
    let (summary, stats, measures) = (figures.summary, figures.summary.stats, figures.measures());
    let figure = |name, value: Option<String>, meaning| {
        Some(Figure { name, value: value.unwrap_or_else(|| t!("history-no-figure")), meaning })
    };
    let count = |count: fn(Measures) -> usize| measures.map(|measures| count(measures).to_string());
    let (tenths, hundredths) = (|value| words::decimal(value, 1), |value| words::decimal(value, 2));
    let presses = t!(
        "statistic-presses",
        presses = summary.presses(),
        left = stats.left,
        right = stats.right,
        chords = stats.chords,
        wasted = stats.wasted,
    );
    let solved = t!("statistic-bbbv", solved = stats.bbbv_solved, bbbv = stats.bbbv);
    let efficiency = t!("percent", percent = summary.efficiency());
    let lines = [
        figure(t!("result-bbbv"), Some(solved), t!("statistic-bbbv-meaning")),
        figure(t!("statistic-presses-name"), Some(presses), t!("statistic-presses-meaning")),
        figure(t!("statistic-efficiency-name"), Some(efficiency), t!("statistic-efficiency-meaning")),
        summary.estimated_millis().and_then(|millis| {
            figure(
                t!("statistic-estimate-name"),
                Some(words::seconds(millis)),
                t!("statistic-estimate-meaning"),
            )
        }),
        figure(t!("figure-zini"), count(|it| it.zini), t!("figure-zini-meaning")),
        figure(
            t!("figure-throughput"),
            figures.throughput().map(hundredths),
            t!("figure-throughput-meaning"),
        ),
        figure(
            t!("figure-correctness"),
            figures.correctness().map(hundredths),
            t!("figure-correctness-meaning"),
        ),
        figure(t!("figure-rqp"), figures.rqp().map(tenths), t!("figure-rqp-meaning")),
        figures
            .stnb_factor()
            .and_then(|_| figure(t!("figure-stnb"), figures.stnb().map(tenths), t!("figure-stnb-meaning"))),
        figure(t!("figure-clicks"), figures.clicks_a_second().map(hundredths), t!("figure-clicks-meaning")),
        measures.and_then(|it| it.path_length).and_then(|pixels| {
            figure(t!("figure-path"), Some((pixels.round() as u64).to_string()), t!("figure-path-meaning"))
        }),
        figure(t!("figure-openings"), count(|it| it.openings), t!("figure-openings-meaning")),
        figure(t!("figure-islands"), count(|it| it.islands), t!("figure-islands-meaning")),
    ];
    lines.into_iter().flatten().collect()
}

/// Why some figures are missing, where they are.
pub fn measuring(measuring: Measuring) -> Option<String> {
    match measuring {
        Measuring::Awaited => Some(t!("figures-awaited")),
        Measuring::Failed => Some(t!("figures-failed")),
        Measuring::Refused => Some(t!("file-too-many-presses")),
        Measuring::Done(_) => None,
    }
}

pub fn need(need: Need) -> String {
    match need {
        Need::OneNumber => t!("need-one-number"),
        Need::Pattern(pattern) => lessons::title(Topic::Pattern(pattern)),
        Need::OtherPair => t!("need-other-pair"),
        Need::DeepStep => t!("need-deep-step"),
        Need::Guess => t!("need-guess"),
    }
}

pub fn order(order: Order) -> String {
    match order {
        Order::Date => t!("list-date"),
        Order::Time => t!("list-time"),
        Order::Bbbv => t!("result-bbbv"),
        Order::Rate => t!("result-rate"),
        Order::Efficiency => t!("statistic-efficiency-name"),
    }
}

/// Why a game is left out of History's figures, or a win out of its times.
pub fn why_uncounted(game: &GameRow, category: Category) -> Option<String> {
    let reason = |reason| words::credit(Credit::Uncounted(reason), category, Medium::Eye);
    game.is_repeat.then(|| t!("history-repeat")).or_else(|| game.uncounted.map(reason))
}

pub fn outcome(outcome: Ending) -> String {
    match outcome {
        Ending::Any => t!("list-any"),
        Ending::Won => t!("list-won"),
        Ending::Lost => t!("list-lost"),
        Ending::Unfinished => t!("list-unfinished"),
    }
}
