//! One step of a complete search, forward or backward, on tables that several searches share.

use super::cores::{Cores, Pattern, Patterns};
use super::corral::Corrals;
use super::deadlocks::Deadlocks;
use super::frontier::{Candidate, Frontier, Score, Task};
use super::graph::{BoardGraph, Cell, Way};
use super::hauls::{Haul, HaulFinder};
use super::ordering::MoveOrdering;
use super::position::Position;
use super::store::Id;
use super::strategy::{SCORED_BOX, SCORED_HAUL, SEARCH_PER_CELL, SEARCH_STEP, TREE_PER_CELL, progress_work};
use super::tangle::Tangles;
use super::transpositions::{Link, TranspositionTable};

/// Work that a tree does before it first looks for dead cores.
const WORK_BEFORE_LEARNING: isize = 100_000;
/// About what the tables with an entry for each cell take, in all parts of the solver.
const BYTES_PER_CELL: usize = 300;

/// One search: a direction, an ordering, and the moves it has yet to try.
pub struct Tree {
    index: usize,
    ordering: MoveOrdering,
    frontier: Frontier,
    /// The player's cells in the starting positions that are not expanded yet.
    roots: Vec<Cell>,
    /// The work that it may spend on looking for dead cores.
    credit: isize,
}

impl Tree {
    pub fn bytes(&self) -> usize {
        self.frontier.bytes() + self.ordering.bytes()
    }
}

/// The end of a search.
pub enum Verdict {
    /// Hauls that solve the level, as pushes.
    Solved(Vec<Haul>),
    Unsolvable {
        positions: usize,
    },
}

/// What the trees of one way have found out about deadlocks.
struct KnownDeadlocks<'a> {
    deadlocks: Deadlocks<'a>,
    cores: Cores<'a>,
    patterns: Patterns,
    tangles: Tangles<'a>,
}

/// What the trees share.
pub struct FeatureSearch<'a> {
    board: &'a BoardGraph,
    table: TranspositionTable,
    known: [KnownDeadlocks<'a>; 2],
    corrals: Corrals,
    haul_finder: HaulFinder,
    position: Position<'a>,
    movers: Vec<Cell>,
    moves: Vec<Candidate>,
    /// Roughly, the cells visited since this was last reset.
    pub work: usize,
}

impl<'a> FeatureSearch<'a> {
    pub fn new(board: &'a BoardGraph) -> Self {
        let (mut position, mut table) = (Position::new(board), TranspositionTable::new(board));
        position.set(board.targets(Way::Pull), board.player);
        table.enter(&position, Way::Push, None);
        let known = [Way::Push, Way::Pull].map(|way| KnownDeadlocks {
            deadlocks: Deadlocks::new(board, way),
            cores: Cores::new(board, way),
            patterns: Patterns::new(board),
            tangles: Tangles::new(board, way),
        });
        let (corrals, haul_finder) = (Corrals::new(board), HaulFinder::new(board));
        let (movers, moves) = (Vec::new(), Vec::new());
        Self { board, table, known, corrals, haul_finder, position, movers, moves, work: SEARCH_PER_CELL * board.floor }
    }

    /// Starts a tree, in place of any earlier one with this `index`.
    pub fn start_tree(&mut self, index: usize, ordering: MoveOrdering) -> Box<Tree> {
        let roots = self.position.roots(ordering.way);
        self.table.reopen(index);
        self.work += TREE_PER_CELL * self.board.floor + self.positions() / 4;
        let frontier = Frontier::new(ordering.class_mask(), ordering.heuristic.habits);
        Box::new(Tree { index, ordering, frontier, roots, credit: -WORK_BEFORE_LEARNING })
    }

    /// Tries one move of `tree`.
    pub fn step(&mut self, tree: &mut Tree) -> Option<Verdict> {
        self.work += self.board.floor + SEARCH_STEP;
        if let Some(player) = tree.roots.pop() {
            self.position.set(self.board.targets(tree.ordering.way.reversed()), player);
            return self.visit(tree, None, Score::MAX);
        }
        match tree.frontier.pop(|id| self.table.is_dead(id)) {
            // Each tree tries every move that no sound rule forbids.
            None => Some(Verdict::Unsolvable { positions: self.positions() }),
            Some(Task::Play(parent, Candidate { haul: Haul { from, to, player }, .. }, best)) => {
                self.table.store.read(parent, &mut self.position.boxes);
                self.position.move_box(from, to);
                self.position.settle(player);
                self.visit(tree, Some(Link { parent, from, to }), best)
            }
            Some(Task::Refill(id, ticket)) => {
                let player = self.table.store.read(id, &mut self.position.boxes);
                self.position.settle(player);
                if self.list_moves(&mut tree.ordering).is_some() {
                    tree.frontier.refill(ticket, &mut self.moves);
                }
                None
            }
        }
    }

    fn visit(&mut self, tree: &mut Tree, link: Option<Link>, best: Score) -> Option<Verdict> {
        let (way, before) = (tree.ordering.way, self.work);
        let id = self.table.enter(&self.position, way, link);
        if let Some(hauls) = self.table.solution_through(id) {
            return Some(Verdict::Solved(hauls));
        }
        if !self.table.close(id, tree.index) {
            return None;
        }
        // In reading order, the boxes give the same moves however the position was reached.
        self.table.store.read(id, &mut self.position.boxes);
        let Some(score) = self.score_if_alive(id, &mut tree.ordering) else {
            self.table.kill(id);
            return None;
        };
        // Without packing there is no progress to remember.
        let best = if tree.ordering.heuristic.packs { best.min(score) } else { score };
        tree.frontier.add(id, &self.position, best, &mut self.moves);
        tree.credit += (self.work - before) as isize / 2;
        if tree.credit > 0 && self.board.is_moderate() {
            let before = self.work;
            self.learn(way);
            tree.credit -= (self.work - before) as isize;
        }
        None
    }

    fn score_if_alive(&mut self, id: Id, ordering: &mut MoveOrdering) -> Option<Score> {
        let patterns = &self.known[ordering.way as usize].patterns;
        if patterns.any_in(&self.table.store, id, &self.position.boxes, &mut self.work) {
            return None;
        }
        self.list_moves(ordering)
    }

    /// Fills `moves` and returns the position's score, unless it is lost.
    fn list_moves(&mut self, ordering: &mut MoveOrdering) -> Option<Score> {
        let (position, way) = (&mut self.position, ordering.way);
        let KnownDeadlocks { deadlocks, tangles, .. } = &mut self.known[way as usize];
        if deadlocks.is_dead(position, &mut self.work) {
            return None;
        }
        position.find_regions();
        self.movers.clone_from(&position.boxes);
        if way == Way::Push {
            self.corrals.narrow(position, deadlocks.live(), &mut self.movers);
        }
        self.haul_finder.barriers.survey(position);
        let score = ordering.study(position, self.haul_finder.barriers.detours);
        let mut tangles = ordering.heuristic.tangles.map(|_| tangles);
        tangles.iter_mut().for_each(|tangles| tangles.start(position));
        self.moves.clear();
        for &from in &self.movers {
            let landings = self.haul_finder.landings(position, way, deadlocks.live(), from);
            if landings.len() > 1 {
                ordering.propose(position, landings, &mut self.moves);
                tangles.iter_mut().for_each(|tangles| tangles.note(landings));
                self.work += progress_work(position.boxes.len());
            }
        }
        ordering.advise(&mut self.moves);
        self.work += self.board.floor + SCORED_BOX * position.boxes.len() + SCORED_HAUL * self.moves.len();
        let Some(tangles) = tangles else { return Some(score) };
        let added = ordering.tangle_score(tangles.count(position.player, deadlocks.live(), &mut self.work));
        self.moves.iter_mut().for_each(|candidate| candidate.score += added);
        Some(score + added)
    }

    /// Looks for a dead core in the position, and kills all positions that contain it.
    fn learn(&mut self, way: Way) {
        let KnownDeadlocks { deadlocks, cores, patterns, .. } = &mut self.known[way as usize];
        if let Some(core) = cores.find(&self.position, deadlocks, &mut self.work) {
            let pattern = Pattern::new(core, &self.table.store);
            self.table.kill_all(way, |store, id| pattern.matches(store, id));
            self.work += self.table.store.len();
            patterns.add(&core.boxes, pattern);
        }
    }

    pub fn positions(&self) -> usize {
        self.table.store.len()
    }

    pub fn workspace_bytes(board: &BoardGraph) -> usize {
        BYTES_PER_CELL * board.ring.len()
    }

    pub fn bytes(&self) -> usize {
        let known = self.known.iter().map(|known| {
            known.deadlocks.bytes() + known.cores.bytes() + known.patterns.bytes() + known.tangles.bytes()
        });
        Self::workspace_bytes(self.board) + self.table.bytes() + known.sum::<usize>()
    }
}
