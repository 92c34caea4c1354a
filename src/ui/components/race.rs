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
use super::standings::{NameField, Standings};
use crate::ui::state::State;

/// How many moments the chart's description gives.
const DESCRIBED_MOMENTS: u32 = 4;

#[component]
pub fn Race() -> impl IntoView {
    let standing = State::expect().race;
    let is_racing_ghost = move || {
        standing.read().as_ref().is_some_and(|race| race.opened.is_some() && race.stage != Stage::Over)
    };
    view! {
        <Show when=move || standing.read().is_some()>
            <section class="race" aria-label=t!("race")>
                <p id="race-line">{move || standing.read().as_ref().map(race::line)}</p>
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
    let standing = State::expect().race;
    let progress =
        move || standing.read().as_ref().and_then(|race| Some((opened(race.opened?), race.board.setup)));
    view! {
        <For each=progress key=|progress| *progress let:progress>
            <span aria-hidden="true">{racer.clone()}</span>
            <progress class=class aria-label=racer.clone() max=progress.1.safe_cells().to_string() value=progress.0.to_string() />
            <span aria-hidden="true">{words::progress(progress.0, progress.1)}</span>
        </For>
    }
}

/// The standings, and what can be done with them before and after the player's own game.
#[component]
pub fn RaceCard() -> impl IntoView {
    let state = State::expect();
    let is = move |test: fn(&RaceStanding) -> bool| state.race.read().as_ref().is_some_and(test);
    let has_played = move || !is(|race| race.stage == Stage::Waiting && !race.ranking.rows.is_empty());
    let chart = move || {
        is(|race| race.stage == Stage::Over)
            .then(|| state.read(|model| chart(model.play().game())))
            .into_any()
    };
    view! {
        <div class="card race-card">
            <Standings />
            <Show when=move || !has_played() && !state.storage.read().is_on>
                <small>{t!("already-played")}</small>
                <NameField />
            </Show>
            // After a game, Rematch is on the result card.
            <Show when=move || is(|race| race.stage != Stage::Over && race.offers_rematch())>
                <Button label=t!("rematch") icon=icon::REMATCH intent=Intent::Rematch />
            </Show>
            {chart}
            <Show when=move || is(|race| race.opened.is_some() && race.stage == Stage::Over)>
                <Button label=t!("watch-ghost") intent=Intent::WatchGhost />
            </Show>
            <Show when=move || is(|race| race.opened.is_some() && race.stage != Stage::Over)>
                <div class="spoiler">
                    <small>{t!("ghost-shows-mines")}</small>
                    <Button label=t!("review") intent=Intent::WatchGhost />
                </div>
            </Show>
        </div>
    }
}

fn chart(game: &Session) -> Option<impl IntoView + use<>> {
    let (rival, score, setup) = (game.ghost()?, game.score()?, game.board().setup);
    let (own, ghost) = (Progress::of(game.record(), game.game().layout()?), rival.progress());
    let longest = score.race_millis.max(rival.score().race_millis);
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
        line(t!("racer-ghost"), ghost, rival.score().race_millis),
    ];
    let across = Axis { most: longest, ends: [0, longest].map(words::seconds) };
    let up = Axis {
        most: setup.safe_cells() as u32,
        ends: [0, setup.safe_cells()].map(|cells| words::progress(cells, setup)),
    };
    Some(view! { <Chart title=t!("race-chart") description across up lines /> })
}
