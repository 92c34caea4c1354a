//! What the later part of the page draws.

use super::{DialogView, FileView, LessonView, OpenDialog, RaceView, ReviewView};
use crate::app::displayed::Displayed;
use crate::app::journal::Dailies;
use crate::app::model::Model;
use crate::app::review::PointerTrail;
use crate::app::statistics::{Figures, Measuring};
use crate::app::storage::StorageFault;
use crate::app::text::{Messages, explanation};
use crate::daily::Day;
use crate::game::Face;
use crate::tutor::Pattern;

#[derive(Clone, Debug, PartialEq)]
pub struct LaterView {
    /// The run of dailies, while one of them is on show.
    pub dailies: Option<Dailies>,
    /// Whether the loss on the board could have been worked out, in one sentence.
    pub verdict: String,
    /// The pattern that the explanation on show uses.
    pub pattern: Option<Pattern>,
    /// The place of its next step, if it has one to come.
    pub next_step: Option<usize>,
    pub has_previous_step: bool,
    /// The figures of the finished game on show, in a replay too.
    pub statistics: Option<Figures>,
    pub race: Option<RaceView>,
    pub review: Option<ReviewView>,
    /// The recent path of the pointer in a replay, as the board is drawn.
    pub trail: Option<PointerTrail>,
    pub file: Option<FileView>,
    pub lesson: Option<LessonView>,
    pub dialog: Option<OpenDialog>,
    /// For the map: how much of each column on the screen is hidden and unflagged, in percent.
    pub hidden_by_column: Vec<u8>,
    pub storage: StorageView,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StorageView {
    pub is_on: bool,
    /// Whether the result asks about saving.
    pub is_unanswered: bool,
    /// What is wrong, for as long as it is.
    pub fault: Option<StorageFault>,
    /// Whether a reload now would lose nothing and interrupt nothing.
    pub is_between_games: bool,
}

impl LaterView {
    pub fn of(model: &Model, messages: &Messages) -> Self {
        let trail = model.layers.review().and_then(|review| review.trail(model.environment.now));
        let storage = &model.storage;
        let verdict = model.coach.judgement().map(|loss| explanation::verdict(loss.risk));
        Self {
            dailies: Day::of(model.displayed().board())
                .map(|_| model.journal.dailies(model.environment.today)),
            verdict: verdict.unwrap_or_default(),
            pattern: model.pattern(),
            next_step: model.next_step(),
            has_previous_step: model.has_previous_step(),
            statistics: figures(model),
            trail: trail.map(|trail| if model.is_turned() { trail.turned() } else { trail }),
            race: RaceView::of(model),
            review: ReviewView::of(model),
            file: FileView::of(model),
            lesson: LessonView::of(model),
            dialog: DialogView::of(model, model.fit())
                .map(|content| OpenDialog { content, line: messages.notice().dialog.clone() }),
            hidden_by_column: hidden_by_column(model),
            storage: StorageView {
                is_on: storage.is_on(),
                is_unanswered: storage.is_unanswered(),
                fault: storage.fault(),
                is_between_games: model.is_between_games(),
            },
        }
    }
}

fn hidden_by_column(model: &Model) -> Vec<u8> {
    let Some((fit, _)) = model.fit().zip(model.room).filter(|&(fit, room)| fit.scrolls_sideways(room)) else {
        return Vec::new();
    };
    let (game, is_paused, mut hidden) = (model.board().0, model.is_paused(), vec![0; fit.across as usize]);
    for (row, faces) in game.faces().chunks(game.size().width().into()).enumerate() {
        for (column, &face) in faces.iter().enumerate() {
            hidden[if fit.is_turned { row } else { column }] += u32::from(face == Face::Hidden || is_paused);
        }
    }
    // One last cell must still show. A step finer than a pixel would only redraw the map for nothing.
    let percent = |cells: u32| if cells == 0 { 0 } else { (20 + cells * 16 / fit.down * 5) as u8 };
    hidden.into_iter().map(percent).collect()
}

fn figures(model: &Model) -> Option<Figures> {
    let game = model.displayed();
    let measuring = match game {
        Displayed::Own(game, _) => model.statistics.measuring(game.id()),
        Displayed::File(file) => Measuring::Done(file.measures),
    };
    Some(Figures { setup: game.board().setup, summary: game.summary()?, measuring })
}
