//! From a request to a replayed answer, for any game.

use super::{Finding, Game, Solution};
use crate::search::{Algorithm, Effort, Limits, Meter, Objective, Outcome};

/// How to solve a level. The default finds the fewest moves by the fastest method.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolveOptions {
    /// What to minimise.
    pub objective: Objective,
    /// How to search.
    pub algorithm: Algorithm,
    /// What the search may spend.
    pub limits: Limits,
    /// Threads that one hard level may use; 1 by default.
    pub threads: usize,
}

impl Default for SolveOptions {
    fn default() -> Self {
        Self { objective: Objective::default(), algorithm: Algorithm::default(), limits: Limits::default(), threads: 1 }
    }
}

/// What a solver found out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// The solution or the proof. With [`Objective::Any`] it is never `Optimal`.
    pub outcome: Outcome<Solution>,
    /// Why, if the level is unsolvable or undecided.
    pub reason: Option<Finding>,
    /// What the search spent.
    pub effort: Effort,
}

/// A game, objective and algorithm that make no sense together. The message names those that do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unsupported(String);

pub(crate) fn solve(game: &dyn Game, options: &SolveOptions) -> Result<Answer, Unsupported> {
    if !game.objectives().contains(&options.objective) {
        return Err(Unsupported(format!("this game has no objective {}", options.objective)));
    }
    let mut meter = Meter::new(&options.limits);
    if let Some(obstacle) = game.obstacle() {
        return Ok(Answer { outcome: Outcome::Unsolvable, reason: Some(obstacle), effort: meter.effort() });
    }
    let outcome = match options.objective {
        Objective::Any => game.search_any(options.threads, &mut meter),
        objective => game.search_best(objective, None, &mut meter),
    };
    let outcome = outcome.map(|text| game.replay(&text).expect("a solver's solution replays"));
    let effort = meter.effort();
    let reason = match outcome {
        Outcome::Unsolvable => Some(Finding::new(format!("all {} positions searched", effort.expanded))),
        Outcome::Unknown { stop, .. } => Some(Finding::new(stop.to_string())),
        _ => None,
    };
    Ok(Answer { outcome, reason, effort })
}
