//! What is said of saved data and of files.

use super::words::sentences;
use crate::app::journal::{ImportReport, MAX_FILE_BYTES, Unreadable};
use crate::app::storage::{LocalKey, StorageFault};
use crate::t;

pub(super) fn imported(report: &ImportReport) -> String {
    let ImportReport { added, updated, old_games, resets, damaged, took_settings, .. } = *report;
    let news = [
        (added > 0).then(|| t!("import-added", games = added)),
        (updated > 0).then(|| t!("import-updated", games = updated)),
        (old_games > 0).then(|| t!("import-old-counts", games = old_games)),
        (resets > 0).then(|| t!("import-resets", levels = resets)),
        took_settings.then(|| t!("import-settings")),
        (damaged > 0).then(|| t!("import-damaged", records = damaged)),
    ];
    let nothing = news.iter().all(Option::is_none).then(|| t!("import-nothing-new"));
    sentences([t!("imported")].into_iter().chain(news.into_iter().flatten()).chain(nothing))
}

pub(super) fn unreadable(cause: Unreadable) -> String {
    match cause {
        Unreadable::NotOpened => t!("data-not-opened"),
        Unreadable::TooLarge => t!("data-too-large", megabytes = MAX_FILE_BYTES / 1_000_000),
        Unreadable::Foreign => t!("data-foreign"),
        Unreadable::Newer(version) => t!("data-newer", version = version),
        Unreadable::CutShort => t!("data-cut-short"),
        Unreadable::Changed => t!("data-changed"),
        Unreadable::Line(line) => t!("data-line", line = line),
    }
}

pub fn fault(fault: StorageFault) -> String {
    match fault {
        StorageFault::Refused => t!("storage-refused"),
        StorageFault::NotSaved => t!("storage-not-saved"),
        StorageFault::Newer => t!("storage-newer"),
        StorageFault::DamagedRecords(records) => t!("storage-damaged-records", records = records),
        StorageFault::NoOfflineCopy => t!("storage-no-offline-copy"),
        StorageFault::Unreadable(key, cause) => {
            let lead = match key {
                LocalKey::Settings => t!("stored-settings-unreadable"),
                LocalKey::OldHistory => t!("stored-history-unreadable"),
                LocalKey::OldPlay => t!("stored-game-unreadable"),
            };
            sentences([lead, unreadable(cause)])
        }
    }
}
