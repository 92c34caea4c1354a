//! Hints and judgements in words: with places for the ear, and with the board's own marks for the eye.

use super::notice::{pattern, symbol};
use super::words::{self, sentences};
use crate::app::catalogue::Medium;
use crate::grid::Cell;
use crate::t;
use crate::tutor::{Badge, Chance, Clue, Explanation, Overlap, Risk, Statement};

pub fn word(explanation: &Explanation, medium: Medium) -> String {
    let wording = Wording { explanation, medium };
    let mut said: Vec<String> = explanation.statements.iter().map(|it| wording.statement(it)).collect();
    // The eye is told of all the cells with one mark at once.
    said.dedup();
    capitalised_sentences(said)
}

/// Whether a loss could have been worked out, in one sentence.
pub fn verdict(risk: Risk) -> String {
    match risk {
        Risk::Mistake => t!("verdict-mistake"),
        Risk::NeedlessGuess => t!("verdict-needless-guess"),
        Risk::ForcedGuess => t!("verdict-forced-guess"),
        Risk::Guess | Risk::None => t!("verdict-guess"),
    }
}

fn capitalised_sentences(said: impl IntoIterator<Item = String>) -> String {
    sentences(said.into_iter().map(|sentence| words::capitalised(&sentence)))
}

struct Wording<'a> {
    explanation: &'a Explanation,
    medium: Medium,
}

/// "row 3, column 4", or the cell's mark.
pub(super) fn cell(explanation: &Explanation, cell: Cell, medium: Medium) -> String {
    explanation.badge(cell).filter(|_| medium == Medium::Eye).map_or_else(|| words::place(cell), symbol)
}

pub(super) fn risk(chance: Chance) -> String {
    match chance.is_estimate {
        true => t!("risk-estimated", percent = chance.percent),
        false => t!("percent", percent = chance.percent),
    }
}

/// `None` where no mine that is found has changed what the number needs.
fn still_needs(clue: Clue, name: String) -> Option<String> {
    match (clue.found, clue.need()) {
        (0, _) => None,
        (found, ..=0) => Some(t!("complete", clue = name, mines = found)),
        (found, need) => Some(t!("still-needs", clue = name, found = found, need = need)),
    }
}

impl Wording<'_> {
    fn cell(&self, place: Cell) -> String {
        cell(self.explanation, place, self.medium)
    }

    /// "the 2 at row 3, column 4", or "the 2" and its letter.
    fn clue(&self, Clue { cell, number, .. }: Clue) -> String {
        t!(self.medium; "clue", number = number, cell = self.cell(cell))
    }

    /// Whether the eye would find this cell's mark on another cell too.
    fn is_one_of_many(&self, cell: Cell) -> bool {
        let is_repeated = |badge| self.explanation.marked(badge).count() > 1;
        self.medium == Medium::Eye && self.explanation.badge(cell).is_some_and(is_repeated)
    }

    fn look_at_all(&self, clues: &[Clue]) -> String {
        t!("look-at", clue = words::list(clues.iter().map(|&clue| self.clue(clue))))
    }

    fn proved_mines(&self) -> String {
        let mines = self.explanation.marked(Badge::Mine).count();
        t!(self.medium; "proved-mines", mines = mines, mark = symbol(Badge::Mine))
    }

    /// Says what the number still needs, if that is not its value, and then `sentence` about it by its short name.
    fn after_need(&self, clue: Clue, sentence: impl Fn(String) -> String) -> String {
        match still_needs(clue, self.clue(clue)) {
            Some(need) => capitalised_sentences([need, sentence(self.short_name(clue, "only"))]),
            None => sentence(self.clue(clue)),
        }
    }

    /// A number that has been named: its letter, or "the 2", or "the first 2" of two.
    fn short_name(&self, clue: Clue, which: &str) -> String {
        t!(self.medium; "clue-again", number = clue.number, which = which.to_owned(), cell = self.cell(clue.cell))
    }

    fn sharing(&self, &Overlap { heavy, light, ref cells, ref others }: &Overlap, is_least: bool) -> String {
        let (medium, mark, is_heard) = (self.medium, symbol(Badge::Shared), self.medium != Medium::Eye);
        let ways = words::directions(heavy.cell, cells);
        let shares = is_heard
            .then(|| t!("shares", heavy = self.clue(heavy), light = self.clue(light), directions = ways));
        let (need, mines, count, ways) =
            (heavy.need(), light.need(), others.len(), words::directions(heavy.cell, others));
        let order = if heavy.number == light.number { ["first", "second"] } else { ["only"; 2] };
        let [(heavy_need, heavy), (light_need, light)] =
            [(heavy, order[0]), (light, order[1])].map(|(clue, which)| {
                let short = self.short_name(clue, which);
                let first = if is_heard { short.clone() } else { self.clue(clue) };
                still_needs(clue, first.clone()).map_or((None, first), |need| (Some(need), short))
            });
        let said = if is_least {
            let bound = match count {
                0 => t!(medium; "shares-all", heavy = heavy, mines = mines, mark = mark),
                _ => {
                    t!(medium; "shares-at-least", heavy = heavy, count = count, directions = ways, other = symbol(Badge::IfMine), mines = mines, mark = mark)
                }
            };
            [light_need, heavy_need, Some(bound), Some(t!("shares-enough", light = light))]
        } else {
            let bound = match mines {
                0 => t!(medium; "shares-none", light = light, mark = mark),
                _ => t!(medium; "shares-at-most", light = light, mines = mines, mark = mark),
            };
            let rest = match heavy_need {
                Some(_) => t!("no-other-room", clue = heavy, count = count),
                None => t!("shares-needs-rest", heavy = heavy, need = need, count = count),
            };
            [light_need, Some(bound), heavy_need, Some(rest)]
        };
        capitalised_sentences(shares.into_iter().chain(said.into_iter().flatten()))
    }

    /// The ear gets a sentence for each number, as their places are long.
    fn count(&self, clues: &[Clue], need: i32, left: i32) -> String {
        let mut each: Vec<String> =
            clues.iter().map(|&clue| t!("count-one", clue = self.clue(clue), need = clue.need())).collect();
        if self.medium == Medium::Eye {
            each = vec![words::list(each)];
        }
        let left = (left >= 0).then(|| t!("count-left", left = left));
        let sum = (clues.len() > 1).then(|| t!("count-sum", need = need));
        capitalised_sentences(left.into_iter().chain(each).chain(sum))
    }

    fn statement(&self, statement: &Statement) -> String {
        let (medium, mine) = (self.medium, symbol(Badge::Mine));
        match *statement {
            Statement::NoLayoutFits => t!("no-layout-fits"),
            Statement::NoNumberYet => t!("no-number-yet"),
            Statement::GoodStart(cell) => t!("good-start", cell = self.cell(cell)),
            Statement::LookAt(clue) => t!("look-at", clue = self.clue(clue)),
            Statement::LookAtPair(one, other) => {
                t!("look-at-pair", one = self.clue(one), other = self.clue(other))
            }
            Statement::LookAround(clue) => t!("look-around", clue = self.clue(clue)),
            Statement::LookAtMineCount(mines) => t!("look-at-mine-count", mines = mines),
            Statement::LookForGuess(Some(clue)) => t!("look-for-guess", clue = self.clue(clue)),
            Statement::LookForGuess(None) => t!("look-for-guess-inland"),

            Statement::Complete(clue) => t!("complete", clue = self.clue(clue), mines = clue.number),
            Statement::NoRoom { clue: clue @ Clue { found: 1.., .. }, .. } => {
                self.after_need(clue, |name| t!("no-other-room", clue = name, count = clue.need()))
            }
            Statement::NoRoom { clue, has_safe_neighbours: false } => {
                t!("no-room", clue = self.clue(clue), mines = clue.number)
            }
            Statement::NoRoom { clue, has_safe_neighbours: true } => {
                t!("no-room-left", clue = self.clue(clue), mines = clue.number)
            }
            Statement::SharesAtLeast(ref sharing) => self.sharing(sharing, true),
            Statement::SharesAtMost(ref sharing) => self.sharing(sharing, false),
            Statement::AlongWall(ref clues) if medium == Medium::Eye => {
                sentences([self.look_at_all(clues), t!("along-wall")])
            }
            Statement::AlongWall(ref clues) => {
                sentences([t!("look-around", clue = self.clue(clues[1])), t!("along-wall")])
            }
            Statement::ProvedMines => self.proved_mines(),
            Statement::ProvedSafe => t!(medium; "proved-safe", mark = symbol(Badge::Safe)),
            Statement::AllMinesFound(mines) => t!("all-mines-found", mines = mines),
            Statement::Counted => t!("counted"),

            Statement::Supposed { cell, is_mine, ref clues, has_mines } => {
                let look = (medium == Medium::Eye && !clues.is_empty()).then(|| self.look_at_all(clues));
                // The mark of a mine cannot stand for this cell and for others in one breath.
                let cell = if self.is_one_of_many(cell) { words::place(cell) } else { self.cell(cell) };
                let dead_end =
                    if is_mine { t!("supposed-mine", cell = cell) } else { t!("supposed-safe", cell = cell) };
                capitalised_sentences(
                    look.into_iter()
                        .chain((has_mines && is_mine).then(|| self.proved_mines()))
                        .chain([dead_end]),
                )
            }
            Statement::Suppose { cell, is_mine: true } => t!("suppose-mine", cell = self.cell(cell)),
            Statement::Suppose { cell, is_mine: false } => t!("suppose-safe", cell = self.cell(cell)),
            Statement::Case { cell, is_mine: true } => t!("case-mine", cell = self.cell(cell)),
            Statement::Case { cell, is_mine: false } => t!("case-safe", cell = self.cell(cell)),
            Statement::Follows { clue, ref cells, are_mines } => self.after_need(clue, |name| {
                let (ways, [mines, safe]) =
                    (words::directions(clue.cell, cells), [Badge::IfMine, Badge::IfSafe].map(symbol));
                match are_mines {
                    true => {
                        t!(medium; "then-mines", clue = name, directions = ways, mark = mines, other = safe)
                    }
                    false => t!(medium; "then-safe", clue = name, directions = ways, mark = safe),
                }
            }),
            Statement::Breaks { clue, has_too_many: true } => {
                self.after_need(clue, |name| t!("breaks-too-many", clue = name))
            }
            Statement::Breaks { clue, has_too_many: false } => {
                self.after_need(clue, |name| t!("breaks-too-few", clue = name))
            }
            Statement::Count { ref clues, need, left } => self.count(clues, need, left),
            Statement::CountBreaks { has_too_many: true } => t!("count-too-many"),
            Statement::CountBreaks { has_too_many: false } => t!("count-no-room"),
            Statement::NoneElsewhere => t!("count-none-elsewhere"),
            Statement::Refuted { cell, is_mine: true } => t!("so-safe", cell = self.cell(cell)),
            Statement::Refuted { cell, is_mine: false } => t!("so-mine", cell = self.cell(cell)),
            Statement::CouldBeMine { cell, ref others } => {
                let places = words::places(&[&[cell], &others[..]].concat());
                t!(medium; "could-be-mine", places = places, mark = symbol(Badge::IfMine))
            }

            Statement::Mines { ref mines, .. } if mines.len() == 1 && !self.is_one_of_many(mines[0]) => {
                t!("so-mine", cell = self.cell(mines[0]))
            }
            Statement::Mines { clue, ref mines } => {
                t!(medium; "so-mines", directions = words::directions(clue, mines), mark = mine)
            }
            Statement::Safe { cell, .. } if self.is_one_of_many(cell) => {
                t!("so-all-safe", mark = self.cell(cell))
            }
            Statement::Safe { cell, beside: Some(clue) } => {
                t!(medium; "so-neighbour-safe", direction = words::direction(clue, cell), cell = self.cell(cell))
            }
            Statement::Safe { cell, beside: None } => t!("so-safe", cell = self.cell(cell)),
            Statement::WrongFlag(cell) => t!(medium; "so-wrong-flag", cell = self.cell(cell)),

            Statement::NoSafeCell { is_certain: true } => t!("no-safe-cell"),
            Statement::NoSafeCell { is_certain: false } => t!("no-safe-cell-found"),
            Statement::BestGuess { cell, chance } => {
                t!("best-guess", cell = self.cell(cell), risk = risk(chance))
            }
            Statement::GuessHasFlag => t!("guess-has-flag"),
            Statement::SaferCellsHelpLess => t!("safer-cells-help-less"),

            Statement::OpenedProvedMine(cell) => t!(medium; "opened-proved-mine", cell = self.cell(cell)),
            Statement::TrustedWrongFlag(cell) => t!(medium; "trusted-wrong-flag", cell = self.cell(cell)),
            Statement::Guessed { cell, chance } => {
                t!(medium; "guessed", cell = self.cell(cell), risk = risk(chance))
            }
            Statement::ForcedGuess { cell, chance } => {
                t!(medium; "forced-guess", cell = self.cell(cell), risk = risk(chance))
            }
            Statement::WasSafe(cell) => t!("was-safe", cell = self.cell(cell)),
            Statement::WasSafest => t!("was-safest"),
            Statement::WasRightTry => t!("was-right-try"),
            Statement::LowestRisk { cell, chance } => {
                t!("lowest-risk", cell = self.cell(cell), risk = risk(chance))
            }
            Statement::MayHaveBeenForced => t!("may-have-been-forced"),
            Statement::Hesitated(seconds) => t!("hesitated", seconds = seconds),
        }
    }
}

/// An explanation from a game. The eye has a button for its pattern, and the ear is told.
pub(super) fn with_pattern(reason: &Explanation, medium: Medium) -> String {
    let named =
        reason.pattern.filter(|_| medium == Medium::Ear).map(|it| t!("pattern-named", pattern = pattern(it)));
    sentences([with_way_to_steps(reason, medium)].into_iter().chain(named))
}

pub(super) fn with_way_to_steps(reason: &Explanation, medium: Medium) -> String {
    let way = (medium == Medium::Ear && !reason.steps.is_empty()).then(|| t!("hint-way-to-steps"));
    sentences([word(reason, medium)].into_iter().chain(way))
}
