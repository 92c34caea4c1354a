//! The challenge, the two progress bars, and what follows a race.

use leptos::prelude::*;
use minesweeper::app::layers::{Dialog, LayerIntent, ReviewIntent, Tab};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::race::{RaceIntent, RacePhase, RaceStanding, Timeline};
use minesweeper::app::text::{Offer, group, race, words};
use minesweeper::app::view::{self, RaceView};
use minesweeper::t;

use super::chart::{Axis, Chart, Line};
use super::sending::TableOffers;
use super::standings::{Tables, Totals, follow_ranking};
use crate::ui::components::controls::Button;
use crate::ui::components::result::{Outcome, result_is};
use crate::ui::components::tools::Tool;
use crate::ui::state::State;

/// How many moments the chart's description gives.
const DESCRIBED_MOMENTS: u32 = 4;

/// Whether there is a race, and this holds of it.
fn is(test: fn(&RaceView) -> bool) -> impl Fn() -> bool + Copy {
    let race = State::expect().later().race;
    move || race.read().as_ref().is_some_and(test)
}

/// The challenge under the board, with the progress of the player and the ghost.
#[component]
pub fn Race() -> impl IntoView {
    let (state, ranking) = (State::expect(), follow_ranking());
    let is_waiting = is(|race| race.standing.phase == RacePhase::Waiting);
    let is_earlier_day = move || is_waiting() && state.game.read().is_earlier_daily;
    let has_table =
        is(|race| race.standing.phase != RacePhase::Over && !race.standing.ranking.totals.is_empty());
    let is_racing_ghost = is(RaceView::is_racing_ghost);
    let standings = LayerIntent::Open(Dialog::Standings(Tab::Board));
    view! {
        <section class="race" class:running=move || !is_waiting() aria-label=t!("race")>
            <RaceLine />
            <Show when=is_earlier_day>
                <TodaysBoard class="main" />
                <Show when=move || has_table() && !state.is_wide()>
                    <Totals />
                </Show>
            </Show>
            <Show when=move || has_table() && !is_earlier_day() && !state.is_wide()>
                <Button class="link" label=t!("standings") intent=standings />
            </Show>
            <Show when=move || is_waiting() && !state.is_wide()>
                <TableOffers />
            </Show>
            <div class="bars" hidden=move || !is_racing_ghost() || is_earlier_day()>
                <Bar racer=t!("racer-player") class="player" opened=|(player, _)| player />
                <Bar
                    racer=Signal::derive(move || ranking.read().ghost.to_string())
                    class="ghost"
                    opened=|(_, ghost)| ghost
                />
            </div>
        </section>
    }
}

/// The button that goes on from an earlier day's board.
#[component]
pub fn TodaysBoard(#[prop(optional)] class: &'static str) -> impl IntoView {
    let state = State::expect();
    view! {
        <Show when=move || state.game.read().is_earlier_daily && state.offer() != Some(Offer::TodaysBoard)>
            <Button class label=t!("todays-board") intent=OpeningIntent::Daily />
        </Show>
    }
}

/// The Played already? button, before the first move on a board that has results.
#[component]
pub fn PlayedAlready() -> impl IntoView {
    view! {
        <Show when=is(|race| race.may_have_played)>
            <Button
                class="played"
                label=t!("played-already")
                intent=LayerIntent::Open(Dialog::PlayedAlready)
            />
        </Show>
    }
}

/// The way to the match or the week, where no table is on the screen.
#[component]
pub fn TotalsButton() -> impl IntoView {
    let (ranking, intent) = (follow_ranking(), LayerIntent::Open(Dialog::Standings(Tab::Totals)));
    view! {
        <Show when=is(|race| race.standing.phase != RacePhase::Over && race.standing.ranking.has_totals())>
            <Button label=group::title(&ranking.read_untracked()) intent />
        </Show>
    }
}

/// The challenge, or the verdict of a player who has a place.
#[component]
pub fn RaceLine(#[prop(default = "race-line")] id: &'static str) -> impl IntoView {
    let view = State::expect().later().race;
    view! { <p id=id>{move || view.read().as_ref().map(|it| race::line(&it.standing))}</p> }
}

/// The head of a result: the player's place and margin where they have one, and else the outcome.
#[component]
pub fn Place() -> impl IntoView {
    let view = State::expect().later().race;
    let verdict = State::expect().later().verdict;
    let placed = Memo::new(move |_| race::place_and_margin(&view.read().as_ref()?.standing.ranking));
    let has_line = move || view.read().as_ref().is_some_and(|race| !race.standing.ranking.is_alone);
    move || match placed.get() {
        Some((place, margin)) => view! {
            <div id="race-line">
                <h2>{place}</h2>
                " "
                <p>{margin}</p>
            </div>
            <p class="remark cause" hidden=result_is(|it| it.summary.is_won)>
                {move || words::sentences([t!("result-lost"), verdict.get()])}
            </p>
        }
        .into_any(),
        None => view! {
            <Outcome />
            <Show when=has_line>
                <RaceLine />
            </Show>
        }
        .into_any(),
    }
}

/// One racer's progress since the opening. Each value gets a new element: readers speak or beep at every change to a bar that stays.
#[component]
fn Bar(
    #[prop(into)] racer: Signal<String>,
    class: &'static str,
    opened: fn((usize, usize)) -> usize,
) -> impl IntoView {
    let view = State::expect().later().race;
    let progress =
        move || view.read().as_ref().and_then(|it| Some(it.standing.percent(opened(it.standing.opened?))));
    view! {
        <For each=progress key=|progress| *progress let:progress>
            <span aria-hidden="true">{racer}</span>
            <progress class=class aria-label=racer max="100" value=progress.to_string() />
            <span aria-hidden="true">{t!("percent", percent = progress)}</span>
        </For>
    }
}

/// The standings before the player's own result, and what can be done with them.
#[component]
pub fn RaceCard(first: Tab) -> impl IntoView {
    view! {
        <div class="card race-card">
            <Tables first />
            <TableOffers />
            <div class="tiles">
                <RaceActions />
            </div>
        </div>
    }
}

/// Rematch, and Review of the ghost. After a game these are on the result.
#[component]
pub fn RaceActions() -> impl IntoView {
    view! {
        <Show when=is(|race| race.offers_rematch)>
            <Button
                label=t!("rematch")
                intent=RaceIntent::Rematch
                class:main=is(|race| race.standing.ranking.player().is_some())
            />
        </Show>
        <Show when=is(RaceView::is_racing_ghost)>
            <Tool label=t!("review") does=t!("ghost-shows-mines") intent=ReviewIntent::WatchGhost />
        </Show>
    }
}

/// The progress of the player and of the ghost over time.
#[component]
pub fn RaceChart() -> impl IntoView {
    let race = State::expect().later().race;
    move || race.read().as_ref().and_then(|race| Some(chart(race.chart.as_ref()?, &race.standing))).into_any()
}

fn chart(
    view::RaceChart { own: (own, own_end), ghost: (ghost, ghost_end) }: &view::RaceChart,
    standing: &RaceStanding,
) -> impl IntoView + use<> {
    let (setup, name) = (standing.board.setup, words::isolated(&standing.ranking.ghost));
    let longest = *own_end.max(ghost_end);
    let line = |name, progress: &Timeline, end| {
        let points = progress.points().iter().copied().chain([(end, progress.opened_at(end))]);
        Line { name, points: points.map(|(at, opened)| (at, opened as u32)).collect() }
    };
    let moment = |moment| {
        let at = longest - longest / DESCRIBED_MOMENTS * (DESCRIBED_MOMENTS - moment);
        let share = |progress: &Timeline| words::progress(progress.opened_at(at), setup);
        t!(
            "race-chart-moment",
            time = words::seconds(at),
            player = share(own),
            name = name,
            ghost = share(ghost)
        )
    };
    let description = words::sentences(
        [t!("race-chart-description")].into_iter().chain((1..=DESCRIBED_MOMENTS).map(moment)),
    );
    let lines = vec![line(t!("racer-player"), own, *own_end), line(name, ghost, *ghost_end)];
    let across = Axis { most: longest, ends: [0, longest].map(words::seconds) };
    let up = Axis {
        most: setup.safe_cells() as u32,
        ends: [0, setup.safe_cells()].map(|cells| words::progress(cells, setup)),
    };
    view! { <Chart title=t!("race-chart") description across up lines /> }
}
