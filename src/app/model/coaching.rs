//! Where the coach and the referee meet the game, a lesson and a replay.

use super::Model;
use crate::app::coach::HintRequest;
use crate::app::dialogs::Dialog;
use crate::app::gesture::Gesture;
use crate::app::overlay::LessonIntent;
use crate::app::play::PlayEvent;
use crate::app::settings::Switch;
use crate::grid::Cell;
use crate::record::Mark;
use crate::tutor::Ruling;

pub(super) fn hint(model: &mut Model, request: HintRequest) {
    // The hint's next step is then the dialog's first button.
    if request == HintRequest::Button && model.takes_moves() && model.settings.is_on(Switch::AskBeforeOpening)
    {
        model.dialogs.open(Dialog::Ask);
    }
    let goes_on = request == HintRequest::Mines || model.takes_moves();
    let output = match model.next_step().filter(|_| goes_on).and(model.explanation()).cloned() {
        Some(argument) => model.coach.show_next_step(&argument),
        None if model.overlay.lesson().is_some() => return model.hand_over(LessonIntent::ShowAnswer),
        None => {
            let in_play = model.takes_moves().then(|| model.play.session());
            model.coach.hint(request, in_play)
        }
    };
    model.take(output);
}

/// Whether a press on the game must wait for a ruling.
pub(super) fn is_held(model: &mut Model, press: (Gesture, Cell)) -> bool {
    let is_strict = model.settings.is_on(Switch::Strict) || model.play.session().is_guided;
    if !is_strict || !model.takes_moves() || model.play.session().layout().is_none() {
        return false;
    }
    model.with_play(|play, _| play.mark(Mark::Strict));
    let held = model.referee.hold::<PlayEvent>(press, model.play.session(), &model.settings);
    held.map(|output| model.take(output)).is_some()
}

pub(super) fn take_ruling(model: &mut Model, ruling: Ruling) {
    let mut presses = model.referee.take_ruling(&ruling, model.play.session()).into_iter();
    let Some((gesture, cell)) = presses.next().filter(|_| model.takes_moves()) else { return };
    // What came after a slip was built on it.
    if let Some(reason) = ruling.slip {
        let counted = model.play.count_slip();
        model.take(counted);
        let shown = model.coach.show_slip(reason, model.play.session().slips);
        return model.take(shown);
    }
    model.make_press(gesture, cell);
    presses.for_each(|(gesture, cell)| model.press(gesture, cell));
}

pub(super) fn point_out_move(model: &mut Model) {
    let output = model.coach.point_out_move(model.play.session());
    model.take(output);
}

pub(super) fn toggle_odds(model: &mut Model) {
    let cells = model.board().0.clone();
    let output = model.coach.toggle_odds(&cells, model.overlay.review().is_some());
    model.take(output);
}

pub(super) fn judge_loss(model: &mut Model) {
    let output = model.coach.judge(model.play.session());
    model.take(output);
}
