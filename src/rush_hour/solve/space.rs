//! Rush Hour as a graph for the classic algorithms.

use crate::game::Variant;
use crate::rush_hour::level::Level;
use crate::rush_hour::solve::bounds;
use crate::rush_hour::solve::lanes::{Lanes, Metric, Slots, with_lanes};
use crate::search::bits::Bits;
use crate::search::{Cost, Objective, Space};

const BLOCKERS: Variant = "blockers";
const NO_HEURISTIC: Variant = "no heuristic";
pub(in crate::rush_hour) const VARIANTS: &[Variant] = &["blockers' blockers", BLOCKERS, NO_HEURISTIC];

/// The graph for `objective`. Its edges are slides, or single cells if steps are counted.
pub(in crate::rush_hour) fn of(level: &Level, objective: Objective, variant: Variant) -> Box<dyn Space + '_> {
    with_lanes!(level, |lanes| Box::new(JamSpace { level, lanes, objective, variant }))
}

struct JamSpace<'a, const N: usize> {
    level: &'a Level,
    lanes: Lanes<N>,
    objective: Objective,
    variant: Variant,
}

fn pack<const N: usize>(position: Slots<N>) -> [[u32; 2]; N] {
    position.0.map(|word| [word as u32, (word >> 32) as u32])
}

fn unpack<const N: usize>(state: &[u32]) -> Slots<N> {
    Slots::from_words(|word| u64::from(state[2 * word]) | u64::from(state[2 * word + 1]) << 32)
}

impl<const N: usize> Space for JamSpace<'_, N> {
    fn start(&self) -> Vec<u32> {
        pack(self.lanes.start).as_flattened().to_vec()
    }

    fn is_goal(&self, state: &[u32]) -> bool {
        unpack::<N>(state).meets(self.lanes.goal)
    }

    fn successors(&mut self, state: &[u32], emit: &mut dyn FnMut(&[u32], Cost)) {
        let (lanes, position) = (&self.lanes, unpack(state));
        let moves = if self.objective == Objective::Steps { lanes.steps(position) } else { lanes.slides(position) };
        for slot in moves.cells() {
            let cost = match self.objective {
                Objective::TargetMoves => Cost::new(u32::from(lanes.piece(slot) == lanes.target), 1),
                _ => Cost::ONE,
            };
            emit(pack(lanes.play(position, slot)).as_flattened(), cost);
        }
    }

    fn estimate(&mut self, state: &[u32]) -> Option<Cost> {
        let metric = if self.objective == Objective::Steps { Metric::Steps } else { Metric::Moves };
        let rest = match self.variant {
            NO_HEURISTIC => 0,
            BLOCKERS => bounds::blockers(&self.lanes, unpack(state), metric)?,
            _ => bounds::blockers_of_blockers(&self.lanes, unpack(state), metric)?,
        };
        Some(if self.objective == Objective::TargetMoves { Cost::new(rest.min(1), rest) } else { Cost::new(rest, 0) })
    }

    fn spell(&self, path: &[Vec<u32>]) -> String {
        let path: Vec<Slots<N>> = path.iter().map(|state| unpack(state)).collect();
        self.level.spell(&self.lanes.moves(&Lanes::plan(&path)))
    }
}
