//! Export and import: all the saved data as one file.

use super::Model;
use crate::app::history::{Change, History, League};
use crate::app::intent::{Effect, Upload};
use crate::app::saved::{self, Saved, Unreadable};
use crate::app::session::Session;
use crate::app::speech::notices;
use crate::game::State;
use crate::record::Mark;

impl Model {
    pub(super) fn export(&mut self) {
        let lines = saved::settings_lines(self.settings)
            + &saved::play_lines(&self.session, self.kept.as_ref())
            + &saved::history_lines(self.store.history(), &[]);
        self.effects.push(Effect::Download("minesweeper-data.txt", saved::seal(&lines).into_bytes()));
        self.report("Exported as minesweeper-data.txt, among your downloads.");
        self.report_unreadable("The file lacks what could not be read.");
    }

    fn report_unreadable(&mut self, consequence: &str) {
        if let Some(warning) = self.unreadable() {
            self.report(&format!("{consequence} {warning}"));
        }
    }

    pub(super) fn import(&mut self, upload: Upload) {
        let saved = match upload {
            Upload::Text(text) => saved::read(&text),
            Upload::TooLarge => Err(Unreadable::TooLarge),
            Upload::Failed => return self.report("Nothing was imported: the file could not be opened."),
        };
        match saved {
            Err(cause) => self.report(&format!("Nothing was imported: that file {cause}.")),
            Ok(saved) if !has_true_best_times(&saved.history) => {
                self.report(
                    "Nothing was imported: that file is damaged, as a best time does not fit its replay.",
                );
            }
            Ok(saved) => self.merge(saved),
        }
    }

    /// Importing a file twice is the same as importing it once.
    fn merge(&mut self, saved: Saved) {
        for league in League::all() {
            let (ours, theirs) = (self.store.history().table(league), saved.history.table(league));
            let mut merged = if theirs.games() > ours.games() { theirs } else { ours }.clone();
            merged.add_best(&ours.best);
            merged.add_best(&theirs.best);
            self.store.record(&Change::replacing(league, merged));
        }
        self.settings = saved.settings.unwrap_or(self.settings);
        let games = [saved.game, saved.last_game].into_iter().flatten().filter(Session::is_played);
        let left_out = games.filter_map(|game| self.find_room(game)).count();
        self.boards_shown = self.boards_shown.wrapping_add(1);
        self.report("Imported.");
        if left_out > 0 {
            self.report("The games that you have here stay, so not all of the file's had room.");
        }
        self.report_unreadable("Not all of it could be saved.");
        if !self.remembers() {
            self.report("It lasts until the page is closed, unless you switch on Remember on this device.");
        }
    }

    /// Puts `game` where no played game is, or else gives it back.
    fn find_room(&mut self, mut game: Session) -> Option<Session> {
        let is_same = |ours: &Session| ours.board() == game.board() && ours.game == game.game;
        if is_same(&self.session) || self.kept.as_ref().is_some_and(is_same) {
            return None;
        }
        self.seen.note(&game);
        game.mark(Mark::BroughtBack);
        if !self.session.is_played() {
            let dialog = self.dialog;
            self.effects.push(Effect::ClearAddress);
            self.set_abandoned(&mut game, false);
            self.switch_to(game);
            self.dialog = dialog;
            self.announcer.notice = format!("Imported game: {}", notices::brought_back(&self.session));
        } else if !self.kept.as_ref().is_some_and(Session::is_played) {
            self.kept = Some(game);
        } else {
            return Some(game);
        }
        None
    }
}

fn has_true_best_times(history: &History) -> bool {
    League::all().all(|league| {
        history.table(league).best.iter().all(|best| {
            saved::read_game(&best.game).is_some_and(|(record, layout)| {
                let is_won = record.game_after(usize::MAX, layout.as_ref()).state() == State::Won;
                is_won && record.millis() == best.millis && League::of(record.board) == Some(league)
            })
        })
    })
}
