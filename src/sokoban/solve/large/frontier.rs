//! The order of a feature-space search, after Shoham and Schaeffer.
//!
//! Positions are sorted into classes by a few features, and the classes take turns, so that one
//! hopeless kind of position cannot use up the budget. Within a class, advised moves go first, then
//! moves from novel positions, then those with the best score. A position is novel if it is the
//! first of its class with a box on some cell, or with the player at some side of that box; this
//! keeps the search from shuffling the same few boxes in all combinations.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::graph::{CellMap, Sides};
use super::hauls::Haul;
use super::position::Position;
use super::store::{Id, bytes_of};

/// How good a position looks; less is better.
pub type Score = u64;

/// Moves kept when a position is first expanded. Most positions never need more.
const FIRST_BATCH: usize = 8;
/// The bit of a cell, after those of its sides, that says that a class has had a box there.
const BOX_SEEN: u8 = 1 << 4;

/// A move, in the order of trying.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub is_unadvised: bool,
    pub score: Score,
    pub haul: Haul,
    /// The sides of the box that the player can then walk to.
    pub sides: Sides,
}

/// Which unadvised moves of a novel position wait as if it were not novel.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Repeats {
    #[default]
    None,
    /// Those that put a box on a cell where the class has had one with the player on those sides,
    OfSides,
    /// or on any side.
    OfCells,
}

/// Choices of order on which levels disagree.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    /// Whether novelty counts as much as advice.
    pub prizes_novelty: bool,
    pub repeats: Repeats,
}

struct OpenPosition {
    position: Id,
    /// The best score on the path to it. It decides the class, so that undoing progress opens no new one.
    best: Score,
    is_novel: bool,
    /// Its untried moves in `candidates`.
    next: u32,
    end: u32,
    /// How many of its moves have been kept so far, and how many it has.
    kept: u32,
    total: u32,
}

impl OpenPosition {
    /// Whether it puts off its repeats. It then keeps all its moves, to come back to those.
    fn skips_repeats(&self, habits: Habits) -> bool {
        self.is_novel && habits.repeats != Repeats::None
    }
}

/// What to do next.
pub enum Task {
    /// Play a move from a position, which has the given best score on its path.
    Play(Id, Candidate, Score),
    /// List a position's moves again, and give them to `refill`.
    Refill(Id, Ticket),
}

/// Stands for a position whose kept moves are used up.
pub struct Ticket {
    node: u32,
    class: usize,
}

/// A node, by its next move: the tier, the score, and the newest node first.
type Entry = Reverse<(u8, Score, Reverse<u32>)>;

struct Class {
    key: Score,
    queue: BinaryHeap<Entry>,
    /// For each cell, one bit for each side seen with a box there, and [`BOX_SEEN`].
    seen: CellMap<u8>,
}

#[derive(Default)]
pub struct Frontier {
    /// The bits of a score that make up its class.
    class_mask: Score,
    habits: Habits,
    class_numbers: FxHashMap<Score, usize>,
    classes: Vec<Class>,
    class_bytes: usize,
    nodes: Vec<OpenPosition>,
    candidates: Vec<Candidate>,
    turn: usize,
    best_class: usize,
    is_best_turn: bool,
}

impl Frontier {
    pub fn new(class_mask: Score, habits: Habits) -> Self {
        Self { class_mask, habits, ..Self::default() }
    }

    /// Adds an expanded position, with the best score on its path and all its moves.
    pub fn add(&mut self, id: Id, position: &Position, best: Score, moves: &mut [Candidate]) {
        if moves.is_empty() {
            return;
        }
        let key = best & self.class_mask;
        let class = *self.class_numbers.entry(key).or_insert_with(|| {
            self.turn = self.classes.len();
            self.classes.push(Class { key, queue: BinaryHeap::new(), seen: position.board.map(0) });
            self.class_bytes += size_of::<Class>() + position.board.ring.len();
            self.turn
        });
        if key < self.classes[self.best_class].key {
            self.best_class = class;
        }
        let (seen, mut is_novel) = (&mut self.classes[class].seen, false);
        for &cell in &position.boxes {
            let facts = position.sides_reached(cell).0 | BOX_SEEN;
            is_novel |= facts & !seen[cell] != 0;
            seen[cell] |= facts;
        }
        self.nodes.push(OpenPosition {
            position: id,
            best,
            is_novel,
            next: 0,
            end: 0,
            kept: 0,
            total: moves.len() as u32,
        });
        self.refill(Ticket { node: self.nodes.len() as u32 - 1, class }, moves);
    }

    /// Keeps the next batch of `moves`, which are the same that `add` was given.
    pub fn refill(&mut self, ticket: Ticket, moves: &mut [Candidate]) {
        let node = &mut self.nodes[ticket.node as usize];
        assert_eq!(node.total as usize, moves.len(), "a position always has the same moves");
        let kept = node.kept as usize;
        let skips = node.skips_repeats(self.habits);
        let wanted = if skips { moves.len() } else { (FIRST_BATCH + 4 * kept).min(moves.len()) };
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
        let advice = if self.habits.prizes_novelty { 1 } else { 2 };
        let tier = advice * u8::from(candidate.is_unadvised) + u8::from(!self.nodes[node as usize].is_novel);
        self.classes[class].queue.push(Reverse((tier, candidate.score, Reverse(node))));
    }

    /// `None` once every move has been played from every position that is not dead.
    pub fn pop(&mut self, is_dead: impl Fn(Id) -> bool) -> Option<Task> {
        let ticket = loop {
            let class = self.next_class()?;
            let Reverse((_, _, Reverse(node))) = self.classes[class].queue.pop()?;
            if !is_dead(self.nodes[node as usize].position) && !self.skip_repeats(Ticket { node, class }) {
                break Ticket { node, class };
            }
        };
        let node = &mut self.nodes[ticket.node as usize];
        if node.next == node.end {
            return Some(Task::Refill(node.position, ticket));
        }
        let played = self.candidates[node.next as usize];
        let task = Task::Play(node.position, played, node.best);
        node.next += 1;
        if node.next < node.end {
            let following = self.candidates[node.next as usize];
            self.enqueue(ticket, following);
        } else if node.kept < node.total || node.skips_repeats(self.habits) {
            self.enqueue(ticket, played);
        }
        Some(task)
    }

    /// Whether the node's next moves are repeats. It is then queued again by the move after them or, at
    /// the end of its moves, starts over as one that is not novel. So no move is lost.
    fn skip_repeats(&mut self, ticket: Ticket) -> bool {
        let (node, seen) = (&mut self.nodes[ticket.node as usize], &self.classes[ticket.class].seen);
        if !node.skips_repeats(self.habits) {
            return false;
        }
        let is_repeat = |candidate: &Candidate| {
            let facts = if self.habits.repeats == Repeats::OfSides { candidate.sides.0 } else { BOX_SEEN };
            candidate.is_unadvised && facts & !seen[candidate.haul.to] == 0
        };
        match self.candidates[node.next as usize..node.end as usize].iter().position(|other| !is_repeat(other)) {
            Some(0) => return false,
            Some(repeats) => node.next += repeats as u32,
            None => (node.is_novel, node.next) = (false, node.end - node.total),
        }
        let following = self.candidates[node.next as usize];
        self.enqueue(ticket, Candidate { is_unadvised: true, ..following });
        true
    }

    /// The best class gets every other turn.
    fn next_class(&mut self) -> Option<usize> {
        let (classes, count) = (&self.classes, self.classes.len());
        let is_open = |&class: &usize| !classes[class].queue.is_empty();
        self.is_best_turn = !self.is_best_turn;
        if self.is_best_turn {
            if classes.get(self.best_class)?.queue.is_empty() {
                self.best_class = (0..count).filter(is_open).min_by_key(|&class| classes[class].key)?;
            }
            return Some(self.best_class);
        }
        let class = (self.turn..count).chain(0..self.turn).find(is_open)?;
        self.turn = class + 1;
        Some(class)
    }

    pub fn bytes(&self) -> usize {
        let queues = self.nodes.capacity() * size_of::<Entry>();
        bytes_of(&self.nodes) + bytes_of(&self.candidates) + queues + self.class_bytes
    }
}
