//! One step of a complete search, forward or backward, on tables that several searches share.

use super::board::{Board, Cell, Way};
use super::cores::Cores;
use super::corral::Corrals;
use super::deadlocks::Deadlocks;
use super::frontier::{Candidate, Frontier, Score, Task};
use super::guide::Guide;
use super::hauls::{Haul, Hauler};
use super::ledger::{Ledger, Link};
use super::patterns::{Pattern, Patterns};
use super::position::Position;
use super::store::Id;

/// Work that a tree does before it first looks for dead cores.
const WORK_BEFORE_LEARNING: isize = 100_000;

/// One search: a direction, a guide, and the moves it has yet to try.
pub struct Tree {
    index: usize,
    guide: Guide,
    frontier: Frontier,
    /// The player's cells in the starting positions that are not expanded yet.
    roots: Vec<Cell>,
    /// The work that it may spend on looking for dead cores.
    credit: isize,
}

impl Tree {
    pub fn bytes(&self) -> usize {
        self.frontier.bytes() + self.guide.bytes()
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
struct Lore<'a> {
    deadlocks: Deadlocks<'a>,
    cores: Cores<'a>,
    patterns: Patterns,
}

/// What the trees share.
pub struct Search<'a> {
    board: &'a Board,
    ledger: Ledger,
    lore: [Lore<'a>; 2],
    corrals: Corrals,
    hauler: Hauler,
    position: Position<'a>,
    movers: Vec<Cell>,
    moves: Vec<Candidate>,
    /// Roughly, the cells visited since this was last reset.
    pub work: usize,
}

impl<'a> Search<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (mut position, mut ledger) = (Position::new(board), Ledger::new(board));
        position.set(board.targets(Way::Pull), board.player);
        ledger.enter(&position, Way::Push, None);
        let lore = [Way::Push, Way::Pull].map(|way| Lore {
            deadlocks: Deadlocks::new(board, way),
            cores: Cores::new(board, way),
            patterns: Patterns::new(board),
        });
        let (corrals, hauler) = (Corrals::new(board), Hauler::new(board));
        let (movers, moves) = (Vec::new(), Vec::new());
        Self { board, ledger, lore, corrals, hauler, position, movers, moves, work: 60 * board.floor }
    }

    /// Starts a tree, in place of any earlier one with this `index`.
    pub fn plant(&mut self, index: usize, guide: Guide) -> Box<Tree> {
        let roots = self.position.roots(guide.way);
        self.ledger.reopen(index);
        self.work += 20 * self.board.floor + self.positions() / 4;
        let frontier = Frontier::new(Guide::class_mask());
        Box::new(Tree { index, guide, frontier, roots, credit: -WORK_BEFORE_LEARNING })
    }

    /// Tries one move of `tree`.
    pub fn step(&mut self, tree: &mut Tree) -> Option<Verdict> {
        self.work += self.board.floor + 50;
        if let Some(player) = tree.roots.pop() {
            self.position.set(self.board.targets(tree.guide.way.reversed()), player);
            return self.visit(tree, None, Score::MAX);
        }
        match tree.frontier.pop(|id| self.ledger.is_dead(id)) {
            // Each tree tries every move that no sound rule forbids.
            None => Some(Verdict::Unsolvable { positions: self.positions() }),
            Some(Task::Play(parent, Candidate { haul: Haul { from, to, player }, .. }, best)) => {
                self.ledger.store.read(parent, &mut self.position.boxes);
                self.position.move_box(from, to);
                self.position.settle(player);
                self.visit(tree, Some(Link { parent, from, to }), best)
            }
            Some(Task::Refill(id, ticket)) => {
                let player = self.ledger.store.read(id, &mut self.position.boxes);
                self.position.settle(player);
                if self.list_moves(&mut tree.guide).is_some() {
                    tree.frontier.refill(ticket, &mut self.moves);
                }
                None
            }
        }
    }

    fn visit(&mut self, tree: &mut Tree, link: Option<Link>, best: Score) -> Option<Verdict> {
        let (way, before) = (tree.guide.way, self.work);
        let id = self.ledger.enter(&self.position, way, link);
        if let Some(hauls) = self.ledger.solution_through(id) {
            return Some(Verdict::Solved(hauls));
        }
        if !self.ledger.close(id, tree.index) {
            return None;
        }
        // In reading order, the boxes give the same moves however the position was reached.
        self.ledger.store.read(id, &mut self.position.boxes);
        let Some(score) = self.score_if_alive(id, &mut tree.guide) else {
            self.ledger.kill(id);
            return None;
        };
        // Without packing there is no progress to remember.
        let best = if tree.guide.style.packs { best.min(score) } else { score };
        tree.frontier.add(id, &self.position, best, &mut self.moves);
        tree.credit += (self.work - before) as isize / 2;
        if tree.credit > 0 && self.board.is_moderate() {
            let before = self.work;
            self.learn(way);
            tree.credit -= (self.work - before) as isize;
        }
        None
    }

    fn score_if_alive(&mut self, id: Id, guide: &mut Guide) -> Option<Score> {
        let patterns = &self.lore[guide.way as usize].patterns;
        if patterns.any_in(&self.ledger.store, id, &self.position.boxes, &mut self.work) {
            return None;
        }
        self.list_moves(guide)
    }

    /// Fills `moves` and returns the position's score, unless it is lost.
    fn list_moves(&mut self, guide: &mut Guide) -> Option<Score> {
        let (position, way) = (&mut self.position, guide.way);
        let deadlocks = &mut self.lore[way as usize].deadlocks;
        if deadlocks.is_dead(position, &mut self.work) {
            return None;
        }
        position.find_regions();
        self.movers.clone_from(&position.boxes);
        if way == Way::Push {
            self.corrals.narrow(position, deadlocks.live(), &mut self.movers);
        }
        self.hauler.barriers.survey(position);
        let score = guide.study(position, self.hauler.barriers.detours);
        self.moves.clear();
        for &from in &self.movers {
            let landings = self.hauler.landings(position, way, deadlocks.live(), from);
            if landings.len() > 1 {
                guide.propose(position, landings, &mut self.moves);
                self.work += 3 * position.boxes.len().min(100);
            }
        }
        guide.advise(&mut self.moves);
        self.work += self.board.floor + 20 * position.boxes.len() + 10 * self.moves.len();
        Some(score)
    }

    /// Looks for a dead core in the position, and kills all positions that contain it.
    fn learn(&mut self, way: Way) {
        let Lore { deadlocks, cores, patterns } = &mut self.lore[way as usize];
        if let Some(core) = cores.find(&self.position, deadlocks, &mut self.work) {
            let pattern = Pattern::new(core, &self.ledger.store);
            self.ledger.kill_all(way, |store, id| pattern.matches(store, id));
            self.work += self.ledger.store.len();
            patterns.add(&core.boxes, pattern);
        }
    }

    pub fn positions(&self) -> usize {
        self.ledger.store.len()
    }

    /// About what the tables with an entry for each cell take, in all parts of the solver.
    pub fn workspace_bytes(board: &Board) -> usize {
        200 * board.ring.len()
    }

    pub fn bytes(&self) -> usize {
        let lore = self.lore.iter().map(|lore| lore.deadlocks.bytes() + lore.cores.bytes() + lore.patterns.bytes());
        Self::workspace_bytes(self.board) + self.ledger.bytes() + lore.sum::<usize>()
    }
}
