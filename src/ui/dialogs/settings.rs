//! The Settings dialog. Every change applies at once.

use leptos::prelude::*;
use minesweeper::app::intent::Intent;
use minesweeper::app::settings::{CELL_SIZES, HOLD_MILLIS, Setting, Settings, Switch, THEMES};

use crate::ui::page::Page;
use crate::ui::widgets::{button, setting_switch, slider};

const SWITCHES: [(&str, Switch); 4] = [
    ("Precise clock", Switch::PreciseClock),
    ("Hide clock", Switch::HideClock),
    ("Ask before opening", Switch::AskBeforeOpening),
    ("Coordinates in cell names", Switch::Coordinates),
];

pub fn settings(page: Page) -> AnyView {
    let hold = page.text(|model| model.settings().hold_millis.to_string());
    let hold_in_words = page.text(|model| format!("{} ms", model.settings().hold_millis));
    let hold_range = [*HOLD_MILLIS.start(), *HOLD_MILLIS.end(), 10].map(usize::from);
    let mut rows = vec![
        choice(page, "Theme", &THEMES, |settings| settings.theme, Setting::Theme),
        choice(page, "Cell size", &CELL_SIZES, |settings| settings.cell_size, Setting::CellSize),
        slider(page, "Hold time", hold_range, hold, hold_in_words, |millis| {
            Intent::Set(Setting::HoldMillis(millis as u16))
        }),
    ];
    rows.extend(SWITCHES.map(|(label, which)| setting_switch(page, label, which)));
    let body = view! { <div class="settings">{rows}</div> }.into_any();
    super::sheet(page, "Settings".into(), body, vec![button(page, "Close", Intent::CloseDialog)])
}

fn choice(
    page: Page,
    label: &'static str,
    names: &[&'static str],
    chosen: fn(Settings) -> u8,
    choose: fn(u8) -> Setting,
) -> AnyView {
    let option = |(place, &name): (u8, &&'static str)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=label
                    prop:checked=page.flag(move |model| chosen(model.settings()) == place)
                    on:input=move |_| page.send(Intent::Set(choose(place)))
                />
                {name}
            </label>
        }
        .into_any()
    };
    view! { <fieldset><legend>{label}</legend>{(0..).zip(names).map(option).collect::<Vec<_>>()}</fieldset> }.into_any()
}
