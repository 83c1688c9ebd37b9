//! Which search serves which request.

use super::estimate::Metric;
use super::lanes::with_lanes;
use super::level::Level;
use super::{breadth_first, space};
use crate::game::Solution;
use crate::search::{self, Algorithm, Meter, Objective, Outcome};

pub(super) fn best(
    level: &Level,
    objective: Objective,
    _known: Option<&Solution>,
    meter: &mut Meter,
) -> Outcome<String> {
    let metric = match objective {
        Objective::TargetMoves => {
            return search::run(Algorithm::Astar, &mut *space::of(level, objective, space::VARIANTS[0]), meter);
        }
        Objective::Steps => Metric::Steps,
        _ => Metric::Moves,
    };
    with_lanes!(level, |lanes| {
        breadth_first::search(&lanes, metric, None, meter).map(|plan| level.spell(&lanes.moves(&plan)))
    })
}

pub(super) fn any(level: &Level, meter: &mut Meter) -> Outcome<String> {
    best(level, Objective::Moves, None, meter)
}
