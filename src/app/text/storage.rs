//! What is said of saved data and of files.

use super::message::Message;
use super::words::sentences;
use crate::app::backup::{BackupEvent, EXPORT_FILE, ImportReport, MAX_FILE_BYTES, Unreadable};
use crate::app::journal::Category;
use crate::app::storage::{LocalKey, StorageEvent, StorageFault};
use crate::t;

#[deny(clippy::wildcard_enum_match_arm)]
pub(super) fn message(event: StorageEvent) -> Option<Message> {
    let message = match event {
        StorageEvent::JournalMerged | StorageEvent::ImportStored | StorageEvent::ImportFailed { .. } => {
            return None;
        }
        StorageEvent::RememberOn => Message::shown(t!("remember-on")),
        StorageEvent::NotRemembered => Message::shown(t!("not-remembered")),
        StorageEvent::Forgotten { is_elsewhere: false } => Message::shown(t!("forgotten")),
        StorageEvent::Forgotten { is_elsewhere: true } => Message::shown(t!("forgotten-elsewhere")),
        StorageEvent::Fault(cause) => Message::addition(fault(cause)),
    };
    Some(message.or_in_dialog())
}

#[deny(clippy::wildcard_enum_match_arm)]
pub(super) fn backup(event: BackupEvent) -> Message {
    let message = match event {
        BackupEvent::Exported { is_whole: true } => {
            Message::shown(t!("exported", file = EXPORT_FILE.to_owned()))
        }
        BackupEvent::Exported { is_whole: false } => {
            Message::shown(t!("exported-in-part", file = EXPORT_FILE.to_owned()))
        }
        BackupEvent::Imported(report) => Message::shown(imported(&report)),
        BackupEvent::Refused(cause) => Message::shown(sentences([t!("import-refused"), unreadable(cause)])),
        BackupEvent::Checking => Message::shown(t!("file-reading")),
        BackupEvent::Comparing(percent) => Message::shown(t!("import-progress", percent = percent)),
        BackupEvent::Storing => Message::shown(t!("import-storing")),
        BackupEvent::NotStored => Message::shown(sentences([t!("import-refused"), t!("import-not-stored")])),
    };
    message.or_in_dialog()
}

fn imported(report: &ImportReport) -> String {
    let ImportReport { added, updated, old_games, left_old_counts, damaged, took_settings, .. } = *report;
    let news = [
        (added > 0).then(|| t!("import-added", games = added)),
        (updated > 0).then(|| t!("import-updated", games = updated)),
        (old_games > 0).then(|| t!("import-old-counts", games = old_games)),
        left_old_counts.then(|| t!("import-old-counts-left")),
        took_settings.then(|| t!("import-settings")),
        (damaged > 0).then(|| t!("import-damaged", records = damaged)),
    ];
    let nothing = news.iter().all(Option::is_none).then(|| t!("import-nothing-new"));
    sentences([t!("imported")].into_iter().chain(news.into_iter().flatten()).chain(nothing))
}

fn unreadable(cause: Unreadable) -> String {
    match cause {
        Unreadable::NotOpened => t!("data-not-opened"),
        Unreadable::ReaderNotLoaded => t!("file-reader-not-loaded"),
        Unreadable::TooLarge => t!("data-too-large", megabytes = MAX_FILE_BYTES / 1_000_000),
        Unreadable::Foreign => t!("data-foreign"),
        Unreadable::NotText => t!("data-not-text"),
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
                LocalKey::Settings | LocalKey::Generation => t!("stored-settings-unreadable"),
                LocalKey::OldHistory => t!("stored-history-unreadable"),
                LocalKey::OldPlay => t!("stored-game-unreadable"),
            };
            sentences([lead, unreadable(cause)])
        }
    }
}

pub(super) fn reset(category: Category) -> Message {
    Message::shown(t!("history-is-reset", level = super::words::category(category)))
}
