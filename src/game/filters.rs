//! Conditions on a level, tested against proved values only.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Idea, Ideas, Tier};

/// What is proved about an optimum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Bound {
    /// The optimum itself.
    Exact(u32),
    /// The optimum is no smaller.
    AtLeast(u32),
}

impl Default for Bound {
    fn default() -> Self {
        Self::AtLeast(0)
    }
}

impl Bound {
    /// The optimum, if it is proved.
    pub fn exact(self) -> Option<u32> {
        match self {
            Self::Exact(value) => Some(value),
            Self::AtLeast(_) => None,
        }
    }

    /// The least value that the optimum can have.
    pub fn least(self) -> u32 {
        let (Self::Exact(value) | Self::AtLeast(value)) = self;
        value
    }

    fn judge(self, min: Option<u32>, max: Option<u32>) -> Verdict {
        let short = min.is_some_and(|min| self.least() < min);
        match self {
            _ if max.is_some_and(|max| self.least() > max) => Verdict::TooHard,
            Self::Exact(_) if short => Verdict::TooEasy,
            Self::AtLeast(_) if short || max.is_some() => Verdict::Undecided,
            _ => Verdict::Pass,
        }
    }
}

/// What is proved about a solvable level. A measure that its game lacks is exactly zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Facts {
    /// The fewest moves.
    pub moves: Bound,
    /// The fewest pushes.
    pub pushes: Bound,
    /// The fewest box changes among the move-optimal solutions.
    pub box_changes: Bound,
    /// The difficulty score, if the level was rated.
    pub score: Option<f64>,
    /// How many different move-optimal solutions there are, if the rating has counted them on its way.
    pub optimal_solutions: Option<u64>,
    /// The rating's `detours`. This and the following are worked out only for filters that test one of them.
    #[serde(default)]
    pub detours: Bound,
    /// The rating's `traps`.
    #[serde(default)]
    pub traps: Bound,
    /// The most steps between two pushes of the level's solution.
    pub longest_walk: Option<u32>,
    /// The ideas, if they were looked for.
    pub ideas: Option<Ideas>,
}

/// Whether a level meets some [`Filters`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// It meets them all.
    Pass,
    /// Too little is proved to tell.
    Undecided,
    /// It falls short of a minimum.
    TooEasy,
    /// It exceeds a maximum.
    TooHard,
}

/// Conditions that a level must meet. The default accepts every solvable level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Filters {
    /// The shortest solution has at least this many moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_moves: Option<u32>,
    /// The shortest solution has at most this many moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_moves: Option<u32>,
    /// Sokoban: every solution has at least this many pushes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_pushes: Option<u32>,
    /// Sokoban: some solution has at most this many pushes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_pushes: Option<u32>,
    /// Sokoban: every move-optimal solution has at least this many box changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_box_changes: Option<u32>,
    /// Sokoban: the level cannot be solved without this idea.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub idea: Option<Idea>,
    /// Sokoban: the rating counts at least this many pushes that lead away from a goal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_detours: Option<u32>,
    /// Sokoban: the rating counts at least this many wrong turns that lose the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_traps: Option<u32>,
    /// Sokoban: the stored solution takes at most this many steps between two pushes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_walk: Option<u32>,
    /// The rating is in this tier.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Tier>,
}

impl Filters {
    /// Why no level of any kind can meet these conditions, if they contradict each other.
    pub(crate) fn contradiction(&self) -> Option<String> {
        // A box change or a detour is a push, and a push is a move.
        let pairs = [
            ("min_moves", self.min_moves, "max_moves", self.max_moves),
            ("min_pushes", self.min_pushes, "max_pushes", self.max_pushes),
            ("min_pushes", self.min_pushes, "max_moves", self.max_moves),
            ("min_box_changes", self.min_box_changes, "max_moves", self.max_moves),
            ("min_detours", self.min_detours, "max_moves", self.max_moves),
        ];
        pairs.into_iter().find_map(|(lower, min, upper, max)| {
            let (min, max) = min.zip(max).filter(|(min, max)| min > max)?;
            Some(format!("`{lower}` {min} is above `{upper}` {max}"))
        })
    }

    /// Whether they test a fact that only [`Assessment::examine`](super::Assessment::examine) works out.
    pub(crate) fn examines(&self) -> bool {
        self.idea.is_some() || self.min_detours.or(self.min_traps).or(self.max_walk).is_some()
    }

    /// Tests `facts`. One proved failure decides, whatever else is unknown.
    pub(crate) fn judge(&self, facts: &Facts) -> Verdict {
        let tier = facts.score.map_or(Bound::default(), |score| Bound::Exact(Tier::of(score) as u32));
        let wanted = self.difficulty.map(|tier| tier as u32);
        let by_idea = match self.idea.map(|idea| facts.ideas?.needs(idea)) {
            None | Some(Some(true)) => Verdict::Pass,
            Some(Some(false)) => Verdict::TooEasy,
            Some(None) => Verdict::Undecided,
        };
        let by_walk = match self.max_walk.map(|most| Some(facts.longest_walk? <= most)) {
            None | Some(Some(true)) => Verdict::Pass,
            Some(Some(false)) if facts.moves.exact().is_some() => Verdict::TooHard,
            // The shortest solution may walk less than the one that was found.
            Some(_) => Verdict::Undecided,
        };
        (facts.moves.judge(self.min_moves, self.max_moves))
            .max(facts.pushes.judge(self.min_pushes, self.max_pushes))
            .max(facts.box_changes.judge(self.min_box_changes, None))
            .max(facts.detours.judge(self.min_detours, None))
            .max(facts.traps.judge(self.min_traps, None))
            .max(by_idea.max(by_walk))
            .max(tier.judge(wanted, wanted))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lower_bound_meets_a_minimum_and_can_break_a_maximum_but_never_meets_one() {
        let judge = |moves, min_moves, max_moves| {
            Filters { min_moves, max_moves, ..Filters::default() }.judge(&Facts { moves, ..Facts::default() })
        };
        assert_eq!(judge(Bound::AtLeast(40), Some(40), None), Verdict::Pass);
        assert_eq!(judge(Bound::AtLeast(39), Some(40), None), Verdict::Undecided);
        assert_eq!(judge(Bound::Exact(39), Some(40), None), Verdict::TooEasy);
        assert_eq!(judge(Bound::AtLeast(40), None, Some(40)), Verdict::Undecided);
        assert_eq!(judge(Bound::AtLeast(41), None, Some(40)), Verdict::TooHard);
        assert_eq!(judge(Bound::Exact(40), Some(40), Some(40)), Verdict::Pass);
    }
}
