//! The open dialog, with all that it shows.

use super::AskView;
use crate::app::board_fit::BoardFit;
use crate::app::course::CompletedLessons;
use crate::app::id::Id;
use crate::app::journal::{Category, GameRow, History};
use crate::app::layers::{Dialog, Tab};
use crate::app::model::Model;
use crate::app::settings::Settings;
use crate::app::statistics::{Listing, Section, Waits};
use crate::app::storage::StorageFault;
use crate::grid::Setup;

#[derive(Clone, Debug, PartialEq)]
pub struct OpenDialog {
    pub content: DialogView,
    /// What the page has to say while the dialog covers it.
    pub line: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DialogView {
    Level,
    More,
    Standings(Tab),
    Statistics,
    Name {
        is_copied: bool,
    },
    PlayedAlready,
    /// The values that the form opens with.
    Custom(Setup),
    Settings(Box<SettingsView>),
    Keys,
    Help,
    Learn {
        completed: CompletedLessons,
        costs_best_time: bool,
    },
    Ask(AskView),
    Spoiler,
    History(Box<HistoryView>),
    ResetHistory(Category),
    Forget,
    Import,
    ImportReport,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SettingsView {
    pub settings: Settings,
    /// The size that the cells have, whether it was chosen or not.
    pub cell_pixels: u16,
    pub is_remembering: bool,
    pub is_loading: bool,
    pub works_offline: bool,
    /// Why games are not being saved, for as long as they are not.
    pub fault: Option<StorageFault>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HistoryView {
    pub category: Category,
    pub categories: Vec<Category>,
    /// Its games are left out, since `listed` has those on show.
    pub history: History,
    pub has_games: bool,
    pub section: Option<Section>,
    /// The game whose replay the player has come back from.
    pub replayed: Option<Id>,
    pub listing: Listing,
    pub listed: Vec<GameRow>,
    pub has_more: bool,
    /// How many wins the waits are of.
    pub paced_wins: usize,
    pub waits: Waits,
    pub lesson_costs_best_time: bool,
    pub is_remembering: bool,
    pub is_loading: bool,
}

impl DialogView {
    pub(super) fn of(model: &Model, fit: Option<BoardFit>) -> Option<Self> {
        let Model { settings, storage, .. } = model;
        let board = model.displayed().board();
        Some(match model.layers.dialog()? {
            Dialog::Level => Self::Level,
            Dialog::More => Self::More,
            Dialog::Standings(tab) => Self::Standings(tab),
            Dialog::Statistics => Self::Statistics,
            Dialog::Name { is_copied } => Self::Name { is_copied },
            Dialog::PlayedAlready => Self::PlayedAlready,
            Dialog::Custom => Self::Custom(settings.custom().unwrap_or(board.setup)),
            Dialog::Settings => Self::Settings(Box::new(SettingsView {
                settings: settings.clone(),
                cell_pixels: settings.cell_pixels().unwrap_or(fit.map_or(0, |fit| fit.cell_pixels as u16)),
                is_remembering: storage.is_on(),
                is_loading: storage.is_loading(),
                works_offline: storage.works_offline(),
                fault: storage.fault().filter(|fault| fault.stops_saving()),
            })),
            Dialog::Keys => Self::Keys,
            Dialog::Help => Self::Help,
            Dialog::Learn => {
                Self::Learn { completed: settings.lessons(), costs_best_time: lesson_costs_best_time(model) }
            }
            Dialog::Ask => Self::Ask(AskView::of(model)),
            Dialog::Spoiler => Self::Spoiler,
            Dialog::History(category) => Self::History(Box::new(HistoryView::of(model, category))),
            Dialog::ResetHistory(category) => Self::ResetHistory(category),
            Dialog::Forget => Self::Forget,
            Dialog::Import => Self::Import,
            Dialog::ImportReport => Self::ImportReport,
        })
    }
}

impl HistoryView {
    fn of(model: &Model, category: Category) -> Self {
        let Model { journal, statistics, storage, .. } = model;
        let mut history = journal.history(category);
        let games = std::mem::take(&mut history.games);
        let matching = statistics.listing().of(&games);
        Self {
            category,
            categories: journal.categories(model.displayed().category()),
            history,
            has_games: !games.is_empty(),
            section: statistics.section,
            replayed: statistics.replayed,
            listing: statistics.listing(),
            has_more: matching.len() > statistics.most_listed(),
            listed: matching.iter().take(statistics.most_listed()).copied().collect(),
            paced_wins: statistics.pace.wins(),
            waits: statistics.pace.waits().clone(),
            lesson_costs_best_time: lesson_costs_best_time(model),
            is_remembering: storage.is_on(),
            is_loading: storage.is_loading(),
        }
    }
}

fn lesson_costs_best_time(model: &Model) -> bool {
    let game = model.play.session();
    game.clock().is_running() && game.has_best_time_at_stake()
}
