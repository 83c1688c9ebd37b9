//! A checked level of either game.

use crate::game::{
    self, Answer, Assessment, Finding, Fingerprint, Game, ReplayError, Solution, SolveOptions, Unsupported,
};
use crate::names::named_enum;
use crate::search::{Limits, Meter, Outcome};
use crate::{rush_hour, sokoban};

named_enum! {
    /// The games that levelsmith knows.
    #[non_exhaustive]
    pub enum GameKind {
        /// Push every box onto a goal.
        Sokoban = "sokoban",
        /// Slide the pieces until the target touches the exit.
        RushHour = "rush-hour",
    }
}

/// A checked level of either game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Puzzle {
    /// A Sokoban level.
    Sokoban(sokoban::Level),
    /// A Rush Hour level.
    RushHour(rush_hour::Level),
}

impl From<sokoban::Level> for Puzzle {
    fn from(level: sokoban::Level) -> Self {
        Self::Sokoban(level)
    }
}

impl From<rush_hour::Level> for Puzzle {
    fn from(level: rush_hour::Level) -> Self {
        Self::RushHour(level)
    }
}

impl Puzzle {
    pub(crate) fn game(&self) -> &dyn Game {
        match self {
            Self::Sokoban(level) => level,
            Self::RushHour(level) => level,
        }
    }

    /// Which game this is a level of.
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Sokoban(_) => GameKind::Sokoban,
            Self::RushHour(_) => GameKind::RushHour,
        }
    }

    /// The board as packs store it.
    pub fn rows(&self) -> Vec<String> {
        self.game().rows()
    }

    /// Equal for mirrored, turned, shifted or relabelled copies.
    pub fn id(&self) -> Fingerprint {
        self.game().id()
    }

    /// Equal for all the variations of one room or jam.
    pub(crate) fn family(&self) -> Fingerprint {
        match self {
            Self::Sokoban(level) => level.family(),
            Self::RushHour(level) => level.family(),
        }
    }

    /// Plays `solution` by the plain rules and counts it, if it solves the level.
    pub fn replay(&self, solution: &str) -> Result<Solution, ReplayError> {
        self.game().replay(solution)
    }

    /// A reason, found at once, why the level cannot be solved. `None` does not prove it solvable.
    pub fn obstacle(&self) -> Option<Finding> {
        self.game().obstacle()
    }

    /// The choices of pruning or heuristic for [`SolveOptions::variant`], the strongest first.
    pub fn variants(&self) -> &'static [&'static str] {
        self.game().variants()
    }

    /// Searches for a solution, or for a proof that there is none.
    pub fn solve(&self, options: &SolveOptions) -> Result<Answer, Unsupported> {
        game::solve(self.game(), options)
    }

    /// The optima, a solution and the rating: `Optimal` if all are exact, `Solved` if the level is
    /// too large for that and its rating is an estimate. Tight `limits` can make the outcome
    /// `Unknown`, but never change a score.
    pub fn assess(&self, limits: &Limits) -> Outcome<Assessment> {
        match self.obstacle() {
            Some(_) => Outcome::Unsolvable,
            None => self.game().assess(&mut Meter::new(limits)),
        }
    }

    /// How many different move-optimal solutions there are (Sokoban: sequences of pushes), if
    /// `limits` allow counting them. The count stops at `u64::MAX`.
    pub fn count_optimal_solutions(&self, limits: &Limits) -> Option<u64> {
        self.game().count_optimal_solutions(&mut Meter::new(limits))
    }

    /// What a designer may want to change: the level starts solved, a box or piece never matters,
    /// floor cannot be reached. Some of these need a `solution`.
    pub(crate) fn warnings(&self, solution: Option<&Solution>, limits: &Limits) -> Vec<Finding> {
        self.game().warnings(solution, &mut Meter::new(limits))
    }
}
