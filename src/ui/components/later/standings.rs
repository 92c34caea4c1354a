//! Everyone's results on this board, and the name that the player goes by among them.

use leptos::prelude::*;
use minesweeper::app::race::RankedRow;
use minesweeper::app::settings::SettingsIntent;
use minesweeper::app::text::race;
use minesweeper::grid::Setup;
use minesweeper::standings::Name;
use minesweeper::t;

use crate::ui::state::State;

#[component]
pub fn Standings() -> impl IntoView {
    let view = State::expect().race;
    // The standing changes with each of the ghost's moves, and the table does not.
    let table = Memo::new(move |_| {
        view.read().as_ref().map(|it| (it.standing.board.setup, it.standing.ranking.clone()))
    });
    let rows = move || {
        let rows = |(setup, ranking): (Setup, Vec<RankedRow>)| {
            ranking.into_iter().enumerate().map(|(line, row)| view! { <Row line row setup /> }).collect_view()
        };
        table.get().map(|(setup, ranking)| rows((setup, ranking.rows))).into_any()
    };
    view! {
        // A long table scrolls, with the player's row held in view, so the keyboard must be able to reach it.
        <div
            class="ranking"
            tabindex="0"
            role="group"
            aria-label=t!("standings")
            hidden=move || table.read().as_ref().is_none_or(|(_, ranking)| ranking.rows.is_empty())
        >
            <table class="standings" aria-label=t!("standings")>
                <thead>
                    <tr>
                        <th scope="col">
                            <span class="unseen">{t!("standings-place")}</span>
                        </th>
                        <th scope="col">{t!("standings-racer")}</th>
                        <th scope="col">{t!("standings-result")}</th>
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
        <small id="series">
            {move || table.read().as_ref().and_then(|(_, ranking)| race::series(ranking))}
        </small>
    }
}

#[component]
fn Row(line: usize, row: RankedRow, setup: Setup) -> impl IntoView {
    let name = match (row.is_player, row.name.is_empty()) {
        (true, true) => t!("racer-player"),
        (true, false) => t!("racer-is-player", name = race::racer(&row, line)),
        (false, _) => race::racer(&row, line),
    };
    view! {
        <tr class:own=row.is_player>
            <td>{row.place.to_string()}</td>
            <td>{name}" "<small>{race::marks(row.score.marks)}</small></td>
            <td>{race::score(row.score, setup)}</td>
        </tr>
    }
}

#[component]
pub fn NameField(#[prop(into)] name: Signal<Option<Name>>) -> impl IntoView {
    let state = State::expect();
    let name = move || name.get_untracked().unwrap_or_default().to_string();
    view! {
        <label class="name-field">
            {t!("your-name")}
            <input
                value=name()
                maxlength=Name::MAX_BYTES.to_string()
                placeholder=t!("your-name-placeholder")
                autocomplete="off"
                on:input:target=move |event| state.dispatch(SettingsIntent::SetName(event.target().value()))
                // Once it is typed, the field shows the name as others will get it.
                on:change:target=move |event| event.target().set_value(&name())
            />
        </label>
    }
}
