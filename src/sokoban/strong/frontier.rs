//! The order of a feature-space search, after Shoham and Schaeffer.
//!
//! Positions are sorted into classes by a few features, and the classes take turns, so that one
//! hopeless kind of position cannot use up the budget. Within a class the move with the least
//! weight goes first. A move's weight is the number of unadvised moves on the path to it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::hauls::Haul;
use super::store::{Id, bytes_of};

/// How good a position looks; less is better.
pub type Score = u64;

/// Moves kept when a position is first expanded. Most positions never need more.
const FIRST_BATCH: usize = 8;

/// A move, in the order of trying.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    /// What it adds to the weight.
    pub cost: u16,
    pub score: Score,
    pub haul: Haul,
}

/// What a position inherits from the path to it.
#[derive(Clone, Copy)]
pub struct Lineage {
    pub weight: u32,
    /// The best score on the path. It decides the class, so that undoing progress opens no new one.
    pub best: Score,
}

impl Lineage {
    pub const ROOT: Self = Self { weight: 0, best: Score::MAX };
}

struct Node {
    position: Id,
    lineage: Lineage,
    /// Its untried moves in `candidates`.
    next: u32,
    end: u32,
    /// How many of its moves have been kept so far, and how many it has.
    kept: u32,
    total: u32,
}

/// What to do next.
pub enum Task {
    /// Play a move from a position.
    Play(Id, Haul, Lineage),
    /// List a position's moves again, and give them to `refill`.
    Refill(Id, Ticket),
}

/// Stands for a position whose kept moves are used up.
pub struct Ticket {
    node: u32,
    class: usize,
}

/// Weight, score and node.
type Entry = Reverse<(u32, Score, Reverse<u32>)>;

pub struct Frontier {
    /// The bits of a score that make up its class.
    class_mask: Score,
    class_numbers: FxHashMap<Score, usize>,
    classes: Vec<(Score, BinaryHeap<Entry>)>,
    nodes: Vec<Node>,
    candidates: Vec<Candidate>,
    turn: usize,
    best_class: usize,
    is_best_turn: bool,
}

impl Frontier {
    pub fn new(class_mask: Score) -> Self {
        Self {
            class_mask,
            class_numbers: FxHashMap::default(),
            classes: Vec::new(),
            nodes: Vec::new(),
            candidates: Vec::new(),
            turn: 0,
            best_class: 0,
            is_best_turn: false,
        }
    }

    /// Adds an expanded position with all its moves.
    pub fn add(&mut self, position: Id, score: Score, mut lineage: Lineage, moves: &mut [Candidate]) {
        if moves.is_empty() {
            return;
        }
        lineage.best = lineage.best.min(score);
        let key = lineage.best & self.class_mask;
        let class = *self.class_numbers.entry(key).or_insert_with(|| {
            self.turn = self.classes.len();
            self.classes.push((key, BinaryHeap::new()));
            self.turn
        });
        if key < self.classes[self.best_class].0 || self.classes[self.best_class].1.is_empty() {
            self.best_class = class;
        }
        self.nodes.push(Node { position, lineage, next: 0, end: 0, kept: 0, total: moves.len() as u32 });
        self.refill(Ticket { node: self.nodes.len() as u32 - 1, class }, moves);
    }

    /// Keeps the next batch of `moves`, which are the same that `add` was given.
    pub fn refill(&mut self, ticket: Ticket, moves: &mut [Candidate]) {
        let node = &mut self.nodes[ticket.node as usize];
        debug_assert_eq!(node.total as usize, moves.len());
        let kept = node.kept as usize;
        let wanted = (FIRST_BATCH + 4 * kept).min(moves.len());
        if wanted < moves.len() {
            moves.select_nth_unstable(wanted);
        }
        moves[..wanted].sort_unstable();
        node.next = self.candidates.len() as u32;
        self.candidates.extend_from_slice(&moves[kept..wanted]);
        (node.end, node.kept) = (self.candidates.len() as u32, wanted as u32);
        self.enqueue(ticket, moves[kept]);
    }

    fn enqueue(&mut self, Ticket { node, class }: Ticket, candidate: Candidate) {
        let weight = self.nodes[node as usize].lineage.weight + u32::from(candidate.cost);
        self.classes[class].1.push(Reverse((weight, candidate.score, Reverse(node))));
    }

    /// `None` once every move of every position has been played.
    pub fn pop(&mut self) -> Option<Task> {
        let class = self.next_class()?;
        let Reverse((weight, _, Reverse(index))) = self.classes[class].1.pop()?;
        let (ticket, node) = (Ticket { node: index, class }, &mut self.nodes[index as usize]);
        if node.next == node.end {
            return Some(Task::Refill(node.position, ticket));
        }
        let played = self.candidates[node.next as usize];
        let task = Task::Play(node.position, played.haul, Lineage { weight, ..node.lineage });
        node.next += 1;
        if node.next < node.end {
            let following = self.candidates[node.next as usize];
            self.enqueue(ticket, following);
        } else if node.kept < node.total {
            self.enqueue(ticket, played);
        }
        Some(task)
    }

    /// The best class gets every other turn.
    fn next_class(&mut self) -> Option<usize> {
        self.is_best_turn = !self.is_best_turn;
        if self.is_best_turn && !self.classes.get(self.best_class)?.1.is_empty() {
            return Some(self.best_class);
        }
        let count = self.classes.len();
        let class = (self.turn..count).chain(0..self.turn).find(|&class| !self.classes[class].1.is_empty())?;
        self.turn = class + 1;
        Some(class)
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.nodes) + bytes_of(&self.candidates) + 2 * self.nodes.len() * size_of::<Entry>()
    }
}
