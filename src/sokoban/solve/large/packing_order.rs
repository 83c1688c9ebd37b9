//! A packing order, and how far a position has got with it.

use super::graph::{BoardGraph, Cell, CellMap, Way};
use super::position::Position;
use super::routes::{FAR, Routes};
use super::strategy::STAGE_PER_CELL;

/// Brings a box to a cell: from where an earlier step parked it, or else from anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub from: Option<Cell>,
    pub to: Cell,
}

/// What matters while one step is next.
pub struct Stage {
    /// Cells whose boxes the coming steps would cut off from the later ones.
    pub is_stray: CellMap<bool>,
    /// Steps of a box from those cells.
    pub escape: CellMap<u16>,
    /// Steps of the player from the cell to fill.
    pub clearance: CellMap<u16>,
}

pub struct PackingOrder {
    steps: Vec<Step>,
    /// One for each step, and one for the end.
    stages: Vec<Stage>,
}

impl PackingOrder {
    pub fn new(board: &BoardGraph, way: Way, steps: Vec<Step>, work: &mut usize) -> Self {
        *work += STAGE_PER_CELL * steps.len() * board.floor;
        let open = Routes::new(board, &[]);
        let stays = |index: usize| steps[index + 1..].iter().all(|later| later.from != Some(steps[index].to));
        let mut is_planned = board.map(false);
        steps.iter().for_each(|step| is_planned[step.to] = true);
        let (mut fixed, mut zones) = (Vec::new(), Vec::new());
        let anywhere = open.nearest(way, board.targets(way));
        for index in 0..steps.len() {
            fixed.extend(stays(index).then_some(steps[index].to));
            let later: Vec<Cell> = steps[index + 1..].iter().map(|step| step.to).collect();
            let distance = Routes::new(board, &fixed).nearest(way, &later);
            let is_cut_off = |&cell: &Cell| distance[cell] == FAR && anywhere[cell] != FAR && !is_planned[cell];
            zones.push(board.cells().filter(|cell| !later.is_empty() && is_cut_off(cell)).collect::<Vec<_>>());
        }
        zones.push(Vec::new());
        let stage = |index: usize| {
            // Strays are best cleared early, so a stage looks ahead to the next step that cuts off more.
            let done = index.checked_sub(1).map_or(0, |last| zones[last].len());
            let zone = zones[index..].iter().find(|zone| zone.len() > done).unwrap_or(&zones[index]);
            let mut is_stray = board.map(false);
            zone.iter().for_each(|&cell| is_stray[cell] = true);
            let clearance = board.walking_distances(steps[index.min(steps.len() - 1)].to);
            Stage { is_stray, escape: open.nearest(way.reversed(), zone), clearance }
        };
        Self { stages: (0..=steps.len()).map(stage).collect(), steps }
    }

    pub fn stage(&self, steps_left: u16) -> &Stage {
        &self.stages[self.steps.len() - usize::from(steps_left)]
    }

    pub fn bytes(&self) -> usize {
        self.stages.iter().map(|stage| 5 * stage.is_stray.len()).sum()
    }

    /// The steps after the last one whose result stands on the board, leaving out the box on `lifted`.
    /// `gains` gets each cell where one more box would leave fewer steps, with their number.
    pub fn steps_left(&self, position: &Position, lifted: Option<Cell>, gains: &mut Vec<(Cell, u16)>) -> u16 {
        let is_empty = |cell: &Cell| position.is_free(*cell) || Some(*cell) == lifted;
        // When one cell is missing, the exclusive or of the missing cells names it.
        let (mut left, mut missing, mut mixed) = (self.steps.len() as u16, 0, 0);
        gains.clear();
        for (step, after) in self.steps.iter().zip((0..left).rev()) {
            if let Some(from) = step.from.filter(is_empty) {
                (missing, mixed) = (missing - 1, mixed ^ from.0);
            }
            if is_empty(&step.to) {
                (missing, mixed) = (missing + 1, mixed ^ step.to.0);
            }
            match (missing, gains.last_mut()) {
                (0, _) => {
                    left = after;
                    gains.clear();
                }
                (1, Some(last)) if last.0 == Cell(mixed) => last.1 = after,
                (1, _) => gains.push((Cell(mixed), after)),
                _ => {}
            }
        }
        left
    }
}
