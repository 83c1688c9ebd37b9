//! Sokoban behind the game interface.

use super::solve::{self, exact, large, space};
use super::{Level, diagnosis, rate};
use crate::game::{
    Assessment, Direction, Finding, Fingerprint, Game, Ideas, Rating, ReplayError, Solution, Variant, quick_solution,
};
use crate::search::{Limits, Meter, Objective, Outcome, Space};

impl Level {
    /// The first step of a shortest solution from here, or of any solution if `limits` allow no
    /// better. `None` if the level is solved, is lost, or cannot be decided within them.
    pub fn hint(&self, limits: &Limits) -> Option<Direction> {
        Some(self.steps(&quick_solution(self, limits)?.text).ok()?.first()?.direction)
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
        self.room_id()
    }

    fn objectives(&self) -> &'static [Objective] {
        use Objective::*;
        &[Moves, Pushes, MovesThenPushes, PushesThenMoves, Any]
    }

    fn replay(&self, solution: &str) -> Result<Solution, ReplayError> {
        self.replay(solution)
    }

    fn obstacle(&self) -> Option<Finding> {
        diagnosis::obstacle(self)
    }

    fn variants(&self) -> &'static [Variant] {
        space::VARIANTS
    }

    fn space(&self, objective: Objective, unit_edges: bool, variant: Variant) -> Box<dyn Space + '_> {
        space::space(self, objective, unit_edges, variant)
    }

    fn search_best(&self, objective: Objective, known: Option<&Solution>, meter: &mut Meter) -> Outcome<String> {
        solve::best(self, objective, known, meter)
    }

    fn shorten(&self, objective: Objective, known: &Solution, meter: &mut Meter) -> String {
        solve::shorten(self, objective, &known.text, meter)
    }

    fn search_briefly(&self, objective: Objective, meter: &mut Meter) -> Option<Outcome<String>> {
        Some(exact::solve_briefly(self, objective, meter))
    }

    fn search_any(&self, threads: usize, meter: &mut Meter) -> Outcome<String> {
        large::solve(self, threads, meter)
    }

    fn assess(&self, meter: &mut Meter) -> Outcome<Assessment> {
        rate::assess(self, meter)
    }

    fn rate_solvable(&self, meter: &mut Meter) -> Option<Rating> {
        let assessment = match rate::exactly(self, meter).ok()? {
            rate::Measured::Exact(assessment) => assessment,
            rate::Measured::TooLarge => rate::estimate(self, meter).ok()?,
            rate::Measured::Unsolvable => return None,
        };
        Some(assessment.rating)
    }

    fn ideas(&self, known: &Solution, meter: &mut Meter) -> Ideas {
        exact::ideas(self, &known.text, meter)
    }

    fn count_optimal_solutions(&self, meter: &mut Meter) -> Option<u64> {
        if self.is_deadlocked() { Some(0) } else { exact::count_solutions(self, meter) }
    }

    fn warnings(&self, solution: Option<&Solution>, _meter: &mut Meter) -> Vec<Finding> {
        diagnosis::warnings(self, solution)
    }
}
