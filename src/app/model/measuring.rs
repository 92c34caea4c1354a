//! Where statistics meets the game on show and History. All of it comes with the later part.

use super::{Event, Model, displayed};
use crate::app::displayed::Displayed;
use crate::app::statistics::{self, StatisticsIntent};

pub(super) fn route(model: &mut Model, intent: StatisticsIntent) {
    let game = match displayed(&model.overlay, &model.play, &model.racing) {
        Displayed::Own(game, _) => Some(game),
        Displayed::File(_) => None,
    };
    let context = statistics::Context { journal: &model.journal, game, category: model.dialogs.history() };
    let output = model.statistics.update(intent, context);
    model.pass_on(output);
}

pub(super) fn follow_history(model: &mut Model) {
    let output = model.statistics.pace.follow::<Event>(model.dialogs.history(), &model.journal);
    model.take(output);
}
