//! How hard a level is, and why.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Bound, Facts, Filters, Game, Revision, Solution};
use crate::names::named_enum;
use crate::search::Meter;

named_enum! {
    /// A fifth of the difficulty scale.
    pub enum Tier {
        /// Scores below 20.
        Beginner = "beginner",
        /// Scores from 20.
        Easy = "easy",
        /// Scores from 40.
        Medium = "medium",
        /// Scores from 60.
        Hard = "hard",
        /// Scores from 80.
        Expert = "expert",
    }
}

impl Tier {
    /// The tier that `score` falls in.
    pub fn of(score: f64) -> Self {
        Self::ALL[((score / 20.0) as usize).min(Self::ALL.len() - 1)]
    }

    /// The lowest and the highest score of this tier. Scores have one decimal.
    pub(crate) fn scores(self) -> (f64, f64) {
        let lowest = f64::from(self as u8) * 20.0;
        (lowest, if self == Self::Expert { 100.0 } else { (lowest * 10.0 + 199.0) / 10.0 })
    }
}

/// A level's difficulty on its game's fixed scale.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Rating {
    /// From 0 to 100, with one decimal.
    pub score: f64,
    /// The fifth of the scale that the score is in.
    pub tier: Tier,
    /// Whether the level was too large for exact measures.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub estimated: bool,
    /// The revision whose model gave the score. Packs of revision 1 name none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revision: Option<u32>,
    /// The measures behind the score, by name.
    #[serde(flatten)]
    measures: BTreeMap<String, serde_json::Number>,
}

impl Rating {
    pub(crate) fn new(score: f64, estimated: bool) -> Self {
        let score = (score.clamp(0.0, 100.0) * 10.0).round() / 10.0;
        Self {
            score,
            tier: Tier::of(score),
            estimated,
            revision: Some(Revision::OF_RATINGS.into()),
            measures: BTreeMap::new(),
        }
    }

    /// Adds a measure that is a count.
    pub(crate) fn with_count(mut self, name: &str, count: impl Into<u64>) -> Self {
        self.measures.insert(name.to_owned(), count.into().into());
        self
    }

    /// Adds a measure that is a fraction, to three decimals.
    pub(crate) fn with_fraction(mut self, name: &str, value: f64) -> Self {
        let rounded = serde_json::Number::from_f64((value * 1000.0).round() / 1000.0);
        self.measures.extend(rounded.map(|number| (name.to_owned(), number)));
        self
    }

    /// One of the measures behind the score, such as `"box_changes"`.
    pub fn measure(&self, name: &str) -> Option<f64> {
        self.measures.get(name)?.as_f64()
    }

    /// Every measure, in the order of their names.
    pub fn measures(&self) -> impl Iterator<Item = (&str, f64)> {
        self.measures.iter().filter_map(|(name, value)| Some((name.as_str(), value.as_f64()?)))
    }
}

/// All that is known about a solvable level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Assessment {
    /// Move-optimal whenever `facts.moves` is exact.
    pub solution: Solution,
    /// The optima, or bounds on them.
    pub facts: Facts,
    /// The difficulty.
    pub rating: Rating,
    /// Why it has that rating, as clauses in plain words.
    pub reasons: Vec<String>,
}

impl Assessment {
    /// Adds the further facts about `game`, its level, that `filters` may test. Only an idea takes a search.
    pub(crate) fn examine(&mut self, game: &dyn Game, filters: &Filters, meter: &mut Meter) {
        if !filters.examines() {
            return;
        }
        let has_pushes = self.solution.pushes.is_some();
        let count = |name: &str| match self.rating.measure(name) {
            _ if !has_pushes => Bound::Exact(0),
            Some(count) if !self.rating.estimated => Bound::Exact(count as u32),
            _ => Bound::default(),
        };
        (self.facts.detours, self.facts.traps) = (count("detours"), count("traps"));
        self.facts.longest_walk = Some(if has_pushes { longest_walk(&self.solution.text) } else { 0 });
        if filters.idea.is_some() && self.facts.ideas.is_none() {
            self.facts.ideas = Some(game.ideas(&self.solution, meter));
        }
    }
}

/// The most steps between two pushes of `lurd`.
fn longest_walk(lurd: &str) -> u32 {
    let walks = lurd.trim_matches(char::is_lowercase).split(char::is_uppercase);
    walks.map(|walk| walk.len() as u32).max().unwrap_or(0)
}

/// The base-2 logarithm of a positive number, to about twelve digits, from `+ - * /` alone. Unlike the
/// platform's, it gives the same bits on every machine.
pub(crate) fn log2(value: f64) -> f64 {
    let exponent = (value.to_bits() >> 52) as i32 - 1023;
    let mantissa = f64::from_bits(value.to_bits() & (u64::MAX >> 12) | 1f64.to_bits());
    // ln m = 2 (z + z³/3 + z⁵/5 + …), where z = (m - 1) / (m + 1) is below a third.
    let z = (mantissa - 1.0) / (mantissa + 1.0);
    let series = (0..12).rev().fold(0.0, |sum, term| sum * z * z + 1.0 / f64::from(2 * term + 1));
    f64::from(exponent) + 2.0 * z * series * std::f64::consts::LOG2_E
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_walks_between_two_pushes_count() {
        assert_eq!(["", "lluR", "lllllRRdrUlUdddd"].map(longest_walk), [0, 0, 2]);
    }

    #[test]
    fn the_logarithm_agrees_with_the_platform() {
        for value in [0.002, 0.5, 1.0, 1.999, 3.0, 1e9_f64] {
            assert!((log2(value) - value.log2()).abs() < 1e-11, "{value}");
        }
    }
}
