//! What happened. The model's parts, the journal and the page's words all follow from these.

use super::coach::HintOffer;
use super::dialogs::Dialog;
use super::files::FileEvent;
use super::id::Id;
use super::jobs::{Explanation, JobKind, Judgement};
use super::journal::{Category, GameRecord, ImportReport, Unreadable};
use super::learn::{Pattern, Prompt, Topic};
use super::play::{Arrival, Change, Credit, Edge, Loss, NoMove, PlainMove, Reading};
use super::race::{Damage, RaceNews, RaceStanding};
use super::review::{MarkedSteps, Replayed, Whose};
use super::settings::Setting;
use super::share::{Share, ShareKind};
use super::storage::StorageFault;
use super::text::Language;
use crate::deal::Board;
use crate::game::Refusal;
use crate::grid::Setup;
use crate::link::LinkError;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    PageOpened,
    /// A press changed cells, and the game goes on.
    Moved(Change),
    Won {
        board: Board,
        millis: u32,
        credit: Credit,
    },
    Lost(Loss),
    /// The rules let a press change nothing.
    Refused(Refusal),
    /// The page cannot do what was asked just now.
    Declined(Decline),
    /// The new state of a game, for the journal.
    GameChanged(Box<GameRecord>),
    Paused,
    Resumed,
    BestTimeForfeited,

    CursorMoved,
    ReachedEdge(Edge),
    /// The move of the number that the cursor has gone to, or `None` where no number has one.
    FoundMove(Option<PlainMove>),
    Read(Reading),

    BoardChanged(Arrival),
    /// A played game left the Last game slot to make room.
    LastGameDropped,
    /// Another tab or device went on with the game that was on the board.
    GameTakenOver,
    /// No board that needs no guess was found.
    NoBoard(Setup),
    /// The board that was asked for has come, but the player has played on since.
    BoardReady(Board),
    LinkRefused {
        error: LinkError,
        is_from_field: bool,
    },
    /// A link gave its board, but not all of its race.
    LinkDamaged(Damage),
    /// A pasted chat had links to several boards.
    TookLastBoard,
    ResultsJoined,

    Race(RaceStanding),
    RaceNews(RaceNews),

    /// A hint would cost the best time, so the first H only says so.
    HintWarning,
    HintShown {
        explanation: Explanation,
        next: Option<HintOffer>,
    },
    OddsShown {
        is_exact: bool,
    },
    OddsHidden,
    LossJudged {
        game: Id,
        judgement: Judgement,
        is_on_show: bool,
    },

    ReviewStarted {
        whose: Whose,
        steps: usize,
    },
    Replayed(Replayed),
    ReviewPlaying,
    ReviewPaused,
    /// The step on show turns out to have been a guess or a mistake.
    StepJudged(Judgement),
    StepsMarked(MarkedSteps),
    ReplaySaved,
    ReplayDamaged,
    ReviewLeft,

    LessonStarted(Topic),
    Prompted(Prompt),
    /// So many recent losses had a better move, and so many of them turned on one pattern.
    MistakesFound {
        games: usize,
        costliest: Option<(Pattern, usize)>,
    },
    LessonDone(Topic),
    LessonLeft {
        is_in_review: bool,
    },
    LessonListClosed,

    /// A job that the player waits for is taking long.
    JobSlow(JobKind),
    JobFailed(JobKind),

    Sending(ShareKind),
    Copied {
        share: Share,
        is_taken: bool,
    },
    /// A part needs the player's answer.
    Asked(Dialog),
    SettingChanged(Setting),
    Translated,
    LanguageFailed(Language),
    Renamed,
    TouchReaderModeOn,

    /// The journal took in games from storage, another tab or a file.
    JournalMerged,
    HistoryReset(Category),
    Exported {
        is_whole: bool,
    },
    Imported(ImportReport),
    ImportRefused(Unreadable),
    File(FileEvent),
    /// Two sets of counts from the first release met, and the smaller was dropped.
    OldCountsDropped,
    RememberOffered {
        is_for_daily: bool,
    },
    RememberOn,
    /// What was just imported lasts only until the page is closed.
    NotRemembered,
    Forgotten {
        is_elsewhere: bool,
    },
    StorageFault(StorageFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decline {
    StillDealing,
    Paused,
    Reviewing,
    HoldToChord,
    TapToChord,
    FlagsComplete,
    NoFlagsFromHere(NoMove),
    NothingToPause,
    NoGameForHint,
    NoMinesToExplain,
    NoOddsHere,
    NoHiddenCell,
    NoCodeTyped,
    AlreadyOnBoard,
    NoMistakes,
    NoPosition,
    FlagIsProved,
    Answered,
    LessonOver,
}

impl Event {
    /// Whether the cells on show, or the clock's hold on them, are no longer what advice was given for.
    pub fn outdates_advice(&self) -> bool {
        matches!(
            self,
            Self::Moved(_)
                | Self::Won { .. }
                | Self::Lost(_)
                | Self::Paused
                | Self::BoardChanged(_)
                | Self::ReviewStarted { .. }
                | Self::ReviewLeft
                | Self::LessonStarted(_)
                | Self::LessonLeft { .. }
        )
    }
}
