//! The interface that every game fills, and the vocabulary that the games share.

mod dice;
mod edit;
mod filters;
mod finding;
mod generator;
mod grid;
mod idea;
pub(crate) mod play;
mod rating;
mod request;
mod revision;
mod slot;
mod solution;
mod solve;
mod tally;

use std::fmt;

pub(crate) use dice::Dice;
pub(crate) use edit::Editable;
pub use edit::{Edit, EditKind, Part};
pub use filters::{Bound, Facts, Filters, Verdict};
pub use finding::Finding;
pub use finding::counted;
pub(crate) use generator::{Found, Generator};
pub(crate) use grid::Symmetry;
pub use grid::{Direction, Size, Spot};
pub use idea::{Idea, Ideas};
pub(crate) use rating::log2;
pub use rating::{Assessment, Rating, Tier};
pub(crate) use request::Request;
pub use request::{Split, Strategy, Style};
pub use revision::Revision;
pub(crate) use slot::{Axis, Slot};
pub use solution::{ReplayError, Solution};
pub(crate) use solve::solve;
pub use solve::{Answer, SolveOptions, Unsupported};
pub use tally::{Fate, Tally};

use crate::search::{Limits, Meter, Objective, Outcome, Space, Stop};

/// A checked level of some game. Searches return solutions as text in the game's notation, and
/// [`solve`] replays them before anyone sees them.
pub(crate) trait Game: play::Play + Editable {
    /// The board as packs store it.
    fn rows(&self) -> Vec<String>;

    /// Equal for mirrored, turned, shifted or relabelled copies.
    fn id(&self) -> Fingerprint;

    /// Equal for all the variations of one room or jam.
    fn family(&self) -> Fingerprint;

    /// The piece that must get out and the side of its exit, in a game whose rows do not show them.
    fn target_and_exit(&self) -> Option<(String, Direction)> {
        None
    }

    /// The piece that must reach a goal and the top left corner of that, in a game whose rows do not show them.
    fn target_and_goal(&self) -> Option<(String, Spot)> {
        None
    }

    /// The objectives that mean something in this game.
    fn objectives(&self) -> &'static [Objective];

    /// Plays `solution` by the plain rules, and counts it if it solves the level.
    fn replay(&self, solution: &str) -> Result<Solution, ReplayError>;

    /// A reason, found without a search, why the level cannot be solved.
    fn obstacle(&self) -> Option<Finding>;

    /// The ways in which the classic algorithms can search this game; the default comes first.
    fn variants(&self) -> &'static [Variant];

    /// The level as a graph for the classic algorithms. With `unit_edges`, every edge costs one
    /// and the objective has no tie-break.
    fn space(&self, objective: Objective, unit_edges: bool, variant: Variant) -> Box<dyn Space + '_>;

    /// The fastest exact search. Given a `known` solution, it may return a shorter one unproved.
    fn search_best(&self, objective: Objective, known: Option<&Solution>, meter: &mut Meter) -> Outcome<String>;

    /// The best that can be made of a `known` solution, with no attempt at a proof. It ends when the
    /// meter stops it, or when it has nothing left to try.
    fn shorten(&self, objective: Objective, known: &Solution, meter: &mut Meter) -> String;

    /// The short counted search by which generators prove an optimum. `None` if the game has none
    /// beside [`search_best`](Self::search_best).
    fn search_briefly(&self, _objective: Objective, _meter: &mut Meter) -> Option<Outcome<String>> {
        None
    }

    /// Any solution, as fast as possible, on up to `threads` threads. With one thread and no time
    /// limit, the result is the same on every machine.
    fn search_any(&self, threads: usize, meter: &mut Meter) -> Outcome<String>;

    /// The optima, the least move-optimal solution and the rating: `Optimal` if all are exact,
    /// `Solved` if the rating is an estimate. The meter can only turn the outcome into `Unknown`;
    /// it never changes a score.
    fn assess(&self, meter: &mut Meter) -> Outcome<Assessment>;

    /// The rating alone of a level that is known to be solvable, if the budget allows it.
    fn rate_solvable(&self, meter: &mut Meter) -> Option<Rating> {
        self.assess(meter).solution().map(|assessment| assessment.rating.clone())
    }

    /// The ideas without which the level cannot be solved, as far as counted searches that forbid them decide.
    /// `known` solves it.
    fn ideas(&self, known: &Solution, _meter: &mut Meter) -> Ideas {
        Ideas::by(|_| known.pushes.is_none().then_some(false))
    }

    /// How many different move-optimal solutions there are, if the budget allows counting them.
    fn count_optimal_solutions(&self, meter: &mut Meter) -> Option<u64>;

    /// How many positions can be reached, in a game whose moves can all be undone.
    fn cluster_size(&self, _limits: &Limits) -> Option<Result<u64, Stop>> {
        None
    }

    /// What a designer may want to change, though the level works. `solution` is one that was found.
    fn warnings(&self, solution: Option<&Solution>, meter: &mut Meter) -> Vec<Finding>;
}

/// The name of a choice of pruning rules or heuristic, such as `"no pruning"`.
pub(crate) type Variant = &'static str;

/// The shortest solution that `limits` allow finding.
pub(crate) fn quick_solution(game: &dyn Game, limits: &Limits) -> Option<Solution> {
    let answer = solve(game, &SolveOptions { limits: limits.clone(), ..SolveOptions::default() }).ok()?;
    answer.outcome.solution().cloned()
}

/// A hash of a puzzle's canonical form, shown as 16 hexadecimal digits. It is the same on every
/// machine and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(pub(crate) u64);

impl Fingerprint {
    /// `kind` keeps the fingerprints of different things apart.
    pub(crate) fn of(kind: &str, bytes: &[u8]) -> Self {
        use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};
        Self(xxh3_64_with_seed(bytes, xxh3_64(kind.as_bytes())))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
