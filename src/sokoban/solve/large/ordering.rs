//! Scores positions and advises moves. Nothing here can lose a solution: it only sets the order.

use std::rc::Rc;

use super::frontier::{Candidate, Habits, Score};
use super::graph::{BoardGraph, Cell, CellMap, Way};
use super::hauls::Landing;
use super::packing_order::{PackingOrder, Stage};
use super::position::Position;
use super::routes::{FAR, Routes};
use super::strategy::HOTSPOT_PER_CELL;

/// What a position is judged by, most important first. Less is better.
#[derive(Clone, Copy, Default)]
struct Features {
    /// Steps of the plan that are left or, without a plan, boxes off the targets.
    left: u16,
    regions: u16,
    /// Ways around a wall that boxes close.
    detours: u16,
    /// Boxes that the plan is about to cut off.
    strays: u16,
    /// Boxes that block another's way.
    hotspots: u16,
    /// What the boxes' cells and their crowding cost.
    clutter: u32,
}

/// Where tangled boxes are counted, they take this many bits below the steps that are left.
const TANGLE_BITS: u32 = 5;
/// The bits of a score below both.
const LOWER_BITS: u32 = 48;

impl Features {
    #[inline]
    fn score(self, heuristic: &Heuristic) -> Score {
        let Self { left, regions, detours, strays, hotspots, .. } = self;
        let (second, third) = if heuristic.clears_strays_early { (strays, detours) } else { (detours, strays) };
        let left = u64::from(left) << if heuristic.tangles.is_some() { TANGLE_BITS } else { 0 };
        let small = [regions, second, third, hotspots];
        let head = small.into_iter().fold(left, |head, value| head << 7 | u64::from(value.min(127)));
        head << 20 | u64::from(self.clutter.min(0xf_ffff))
    }
}

/// Where the boxes that are not packed yet are best kept.
#[derive(Clone, Copy, Default)]
pub enum Storage {
    #[default]
    NearTargets,
    /// Out of the way, which also leaves them the most routes.
    FarFromTargets,
}

/// What sorts positions into classes, beside their progress. Each includes those before it.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Classes {
    Regions,
    #[default]
    Strays,
    Detours,
}

#[derive(Clone, Copy, Default)]
pub struct Heuristic {
    /// Whether boxes on targets count as progress.
    pub packs: bool,
    pub storage: Storage,
    /// What two touching boxes cost, in steps to a target.
    pub crowding: u32,
    /// Whether strays matter more than detours.
    pub clears_strays_early: bool,
    /// The steps that a [tangled](super::tangle) box is worth, if those are counted. The board is moderate.
    pub tangles: Option<u16>,
    pub classes: Classes,
    pub habits: Habits,
}

/// Each advisor picks at most one move of a position, and never one that undoes progress.
#[derive(Clone, Copy)]
enum Advisor {
    Progress,
    JoinRegions,
    OpenDetour,
    LeaveHotspot,
    EnterNewRegion,
    ClearNextTarget,
    MakeRoomForStrays,
}

/// An advisor's own rank for a move, the move's score, and its index.
type Choice = (u32, Score, usize);

const NO_CHOICES: [Choice; 7] = [(u32::MAX, Score::MAX, usize::MAX); 7];

pub struct MoveOrdering {
    pub way: Way,
    pub heuristic: Heuristic,
    plan: Option<PackingOrder>,
    hotspots: Option<Rc<Hotspots>>,
    cell_costs: CellMap<u16>,
    /// How many boxes of the studied position a box on each cell would block.
    blocked_boxes: CellMap<i16>,
    gains: Vec<(Cell, u16)>,
    now: Features,
    choices: [Choice; 7],
}

impl MoveOrdering {
    pub fn class_mask(&self) -> Score {
        let mask = |classes| if self.heuristic.classes >= classes { !0 } else { 0 };
        let (strays, detours) = (mask(Classes::Strays), mask(Classes::Detours));
        Score::MAX << LOWER_BITS
            | Features { regions: !0, strays, detours, ..Features::default() }.score(&self.heuristic)
    }

    /// What so many tangled boxes add to the score of a position, and to those of its moves.
    pub fn tangle_score(&self, boxes: u16) -> Score {
        let steps = self.heuristic.tangles.unwrap_or(0) * boxes;
        Score::from(steps << TANGLE_BITS | boxes.min((1 << TANGLE_BITS) - 1)) << LOWER_BITS
    }

    pub fn new(
        board: &BoardGraph,
        way: Way,
        heuristic: Heuristic,
        plan: Option<PackingOrder>,
        hotspots: Option<Rc<Hotspots>>,
    ) -> Self {
        let mut cell_costs = Routes::new(board, &[]).nearest(way, board.targets(way));
        if let Storage::FarFromTargets = heuristic.storage {
            let farthest = cell_costs.iter().copied().filter(|&steps| steps != FAR).max().unwrap_or(0);
            cell_costs.iter_mut().for_each(|cost| *cost = farthest.saturating_sub(*cost));
        }
        let (blocked_boxes, gains, now) = (board.map(0), Vec::new(), Features::default());
        Self { way, heuristic, plan, hotspots, cell_costs, blocked_boxes, gains, now, choices: NO_CHOICES }
    }

    /// Starts on a position, and returns its score.
    pub fn study(&mut self, position: &Position, detours: u16) -> Score {
        let boxes = &position.boxes;
        let count = |test: &dyn Fn(Cell) -> bool| boxes.iter().filter(|&&cell| test(cell)).count() as u16;
        let mut now = Features { regions: position.region_count(), detours, ..Features::default() };
        now.clutter = boxes.iter().map(|&cell| self.clutter(position, cell, |other| other > cell)).sum();
        if let Some(plan) = &self.plan {
            now.left = plan.steps_left(position, None, &mut self.gains);
            now.strays = count(&|cell| plan.stage(now.left).is_stray[cell]);
        } else if self.heuristic.packs {
            now.left = count(&|cell| !position.board.is_target(self.way, cell));
        }
        if let Some(hotspots) = &self.hotspots {
            self.blocked_boxes.fill(0);
            boxes.iter().for_each(|&cell| hotspots.add(cell, 1, &mut self.blocked_boxes));
            now.hotspots = count(&|cell| self.blocked_boxes[cell] > 0);
        }
        (self.now, self.choices) = (now, NO_CHOICES);
        now.score(&self.heuristic)
    }

    /// The cost of a box on `cell`, beside those of the other boxes that `count`.
    #[inline]
    fn clutter(&self, position: &Position, cell: Cell, counts: impl Fn(Cell) -> bool) -> u32 {
        let board = position.board;
        let mut cost = u32::from(self.cell_costs[cell]);
        if self.heuristic.crowding > 0 && !board.is_target(self.way, cell) {
            for other in board.ring[cell] {
                cost += self.heuristic.crowding
                    * u32::from(position.has_box(other) & !board.is_target(self.way, other) & counts(other));
            }
        }
        cost
    }

    /// Adds the moves of one box of the studied position.
    pub fn propose(&mut self, position: &Position, landings: &[Landing], moves: &mut Vec<Candidate>) {
        let (board, from, now) = (position.board, landings[0].cell, self.now);
        self.hotspots.iter().for_each(|hotspots| hotspots.add(from, -1, &mut self.blocked_boxes));
        let stage = self.plan.as_ref().map(|plan| plan.stage(now.left));
        let is_stray = |cell: Cell| u16::from(stage.is_some_and(|stage| stage.is_stray[cell]));
        let is_loose = |cell: Cell| u16::from(self.heuristic.packs && !board.is_target(self.way, cell));
        let left = match &self.plan {
            Some(plan) => plan.steps_left(position, Some(from), &mut self.gains),
            None => now.left - is_loose(from),
        };
        let clutter = now.clutter - self.clutter(position, from, |_| true);
        let (strays, hotspots) = (now.strays - is_stray(from), now.hotspots - u16::from(self.blocked_boxes[from] > 0));
        for landing in &landings[1..] {
            let to = landing.cell;
            let after = Features {
                left: match stage {
                    Some(_) => self.gains.iter().rfind(|gain| gain.0 == to).map_or(left, |gain| gain.1),
                    None => left + is_loose(to),
                },
                regions: landing.regions,
                detours: landing.detours,
                strays: strays + is_stray(to),
                hotspots: hotspots + u16::from(self.blocked_boxes[to] > 0),
                clutter: clutter + self.clutter(position, to, |other| other != from),
            };
            let score = after.score(&self.heuristic);
            if after.left <= now.left {
                let advances = if stage.is_some() { after.left < now.left } else { score < now.score(&self.heuristic) };
                consult(position, stage, (from, now), (landing, after), advances, |advisor, rank| {
                    let choice = &mut self.choices[advisor as usize];
                    *choice = (rank, score, moves.len()).min(*choice);
                });
            }
            moves.push(Candidate { is_unadvised: true, score, haul: landing.haul(board, from), sides: landing.sides });
        }
        self.hotspots.iter().for_each(|hotspots| hotspots.add(from, 1, &mut self.blocked_boxes));
    }

    pub fn bytes(&self) -> usize {
        self.plan.as_ref().map_or(0, PackingOrder::bytes)
    }

    /// Marks the advisors' choices among the proposed moves.
    pub fn advise(&mut self, moves: &mut [Candidate]) {
        if self.choices[Advisor::Progress as usize] != NO_CHOICES[0] {
            self.choices[Advisor::ClearNextTarget as usize] = NO_CHOICES[0];
        }
        for choice in self.choices.iter().filter(|&&choice| choice != NO_CHOICES[0]) {
            moves[choice.2].is_unadvised = false;
        }
    }
}

/// Calls `approves` for each advisor that likes the move, with its rank for it.
#[inline]
fn consult(
    position: &Position,
    stage: Option<&Stage>,
    (from, now): (Cell, Features),
    (landing, after): (&Landing, Features),
    advances: bool,
    mut approves: impl FnMut(Advisor, u32),
) {
    let to = landing.cell;
    let mut ask = |advisor, likes: bool, rank| {
        if likes {
            approves(advisor, rank);
        }
    };
    ask(Advisor::Progress, advances, 0);
    ask(Advisor::JoinRegions, after.regions < now.regions, 0);
    ask(Advisor::OpenDetour, after.detours < now.detours, 0);
    ask(Advisor::LeaveHotspot, after.hotspots < now.hotspots, 0);
    let is_closed = |side| position.is_closed(position.board.beside(to, side));
    ask(Advisor::EnterNewRegion, now.regions > 1 && landing.sides.iter().any(is_closed), 0);
    if let Some(stage) = stage.filter(|_| after.regions <= now.regions && after.detours <= now.detours) {
        // The box nearest to the trouble goes as far from it as it can.
        let away = |steps: &CellMap<u16>| u32::from(steps[from]) << 16 | u32::from(!steps[to]);
        ask(Advisor::ClearNextTarget, stage.clearance[to] > stage.clearance[from], away(&stage.clearance));
        let leaves = stage.escape[to] > stage.escape[from] && stage.escape[to] != FAR;
        ask(Advisor::MakeRoomForStrays, now.strays > 0 && leaves, away(&stage.escape));
    }
}

/// A larger board gets no hotspots, since finding them takes quadratic time.
const MOST_CELLS: usize = 400;

/// Cells where a box would keep another from some of its targets.
pub struct Hotspots {
    /// The hotspots for a box on each cell.
    blockers: CellMap<Vec<Cell>>,
}

impl Hotspots {
    pub fn new(board: &BoardGraph, way: Way, work: &mut usize) -> Self {
        let reachable = |fixed: &[Cell]| Routes::new(board, fixed).reachable(way, board.targets(way));
        let any_side = |sets: [u64; 4]| sets.into_iter().fold(0, |all, some| all | some);
        let (open, mut blockers) = (reachable(&[]), board.map(Vec::new()));
        let loose = || board.cells().filter(|&cell| any_side(open[cell]) != 0 && !board.is_target(way, cell));
        for blocker in loose().filter(|_| board.floor <= MOST_CELLS) {
            *work += HOTSPOT_PER_CELL * board.floor;
            let blocked = reachable(&[blocker]);
            for cell in loose().filter(|&cell| cell != blocker && any_side(blocked[cell]) != any_side(open[cell])) {
                blockers[cell].push(blocker);
            }
        }
        Self { blockers }
    }

    /// Adds `change` to the `blocked_boxes` of each cell that would block a box on `cell`.
    pub fn add(&self, cell: Cell, change: i16, blocked_boxes: &mut CellMap<i16>) {
        self.blockers[cell].iter().for_each(|&blocker| blocked_boxes[blocker] += change);
    }
}
