//! Many short, greedy searches, each in a style drawn by lot.
//!
//! A [`dive`] visits positions over ten times faster than a feature-space search, and is soon stuck behind a
//! mistake that no rule detects. So it is soon given up. Each end of the level keeps a trail, the steps to the
//! best position of its last dive, and the next dive runs between a point on one trail and a point on the other.
//! That keeps the rooms that are done and the tangles that are undone, and drops a random part of the mistakes.
//! Dives only find solutions; they prove nothing.

mod assignment;
mod dive;
mod grid;
mod pruning;
#[cfg(test)]
mod tests;

use super::graph::{BoardGraph, CellMap, Way};
use super::hauls::Haul;
use super::position::Position;
use crate::game::Dice;
use assignment::Distances;
use dive::{Dive, Progress, Tables};
pub use grid::Grid;
use grid::{Layout, Step};

/// The work of a dive. Later ones get longer: twice as long after [`LIFETIME_GROWTH`] dives.
const LIFETIMES: [usize; 4] = [500_000, 1_000_000, 1_000_000, 3_000_000];
const LIFETIME_GROWTH: usize = 100;
/// The most that they grow, which bounds their memory.
const MOST_GROWTH: usize = 4;
/// Steps between two looks at the work, and in one turn of a direction.
const STRIDE: usize = 32;
/// A trail is given up at this length, so that no solution is absurdly long.
const LONGEST_TRAIL: usize = 5000;

/// A step, and whether the position after it was the best on its path.
type Landmark = (Step, bool);

/// How one dive searches. Costs are in quarters of a step. No choice here suits most levels.
#[derive(Clone, Copy)]
struct Style {
    ways: &'static [Way],
    /// Whether a long route costs more than its steps.
    is_convex: bool,
    /// The cost of a box off the targets, and of a region that the player cannot reach,
    loose: i32,
    region: i32,
    /// unless there is nothing to do in it.
    spares_finished: bool,
    /// The cost of each doubling of the times that a step was tried: at all, and in the same surroundings.
    repeat: u32,
    local_repeat: u32,
    /// How far the surroundings go, and whether the player's region and the progress made belong to them.
    radius: usize,
    counts_by_reach: bool,
    counts_by_progress: bool,
}

impl Style {
    fn draw(dice: &mut Dice) -> Self {
        let ways: [&[Way]; 4] = [&[Way::Push], &[Way::Pull], &[Way::Pull], &[Way::Push, Way::Pull]];
        Self {
            ways: dice.pick(&ways),
            is_convex: dice.chance(1, 2),
            loose: dice.pick(&[0, 4, 10, 20]),
            region: dice.pick(&[0, 4, 12]),
            spares_finished: dice.chance(1, 2),
            repeat: dice.pick(&[0, 4, 12]),
            local_repeat: dice.pick(&[4, 12, 24]),
            radius: dice.between(1, 3),
            counts_by_reach: dice.chance(2, 3),
            counts_by_progress: dice.chance(1, 2),
        }
    }
}

/// The steps from one end of the level.
#[derive(Default)]
struct Trail {
    steps: Vec<Landmark>,
    /// How many of them lead to where the present dive starts.
    kept: usize,
}

impl Trail {
    /// Chooses that start. A dive goes on from far along its own trail, and aims at the near part of the other.
    fn cut(&mut self, is_searched: bool, dice: &mut Dice) {
        let records: Vec<usize> = (1..=self.steps.len()).filter(|&length| self.steps[length - 1].1).collect();
        self.kept = 0;
        if !records.is_empty() && self.steps.len() < LONGEST_TRAIL {
            let [one, two, three] = [(); 3].map(|()| dice.pick(&records));
            let (near, far) = (one.min(two).min(three), one.max(two).max(three));
            self.kept = dice.pick(&if is_searched { [0, one, one, far, far] } else { [0, near, near, one, one] });
        }
    }
}

pub struct Dives<'a> {
    board: &'a BoardGraph,
    grid: &'a Grid,
    dice: Dice,
    trails: [Trail; 2],
    distances: [Distances; 2],
    dive: Option<Dive<'a>>,
    ways: &'static [Way],
    /// The work that the present dive has left.
    credit: usize,
    count: usize,
}

impl<'a> Dives<'a> {
    /// Each `variant` makes other dives.
    pub fn new(board: &'a BoardGraph, grid: &'a Grid, variant: usize) -> Self {
        let (dice, distances) = (Dice::new("dives", variant as u64), [(); 2].map(|()| board.map(CellMap::default())));
        Self { board, grid, dice, trails: Default::default(), distances, dive: None, ways: &[], credit: 0, count: 0 }
    }

    /// Goes on for a few steps, and adds to `work`. Returns the hauls of a solution, once there is one.
    pub fn advance(&mut self, work: &mut usize) -> Option<Vec<Haul>> {
        let mut progress = if self.credit == 0 { self.restart() } else { Progress::Searching };
        let dive = self.dive.as_mut()?;
        for &way in self.ways {
            for _ in 0..STRIDE {
                if matches!(progress, Progress::Searching) {
                    progress = dive.advance(way);
                }
            }
        }
        let spent = std::mem::take(&mut dive.work);
        (*work, self.credit) = (*work + spent, self.credit.saturating_sub(spent));
        match progress {
            Progress::Searching => {}
            Progress::Exhausted => self.credit = 0,
            Progress::Met(paths) => return Some(self.solution(paths)),
        }
        None
    }

    fn restart(&mut self) -> Progress {
        let style = Style::draw(&mut self.dice);
        for way in [Way::Push, Way::Pull] {
            let trail = &mut self.trails[way as usize];
            if let Some(path) = self.dive.as_ref().and_then(|dive| dive.best_path(way)) {
                trail.steps.truncate(trail.kept);
                trail.steps.extend(path);
            }
            trail.cut(style.ways.contains(&way), &mut self.dice);
        }
        let (grid, [starts, ends]) = (self.grid, [Way::Push, Way::Pull].map(|way| self.roots(way)));
        let (start, end) = (&starts[0], &ends[0]);
        let board = self.board.between(grid.cells(&start.boxes), grid.cells(&start.reach)[0], grid.cells(&end.boxes));
        let growth = (LIFETIME_GROWTH + self.count).min(MOST_GROWTH * LIFETIME_GROWTH);
        self.credit = self.dice.pick(&LIFETIMES) / LIFETIME_GROWTH * growth;
        (self.ways, self.count) = (style.ways, self.count + 1);
        let tables = self.dive.take().map_or_else(Tables::default, |dive| dive.tables);
        self.dive.insert(Dive::new(grid, style, tables)).start(&board, [&starts, &ends], &mut self.distances)
    }

    /// The positions at the end of the kept part of a trail: one, or the goals with the player in each region.
    fn roots(&self, way: Way) -> Vec<Layout> {
        let (grid, trail) = (self.grid, &self.trails[way as usize]);
        let (mut boxes, mut players) =
            (grid.set(self.board.targets(way.reversed())), Position::new(self.board).roots(way));
        for &(step, _) in &trail.steps[..trail.kept] {
            let to = grid.shift(way, step);
            boxes.flip(step.place());
            boxes.flip(to);
            players.truncate(1);
            players[0] = grid.cell(grid.beside(to, step.side()));
        }
        players.into_iter().map(|player| grid.layout(boxes, player)).collect()
    }

    fn solution(&self, paths: [Vec<Landmark>; 2]) -> Vec<Haul> {
        let (grid, mut hauls) = (self.grid, Vec::<Haul>::new());
        for way in [Way::Push, Way::Pull] {
            let trail = &self.trails[way as usize];
            let mut steps = [&trail.steps[..trail.kept], &paths[way as usize]].concat();
            if way == Way::Pull {
                steps.reverse();
            }
            for (step, _) in steps {
                let (near, far) = (grid.cell(step.place()), grid.cell(grid.shift(way, step)));
                let (player, to) = if way == Way::Push { (near, far) } else { (far, near) };
                let from = hauls.pop_if(|last| last.to == player).map_or(player, |last| last.from);
                hauls.push(Haul { from, to, player });
            }
        }
        hauls
    }

    pub fn bytes(&self) -> usize {
        // The distances of both ways and the costs of two assignments, at their largest.
        let fixed = 2 * size_of::<u16>() * self.board.ring.len() * (self.board.floor + self.board.box_count());
        self.dive.as_ref().map_or(0, |dive| fixed + dive.bytes())
    }
}
