//! Sokoban behind the game interface.

use super::Level;
use crate::game::{Assessment, Finding, Fingerprint, Game, ReplayError, Solution, Variant};
use crate::search::{Meter, Objective, Outcome, Space};

impl Game for Level {
    fn rows(&self) -> Vec<String> {
        self.rows()
    }

    fn id(&self) -> Fingerprint {
        self.id()
    }

    fn objectives(&self) -> &'static [Objective] {
        use Objective::*;
        &[Moves, Pushes, MovesThenPushes, PushesThenMoves, Any]
    }

    fn replay(&self, solution: &str) -> Result<Solution, ReplayError> {
        self.replay(solution)
    }

    fn obstacle(&self) -> Option<Finding> {
        None
    }

    fn variants(&self) -> &'static [Variant] {
        todo!()
    }

    fn space(&self, _objective: Objective, _unit_edges: bool, _variant: Variant) -> Box<dyn Space + '_> {
        todo!()
    }

    fn search_best(&self, _objective: Objective, _known: Option<&Solution>, _meter: &mut Meter) -> Outcome<String> {
        todo!()
    }

    fn search_any(&self, threads: usize, meter: &mut Meter) -> Outcome<String> {
        super::strong::solve(self, threads, meter)
    }

    fn assess(&self, _meter: &mut Meter) -> Outcome<Assessment> {
        todo!()
    }

    fn count_optimal_solutions(&self, _meter: &mut Meter) -> Option<u64> {
        todo!()
    }

    fn warnings(&self, _solution: Option<&Solution>, _meter: &mut Meter) -> Vec<Finding> {
        Vec::new()
    }
}
