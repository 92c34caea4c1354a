//! The Settings dialog. Every change applies at once.

use minesweeper::app::intent::Intent;
use minesweeper::app::model::Model;
use minesweeper::app::settings::{CELL_SIZES, HOLD_MILLIS, Setting, Switch, THEMES};

use crate::ui::page::Page;
use crate::ui::tag::{Tag, tag};
use crate::ui::widgets::{Scale, setting_switch, slider};

pub fn settings(page: Page) -> Tag {
    let settings = page.peek(Model::settings);
    let hold_time = Scale {
        least: usize::from(*HOLD_MILLIS.start()),
        most: usize::from(*HOLD_MILLIS.end()),
        step: 10,
        value: |model| model.settings().hold_millis.to_string(),
        in_words: |model| format!("{} ms", model.settings().hold_millis),
        set: |millis| Intent::Set(Setting::HoldMillis(millis as u16)),
    };
    let body = tag("div.settings")
        .child(choice(page, "Theme", &THEMES, settings.theme, Setting::Theme))
        .child(choice(page, "Cell size", &CELL_SIZES, settings.cell_size, Setting::CellSize))
        .child(slider(page, "Hold time", hold_time))
        .child(setting_switch(page, "Precise clock", Switch::PreciseClock))
        .child(setting_switch(page, "Hide clock", Switch::HideClock))
        .child(setting_switch(page, "Ask before opening", Switch::AskBeforeOpening))
        .child(setting_switch(page, "Coordinates in cell names", Switch::Coordinates));
    super::sheet(page, "Settings", body, "Close", None)
}

fn choice(page: Page, label: &str, names: &[&str], chosen: u8, choose: fn(u8) -> Setting) -> Tag {
    (0..).zip(names).fold(tag("fieldset").child(tag("legend").text(label)), |group, (place, name)| {
        let radio =
            tag("input").attr("type", "radio").attr("name", label).sends(page, Intent::Set(choose(place)));
        let radio = if place == chosen { radio.attr("checked", "").attr("autofocus", "") } else { radio };
        group.child(tag("label").child(radio).text(name))
    })
}
