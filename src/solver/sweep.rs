//! Counts a component's layouts by dynamic programming, one group at a time.
//!
//! A state is the mines given so far to each half-counted clue. Layouts that reach the same state have
//! the same future, so they share a node, which holds how many of them use each number of mines.

use std::ops::Range;

use super::frontier::{Few, Frontier};
use super::{Budget, Contradiction};

/// Four bits for each half-counted clue.
type ClueState = u128;

/// The work charged for an edge, beside one unit for each count that it carries.
const EDGE_WORK: u64 = 12;
/// More layouts than this in one component would leave `f64` no room to weigh them.
const MAX_WAYS: f64 = 1e250;

const CHOOSE: [[u8; 9]; 9] = {
    let mut table = [[0; 9]; 9];
    let mut at = 0;
    while at < 81 {
        let (cells, mines) = (at / 9, at % 9);
        table[cells][mines] = match (cells, mines) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => table[cells - 1][mines - 1] + table[cells - 1][mines],
        };
        at += 1;
    }
    table
};

#[derive(Clone, Copy)]
struct Node {
    /// Where its counts start in `Sweep::ways`.
    start: u32,
    fewest: u16,
    most: u16,
}

impl Node {
    fn counts(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.most - self.fewest) + 1
    }
}

/// One choice of how many mines a group holds.
struct Edge {
    from: u32,
    to: u32,
    group: u16,
    mines: u8,
    cells: u8,
}

/// What one clue asks of the group being counted.
#[derive(Clone, Copy, Default)]
struct Limit {
    shift: u8,
    need: u8,
    room_after: u8,
}

/// A counted component.
pub(super) struct Counted {
    edges: Range<usize>,
    end: Node,
}

impl Counted {
    pub fn fewest_mines(&self) -> usize {
        self.end.fewest.into()
    }
}

/// The graphs of all the components of one frontier.
pub(super) struct Sweep<'a> {
    frontier: &'a Frontier,
    /// For each clue, its cells that are still to count, and its place in the state.
    progress: Vec<(u8, Option<u8>)>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    ways: Vec<f64>,
    /// The states of the last layer of nodes, and of the one being made.
    layers: [Vec<ClueState>; 2],
    /// A hash table of the new layer: each entry is a place in it, plus one.
    table: Vec<u32>,
}

impl<'a> Sweep<'a> {
    pub fn new(frontier: &'a Frontier) -> Self {
        let guess = 6 * frontier.groups.len();
        Self {
            frontier,
            progress: frontier.clues.iter().map(|clue| (clue.room, None)).collect(),
            nodes: Vec::with_capacity(guess),
            edges: Vec::with_capacity(guess),
            ways: Vec::with_capacity(2 * guess),
            layers: Default::default(),
            table: Vec::new(),
        }
    }

    /// Counts the layouts of `groups`, or gives `None` where that is too much work.
    pub fn count(&mut self, groups: &[u16], budget: &mut Budget) -> Result<Option<Counted>, Contradiction> {
        let (first_edge, mut used_slots) = (self.edges.len(), 0);
        self.nodes.push(Node { start: self.ways.len() as u32, fewest: 0, most: 0 });
        self.ways.push(1.0);
        self.layers[0].clear();
        self.layers[0].push(0);
        for &group in groups {
            let Some(limits) = self.limits(group, &mut used_slots) else { return Ok(None) };
            let layer_edges = self.edges.len();
            let work = self.branch(group, &limits);
            if self.layers[0].is_empty() {
                return Err(Contradiction);
            }
            if !budget.spend(work) {
                return Ok(None);
            }
            self.carry(layer_edges);
        }
        let counted = Counted { edges: first_edge..self.edges.len(), end: self.nodes[self.nodes.len() - 1] };
        Ok(self.ways(&counted).iter().all(|&ways| ways < MAX_WAYS).then_some(counted))
    }

    /// The layouts with the fewest mines, with one more, and so on.
    pub fn ways(&self, counted: &Counted) -> &[f64] {
        &self.ways[counted.end.counts()]
    }

    /// `None` if the state has no room for another clue.
    fn limits(&mut self, group: u16, used_slots: &mut u32) -> Option<Few<Limit>> {
        let group = self.frontier.group(group);
        let (mut limits, mut ended) = (Few::default(), 0);
        for &clue in group.clues.iter() {
            let (room, slot) = &mut self.progress[usize::from(clue)];
            let slot = *slot.get_or_insert(used_slots.trailing_ones() as u8);
            *used_slots |= 1u32.checked_shl(slot.into())?;
            *room -= group.cells.len() as u8;
            ended |= u32::from(*room == 0) << slot;
            let need = self.frontier.clues[usize::from(clue)].need;
            limits.push(Limit { shift: 4 * slot, need, room_after: *room });
        }
        *used_slots &= !ended;
        Some(limits)
    }

    /// Makes the next layer: an edge for each state and each number of mines that `group` can take.
    /// It gives the work that the layer costs.
    fn branch(&mut self, group: u16, limits: &[Limit]) -> u64 {
        let cells = self.frontier.group(group).cells.len() as u8;
        let one_mine: ClueState = limits.iter().map(|limit| 1 << limit.shift).sum();
        let ended = limits.iter().filter(|limit| limit.room_after == 0);
        let ended: ClueState = ended.map(|limit| ClueState::from(limit.need) << limit.shift).sum();
        let [layer, next] = &mut self.layers;
        let (first_from, first_to) = (self.nodes.len() - layer.len(), self.nodes.len());
        let mut work = 0;
        next.clear();
        self.table.clear();
        self.table.resize((layer.len() * (usize::from(cells) + 2)).next_power_of_two(), 0);
        for (from, &state) in (first_from..).zip(layer.iter()) {
            let (mut least, mut most) = (0, cells);
            for limit in limits {
                let need = limit.need - ((state >> limit.shift) as u8 & 15);
                (least, most) = (least.max(need.saturating_sub(limit.room_after)), most.min(need));
            }
            let source = self.nodes[from];
            for mines in least..most + 1 {
                let reached = state + one_mine * ClueState::from(mines) - ended;
                let to = first_to + find_or_add(&mut self.table, next, reached);
                let (fewest, most) = (source.fewest + u16::from(mines), source.most + u16::from(mines));
                match self.nodes.get_mut(to) {
                    Some(node) => (node.fewest, node.most) = (node.fewest.min(fewest), node.most.max(most)),
                    None => self.nodes.push(Node { start: 0, fewest, most }),
                }
                self.edges.push(Edge { from: from as u32, to: to as u32, group, mines, cells });
                work += EDGE_WORK + source.counts().len() as u64;
            }
        }
        self.layers.swap(0, 1);
        work
    }

    /// Carries the counts along the newest edges.
    fn carry(&mut self, first_edge: usize) {
        let (first_node, mut end) = (self.nodes.len() - self.layers[0].len(), self.ways.len());
        for node in &mut self.nodes[first_node..] {
            node.start = end as u32;
            end = node.counts().end;
        }
        self.ways.resize(end, 0.0);
        for edge in &self.edges[first_edge..] {
            let (source, target, choices) = span(&self.nodes, edge);
            let (earlier, later) = self.ways.split_at_mut(target);
            earlier[source].iter().zip(later).for_each(|(from, to)| *to += from * choices);
        }
    }

    /// Sweeps back. `weights` gives, for each component, what each entry of its [`Self::ways`] is worth.
    /// The result has, for each group, the weight of its mines and that of its safe cells.
    pub fn tally(&self, components: &[Counted], weights: &[Vec<f64>]) -> Vec<[f64; 2]> {
        let mut tallies = vec![[0.0; 2]; self.frontier.groups.len()];
        let mut worth = vec![0.0; components.last().map_or(0, |last| last.end.counts().end)];
        for (counted, weights) in components.iter().zip(weights) {
            worth[counted.end.counts()].copy_from_slice(weights);
            for edge in self.edges[counted.edges.clone()].iter().rev() {
                let (source, target, choices) = span(&self.nodes, edge);
                let (earlier, later) = worth.split_at_mut(target);
                let mut through = 0.0;
                for ((from, to), ways) in
                    earlier[source.clone()].iter_mut().zip(later).zip(&self.ways[source])
                {
                    *from += *to * choices;
                    through += *to * choices * ways;
                }
                let [mines, safe] = &mut tallies[usize::from(edge.group)];
                *mines += through * f64::from(edge.mines);
                *safe += through * f64::from(edge.cells - edge.mines);
            }
        }
        tallies
    }
}

/// For one edge: the counts at its start, the index that the first of them is added to, and the number of layouts
/// that the edge itself stands for.
fn span(nodes: &[Node], edge: &Edge) -> (Range<usize>, usize, f64) {
    let (from, to) = (nodes[edge.from as usize], nodes[edge.to as usize]);
    let target = to.start as usize + usize::from(from.fewest + u16::from(edge.mines) - to.fewest);
    (from.counts(), target, CHOOSE[usize::from(edge.cells)][usize::from(edge.mines)].into())
}

fn find_or_add(table: &mut [u32], states: &mut Vec<ClueState>, state: ClueState) -> usize {
    const MIX: u64 = 0x9E37_79B9_7F4A_7C15;
    let hash = (state as u64 ^ ((state >> 64) as u64).wrapping_mul(MIX)).wrapping_mul(MIX);
    let mut entry = (hash >> (64 - table.len().ilog2())) as usize;
    while let Some(place) = (table[entry] as usize).checked_sub(1) {
        if states[place] == state {
            return place;
        }
        entry = (entry + 1) & (table.len() - 1);
    }
    states.push(state);
    table[entry] = states.len() as u32;
    states.len() - 1
}
