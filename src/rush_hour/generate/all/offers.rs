//! Which peaks are listed: those that their clusters offer, and in which every piece and wall matters.

use rustc_hash::FxHashSet;

use super::frames::Board;
use super::peak::Peak;
use crate::rush_hour::cluster::{Graph, Halt, Jam};
use crate::rush_hour::rate::has_shortcut;
use crate::search::Meter;

/// The memory of the searches that decide it.
#[derive(Default)]
pub(super) struct Offers {
    /// Around the peak that is being judged.
    cluster: Graph,
    /// Around the same without a piece or wall.
    lighter: Graph,
}

impl Offers {
    /// The listed jams among those `peaks` of `board` that are `wanted` with so many moves.
    pub fn listed(
        &mut self,
        board: Board,
        peaks: &mut Vec<Peak>,
        wanted: &dyn Fn(&Jam, u32) -> bool,
        meter: &mut Meter,
    ) -> Result<Vec<Jam>, Halt> {
        let hopeful =
            FxHashSet::from_iter(peaks.iter().filter(|peak| peak.needs_its_columns).map(|peak| peak.contents));
        peaks.retain(|peak| hopeful.contains(&peak.contents));
        peaks.sort_unstable();
        let mut jams = Vec::new();
        // No slide changes the contents, so a peak's rivals are among those before it here.
        for peaks in peaks.chunk_by(|a, b| a.contents == b.contents) {
            let mut offsets = Vec::new();
            peaks.iter().flat_map(|peak| peak.cars(board)).for_each(|car| offsets.push(car.offset));
            let offsets: Vec<&[u8]> = offsets.chunks(offsets.len() / peaks.len()).collect();
            let is_in = |graph: &Graph, rank: usize| graph.find(offsets[rank].iter().copied()).is_some();
            let mut open: Vec<usize> = (0..peaks.len()).rev().filter(|&rank| peaks[rank].needs_its_columns).collect();
            while let Some(rank) = open.pop() {
                let (jam, moves) = (peaks[rank].jam(board), peaks[rank].moves.0);
                if !wanted(&jam, moves) {
                    continue;
                }
                let is_beaten = |graph: &Graph| (0..rank).any(|rival| is_in(graph, rival));
                self.cluster.start(&jam);
                self.cluster.optimum(moves, usize::MAX, meter)?;
                let mut is_listed = !is_beaten(&self.cluster) && self.needs_its_rows(&jam, moves, meter)?;
                while is_listed && rank > 0 && self.cluster.grow(usize::MAX, meter)? {
                    is_listed = !is_beaten(&self.cluster);
                }
                open.retain(|&later| !is_in(&self.cluster, later));
                jams.extend(is_listed.then_some(jam));
            }
        }
        Ok(jams)
    }

    /// Whether `jam`, which has been solved in `moves`, takes fewer without any one wall or horizontal piece.
    /// It does without a piece that the solution moves.
    fn needs_its_rows(&mut self, jam: &Jam, moves: u32, meter: &mut Meter) -> Result<bool, Halt> {
        let solution = self.cluster.least_solution(jam, moves);
        let is_idle = |&car: &usize| jam.cars[car].is_horizontal() && solution.iter().all(|slide| slide.0 != car);
        let without_wall = |wall: usize| {
            let mut lighter = jam.clone();
            lighter.walls.remove(wall);
            lighter
        };
        let without_cars = (0..jam.cars.len()).filter(is_idle).map(|car| jam.without(car));
        for lighter in (0..jam.walls.len()).map(without_wall).chain(without_cars) {
            if !has_shortcut(&lighter, moves, usize::MAX, &mut self.lighter, meter)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
