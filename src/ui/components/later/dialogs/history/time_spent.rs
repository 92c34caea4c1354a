//! Where the time goes: the median wait before each kind of move, and the way to the costliest one's practice.

use leptos::prelude::*;
use minesweeper::app::course::Topic;
use minesweeper::app::layers::LessonIntent;
use minesweeper::app::statistics::{FEWEST_WINS, Waits};
use minesweeper::app::text::{lessons, statistics, words};
use minesweeper::app::view::HistoryView;
use minesweeper::t;
use minesweeper::tutor::{Need, Wait};

use crate::ui::components::controls::Button;

/// The section, with its table or the reason that it has none.
#[component]
pub fn TimeSpent(view: Memo<HistoryView>) -> impl IntoView {
    let found =
        Memo::new(move |_| view.with(|it| (it.paced_wins, it.waits.clone(), it.lesson_costs_best_time)));
    let body = move || {
        let (wins, waits, costs_best_time) = found.get();
        let line = |text: String| view! { <small>{text}</small> }.into_any();
        match (waits.costliest(), waits) {
            (Some(costliest), Waits::Found(waits)) => {
                view! { <Table wins waits costliest costs_best_time /> }.into_any()
            }
            (_, Waits::Awaited) => line(t!("waits-awaited")),
            (_, Waits::Failed) => line(t!("waits-failed")),
            (_, Waits::TooFewWins | Waits::Found(_)) => {
                line(t!("waits-too-few", needed = FEWEST_WINS, wins = wins))
            }
        }
    };
    view! {
        <section class="waits" aria-busy=move || (found.read().1 == Waits::Awaited).then_some("true")>
            <h3>{t!("waits-title")}</h3>
            {body}
        </section>
    }
}

/// A bar for each kind of move, and the button that practises the slowest.
#[component]
fn Table(wins: usize, waits: Vec<Wait>, costliest: Need, costs_best_time: bool) -> impl IntoView {
    let longest = waits.iter().map(|wait| wait.median_millis).fold(1, u32::max);
    let row = move |Wait { need, median_millis, moves }| {
        let share = format!("{}%", u64::from(median_millis) * 100 / u64::from(longest));
        view! {
            <tr class:costliest=need == costliest>
                <th scope="row">{statistics::need(need)}</th>
                <td class="bar" style:--share=share>{words::seconds(median_millis)}</td>
                <td>{moves}</td>
            </tr>
        }
    };
    let lesson = Topic::Pattern(costliest.practice());
    view! {
        <small>{t!("waits-about", wins = wins)}</small>
        <table aria-label=t!("waits-title")>
            <thead>
                <tr>
                    <th scope="col">{t!("waits-need")}</th>
                    <th scope="col">{t!("waits-median")}</th>
                    <th scope="col">{t!("waits-moves")}</th>
                </tr>
            </thead>
            <tbody>{waits.into_iter().map(row).collect_view()}</tbody>
        </table>
        <p>{t!("waits-costliest", need = statistics::need(costliest))}</p>
        <Button
            class="main"
            label=t!("waits-practise", lesson = lessons::title(lesson))
            intent=LessonIntent::Start(lesson)
        />
        {costs_best_time.then(|| view! { <small>{t!("learn-pauses-game")}</small> })}
    }
}
