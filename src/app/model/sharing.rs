//! Links that come in, and text that goes out to the clipboard.

use super::Model;
use crate::app::intent::Effect;
use crate::app::race::Race;
use crate::app::session::{Origin, Session};
use crate::app::share::Share;
use crate::deal;
use crate::grid::Cell;
use crate::layout::Layout;
use crate::link::{self, Link};

impl Model {
    pub(super) fn open_link(&mut self, text: &str, in_address_bar: bool) {
        if text.trim().is_empty() {
            return self.announcer.notify("Type or paste a code or a link first.");
        }
        let link = match link::parse(text) {
            Ok(link) => link,
            Err(error) => {
                self.dialog = None;
                return self.announcer.notify(&format!("{error}."));
            }
        };
        if !in_address_bar {
            self.effects.push(Effect::ClearAddress);
        }
        match link.first {
            Some(first) => {
                let layout = deal::ordinary(link.board.setup, link.board.code, first);
                self.open_dealt_link(link, first, &layout);
            }
            None => self.replace(Session::unopened(link.board, Origin::Shared)),
        }
    }

    fn open_dealt_link(&mut self, link: Link, first: Cell, layout: &Layout) {
        let mut session = Session::opened(link.board, first, layout, Origin::Shared);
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
