//! Takes each event's words to the live region, and to the line nearest to where the player looks.

use super::announcer::Announcer;
use super::message::Delivery;
use super::offer::Offer;
use super::words::{append, follow_screen, sentences};
use super::{brief, events};
use crate::app::catalogue::Medium;
use crate::app::clock::Instant;
use crate::app::coach::CoachEvent;
use crate::app::environment::Device;
use crate::app::layers::Dialog;
use crate::app::lesson::LessonEvent;
use crate::app::model::{Event, LaterEvent, Model};
use crate::app::opening::OpeningEvent;
use crate::app::play::{Arrival, Cause, PlayEvent};
use crate::app::race::RaceEvent;
use crate::app::session::Credit;
use crate::app::settings::Switch;
use crate::app::sharing::SharingEvent;
use crate::app::storage::StorageEvent;
use crate::app::translation::TranslationEvent;
use crate::t;

/// What is written on the page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notice {
    /// Beside the board.
    pub board: String,
    pub offer: Option<Offer>,
    /// What came of copying, or of a file. It leaves a hint's words alone.
    pub tools: String,
    /// Text that the clipboard refused, for the player to copy.
    pub uncopied: Option<String>,
    pub dialog: String,
}

/// The lines that one intent writes.
#[derive(Default)]
struct Written {
    beside_board: Vec<Event>,
    tools: Vec<Event>,
    dialog: String,
    in_dialog: Vec<Event>,
}

#[derive(Debug)]
pub struct Messages {
    wording: events::EventWording,
    notice: Notice,
    /// What the line beside the board tells of, so that it can be worded in another language.
    beside_board: Vec<Event>,
    /// The same for the dialog's line.
    in_dialog: Vec<Event>,
    /// Whether the line beside the board still begins with the welcome.
    welcomes: bool,
    announcer: Announcer,
    dialog: Option<Dialog>,
    /// Whether the page is still opening, when a reader may not have found the live region.
    is_opening: bool,
}

impl Default for Messages {
    fn default() -> Self {
        Self {
            wording: events::first_message,
            notice: Notice { board: t!("welcome"), ..Notice::default() },
            beside_board: Vec::new(),
            in_dialog: Vec::new(),
            welcomes: true,
            announcer: Announcer::default(),
            dialog: None,
            is_opening: true,
        }
    }
}

impl Messages {
    pub fn complete(&mut self) {
        self.wording = events::any_message;
    }

    pub fn notice(&self) -> &Notice {
        &self.notice
    }

    pub fn welcomes(&self) -> bool {
        self.welcomes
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

    /// Takes one intent's events, with the model as they left it.
    pub fn on_events(&mut self, events: &[Event], model: &Model) {
        let (dialog, now) = (model.layers.dialog(), model.environment.now);
        follow_screen(model.is_turned());
        let dialog_before = std::mem::replace(&mut self.dialog, dialog);
        if dialog != dialog_before {
            (self.notice.dialog, self.in_dialog) = Default::default();
            // Orca reads the live region again when a dialog closes.
            self.announcer.retract();
        }
        self.drop_untrue(model);
        let mut written = Written::default();
        for event in events {
            // The host has removed this release's files, so the connection is not at fault.
            let event = if model.is_outdated && event.is_failed_fetch() { &Event::NewRelease } else { event };
            // Nobody expects a best time of a race or a guided game.
            let expects_no_best = model.is_race() || model.play.session().kind().is_guided;
            let event = match *event {
                Event::Play(PlayEvent::Won { category, millis, .. }) if expects_no_best => {
                    &Event::Play(PlayEvent::Won { category, millis, credit: Credit::Slower })
                }
                _ => event,
            };
            self.drop_outdated(event);
            self.deliver(event, model, &mut written);
        }
        // The dialog's line is spoken only when it changes.
        if dialog == Some(Dialog::Ask) && !written.dialog.is_empty() && written.dialog == self.notice.dialog {
            written.dialog.push('\u{a0}');
        }
        if !written.dialog.is_empty() {
            self.in_dialog = written.in_dialog;
        }
        if !written.beside_board.is_empty() {
            (self.beside_board, self.welcomes) = (written.beside_board, false);
        }
        self.notice.board = sentences(
            self.welcomes.then(|| t!("welcome")).into_iter().chain([self.shown(&self.beside_board)]),
        );
        let by_tools = self.shown(&written.tools);
        let Notice { tools, dialog: in_dialog, .. } = &mut self.notice;
        for (line, new) in [(tools, by_tools), (in_dialog, written.dialog)] {
            if !new.is_empty() {
                *line = new;
            }
        }
        if self.is_opening && !events.is_empty() || dialog_before.is_some() && dialog.is_none() {
            self.announcer.delay(now);
        }
        self.announcer.flush(now);
    }

    fn shown<'a>(&self, events: impl IntoIterator<Item = &'a Event>) -> String {
        sentences(events.into_iter().filter_map(|event| Some((self.wording)(event, Medium::Eye)?.text)))
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    fn drop_outdated(&mut self, event: &Event) {
        self.notice.offer = Offer::after(self.notice.offer, event);
        match event {
            Event::Play(PlayEvent::BoardChanged(Arrival {
                cause: Cause::NoGame | Cause::AwaitingLink,
                ..
            })) if self.is_opening => {}
            _ if event.outdates_advice() => {
                (self.beside_board, self.welcomes, self.notice.tools, self.notice.uncopied) =
                    Default::default();
            }
            Event::NewRelease => {
                self.notice.tools.clear();
                self.beside_board.retain(|event| !matches!(event, Event::NewRelease | Event::Job(_)));
            }
            Event::Later(LaterEvent::Arrived) => {
                self.beside_board.retain(|event| !matches!(event, Event::Later(_)))
            }
            Event::Coach(CoachEvent::LossJudged { .. }) => {
                self.beside_board.retain(|event| !matches!(event, Event::Job(_)))
            }
            Event::Lesson(LessonEvent::Prompted(_)) => self.beside_board.clear(),
            Event::Translation(TranslationEvent::Changed) => {
                self.in_dialog.retain(|event| !matches!(event, Event::Translation(_)));
                (self.notice.tools, self.notice.dialog) = (String::new(), self.shown(&self.in_dialog));
                self.beside_board.retain(|event| !matches!(event, Event::Translation(_)));
            }
            Event::Opening(OpeningEvent::LinkLeft) => self.drop_link_damage(),
            Event::Sharing(SharingEvent::Sending(_)) => {
                (self.notice.tools, self.notice.uncopied) = Default::default()
            }
            Event::Sharing(SharingEvent::Copied { refused, .. }) => self.notice.uncopied.clone_from(refused),
            Event::Opening(OpeningEvent::AlreadyOnBoard | OpeningEvent::ExportFound)
            | Event::Race(RaceEvent::Standing(_)) => self.notice.tools.clear(),
            Event::Play(_)
            | Event::Cursor(_)
            | Event::Opening(_)
            | Event::Race(_)
            | Event::Coach(_)
            | Event::Review(_)
            | Event::Lesson(_)
            | Event::Job(_)
            | Event::Sharing(_)
            | Event::Settings(_)
            | Event::Translation(_)
            | Event::Journal(_)
            | Event::Backup(_)
            | Event::Storage(_)
            | Event::Statistics(_)
            | Event::Later(_) => {}
        }
        let ends_game = matches!(
            event,
            Event::Play(PlayEvent::Won { .. } | PlayEvent::Lost(_) | PlayEvent::BoardChanged(_))
        );
        if ends_game && !self.is_opening {
            self.announcer.forget_news();
        }
    }

    /// What was said of storage goes when it is no longer so, whichever tab has changed that.
    fn drop_untrue(&mut self, model: &Model) {
        let is_untrue =
            |event: &mut Event| matches!(*event, Event::Storage(it) if !model.storage.bears_out(it));
        if self.in_dialog.extract_if(.., is_untrue).count() > 0 {
            self.notice.dialog = self.shown(&self.in_dialog);
        }
        if self.beside_board.extract_if(.., is_untrue).count() > 0 {
            self.announcer.forget_news();
            self.announcer.retract();
        }
    }

    fn drop_link_damage(&mut self) {
        let is_damage = |event: &mut Event| {
            matches!(
                event,
                Event::Opening(OpeningEvent::LinkRefused { .. }) | Event::Race(RaceEvent::Damaged(_))
            )
        };
        if self.beside_board.extract_if(.., is_damage).count() > 0 {
            self.announcer.forget_news();
            self.announcer.retract();
        }
    }

    fn deliver(&mut self, event: &Event, model: &Model, written: &mut Written) {
        // It would say to play on.
        if *event == Event::Later(LaterEvent::Failed) && model.is_starting() {
            return;
        }
        // A tab that slept while Remember went off and on hears of both at once.
        if matches!(event, Event::Storage(StorageEvent::Forgotten { .. })) && model.storage.is_on() {
            return;
        }
        let is_by_touch = model.environment.device != Device::Keyboard
            && model.room.is_some_and(|room| room.has_touch_screen);
        let is_asking = self.dialog == Some(Dialog::Ask);
        // The board's keys do not act in the cell's dialog.
        let ear = if is_by_touch || is_asking { Medium::EarByTouch } else { Medium::Ear };
        let Some(message) = (self.wording)(event, ear) else { return };
        let is_brief = model.settings.is_on(Switch::BriefSpeech);
        let (delivery, brief) =
            (message.delivery(self.dialog), is_brief.then(|| brief::word(event, ear)).flatten());
        // A no-break space is for the eye. The announcer has its own use for one.
        let spoken = &brief.as_ref().unwrap_or(&message.text).replace('\u{a0}', " ");
        match delivery {
            Delivery::Spoken | Delivery::Shown | Delivery::ByTools => self.announcer.answer(spoken),
            Delivery::News | Delivery::Addition => self.announcer.add_news(spoken),
            Delivery::InDialog => {}
        }
        match delivery {
            Delivery::Spoken | Delivery::News => {}
            Delivery::Addition if written.beside_board.is_empty() => self.beside_board.push(event.clone()),
            Delivery::Shown | Delivery::Addition => written.beside_board.push(event.clone()),
            Delivery::ByTools => written.tools.push(event.clone()),
            // That dialog covers the board's marks, so it has the words for the ear. The others wait beside the board.
            Delivery::InDialog if is_asking => {
                append(&mut written.dialog, spoken);
                written.beside_board.extend(message.is_shown().then(|| event.clone()));
            }
            Delivery::InDialog => {
                append(&mut written.dialog, &brief.unwrap_or_else(|| self.shown([event])));
                written.in_dialog.push(event.clone());
            }
        }
    }
}
