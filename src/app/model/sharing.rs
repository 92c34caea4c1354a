//! Links that come in, and text that goes out to the clipboard.

use super::Model;
use crate::app::errands::Errand;
use crate::app::intent::Effect;
use crate::app::job::Job;
use crate::app::race::Race;
use crate::app::session::{Origin, Session};
use crate::app::share::Share;
use crate::deal::{self, Kind};
use crate::layout::Layout;
use crate::link::{self, Link};
use crate::record::Record;

impl Model {
    pub(super) fn open_link(&mut self, text: &str, in_address_bar: bool) {
        if text.trim().is_empty() {
            return self.announcer.notify("Type or paste a code or a link first.");
        }
        // The page shows this label before the code, and it is easily copied too.
        let link = match link::parse(text.trim_start().strip_prefix("Code:").unwrap_or(text)) {
            Ok(link) => link,
            Err(error) => {
                self.dialog = None;
                return self.announcer.notify(&format!("{error}."));
            }
        };
        if !in_address_bar {
            self.effects.push(Effect::ClearAddress);
        } else if self.was_just_restored && self.is_playing(&link) {
            self.was_just_restored = false;
            return;
        }
        self.fetch_board(link, Origin::Shared);
    }

    /// Whether the game on the board began from `link`.
    fn is_playing(&self, link: &Link) -> bool {
        let session = &self.session;
        let ghost = link.replay.as_ref().and_then(|replay| replay.as_ref().ok());
        link.board == session.board()
            && (link.first.is_none() || link.first == session.first)
            && ghost.is_none_or(|ghost| session.race.as_ref().is_some_and(|race| race.ghost == *ghost))
    }

    /// The game in play stays until the mines of the new board are there.
    pub(super) fn fetch_board(&mut self, link: Link, origin: Origin) {
        let board = link.board;
        match (link.first, board.kind) {
            (None, _) => self.replace(Session::unopened(board, origin)),
            (Some(first), Kind::Ordinary) => {
                self.arrive(link, &deal::ordinary(board.setup, board.code, first), origin);
            }
            (Some(first), Kind::NoGuess) => {
                if self.errands.any(Errand::is_deal) {
                    self.cancel_work();
                }
                self.send_job(Errand::Board(Box::new(link), origin), Job::Deal { board, first });
            }
        }
    }

    pub(super) fn arrive(&mut self, link: Link, layout: &Layout, origin: Origin) {
        let mut session = Session::from_record(Record::new(link.board, link.first), Some(layout), origin);
        let race = link.replay.map(|replay| Race::new(replay?, layout)).transpose();
        let damage = race.as_ref().err().copied();
        // The sender's flags may have held back a flood that wins the board for everyone else.
        let race = race.ok().flatten().filter(|_| !session.is_over());
        session.race = race.map(|race| race.after(self.seen.score(&session)));
        self.replace(session);
        if let Some(damage) = damage {
            self.announcer.notify(&format!("The ghost was lost, as the link's replay is damaged: {damage}."));
        }
    }

    pub(super) fn copy(&mut self, share: Share) {
        self.effects.push(Effect::Copy(share.text.clone()));
        self.uncopied = None;
        self.copying = Some(share);
    }

    pub(super) fn copied(&mut self, taken: bool) {
        let Some(Share { text, name, gives }) = self.copying.take() else { return };
        if taken {
            self.announcer.notify(&format!("{name} copied. {gives}"));
        } else {
            self.announcer
                .notify(&format!("The clipboard is not available: copy the selected text. {gives}"));
            self.uncopied = Some(text);
        }
    }
}
