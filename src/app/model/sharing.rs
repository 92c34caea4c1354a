//! Links that come in, and text that goes out to the clipboard.

use super::Model;
use crate::app::intent::Effect;
use crate::app::session::{Origin, Session};
use crate::app::share::Share;
use crate::{deal, link};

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
        let board = link.board;
        self.replace(match link.first {
            Some(first) => {
                Session::opened(board, first, &deal::ordinary(board.setup, board.code, first), Origin::Shared)
            }
            None => Session::unopened(board, Origin::Shared),
        });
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
