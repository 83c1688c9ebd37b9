//! The one way into the classic algorithms.

use super::progress::Progress;
use super::{Algorithm, Meter, Outcome, Space, best_first, breadth_first, deepening, depth_first};

/// Searches `space` with `algorithm`; `Auto` means A* here. If the algorithm
/// [counts edges](Algorithm::counts_edges), they must all cost one.
pub(crate) fn run(algorithm: Algorithm, space: &mut dyn Space, meter: &mut Meter) -> Outcome<String> {
    let start = space.start();
    if space.is_goal(&start) {
        return Outcome::Optimal(space.spell(&[start]));
    }
    let mut progress = Progress::default();
    let ended = meter.poll().and_then(|()| match algorithm {
        Algorithm::Bfs => breadth_first::search(space, &mut progress, meter),
        Algorithm::Dfs => depth_first::search(space, &mut progress, meter),
        Algorithm::Iddfs => deepening::search(space, false, &mut progress, meter),
        Algorithm::Idastar => deepening::search(space, true, &mut progress, meter),
        Algorithm::Dijkstra => best_first::search(space, false, &mut progress, meter),
        Algorithm::Astar | Algorithm::Auto => best_first::search(space, true, &mut progress, meter),
    });
    let Progress { best, lower_bound } = progress;
    match (best, ended) {
        (Some((_, solution)), Ok(())) if algorithm != Algorithm::Dfs => Outcome::Optimal(solution),
        (Some((_, solution)), _) => Outcome::Solved { solution, lower_bound },
        (None, Ok(())) => Outcome::Unsolvable,
        (None, Err(stop)) => Outcome::Unknown { stop, lower_bound },
    }
}
