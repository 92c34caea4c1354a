//! The challenge, the two progress bars, and what follows a race.

use leptos::prelude::*;
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::overlay::ReviewIntent;
use minesweeper::app::race::{RacePhase, RaceStanding, Timeline};
use minesweeper::app::text::{race, words};
use minesweeper::app::view::RaceChart;
use minesweeper::grid::Setup;
use minesweeper::t;

use super::chart::{Axis, Chart, Line};
use super::standings::{NameField, Standings};
use crate::ui::components::controls::Button;
use crate::ui::components::icon;
use crate::ui::state::State;

/// How many moments the chart's description gives.
const DESCRIBED_MOMENTS: u32 = 4;

#[component]
pub fn Race() -> impl IntoView {
    let view = State::expect().race;
    let is_racing_ghost = move || {
        view.read()
            .as_ref()
            .map(|it| &it.standing)
            .is_some_and(|race| race.opened.is_some() && race.phase != RacePhase::Over)
    };
    view! {
        <Show when=move || view.read().is_some()>
            <section class="race" aria-label=t!("race")>
                <p id="race-line">{move || view.read().as_ref().map(|it| race::line(&it.standing))}</p>
                <div class="bars" hidden=move || !is_racing_ghost()>
                    <Bar racer=t!("racer-player") class="player" opened=|(player, _)| player />
                    <Bar racer=t!("racer-ghost") class="ghost" opened=|(_, ghost)| ghost />
                </div>
            </section>
        </Show>
    }
}

/// Each value gets a new element: readers speak or beep at every change to a bar that stays.
#[component]
fn Bar(racer: String, class: &'static str, opened: fn((usize, usize)) -> usize) -> impl IntoView {
    let view = State::expect().race;
    let progress = move || {
        view.read().as_ref().and_then(|it| Some((opened(it.standing.opened?), it.standing.board.setup)))
    };
    view! {
        <For each=progress key=|progress| *progress let:progress>
            <span aria-hidden="true">{racer.clone()}</span>
            <progress
                class=class
                aria-label=racer.clone()
                max=progress.1.safe_cells().to_string()
                value=progress.0.to_string()
            />
            <span aria-hidden="true">{words::progress(progress.0, progress.1)}</span>
        </For>
    }
}

/// The standings, and what can be done with them before and after the player's own game.
#[component]
pub fn RaceCard() -> impl IntoView {
    let state = State::expect();
    let is = move |test: fn(&RaceStanding) -> bool| {
        state.race.read().as_ref().is_some_and(|race| test(&race.standing))
    };
    let name = move || state.race.read().as_ref().and_then(|race| race.name_to_ask.clone());
    let chart = move || {
        let race = state.race.read();
        race.as_ref().and_then(|race| Some(chart(race.chart.as_ref()?, race.standing.board.setup))).into_any()
    };
    view! {
        <div class="card race-card">
            <Standings />
            <Show when=move || name().is_some()>
                <small>{t!("already-played")}</small>
                <NameField name />
            </Show>
            // After a game, Rematch is on the result card.
            <Show when=move || is(|race| race.phase != RacePhase::Over && race.offers_rematch())>
                <Button label=t!("rematch") icon=icon::REMATCH intent=OpeningIntent::Rematch />
            </Show>
            {chart}
            <Show when=move || is(|race| race.opened.is_some() && race.phase == RacePhase::Over)>
                <Button label=t!("watch-ghost") intent=ReviewIntent::WatchGhost />
            </Show>
            <Show when=move || is(|race| race.opened.is_some() && race.phase != RacePhase::Over)>
                <div class="spoiler">
                    <small>{t!("ghost-shows-mines")}</small>
                    <Button label=t!("review") intent=ReviewIntent::WatchGhost />
                </div>
            </Show>
        </div>
    }
}

fn chart(
    RaceChart { own: (own, own_end), ghost: (ghost, ghost_end) }: &RaceChart,
    setup: Setup,
) -> impl IntoView + use<> {
    let longest = *own_end.max(ghost_end);
    let line = |name, progress: &Timeline, end| {
        let points = progress.points().iter().copied().chain([(end, progress.opened_at(end))]);
        Line { name, points: points.map(|(at, opened)| (at, opened as u32)).collect() }
    };
    let moment = |moment| {
        let at = longest - longest / DESCRIBED_MOMENTS * (DESCRIBED_MOMENTS - moment);
        let share = |progress: &Timeline| words::progress(progress.opened_at(at), setup);
        t!("race-chart-moment", time = words::seconds(at), player = share(own), ghost = share(ghost))
    };
    let description = words::sentences(
        [t!("race-chart-description")].into_iter().chain((1..=DESCRIBED_MOMENTS).map(moment)),
    );
    let lines = vec![line(t!("racer-player"), own, *own_end), line(t!("racer-ghost"), ghost, *ghost_end)];
    let across = Axis { most: longest, ends: [0, longest].map(words::seconds) };
    let up = Axis {
        most: setup.safe_cells() as u32,
        ends: [0, setup.safe_cells()].map(|cells| words::progress(cells, setup)),
    };
    view! { <Chart title=t!("race-chart") description across up lines /> }
}
