//! Scores positions and advises moves. Nothing here can lose a solution: it only sets the order.

use super::board::{Board, Cell, Map, Way};
use super::frontier::{Candidate, Score};
use super::hauls::Landing;
use super::position::Position;
use super::routes::Routes;

pub struct Guide {
    pub way: Way,
    distance: Map<u16>,
    unplaced: u64,
    total: u64,
}

impl Guide {
    pub const CLASS_MASK: Score = !0 << 40;

    pub fn new(board: &Board, way: Way) -> Self {
        Self { way, distance: Routes::new(board, &[]).nearest(way, board.targets(way)), unplaced: 0, total: 0 }
    }

    pub fn study(&mut self, position: &Position, detours: u16) -> Score {
        self.unplaced = position.boxes.iter().filter(|&&cell| self.distance[cell] > 0).count() as u64;
        self.total = position.boxes.iter().map(|&cell| u64::from(self.distance[cell])).sum();
        pack(self.unplaced, position.region_count(), detours, self.total)
    }

    pub fn propose(&mut self, position: &Position, landings: &[Landing], moves: &mut Vec<Candidate>) {
        let from: Cell = landings[0].cell;
        for landing in &landings[1..] {
            let (before, after) = (u64::from(self.distance[from]), u64::from(self.distance[landing.cell]));
            let unplaced = self.unplaced + after.min(1) - before.min(1);
            let score = pack(unplaced, landing.regions, landing.detours, self.total + after - before);
            moves.push(Candidate { cost: 1, score, haul: landing.haul(position.board, from) });
        }
    }

    pub fn advise(&self, score: Score, moves: &mut [Candidate]) {
        if let Some(best) = moves.iter_mut().min().filter(|best| best.score < score) {
            best.cost = 0;
        }
    }
}

fn pack(unplaced: u64, regions: u16, detours: u16, distance: u64) -> Score {
    unplaced << 48 | u64::from(regions.min(255)) << 40 | u64::from(detours.min(255)) << 32 | distance
}
