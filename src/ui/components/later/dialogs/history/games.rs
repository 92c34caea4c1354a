//! History's lists of games, and the controls that sort, filter and save the long one.

use leptos::prelude::*;
use minesweeper::app::journal::{GameRow, Status};
use minesweeper::app::opening::OpeningIntent;
use minesweeper::app::statistics::{Ending, Listing, Order, StatisticsIntent};
use minesweeper::app::text::{statistics, words};
use minesweeper::app::view::HistoryView;
use minesweeper::t;

use super::scrolling;
use crate::ui::browser::dates;
use crate::ui::components::controls::{Button, Select, Toggle};
use crate::ui::state::State;

/// All the games of a level, a page at a time, under their controls.
#[component]
pub fn GameList(view: Memo<HistoryView>) -> impl IntoView {
    let (listing, rows) =
        (Memo::new(move |_| view.read().listing), Memo::new(move |_| view.read().listed.clone()));
    let title = Signal::derive(move || match listing.get() {
        Listing { order: Order::Date, is_reversed: false, .. } => t!("history-latest-games"),
        _ => t!("list-title"),
    });
    view! {
        <small hidden=move || view.read().has_games>{t!("history-no-games")}</small>
        <section hidden=move || !view.read().has_games>
            <Choices listing />
            <Button
                label=t!("list-save")
                intent=StatisticsIntent::SaveList
                is_disabled=Signal::derive(move || rows.read().is_empty())
            />
            <Rows view title rows=rows.into() />
            <Show when=move || view.read().has_more>
                <Button label=t!("history-more") intent=StatisticsIntent::ListMore />
            </Show>
        </section>
    }
}

/// The controls that sort and filter the list.
#[component]
fn Choices(listing: Memo<Listing>) -> impl IntoView {
    let state = State::expect();
    let (now, list) =
        (move || listing.get_untracked(), move |listing| state.dispatch(StatisticsIntent::List(listing)));
    view! {
        <div class="list-choices">
            <label>
                {t!("list-order")}
                <Select
                    label=t!("list-order")
                    names=Order::ALL.map(statistics::order).into()
                    chosen=Signal::derive(move || listing.get().order as usize)
                    on_change=move |place: usize| list(Listing {
                        order: Order::ALL[place],
                        ..now()
                    })
                />
            </label>
            <label>
                {t!("list-outcome")}
                <Select
                    label=t!("list-outcome")
                    names=Ending::ALL.map(statistics::outcome).into()
                    chosen=Signal::derive(move || listing.get().outcome as usize)
                    on_change=move |place: usize| list(Listing {
                        outcome: Ending::ALL[place],
                        ..now()
                    })
                />
            </label>
            <Toggle
                label=t!("list-reversed")
                is_on=Signal::derive(move || listing.get().is_reversed)
                on_change=move |is_reversed| list(Listing { is_reversed, ..now() })
            />
            <Toggle
                label=t!("list-without-flags")
                is_on=Signal::derive(move || listing.get().is_without_flags)
                on_change=move |is_without_flags| list(Listing {
                    is_without_flags,
                    ..now()
                })
            />
        </div>
    }
}

/// A short list of games under a heading.
#[component]
pub fn Games(view: Memo<HistoryView>, title: String, rows: Signal<Vec<GameRow>>) -> impl IntoView {
    view! {
        <section hidden=move || rows.read().is_empty()>
            <h3>{title.clone()}</h3>
            <Rows view title=title.into() rows />
        </section>
    }
}

/// The items of a list of games.
#[component]
fn Rows(view: Memo<HistoryView>, title: Signal<String>, rows: Signal<Vec<GameRow>>) -> impl IntoView {
    view! {
        <ol aria-label=move || title.get()>
            <For each=move || rows.get() key=|row| *row let:row>
                <Game row view />
            </For>
        </ol>
    }
}

/// One game: how it ended, its figures, and the button that replays or resumes it.
#[component]
fn Game(row: GameRow, view: Memo<HistoryView>) -> impl IntoView {
    let (category, was_replayed) = view.with_untracked(|it| (it.category, it.replayed == Some(row.id)));
    let (time, progress) = (words::seconds(row.millis), words::progress(row.opened, category.setup));
    let (action, name) = match row.status {
        Status::Won | Status::Lost => (t!("replay"), t!("history-replay-game", time = time)),
        _ => (t!("resume"), t!("history-resume-game", progress = progress)),
    };
    let ending = match row.status {
        _ if row.is_played_on => t!("history-played-on", progress = progress),
        Status::Won => t!("history-won", time = time),
        Status::Lost => t!("history-lost", progress = progress),
        Status::Abandoned => t!("history-left", progress = progress),
        Status::UnderWay | Status::Unplayed => t!("history-under-way", progress = progress),
    };
    let state = State::expect();
    let open = move |_| {
        scrolling::note();
        state.dispatch(OpeningIntent::SavedGame(row.id));
    };
    let note = statistics::why_uncounted(&row, category);
    let figures = [
        row.bbbv.map(|bbbv| t!("history-bbbv", bbbv = bbbv)),
        row.rate.map(|rate| t!("file-rate", rate = words::hundredths(rate))),
        row.efficiency.map(|percent| t!("history-efficiency", percent = t!("percent", percent = percent))),
    ];
    let lost_after = (row.status == Status::Lost).then_some(time);
    let figures: Vec<String> = lost_after.into_iter().chain(figures.into_iter().flatten()).collect();
    view! {
        <li>
            <span class:won=Ending::of(&row) == Ending::Won && note.is_none()>{ending}</span>
            <small>{(row.at > 0).then(|| dates::date(row.at, state.language.get_untracked()))}</small>
            <small class="figures">{figures.join(" · ")}</small>
            {note.clone().map(|note| view! { <small class="note">{note}</small> })}
            {row
                .has_replay
                .then(|| {
                    view! {
                        <button type="button" aria-label=name data-start=was_replayed on:click=open>
                            {action}
                        </button>
                    }
                })}
        </li>
    }
}
