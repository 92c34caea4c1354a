//! The words for each event.

use super::words::{self, sentences};
use super::{Medium, files, lessons, links, play, race, storage};
use crate::app::coach::HintOffer;
use crate::app::event::{Decline, Event};
use crate::app::jobs::JobKind;
use crate::app::journal::EXPORT_FILE;
use crate::app::review::{REPLAY_FILE, Whose};
use crate::t;

/// `None` for an event that only the model's own parts follow.
pub fn word(event: &Event, medium: Medium) -> Option<String> {
    Some(match event {
        Event::PageOpened => t!("welcome"),
        Event::Moved(change) => play::change(change),
        Event::Won { board, millis, credit } => {
            sentences([t!("won", time = words::seconds(*millis)), words::credit(*credit, *board, medium)])
        }
        Event::Lost(loss) => play::loss(loss),
        Event::Refused(refusal) => play::refusal(*refusal, medium),
        Event::Declined(decline) => declined(*decline),
        Event::Paused => t!("paused"),
        Event::Resumed => t!("resumed"),
        Event::BestTimeForfeited => t!(medium; "best-time-forfeited"),
        Event::ReachedEdge(edge) => play::edge(*edge),
        Event::FoundMove(found) => play::found_move(found.as_ref()),
        Event::Read(reading) => play::reading(reading),

        Event::BoardChanged(arrival) => play::arrival(*arrival, medium)?,
        Event::LastGameDropped => t!(medium; "last-game-dropped"),
        Event::GameTakenOver => t!("game-taken-over"),
        Event::NoBoard(_) => t!(medium; "no-board"),
        Event::BoardReady(board) => t!(medium; "board-ready", board = words::board(*board)),
        Event::LinkRefused { error, .. } => links::refusal(*error),
        Event::LinkDamaged(damage) => links::damage(*damage),
        Event::TookLastBoard => t!("took-last-board"),
        Event::ResultsJoined => t!("results-joined"),
        Event::Race(standing) => race::spoken(standing),
        Event::RaceNews(news) => race::news(news),

        Event::HintWarning => t!("hint-warning"),
        Event::HintShown { explanation, next } => {
            let next = next.filter(|_| medium == Medium::Ear).map(way_on);
            sentences([lessons::with_pattern(explanation, medium)].into_iter().chain(next))
        }
        Event::OddsShown { is_exact: true } => t!("odds-exact"),
        Event::OddsShown { is_exact: false } => t!("odds-estimated"),
        Event::OddsHidden => t!("odds-hidden"),
        Event::LossJudged { judgement, is_on_show: true, .. } | Event::StepJudged(judgement) => {
            lessons::with_pattern(&judgement.explanation, medium)
        }

        Event::ReviewStarted { whose: Whose::Own, steps } => t!(medium; "review-own", steps = *steps),
        Event::ReviewStarted { whose: Whose::Ghost, steps } => t!(medium; "review-ghost", steps = *steps),
        Event::ReviewStarted { whose: Whose::File, steps } => t!("review-file", steps = *steps),
        Event::ReviewStarted { whose: Whose::Past { millis }, steps } => {
            t!(medium; "review-past", time = words::seconds(*millis), steps = *steps)
        }
        Event::Replayed(replayed) => play::replayed(replayed, medium),
        Event::ReviewPlaying => t!("review-playing"),
        Event::ReviewPaused => t!("review-paused"),
        Event::StepsMarked(steps) => play::marked_steps(steps),
        Event::ReplaySaved => t!("review-saved", file = REPLAY_FILE.to_owned()),
        Event::ReplayDamaged => t!("replay-damaged"),
        Event::ReviewLeft | Event::LessonLeft { is_in_review: false } => t!("review-left"),

        Event::LessonStarted(topic) => t!("lesson-started", title = lessons::title(*topic)),
        Event::Prompted(prompt) => lessons::prompt(prompt, medium),
        Event::MistakesFound { games, costliest } => lessons::mistakes(*games, *costliest),
        Event::LessonLeft { is_in_review: true } => t!("lesson-left-for-review"),

        Event::JobSlow(JobKind::Deal) => t!("busy-dealing"),
        Event::JobSlow(JobKind::Hint) => t!("busy-hint"),
        Event::JobSlow(JobKind::Lesson) => t!("busy-lesson"),
        Event::JobSlow(_) => t!("busy-odds"),
        Event::JobFailed(JobKind::Loss | JobKind::Findings) => t!("solver-failed-to-judge"),
        Event::JobFailed(JobKind::Lesson) => t!("solver-failed-to-teach"),
        Event::JobFailed(_) => t!(medium; "solver-failed"),

        Event::Copied { share, is_taken } => links::copied(share, *is_taken),
        Event::LanguageFailed(language) => t!("language-failed", language = language.name.to_owned()),
        Event::TouchReaderModeOn => t!("touch-reader-on"),

        Event::HistoryReset(category) => t!("history-is-reset", level = words::category(*category)),
        Event::Exported { is_whole: true } => t!("exported", file = EXPORT_FILE.to_owned()),
        Event::Exported { is_whole: false } => t!("exported-in-part", file = EXPORT_FILE.to_owned()),
        Event::Imported(report) => storage::imported(report),
        Event::ImportRefused(cause) => sentences([t!("import-refused"), storage::unreadable(*cause)]),
        Event::File(event) => files::event(event),
        Event::OldCountsDropped => t!("old-counts-dropped"),
        Event::NotRemembered => t!("not-remembered"),
        Event::RememberOffered { is_for_daily: true } => t!("remember-for-daily"),
        Event::RememberOn => t!("remember-on"),
        Event::Forgotten { is_elsewhere: false } => t!("forgotten"),
        Event::Forgotten { is_elsewhere: true } => t!("forgotten-elsewhere"),
        Event::StorageFault(fault) => storage::fault(*fault),

        Event::GameChanged(_)
        | Event::CursorMoved
        | Event::LossJudged { .. }
        | Event::Sending(_)
        | Event::Translated
        | Event::Renamed
        | Event::LessonDone(_)
        | Event::LessonListClosed
        | Event::Asked(_)
        | Event::SettingChanged(_)
        | Event::JournalMerged
        | Event::RememberOffered { is_for_daily: false } => return None,
    })
}

fn way_on(offer: HintOffer) -> String {
    match offer {
        HintOffer::Move => t!("hint-way-to-move"),
        HintOffer::ExplainMines => t!("hint-way-to-mines"),
        HintOffer::NextMine => t!("hint-way-to-next-mine"),
        HintOffer::Odds => t!("hint-way-to-odds"),
    }
}

fn declined(decline: Decline) -> String {
    match decline {
        Decline::StillDealing => t!("declined-dealing"),
        Decline::Paused => t!("declined-paused"),
        Decline::Reviewing => t!("declined-reviewing"),
        Decline::HoldToChord => t!("declined-hold-to-chord"),
        Decline::TapToChord => t!("declined-tap-to-chord"),
        Decline::FlagsComplete => t!("no-flags-complete"),
        Decline::NoFlagsFromHere(reason) => play::no_flags(reason),
        Decline::NothingToPause => t!("declined-pause"),
        Decline::NoGameForHint => t!("declined-hint"),
        Decline::NoMinesToExplain => t!("declined-explain"),
        Decline::NoOddsHere => t!("declined-odds"),
        Decline::NoHiddenCell => t!("declined-no-hidden-cell"),
        Decline::NoCodeTyped => t!("declined-no-code"),
        Decline::AlreadyOnBoard => t!("declined-already-on-board"),
        Decline::NoMistakes => t!("declined-no-mistakes"),
        Decline::NoPosition => t!("declined-no-position"),
        Decline::FlagIsProved => t!("declined-flag-is-proved"),
        Decline::Answered => t!("declined-answered"),
        Decline::LessonOver => t!("declined-lesson-over"),
    }
}
