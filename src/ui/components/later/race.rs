//! The challenge, the two progress bars, and what follows a race.

use leptos::prelude::*;
use minesweeper::app::dialogs::{Dialog, DialogIntent};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::overlay::ReviewIntent;
use minesweeper::app::race::{RacePhase, RaceStanding, Timeline};
use minesweeper::app::text::{race, words};
use minesweeper::app::view;
use minesweeper::grid::Setup;
use minesweeper::t;

use super::chart::{Axis, Chart, Line};
use super::standings::{NameField, Standings};
use crate::ui::components::controls::Button;
use crate::ui::components::tools::Tool;
use crate::ui::state::State;

/// How many moments the chart's description gives.
const DESCRIBED_MOMENTS: u32 = 4;

/// Whether there is a race, and this holds of it.
fn is(test: fn(&RaceStanding) -> bool) -> impl Fn() -> bool + Copy {
    let race = State::expect().race;
    move || race.read().as_ref().is_some_and(|race| test(&race.standing))
}

#[component]
pub fn Race() -> impl IntoView {
    let state = State::expect();
    let is_racing_ghost = is(|race| race.opened.is_some() && race.phase != RacePhase::Over);
    let has_table = is(|race| race.phase != RacePhase::Over && !race.ranking.rows.is_empty());
    view! {
        <section class="race" aria-label=t!("race")>
            <RaceLine />
            <Show when=move || has_table() && !state.is_wide()>
                <Button class="link" label=t!("standings") intent=DialogIntent::Open(Dialog::Standings) />
            </Show>
            <div class="bars" hidden=move || !is_racing_ghost()>
                <Bar racer=t!("racer-player") class="player" opened=|(player, _)| player />
                <Bar racer=t!("racer-ghost") class="ghost" opened=|(_, ghost)| ghost />
            </div>
        </section>
    }
}

/// The challenge, and after the game the place and the margin.
#[component]
pub fn RaceLine() -> impl IntoView {
    let view = State::expect().race;
    let parts = Memo::new(move |_| {
        let view = view.read();
        let standing = &view.as_ref()?.standing;
        let placed = race::place_and_margin(&standing.ranking).filter(|_| standing.phase == RacePhase::Over);
        Some(placed.map_or_else(|| (None, race::line(standing)), |(place, margin)| (Some(place), margin)))
    });
    view! {
        <p id="race-line">
            {move || {
                parts
                    .get()
                    .map(|(place, rest)| (
                        place
                            .map(|place| {
                                view! {
                                    <b>{place}</b>
                                    " "
                                }
                            }),
                        rest,
                    ))
                    .into_any()
            }}
        </p>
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

/// The standings before the player's own result, and what can be done with them.
#[component]
pub fn RaceCard() -> impl IntoView {
    let state = State::expect();
    let name = move || state.race.read().as_ref().and_then(|race| race.name_to_ask.clone());
    view! {
        <div class="card race-card">
            <Standings />
            <Show when=move || name().is_some()>
                <small>{t!("already-played")}</small>
                <NameField name />
            </Show>
            <div class="tiles">
                <RaceActions />
            </div>
        </div>
    }
}

/// After a game these are on the result.
#[component]
pub fn RaceActions() -> impl IntoView {
    view! {
        <Show when=is(|race| race.phase != RacePhase::Over && race.offers_rematch())>
            <Button label=t!("rematch") intent=OpeningIntent::Rematch />
        </Show>
        <Show when=is(|race| race.opened.is_some() && race.phase != RacePhase::Over)>
            <Tool label=t!("review") does=t!("ghost-shows-mines") intent=ReviewIntent::WatchGhost />
        </Show>
    }
}

#[component]
pub fn RaceChart() -> impl IntoView {
    let race = State::expect().race;
    move || {
        race.read()
            .as_ref()
            .and_then(|race| Some(chart(race.chart.as_ref()?, race.standing.board.setup)))
            .into_any()
    }
}

fn chart(
    view::RaceChart { own: (own, own_end), ghost: (ghost, ghost_end) }: &view::RaceChart,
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
