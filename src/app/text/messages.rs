//! Where each event's words go: to the live region, and to the line nearest to where the player looks.

use super::announcer::Announcer;
use super::words::{append, sentences};
use super::{Medium, brief, clipboard_text, events};
use crate::app::clock::Instant;
use crate::app::coach::{HintOffer, HintRequest};
use crate::app::dialogs::Dialog;
use crate::app::event::{Decline, Event};
use crate::app::files::FileEvent;
use crate::app::intent::Intent;
use crate::app::jobs::JobKind;
use crate::app::model::Model;
use crate::app::play::{Cause, Reading};
use crate::app::race::RaceNews;
use crate::app::review::Whose;
use crate::app::settings::Switch;
use crate::deal::Kind;
use crate::grid::Setup;
use crate::t;

/// A next step that the notice puts forward as a button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    Hint(HintOffer),
    HideOdds,
    /// An ordinary board, where none that needs no guess was found.
    Ordinary(Setup),
    AwaitedBoard,
    Retry(JobKind),
    Remember,
}

impl Offer {
    pub fn label(self) -> String {
        match self {
            Self::Hint(HintOffer::Move) => t!("offer-move"),
            Self::Hint(HintOffer::ExplainMines) => t!("offer-explain-mines"),
            Self::Hint(HintOffer::NextMine) => t!("offer-next-mine"),
            Self::Hint(HintOffer::Odds) => t!("offer-odds"),
            Self::HideOdds => t!("offer-hide-odds"),
            Self::Ordinary(_) => t!("offer-ordinary"),
            Self::AwaitedBoard => t!("offer-awaited-board"),
            Self::Retry(_) => t!("offer-retry"),
            Self::Remember => t!("offer-remember"),
        }
    }

    pub fn intent(self) -> Intent {
        match self {
            Self::Hint(HintOffer::Move) | Self::Retry(JobKind::Hint) => Intent::Hint(HintRequest::Button),
            Self::Hint(HintOffer::ExplainMines | HintOffer::NextMine) => Intent::Hint(HintRequest::Mines),
            Self::Hint(HintOffer::Odds) | Self::HideOdds | Self::Retry(JobKind::Odds) => Intent::ToggleOdds,
            Self::Ordinary(setup) => Intent::DealOnce(setup, Kind::Ordinary),
            Self::AwaitedBoard | Self::Retry(_) => Intent::OpenAwaited,
            Self::Remember => Intent::Remember,
        }
    }

    /// The offer that stands after `event`.
    fn after(standing: Option<Self>, event: &Event) -> Option<Self> {
        match *event {
            Event::HintShown { next, .. } => next.map(Self::Hint),
            Event::OddsShown { .. } => standing.map(|_| Self::HideOdds),
            Event::OddsHidden => standing.map(|_| Self::Hint(HintOffer::Odds)),
            Event::NoBoard(setup) => Some(Self::Ordinary(setup)),
            Event::BoardReady(_) => Some(Self::AwaitedBoard),
            Event::JobFailed(kind @ (JobKind::Deal | JobKind::Hint | JobKind::Odds)) => {
                Some(Self::Retry(kind))
            }
            Event::RememberOffered { .. } => Some(Self::Remember),
            Event::RememberOn => standing.filter(|&offer| offer != Self::Remember),
            // The player is in the middle of a game, and may want to finish it first.
            Event::Moved(_) | Event::Won { .. } | Event::Lost(_) => {
                standing.filter(|&offer| offer == Self::AwaitedBoard)
            }
            _ => standing.filter(|_| !event.outdates_advice()),
        }
    }
}

/// What is written on the page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notice {
    /// Beside the board.
    pub board: String,
    pub offer: Option<Offer>,
    /// Beside Copy link and the code field.
    pub tools: String,
    /// Text that the clipboard refused, for the player to copy.
    pub uncopied: Option<String>,
    pub dialog: String,
}

enum Delivery {
    /// An answer that the board or the result card shows in its own way.
    Spoken,
    Shown,
    ShownByTools,
    /// It waits its turn, and is not written.
    News,
    /// It comes after the answer to a press, and must not replace it.
    Addition,
    /// A dialog covers the page and its live region, so it has a line of its own.
    InDialog,
}

fn delivery(event: &Event, dialog: Option<Dialog>) -> Delivery {
    match event {
        Event::Moved(_)
        | Event::Refused(_)
        | Event::Declined(_)
        | Event::ReachedEdge(_)
        | Event::FoundMove(_)
            if dialog == Some(Dialog::Ask) =>
        {
            Delivery::InDialog
        }
        Event::Exported { .. }
        | Event::Imported(_)
        | Event::ImportRefused(_)
        | Event::File(_)
        | Event::OldCountsDropped
        | Event::NotRemembered
        | Event::LanguageFailed(_)
        | Event::RememberOn
        | Event::Forgotten { .. }
        | Event::ReplayDamaged
        | Event::Declined(Decline::AlreadyOnBoard | Decline::NoMistakes)
        | Event::JobSlow(JobKind::Lesson)
        | Event::JobFailed(JobKind::Lesson)
        | Event::StorageFault(_)
            if dialog.is_some() =>
        {
            Delivery::InDialog
        }
        Event::StorageFault(_)
        | Event::OldCountsDropped
        | Event::StepJudged(_)
        | Event::LanguageFailed(_) => Delivery::Addition,
        Event::Moved(_)
        | Event::Won { .. }
        | Event::Lost(_)
        | Event::Race(_)
        | Event::RaceNews(RaceNews::Asked(_))
        | Event::ReachedEdge(_)
        | Event::FoundMove(Some(_))
        | Event::Read(Reading::Neighbours(_))
        | Event::File(FileEvent::ReplayOpened(_))
        | Event::ReviewStarted { whose: Whose::File, .. }
        | Event::LessonStarted(_)
        | Event::Prompted(_)
        | Event::ReviewPlaying
        | Event::ReviewPaused => Delivery::Spoken,
        Event::RaceNews(_)
        | Event::LossJudged { .. }
        | Event::StepsMarked(_)
        | Event::JobFailed(JobKind::Loss | JobKind::Findings) => Delivery::News,
        Event::LinkRefused { is_from_field: true, .. }
        | Event::Declined(Decline::NoCodeTyped)
        | Event::File(_) => Delivery::ShownByTools,
        Event::Copied { share, is_taken }
            if !is_taken || !share.result.as_ref().is_some_and(|result| result.state.is_over()) =>
        {
            Delivery::ShownByTools
        }
        _ => Delivery::Shown,
    }
}

fn shown<'a>(events: impl IntoIterator<Item = &'a Event>) -> String {
    sentences(events.into_iter().filter_map(|event| events::word(event, Medium::Eye)))
}

/// The lines that one turn writes.
#[derive(Default)]
struct Written {
    beside_board: Vec<Event>,
    tools: Vec<Event>,
    dialog: String,
}

#[derive(Debug)]
pub struct Messages {
    notice: Notice,
    /// What the line beside the board tells of, so that it can be worded in another language.
    beside_board: Vec<Event>,
    announcer: Announcer,
    dialog: Option<Dialog>,
    /// Whether the page is still opening, when a reader may not have found the live region.
    is_opening: bool,
}

impl Default for Messages {
    fn default() -> Self {
        let beside_board = vec![Event::PageOpened];
        let notice = Notice { board: shown(&beside_board), ..Notice::default() };
        Self { notice, beside_board, announcer: Announcer::default(), dialog: None, is_opening: true }
    }
}

impl Messages {
    pub fn notice(&self) -> &Notice {
        &self.notice
    }

    pub fn spoken(&self) -> &str {
        self.announcer.spoken()
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.announcer.next_tick()
    }

    /// From now on an answer is spoken at once.
    pub fn page_has_opened(&mut self) {
        self.is_opening = false;
    }

    /// Takes one turn's events, with the model as they left it.
    pub fn hear(&mut self, events: &[Event], model: &Model, now: Instant) {
        let dialog = model.dialogs().current();
        let dialog_before = std::mem::replace(&mut self.dialog, dialog);
        if dialog != dialog_before {
            self.notice.dialog.clear();
        }
        let mut written = Written::default();
        for event in events {
            self.drop_outdated(event);
            self.deliver(event, model.settings().is_on(Switch::BriefSpeech), &mut written);
        }
        // A lesson hides the tools, and a file can still be dropped on it.
        if model.play().lesson().is_some() {
            written.beside_board.append(&mut written.tools);
        }
        // The dialog's line is spoken only when it changes.
        if dialog == Some(Dialog::Ask) && !written.dialog.is_empty() && written.dialog == self.notice.dialog {
            written.dialog.push('\u{a0}');
        }
        if !written.beside_board.is_empty() {
            self.beside_board = written.beside_board;
        }
        self.notice.board = shown(&self.beside_board);
        let Notice { tools, dialog: in_dialog, .. } = &mut self.notice;
        for (line, new) in [(tools, shown(&written.tools)), (in_dialog, written.dialog)] {
            if !new.is_empty() {
                *line = new;
            }
        }
        if self.is_opening || dialog_before.is_some() && dialog.is_none() {
            self.announcer.hold(now);
        }
        self.announcer.flush(now);
    }

    fn drop_outdated(&mut self, event: &Event) {
        self.notice.offer = Offer::after(self.notice.offer, event);
        match event {
            Event::BoardChanged(arrival) if arrival.cause == Cause::StandIn && self.is_opening => {}
            _ if event.outdates_advice() => {
                (self.beside_board, self.notice.tools, self.notice.uncopied) = Default::default();
            }
            Event::Prompted(_) => self.beside_board.clear(),
            Event::Translated => {
                (self.notice.tools, self.notice.dialog) = Default::default();
                self.beside_board.retain(|event| !matches!(event, Event::LanguageFailed(_)));
            }
            Event::Sending(_) => (self.notice.tools, self.notice.uncopied) = Default::default(),
            Event::Copied { share, is_taken: false } => self.notice.uncopied = Some(clipboard_text(share)),
            Event::Declined(Decline::AlreadyOnBoard) | Event::Race(_) | Event::Asked(Dialog::Import) => {
                self.notice.tools.clear()
            }
            _ => {}
        }
        if matches!(event, Event::Won { .. } | Event::Lost(_) | Event::BoardChanged(_)) && !self.is_opening {
            self.announcer.forget_news();
        }
    }

    fn deliver(&mut self, event: &Event, is_brief: bool, written: &mut Written) {
        let brief = is_brief.then(|| brief::word(event)).flatten();
        let Some(spoken) = brief.clone().or_else(|| events::word(event, Medium::Ear)) else { return };
        let delivery = delivery(event, self.dialog);
        match delivery {
            Delivery::Spoken | Delivery::News => {}
            Delivery::Addition if written.beside_board.is_empty() => self.beside_board.push(event.clone()),
            Delivery::Shown | Delivery::Addition => written.beside_board.push(event.clone()),
            Delivery::ShownByTools => written.tools.push(event.clone()),
            Delivery::InDialog => append(&mut written.dialog, &brief.unwrap_or_else(|| shown([event]))),
        }
        match delivery {
            Delivery::Spoken | Delivery::Shown | Delivery::ShownByTools => self.announcer.answer(&spoken),
            Delivery::News | Delivery::Addition => self.announcer.tell(&spoken),
            Delivery::InDialog => {}
        }
    }
}
