//! The challenge, the two progress bars, and what follows a race.

use leptos::prelude::*;
use minesweeper::app::intent::Intent;
use minesweeper::app::play::Session;
use minesweeper::app::race::{Progress, RaceStanding, Stage};
use minesweeper::app::text::{race, words};
use minesweeper::t;

use super::chart::{Axis, Chart, Line};
use super::controls::Button;
use super::icon;
use crate::ui::state::State;

/// How many moments the chart's description gives.
const DESCRIBED_MOMENTS: u32 = 4;

#[component]
pub fn Race() -> impl IntoView {
    let standing = State::expect().race;
    let has_result = move || standing.read().as_ref().is_some_and(|race| !race.comparisons.is_empty());
    view! {
        <Show when=move || standing.read().is_some()>
            <section class="race" aria-label=t!("race")>
                <p id="race-line">{move || standing.read().as_ref().map(race::line)}</p>
                <div class="bars">
                    <Bar racer=t!("racer-player") class="player" opened=|race| race.player_opened />
                    <Bar racer=t!("racer-ghost") class="ghost" opened=|race| race.ghost_opened />
                </div>
                <Show when=has_result>
                    <Button label=t!("rematch") icon=icon::REMATCH intent=Intent::Rematch />
                </Show>
            </section>
        </Show>
    }
}

/// Each value gets a new element: readers speak or beep at every change to a bar that stays.
#[component]
fn Bar(racer: String, class: &'static str, opened: fn(&RaceStanding) -> usize) -> impl IntoView {
    let standing = State::expect().race;
    let progress = move || standing.read().as_ref().map(|race| (opened(race), race.board.setup));
    view! {
        <For each=progress key=|progress| *progress let:progress>
            <span aria-hidden="true">{racer.clone()}</span>
            <progress class=class aria-label=racer.clone() max=progress.1.safe_cells() value=progress.0 />
            <span aria-hidden="true">{words::progress(progress.0, progress.1)}</span>
        </For>
    }
}

/// The way to the ghost's replay, and after the race its chart.
#[component]
pub fn RaceExtras() -> impl IntoView {
    let state = State::expect();
    let stage = move || state.race.read().as_ref().map(|race| race.stage);
    view! {
        <Show when=move || stage() == Some(Stage::Over)>
            <div class="card">
                {move || stage().and_then(|_| state.read(|model| chart(model.play().game()))).into_any()}
                <Button label=t!("watch-ghost") intent=Intent::WatchGhost />
            </div>
        </Show>
        <Show when=move || matches!(stage(), Some(Stage::Waiting | Stage::Running))>
            <div class="card spoiler">
                <small>{t!("ghost-shows-mines")}</small>
                <Button label=t!("review") intent=Intent::WatchGhost />
            </div>
        </Show>
    }
}

fn chart(game: &Session) -> Option<impl IntoView + use<>> {
    let (race, score, setup) = (game.race()?, game.score()?, game.board().setup);
    let (own, ghost) = (Progress::of(game.record(), game.game().layout()?), race.ghost_progress());
    let longest = score.race_millis.max(race.ghost_score().race_millis);
    let line = |name, progress: &Progress, end| {
        let points = progress.points().iter().copied().chain([(end, progress.opened_at(end))]);
        Line { name, points: points.map(|(at, opened)| (at, opened as u32)).collect() }
    };
    let moment = |moment| {
        let at = longest - longest / DESCRIBED_MOMENTS * (DESCRIBED_MOMENTS - moment);
        let share = |progress: &Progress| words::progress(progress.opened_at(at), setup);
        t!("race-chart-moment", time = words::seconds(at), player = share(&own), ghost = share(ghost))
    };
    let description = words::sentences(
        [t!("race-chart-description")].into_iter().chain((1..=DESCRIBED_MOMENTS).map(moment)),
    );
    let lines = vec![
        line(t!("racer-player"), &own, score.race_millis),
        line(t!("racer-ghost"), ghost, race.ghost_score().race_millis),
    ];
    let across = Axis { most: longest, ends: [0, longest].map(words::seconds) };
    let up = Axis {
        most: setup.safe_cells() as u32,
        ends: [0, setup.safe_cells()].map(|cells| words::progress(cells, setup)),
    };
    Some(view! { <Chart title=t!("race-chart") description across up lines /> })
}
