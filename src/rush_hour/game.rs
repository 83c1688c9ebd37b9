//! Rush Hour behind the game interface.

use super::{Level, Move};
use crate::game::{Assessment, Direction, Finding, Fingerprint, Game, ReplayError, Solution, Variant, quick_solution};
use crate::search::{Limits, Meter, Objective, Outcome, Space, Stop};

impl Level {
    /// The first move of a shortest solution from here, or of any solution if `limits` allow no
    /// better. `None` if the level is solved, has no solution, or cannot be decided within them.
    pub fn hint(&self, limits: &Limits) -> Option<Move> {
        self.moves(&quick_solution(self, limits)?.text).ok()?.first().copied()
    }

    /// Whether a quick test proves that the way out can never be cleared. Every move can be taken
    /// back, so playing never changes the answer to whether a level can be solved.
    pub fn is_deadlocked(&self) -> bool {
        Game::obstacle(self).is_some()
    }
}

impl Game for Level {
    fn rows(&self) -> Vec<String> {
        self.rows()
    }

    fn id(&self) -> Fingerprint {
        self.id()
    }

    fn family(&self) -> Fingerprint {
        self.family()
    }

    fn target_and_exit(&self) -> Option<(String, Direction)> {
        Some((self.pieces()[self.target()].name.clone(), self.exit()))
    }

    fn objectives(&self) -> &'static [Objective] {
        use Objective::*;
        &[Moves, Steps, TargetMoves, Any]
    }

    fn replay(&self, solution: &str) -> Result<Solution, ReplayError> {
        self.replay(solution)
    }

    fn obstacle(&self) -> Option<Finding> {
        super::diagnosis::obstacle(self)
    }

    fn variants(&self) -> &'static [Variant] {
        super::solve::space::VARIANTS
    }

    fn space(&self, objective: Objective, _unit_edges: bool, variant: Variant) -> Box<dyn Space + '_> {
        super::solve::space::of(self, objective, variant)
    }

    fn search_best(&self, objective: Objective, known: Option<&Solution>, meter: &mut Meter) -> Outcome<String> {
        super::solve::best(self, objective, known, meter)
    }

    fn shorten(&self, objective: Objective, known: &Solution, meter: &mut Meter) -> String {
        super::solve::shorten(self, objective, known, meter)
    }

    fn search_any(&self, _threads: usize, meter: &mut Meter) -> Outcome<String> {
        super::solve::any(self, meter)
    }

    fn assess(&self, meter: &mut Meter) -> Outcome<Assessment> {
        super::rate::assess(self, meter)
    }

    fn count_optimal_solutions(&self, meter: &mut Meter) -> Option<u64> {
        super::rate::count_optimal_solutions(self, meter)
    }

    fn cluster_size(&self, limits: &Limits) -> Option<Result<u64, Stop>> {
        Some(self.cluster(limits).map(|cluster| cluster.size()))
    }

    fn warnings(&self, _solution: Option<&Solution>, meter: &mut Meter) -> Vec<Finding> {
        super::diagnosis::warnings(self, meter)
    }
}
