//! One short best-first search over single steps, forward, backward or both.
//!
//! A step is ranked by an estimate of the position after it, and by how often it has been tried: at all, and
//! with the same boxes around it. The second count makes the search try each local arrangement a few times,
//! rather than once for every arrangement of the far-away boxes.

use std::cmp::Reverse;
use std::collections::binary_heap::{BinaryHeap, PeekMut};

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::assignment::{Assignment, Distances};
use super::grid::{Grid, Layout, PLACES, Set, Step, hash, mix, places};
use super::pruning::Pruner;
use super::{Landmark, Style};
use crate::sokoban::solve::large::graph::{BoardGraph, Sides, Way};
use crate::sokoban::solve::large::store::{Id, bytes_of};

/// Positions whose best scores differ by this much do not share their counts, where a style asks for that.
const PROGRESS_GRAIN: i32 = 16;

#[derive(Clone, Copy)]
struct Node {
    /// A root is its own parent.
    parent: Id,
    step: Step,
    way: Way,
    /// Its untried moves in `moves`.
    next: u32,
    end: u32,
    /// Where in `assignments` its own starts.
    assignment: u32,
    /// Its boxes off the targets.
    loose: i32,
    /// The best score on the path to it, and whether that is its own.
    best: i32,
    is_record: bool,
}

#[derive(Clone, Copy)]
struct Move {
    rank: u32,
    step: Step,
    /// A hash of the step and its surroundings.
    context: u16,
}

/// The positions of a dive. The next dive reuses the memory.
#[derive(Default)]
pub struct Tables {
    nodes: Vec<Node>,
    /// For each node, the words of its boxes and of the player's region.
    sets: Vec<u64>,
    assignments: Vec<i16>,
    moves: Vec<Move>,
    index: HashTable<Id>,
    context_counts: Vec<u8>,
}

impl Tables {
    pub fn bytes(&self) -> usize {
        let lists = bytes_of(&self.nodes) + bytes_of(&self.sets) + bytes_of(&self.assignments) + bytes_of(&self.moves);
        lists + self.index.allocation_size() + bytes_of(&self.context_counts)
    }
}

/// The search in one direction.
struct Front<'a> {
    pruner: Pruner<'a>,
    assignment: Assignment,
    /// Nodes by the rank of their next move, the newest first. A rank may have grown since.
    queue: BinaryHeap<Reverse<u64>>,
    step_counts: Vec<u16>,
    best: (i32, Id),
}

pub enum Progress {
    Searching,
    Exhausted,
    /// The steps from each end to a position that they share.
    Met([Vec<Landmark>; 2]),
}

pub struct Dive<'a> {
    grid: &'a Grid,
    style: Style,
    fronts: [Option<Front<'a>>; 2],
    /// For each place, its surroundings in the word before its own, in that, and in the next.
    windows: Vec<[u64; 3]>,
    pub tables: Tables,
    pub work: usize,
}

impl<'a> Dive<'a> {
    pub fn new(grid: &'a Grid, style: Style, mut tables: Tables) -> Self {
        tables.nodes.clear();
        tables.sets.clear();
        tables.assignments.clear();
        tables.moves.clear();
        tables.index.clear();
        tables.context_counts.clear();
        tables.context_counts.resize(1 << u16::BITS, 0);
        Self { grid, style, fronts: [None, None], windows: grid.windows(style.radius), tables, work: 10 * PLACES }
    }

    /// Sets out from the `roots` of both ways, which `board` has for its start and its goals.
    pub fn start(&mut self, board: &BoardGraph, roots: [&[Layout]; 2], distances: &mut [Distances; 2]) -> Progress {
        for way in [Way::Push, Way::Pull] {
            if self.style.ways.contains(&way) {
                let (distances, work) = (&mut distances[way as usize], &mut self.work);
                self.fronts[way as usize] = Some(Front {
                    pruner: Pruner::new(self.grid, board, way, work),
                    assignment: Assignment::new(board, way, self.style.is_convex, distances, work),
                    queue: BinaryHeap::new(),
                    step_counts: vec![0; 4 * PLACES],
                    best: (i32::MAX, 0),
                });
            }
            let loose =
                board.targets(way.reversed()).iter().filter(|&&cell| !board.is_target(way, cell)).count() as i32;
            for layout in roots[way as usize] {
                let (parent, step, best) = (self.tables.nodes.len() as Id, Step(0), i32::MAX);
                let root = Node { parent, step, way, next: 0, end: 0, assignment: 0, loose, best, is_record: false };
                if self.enter(root, layout).is_some() {
                    return Progress::Met([Vec::new(), Vec::new()]);
                }
                self.expand(parent, layout);
            }
        }
        Progress::Searching
    }

    /// Tries one step.
    pub fn advance(&mut self, way: Way) -> Progress {
        let Some((parent, step)) = self.pop(way) else { return Progress::Exhausted };
        let (grid, up, before) = (self.grid, self.tables.nodes[parent as usize], self.layout(parent));
        let (from, to, layout) = (step.place(), grid.shift(way, step), grid.play(way, &before, step));
        self.work += grid.flood_work();
        let mut node = Node { parent, step, ..up };
        if let Some(known) = self.enter(node, &layout) {
            if self.tables.nodes[known as usize].way == way {
                return Progress::Searching;
            }
            let (mut own, other) = (self.path(parent), self.path(known));
            own.push((step, false));
            return Progress::Met(if way == Way::Push { [own, other] } else { [other, own] });
        }
        let Some(Front { pruner, assignment, .. }) = &mut self.fronts[way as usize] else { return Progress::Exhausted };
        if pruner.is_frozen(&layout, to) || (way == Way::Push && pruner.is_fenced_off(&layout, to, &mut self.work)) {
            return Progress::Searching;
        }
        node.loose += i32::from(pruner.targets.has(from)) - i32::from(pruner.targets.has(to));
        let length = assignment.state.len();
        assignment.state.copy_from_slice(&self.tables.assignments[up.assignment as usize..][..length]);
        assignment.move_box(grid.cell(from), grid.cell(to), &mut self.work);
        let id = self.tables.nodes.len() - 1;
        self.tables.nodes[id] = node;
        self.expand(id as Id, &layout);
        Progress::Searching
    }

    #[inline]
    fn layout(&self, id: Id) -> Layout {
        let (grid, words) = (self.grid, self.grid.span().len());
        let sets = &self.tables.sets[2 * words * id as usize..][..2 * words];
        let boxes = grid.build(|index| sets[index - 1]);
        Layout { boxes, free: grid.without(&boxes), reach: grid.build(|index| sets[words + index - 1]) }
    }

    /// Stores a position, or returns the node that has it already.
    fn enter(&mut self, node: Node, layout: &Layout) -> Option<Id> {
        let (Tables { nodes, sets, index, .. }, span) = (&mut self.tables, self.grid.span());
        let (id, size) = (nodes.len() as Id, 2 * span.len());
        sets.extend(span.clone().map(|index| layout.boxes.0[index]));
        sets.extend(span.map(|index| layout.reach.0[index]));
        let key = |id: &Id| &sets[size * *id as usize..][..size];
        match index.entry(hash(key(&id)), |other| key(other).iter().eq(key(&id)), |other| hash(key(other))) {
            Entry::Occupied(known) => {
                sets.truncate(size * id as usize);
                Some(*known.get())
            }
            Entry::Vacant(slot) => {
                slot.insert(id);
                nodes.push(node);
                None
            }
        }
    }

    /// Scores a node, whose assignment its front holds, and queues its moves.
    fn expand(&mut self, id: Id, layout: &Layout) {
        let Self { grid, style, windows, tables, .. } = self;
        let (node, Layout { boxes, free, reach }) = (&mut tables.nodes[id as usize], layout);
        let Some(front) = &mut self.fronts[node.way as usize] else { return };
        let (way, Front { pruner, assignment, .. }) = (node.way, &*front);
        let Some(total) = assignment.total() else { return };
        let (closed, targets) = (grid.build(|index| free.0[index] & !reach.0[index]), &pruner.targets);
        let (mut score, mut movers) = (total + style.loose * node.loose, *boxes);
        if grid.any(|index| closed.0[index]) {
            if way == Way::Push {
                movers = pruner.openers(layout, &closed).unwrap_or(movers);
                self.work += grid.flood_work();
            }
            if style.region > 0 {
                let regions = count_regions(grid, boxes, &closed, Some(targets).filter(|_| style.spares_finished));
                score += style.region * regions;
                self.work += grid.flood_work();
            }
        }
        node.is_record = score <= node.best;
        node.best = node.best.min(score);
        let phase = 2 * if style.counts_by_progress { node.best / PROGRESS_GRAIN } else { 0 } as u64 + way as u64;
        let cost =
            |place| i32::from(assignment.potential(grid.cell(place))) - style.loose * i32::from(targets.has(place));
        let (start, mut first) = (tables.moves.len(), u32::MAX);
        for index in grid.span() {
            let steps = grid.steps(way, &pruner.exits, free, reach, index);
            for from in places(index, steps.into_iter().fold(0, |all, some| all | some) & movers.0[index]) {
                let context = (0..3).fold(phase << 10 | from as u64, |context, word| {
                    let (window, word) = (windows[from][word], index + word - 1);
                    let walkable = if style.counts_by_reach { reach.0[word] & window } else { 0 };
                    mix(context, boxes.0[word] & window ^ walkable.rotate_left(29))
                });
                let base = score - cost(from);
                for side in Sides::matching(|side| steps[side] >> (from % 64) & 1 != 0).iter() {
                    let step = Step::new(from, side);
                    let rank = (base + cost(grid.shift(way, step))).max(0) as u32;
                    let next = Move { rank, step, context: (context >> 48) as u16 ^ side as u16 };
                    first = first.min(next.present_rank(style, &front.step_counts, &tables.context_counts));
                    tables.moves.push(next);
                }
            }
        }
        (node.next, node.end) = (start as u32, tables.moves.len() as u32);
        self.work += grid.flood_work() + (tables.moves.len() - start) * (3 + assignment.state.len() / 32);
        if node.next < node.end {
            node.assignment = tables.assignments.len() as u32;
            tables.assignments.extend_from_slice(&assignment.state);
            front.best = front.best.min((score, id));
            front.queue.push(queued(first, id));
        }
    }

    fn pop(&mut self, way: Way) -> Option<(Id, Step)> {
        let (Front { queue, step_counts, .. }, tables) = (self.fronts[way as usize].as_mut()?, &mut self.tables);
        loop {
            let mut top = queue.peek_mut()?;
            let id = !(top.0 as Id);
            let node = &mut tables.nodes[id as usize];
            let moves = &mut tables.moves[node.next as usize..node.end as usize];
            self.work += 8 + moves.len() / 2;
            let (mut first, mut second) = (u64::MAX, u64::MAX);
            for (index, next) in moves.iter().enumerate() {
                let rank = next.present_rank(&self.style, step_counts, &tables.context_counts);
                let entry = u64::from(rank) << 32 | index as u64;
                (first, second) = (first.min(entry), second.min(first.max(entry)));
            }
            if first >> 32 > top.0 >> 32 {
                *top = queued((first >> 32) as u32, id);
                continue;
            }
            moves.swap(0, first as u32 as usize);
            node.next += 1;
            if node.next == node.end {
                PeekMut::pop(top);
            } else {
                *top = queued((second >> 32) as u32, id);
            }
            let Move { step, context, .. } = moves[0];
            let (anywhere, here) =
                (&mut step_counts[usize::from(step.0)], &mut tables.context_counts[context as usize]);
            (*anywhere, *here) = (anywhere.saturating_add(1), here.saturating_add(1));
            return Some((id, step));
        }
    }

    fn path(&self, mut id: Id) -> Vec<Landmark> {
        let mut path = Vec::new();
        while let Some(node) = self.tables.nodes.get(id as usize).filter(|node| node.parent != id) {
            path.push((node.step, node.is_record));
            id = node.parent;
        }
        path.reverse();
        path
    }

    /// The steps to the best position that `way` has found, if it searched.
    pub fn best_path(&self, way: Way) -> Option<Vec<Landmark>> {
        self.fronts[way as usize].as_ref().map(|front| self.path(front.best.1))
    }

    pub fn bytes(&self) -> usize {
        let front = |front: &Front| Pruner::BYTES + front.queue.capacity() * size_of::<u64>();
        self.tables.bytes() + self.fronts.iter().flatten().map(front).sum::<usize>()
    }
}

impl Move {
    /// Each doubling of a count adds the same.
    #[inline]
    fn present_rank(self, style: &Style, step_counts: &[u16], context_counts: &[u8]) -> u32 {
        let (anywhere, here) = (step_counts[usize::from(self.step.0)], context_counts[usize::from(self.context)]);
        self.rank + style.repeat * (16 - anywhere.leading_zeros()) + style.local_repeat * (8 - here.leading_zeros())
    }
}

fn queued(rank: u32, id: Id) -> Reverse<u64> {
    Reverse(u64::from(rank) << 32 | u64::from(!id))
}

/// The regions of `closed`. Given `targets`, only those that have one of them, or a box off them beside it.
fn count_regions(grid: &Grid, boxes: &Set, closed: &Set, targets: Option<&Set>) -> i32 {
    let seeds = targets.map_or(*closed, |targets| {
        let loose = grid.build(|index| boxes.0[index] & !targets.0[index]);
        grid.build(|index| closed.0[index] & (targets.0[index] | grid.around(&loose, index)))
    });
    // Most regions are single cells, which need no flood.
    let mut seen = grid.build(|index| seeds.0[index] & !grid.around(closed, index));
    let mut regions = grid.span().map(|index| seen.0[index].count_ones() as i32).sum();
    while let Some(seed) = grid.first(|index| seeds.0[index] & !seen.0[index]) {
        seen.insert(seed);
        grid.flood(&mut seen, closed, 1 << (seed / 64));
        regions += 1;
    }
    regions
}
