//! Finds an order in which to fill the goals, by emptying them in an easier puzzle.
//!
//! Boxes are pulled off the goals, and one that gets to a starting cell vanishes together with that
//! cell. A box that cannot get there yet may have to wait on the way; read backwards, that is a
//! parking place. The same works for a backward search, with the ends exchanged.

use super::frontier::{Candidate, Frontier, Habits, Score, Task};
use super::graph::{BoardGraph, Cell, CellMap, Way};
use super::hauls::{HaulFinder, Landing};
use super::live_squares::{LiveSquares, Pairing};
use super::packing_order::Step;
use super::position::Position;
use super::routes::Routes;
use super::store::{Id, Store, bytes_of};
use super::strategy::{PLANNER_PER_CELL, SCORED_BOX, SCORED_HAUL, SIDE_STEP};

/// How choosy a planner is. Levels differ in which suits them.
#[derive(Clone, Copy)]
pub struct PlannerSettings {
    /// A box vanishes only if it gets to this many percent of the exits that it could reach alone.
    pub exit_percent: u32,
    /// Shuffles the choice among boxes that could vanish, unless it is 0.
    pub seed: u64,
}

#[derive(Clone, Copy)]
struct PlanStep {
    parent: Id,
    step: Step,
    /// The exits not used yet, by their index among the board's targets.
    exits: u64,
}

pub struct Planner<'a> {
    /// The way of this search, which is the reverse of the one that will follow the plan.
    way: Way,
    settings: PlannerSettings,
    live_squares: LiveSquares,
    exit_bits: CellMap<u64>,
    /// Steps from each cell to where the boxes of this search start.
    depth: CellMap<u16>,
    /// For each cell, the sum of the steps to it from there.
    remoteness: CellMap<u32>,
    position: Position<'a>,
    haul_finder: HaulFinder,
    store: Store,
    nodes: Vec<PlanStep>,
    frontier: Frontier,
    roots: Vec<Cell>,
    moves: Vec<Candidate>,
    best: (Score, Id),
    pub work: usize,
}

/// The longest packing order that a search can follow.
const MOST_STEPS: usize = 150;
/// The bits of a score that count boxes, regions, homes and detours.
const CLASS_MASK: Score = !0 << 32;
/// The lowest bit of a score, which is clear for a move in which the box vanishes.
const STAYS: Score = 1;

impl<'a> Planner<'a> {
    /// For a search of `way`, on a board with at most 64 boxes.
    pub fn new(board: &'a BoardGraph, way: Way, settings: PlannerSettings) -> Self {
        let (routes, homes, way) = (Routes::new(board, &[]), board.targets(way), way.reversed());
        let (mut exit_bits, mut remoteness) = (board.map(0), board.map(0));
        board.targets(way).iter().enumerate().for_each(|(index, &cell)| exit_bits[cell] = 1 << index);
        for home in homes.chunks(1) {
            let steps = routes.nearest(way.reversed(), home);
            board.cells().for_each(|cell| remoteness[cell] += u32::from(steps[cell].wrapping_add(1)));
        }
        let mut position = Position::new(board);
        Self {
            way,
            settings,
            live_squares: LiveSquares::new(board, way, &[]),
            exit_bits,
            depth: routes.nearest(way.reversed(), homes),
            remoteness,
            roots: position.roots(way),
            position,
            haul_finder: HaulFinder::new(board),
            store: Store::new(board),
            nodes: Vec::new(),
            frontier: Frontier::new(CLASS_MASK, Habits::default()),
            moves: Vec::new(),
            best: (Score::MAX, 0),
            work: PLANNER_PER_CELL * board.floor * homes.len(),
        }
    }

    /// Tries one move. Returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        let board = self.position.board;
        self.work += board.floor + SIDE_STEP;
        if let Some(player) = self.roots.pop() {
            self.position.set(board.targets(self.way.reversed()), player);
            let exits = !0 >> (64 - board.box_count());
            let root = PlanStep { parent: self.store.len() as Id, step: Step { from: None, to: player }, exits };
            return self.visit(root, Score::MAX);
        }
        match self.frontier.pop(|_| false) {
            None => false,
            Some(Task::Play(parent, Candidate { haul, score, .. }, best)) => {
                self.store.read(parent, &mut self.position.boxes);
                let mut node =
                    PlanStep { parent, step: Step { from: None, to: haul.from }, ..self.nodes[parent as usize] };
                if score & STAYS == 0 {
                    self.position.boxes.retain(|&cell| cell != haul.from);
                    node.exits &= !self.exit_bits[haul.to];
                } else {
                    self.position.move_box(haul.from, haul.to);
                    node.step.from = Some(haul.to);
                }
                self.position.settle(haul.player);
                self.visit(node, best)
            }
            Some(Task::Refill(id, ticket)) => {
                let player = self.store.read(id, &mut self.position.boxes);
                self.position.settle(player);
                self.list_moves(self.nodes[id as usize].exits);
                self.frontier.refill(ticket, &mut self.moves);
                true
            }
        }
    }

    fn visit(&mut self, node: PlanStep, best: Score) -> bool {
        let (id, is_new) = self.store.insert(&self.position.boxes, self.position.player);
        if !is_new {
            return true;
        }
        self.nodes.push(node);
        self.store.read(id, &mut self.position.boxes);
        if self.position.boxes.iter().all(|&cell| self.exit_bits[cell] & node.exits != 0) {
            self.best = (0, id);
            return false;
        }
        if self.can_pair(None, node.exits) {
            let score = self.list_moves(node.exits);
            self.best = self.best.min((score & CLASS_MASK, id));
            self.frontier.add(id, &self.position, best.min(score), &mut self.moves);
        }
        true
    }

    fn can_pair(&self, without: Option<Cell>, exits: u64) -> bool {
        let mut pairing = Pairing::default();
        let mut boxes = self.position.boxes.iter().filter(|&&cell| Some(cell) != without);
        boxes.all(|&cell| pairing.add(self.live_squares.targets[cell] & exits))
    }

    fn list_moves(&mut self, exits: u64) -> Score {
        let board = self.position.board;
        self.position.find_regions();
        self.haul_finder.barriers.survey(&self.position);
        let boxes = self.position.boxes.clone();
        let at_home = |cell: Cell| u64::from(board.is_target(self.way.reversed(), cell));
        let homes: u64 = boxes.iter().map(|&cell| at_home(cell)).sum();
        let spread: u64 = boxes.iter().map(|&cell| u64::from(self.remoteness[cell])).sum();
        let pack = |regions: u16, homes: u64, detours: u16, spread: u64| {
            let class = (boxes.len() as u64) << 56 | u64::from(regions.min(255)) << 48 | homes << 40;
            class | u64::from(detours.min(255)) << 32 | 0x7fff_ffff_u64.saturating_sub(spread) << 1 | STAYS
        };
        let (regions, detours) = (self.position.region_count(), self.haul_finder.barriers.detours);
        let score = pack(regions, homes, detours, spread);
        let uncovered = boxes.iter().fold(exits, |exits, &cell| exits & !self.exit_bits[cell]);
        let (mut vanishing, mut reached) = (Vec::new(), Vec::new());
        // The best move that empties a home, joins regions, opens a detour, or just spreads the boxes.
        let mut advised = [(Score::MAX, usize::MAX); 4];
        self.moves.clear();
        for &from in &boxes {
            let landings = self.haul_finder.landings(&mut self.position, self.way, &self.live_squares.live, from);
            self.work += SCORED_BOX + SCORED_HAUL * landings.len();
            reached.clear();
            for landing in &landings[1..] {
                let to = landing.cell;
                if self.exit_bits[to] & uncovered != 0 {
                    reached.push(*landing);
                }
                let after = pack(
                    landing.regions,
                    homes + at_home(to) - at_home(from),
                    landing.detours,
                    spread + u64::from(self.remoteness[to]) - u64::from(self.remoteness[from]),
                );
                let is_harmless = landing.regions <= regions && landing.detours <= detours;
                let helps = [
                    is_harmless && at_home(from) == 1 && self.remoteness[to] > self.remoteness[from],
                    landing.regions < regions,
                    landing.detours < detours,
                    after < score,
                ];
                for (best, _) in advised.iter_mut().zip(helps).filter(|(_, helps)| *helps) {
                    *best = (*best).min((after, self.moves.len()));
                }
                self.moves.push(Candidate {
                    is_unadvised: true,
                    score: after,
                    haul: landing.haul(board, from),
                    sides: landing.sides,
                });
            }
            vanishing.extend(self.vanish(from, &mut reached, exits, uncovered));
        }
        if let Some(first) = vanishing.iter_mut().min() {
            first.is_unadvised = false;
            self.moves = vanishing;
        } else {
            advised.iter().filter(|best| best.1 != usize::MAX).for_each(|best| self.moves[best.1].is_unadvised = false);
        }
        score
    }

    /// The move in which the box on `from` leaves by the farthest of the exits it has `reached`.
    fn vanish(&self, from: Cell, reached: &mut [Landing], exits: u64, uncovered: u64) -> Option<Candidate> {
        let found = reached.iter().fold(0, |found, landing| found | self.exit_bits[landing.cell]);
        if found.count_ones() * 100
            < (self.live_squares.targets[from] & uncovered).count_ones() * self.settings.exit_percent
        {
            return None;
        }
        reached.sort_by_key(|landing| std::cmp::Reverse(self.depth[landing.cell]));
        let exit = reached.iter().find(|exit| self.can_pair(Some(from), exits & !self.exit_bits[exit.cell]))?;
        let board = self.position.board;
        let noise = (u64::from(from.0) + 1).wrapping_mul(self.settings.seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 61;
        let nearness = reached.iter().map(|landing| landing.steps).max().unwrap_or(0);
        let rank = u64::from(board.is_target(self.way.reversed(), from)) << 20 | (u64::from(nearness) + noise);
        Some(Candidate { is_unadvised: true, score: rank << 1, haul: exit.haul(board, from), sides: exit.sides })
    }

    /// The steps that build the targets from the best position found, whose boxes come first.
    pub fn steps(&self) -> Vec<Step> {
        let mut boxes = Vec::new();
        let mut id = self.best.1;
        self.store.read(id, &mut boxes);
        boxes.sort_by_key(|&cell| self.remoteness[cell]);
        let mut steps: Vec<Step> = boxes.into_iter().map(|to| Step { from: None, to }).collect();
        while self.nodes[id as usize].parent != id {
            let PlanStep { parent, step, .. } = self.nodes[id as usize];
            match steps.last_mut() {
                Some(last) if step.from == Some(last.to) => last.to = step.to,
                _ => steps.push(step),
            }
            steps.pop_if(|last| last.from == Some(last.to));
            id = parent;
        }
        if steps.len() > MOST_STEPS {
            // Nothing could follow so much parking, so only the order of the last arrivals is kept.
            let mut targets = self.position.board.targets(self.way.reversed()).to_vec();
            targets.sort_by_key(|&target| steps.iter().rposition(|step| step.to == target));
            steps = targets.into_iter().map(|to| Step { from: None, to }).collect();
        }
        steps
    }

    pub fn bytes(&self) -> usize {
        self.store.bytes() + bytes_of(&self.nodes) + self.frontier.bytes()
    }
}
