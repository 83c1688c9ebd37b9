//! How hard a level is, and why.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Facts, Revision, Solution};
use crate::names::named_enum;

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
