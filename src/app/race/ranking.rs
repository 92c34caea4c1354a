//! A group's tables as they are shown and copied, from the player's side.

use super::own::Own;
use crate::deal::{Board, Grade};
use crate::group::{Entry, Group, Nickname, Note, ROUNDS, Round, Span, Total};
use crate::record::Score;

#[derive(Clone, Debug, PartialEq)]
pub struct RankedRow {
    pub place: usize,
    pub name: Nickname,
    pub score: Score,
    pub is_player: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TotalRow {
    pub total: Total,
    pub is_player: bool,
}

/// Rounds, from 0, that these people have no result in.
#[derive(Clone, Debug, PartialEq)]
pub struct WaitingRounds {
    pub rounds: Vec<usize>,
    pub people: Vec<TotalRow>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ranking {
    /// The standings on this board.
    pub rows: Vec<RankedRow>,
    /// The second results under a name, which have no place.
    pub repeats: Vec<Entry>,
    /// Whether the board has all the results that it can keep, and who is known to have been left out.
    pub is_full: bool,
    pub left_out: Vec<Nickname>,
    pub waiting: Vec<WaitingRounds>,
    /// Everyone but the player whom a message would name.
    pub others: Vec<Nickname>,
    /// The people that each table on offer would add.
    pub offers: Vec<Vec<Nickname>>,
    /// The table of the match or the week.
    pub totals: Vec<TotalRow>,
    pub is_week: bool,
    /// The round in play, and those that the table has a column for, from 0.
    pub round: usize,
    pub columns: Vec<usize>,
    pub note: Option<Note>,
    pub is_partial: bool,
    /// Whether there is nothing to show but the player's own results.
    pub is_alone: bool,
    pub ghost: Nickname,
    /// The player's result on this board, as the table has it.
    pub own: Option<Entry>,
    /// Whether an earlier result under the same name counts in its place.
    pub is_own_passed_over: bool,
    /// The name that the player gave, while it is in doubt whether they are the one who has it.
    pub taken_name: Option<Nickname>,
    /// The group's people who have no result on this board, unless the player is known to be one of the group.
    pub free_names: Vec<Nickname>,
}

fn each_once(names: impl Iterator<Item = Nickname>) -> Vec<Nickname> {
    let mut people: Vec<Nickname> = Vec::new();
    for name in names {
        if !people.iter().any(|known| known.is_same_person(&name)) {
            people.push(name);
        }
    }
    people
}

/// Everyone whom a table names, each once and the leaders first.
pub(super) fn people(group: &Group) -> Vec<Nickname> {
    let noted = group.note().into_iter().flat_map(|note| &note.totals).map(|(name, _)| name.clone());
    let leaders = group.totals().into_iter().map(|total| total.name);
    each_once(leaders.chain(group.entries().map(|(_, entry)| entry.label())).chain(noted))
}

/// The rounds of a match that lack someone's result, grouped by whose. A new tab cannot know a reply that crossed.
fn waiting_rounds(group: &Group, totals: &[TotalRow]) -> Vec<WaitingRounds> {
    let mut waiting: Vec<WaitingRounds> = Vec::new();
    for (round, results) in group.rounds().iter().enumerate() {
        let has_played =
            |row: &TotalRow| results.entries().iter().any(|it| it.label().is_same_person(&row.total.name));
        let people: Vec<TotalRow> = totals.iter().filter(|row| !has_played(row)).cloned().collect();
        let is_due = round < group.in_play() || !results.entries().is_empty();
        match waiting.iter_mut().find(|known| known.people == people) {
            _ if people.is_empty() || !is_due => {}
            Some(known) => known.rounds.push(round),
            None => waiting.push(WaitingRounds { rounds: vec![round], people }),
        }
    }
    waiting
}

impl Ranking {
    pub(super) fn new(table: &Group, met: &[Entry], own: &Own<'_>, ghost: Nickname) -> Self {
        let is_result =
            |entry: &&Entry| own.result.as_ref().is_some_and(|result| result.is_same_result(entry));
        let result = table.round().entries().iter().find(is_result).cloned();
        // The player's unnamed results are one person's, though no name says so yet.
        let is_unnamed = |entry: &Entry| entry.name.is_empty() && own.has_played(entry);
        let unnamed = table.entries().map(|(_, entry)| entry).find(|entry| is_unnamed(entry));
        let player = result
            .as_ref()
            .filter(|it| !it.name.is_empty())
            .or(unnamed)
            .map_or(own.name.clone(), Entry::label);
        let mut group = table.clone();
        group.rename(&player, is_unnamed);

        let placed = group.round().ranked();
        let rows: Vec<_> = (placed.iter())
            .map(|it| RankedRow {
                place: it.place,
                name: it.entry.label(),
                score: it.entry.score,
                is_player: it.entry.name.is_same_person(&player),
            })
            .collect();
        let totals = group.totals().into_iter();
        let totals: Vec<_> =
            totals.map(|total| TotalRow { is_player: total.name.is_same_person(&player), total }).collect();

        let has_played = |name: &Nickname| rows.iter().any(|row| row.name.is_same_person(name));
        let is_known = |name: &Nickname| name.is_same_person(own.name);
        let is_member = table.entries().any(|(_, entry)| is_known(&entry.name) && !own.may_rename(entry))
            || table.note().is_some_and(|note| note.totals.iter().any(|(name, _)| is_known(name)));
        let is_unnamed = unnamed.is_some();
        let is_free = |name: &Nickname| {
            (is_unnamed || !is_member) && !has_played(name) && !name.is_same_person(&player)
        };
        let (is_week, round) = (matches!(group.span(), Span::Week(_)), group.in_play());
        let has_column = |&column: &usize| column == round || !group.rounds()[column].entries().is_empty();
        let is_own_passed_over = result.is_some() && !placed.iter().any(|it| is_result(&it.entry));
        let has_others = totals.iter().any(|row| !row.is_player) || group.note().is_some();
        let entries = group.round().entries();
        let is_kept = |entry: &Entry| entries.iter().any(|kept| kept.is_same_result(entry));
        let is_full = entries.len() == Round::MAX_RESULTS;
        Self {
            repeats: entries
                .iter()
                .filter(|&entry| !placed.iter().any(|it| it.entry == entry))
                .cloned()
                .collect(),
            is_full,
            left_out: each_once(met.iter().filter(|entry| is_full && !is_kept(entry)).map(Entry::label)),
            waiting: if is_week || round == 0 {
                Vec::new()
            } else {
                // A player who has yet to give a name may be any of the others.
                let named: Vec<_> =
                    totals.iter().filter(|row| !(row.is_player && is_unnamed)).cloned().collect();
                waiting_rounds(&group, &named)
            },
            others: people(&group).into_iter().filter(|name| !name.is_same_person(&player)).collect(),
            offers: Vec::new(),
            is_week,
            round,
            columns: (0..ROUNDS).filter(has_column).collect(),
            note: group.note().cloned(),
            is_partial: group.is_partial(),
            is_alone: !has_others && !is_own_passed_over && (is_week || round == 0),
            ghost,
            is_own_passed_over,
            own: result,
            taken_name: Some(own.name.clone()).filter(|name| is_unnamed && !name.is_empty()),
            free_names: people(&group).into_iter().filter(is_free).collect(),
            rows,
            totals,
        }
    }

    pub fn player(&self) -> Option<&RankedRow> {
        self.rows.iter().find(|row| row.is_player)
    }

    /// The best of the others.
    pub fn rival(&self) -> Option<&RankedRow> {
        self.rows.iter().find(|row| !row.is_player)
    }

    /// Whether the player has a result here that would be sent without a name.
    pub fn is_unnamed(&self) -> bool {
        self.own.as_ref().is_some_and(|own| own.name.is_empty())
    }

    /// Whether a link to the bare board carries the table, without which a match would end.
    pub fn is_in_board_link(&self) -> bool {
        !self.is_week && (self.round > 0 || self.note.is_some())
    }

    /// Whether the match or the week has anything to show that the standings do not.
    pub fn has_totals(&self) -> bool {
        self.totals.len() > 1 || self.columns.len() > 1
    }

    /// A name that nobody in the table has: the player's own with a number, or else a made-up one.
    pub fn spare_name(&self) -> Nickname {
        let names = (2..).map(|number: u64| match (&self.taken_name, &self.own) {
            (Some(taken), _) => {
                let stem: String = taken.as_str().chars().take(Nickname::MAX_CHARS - 4).collect();
                Nickname::new(&format!("{stem} {number}"))
            }
            (None, Some(own)) if number == 2 => own.label(),
            (None, _) => Nickname::made_up(number),
        });
        let standings = self.rows.iter().filter(|row| !row.is_player).map(|row| &row.name);
        let totals = self.totals.iter().filter(|row| !row.is_player).map(|row| &row.total.name);
        let used: Vec<_> = standings.chain(totals).chain(&self.free_names).collect();
        { names }.find(|name| !used.iter().any(|used| used.is_same_person(name))).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RacePhase {
    Waiting,
    Running,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RaceStanding {
    pub board: Board,
    pub grade: Option<Grade>,
    pub phase: RacePhase,
    pub ranking: Ranking,
    /// The safe cells that the player and the ghost have open, where there is a ghost to race.
    pub opened: Option<(usize, usize)>,
    /// The cells that every racer is given.
    pub opening: usize,
}

impl RaceStanding {
    /// How far a racer with so many cells open has come since the opening, in percent.
    pub fn percent(&self, opened: usize) -> usize {
        let cells = self.board.setup.safe_cells().saturating_sub(self.opening);
        (opened.saturating_sub(self.opening) * 100).checked_div(cells).unwrap_or(100)
    }
}
