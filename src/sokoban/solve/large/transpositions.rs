//! What all the searches of one level know about the positions that they have met.

use super::graph::{BoardGraph, Cell, Way};
use super::hauls::Haul;
use super::position::Position;
use super::store::{Id, Store, bytes_of};

const NONE: Id = Id::MAX;
/// The value of `closed` for a dead position.
const ALL_TREES: u8 = !0;

/// The haul that first led to a position. A root is its own parent.
#[derive(Clone, Copy)]
pub struct Link {
    pub parent: Id,
    pub from: Cell,
    pub to: Cell,
}

impl Link {
    fn bare(parent: Id) -> Self {
        Self { parent, from: Cell(0), to: Cell(0) }
    }
}

#[derive(Clone, Copy)]
struct Record {
    /// How each way reached it.
    links: [Link; 2],
    /// The trees that have no more use for it, one bit each.
    closed: u8,
}

pub struct TranspositionTable {
    pub store: Store,
    records: Vec<Record>,
}

impl TranspositionTable {
    pub fn new(board: &BoardGraph) -> Self {
        Self { store: Store::new(board), records: Vec::new() }
    }

    /// Notes that a search of `way` has reached `position`, by `link` or as a root.
    pub fn enter(&mut self, position: &Position, way: Way, link: Option<Link>) -> Id {
        let (id, is_new) = self.store.insert(&position.boxes, position.player);
        if is_new {
            let is_solved = position.boxes.iter().all(|&cell| position.board.is_target(Way::Push, cell));
            self.records.push(Record { links: [NONE, if is_solved { id } else { NONE }].map(Link::bare), closed: 0 });
        }
        let known = &mut self.records[id as usize].links[way as usize];
        if known.parent == NONE {
            *known = link.unwrap_or(Link::bare(id));
        }
        id
    }

    /// The pushes from the start to the goals through a position, if both ways have reached it.
    pub fn solution_through(&self, meeting: Id) -> Option<Vec<Haul>> {
        if self.records[meeting as usize].links.iter().any(|link| link.parent == NONE) {
            return None;
        }
        let trail = |way: Way| {
            let link = move |id: Id| Some((id, self.records[id as usize].links[way as usize]));
            let links = std::iter::successors(link(meeting), move |(_, up)| link(up.parent));
            links.take_while(|(id, up)| up.parent != *id)
        };
        let haul = |from, to, result| Haul { from, to, player: self.store.player(result) };
        let mut hauls: Vec<Haul> = trail(Way::Push).map(|(id, up)| haul(up.from, up.to, id)).collect();
        hauls.reverse();
        hauls.extend(trail(Way::Pull).map(|(_, up)| haul(up.to, up.from, up.parent)));
        Some(hauls)
    }

    /// Closes a position for one of seven trees, and returns whether it was open.
    pub fn close(&mut self, id: Id, tree: usize) -> bool {
        let closed = &mut self.records[id as usize].closed;
        std::mem::replace(closed, *closed | 1 << tree) >> tree & 1 == 0
    }

    /// Opens all living positions for a tree that starts anew.
    pub fn reopen(&mut self, tree: usize) {
        for record in self.records.iter_mut().filter(|record| record.closed != ALL_TREES) {
            record.closed &= !(1 << tree);
        }
    }

    pub fn is_dead(&self, id: Id) -> bool {
        self.records[id as usize].closed == ALL_TREES
    }

    pub fn kill(&mut self, id: Id) {
        self.records[id as usize].closed = ALL_TREES;
    }

    /// Kills the positions of `way` that are `doomed`, and all that were reached from dead ones.
    pub fn kill_all(&mut self, way: Way, doomed: impl Fn(&Store, Id) -> bool) {
        // A parent is stored before its children.
        for id in 0..self.records.len() as Id {
            let parent = self.records[id as usize].links[way as usize].parent;
            if parent != NONE && (self.is_dead(parent) || doomed(&self.store, id)) {
                self.kill(id);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.store.bytes() + bytes_of(&self.records)
    }
}
