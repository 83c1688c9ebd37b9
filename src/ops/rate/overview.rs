//! The difficulty of a whole pack: its histogram, its curve and its sudden jumps.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::game::Tier;

/// A rated level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Point {
    /// Its position in its file.
    pub index: usize,
    /// Its score.
    pub score: f64,
}

/// A change of at least [`Overview::JUMP`] points from one rated level to the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Jump {
    /// The earlier level.
    pub from: Point,
    /// The later level.
    pub to: Point,
    /// The rise in score; negative for a fall.
    pub change: f64,
}

/// The difficulty of the rated levels of one file.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Overview {
    /// The name of the file.
    pub file: String,
    /// The levels, in order. There are at least two.
    pub curve: Vec<Point>,
    /// How many are in each tier.
    pub histogram: BTreeMap<Tier, usize>,
    /// The sudden changes, the largest first.
    pub jumps: Vec<Jump>,
}

impl Overview {
    /// The points of a whole tier.
    pub const JUMP: f64 = 20.0;

    /// Of levels with these positions and scores. A single level needs no overview.
    pub fn of(file: &str, scores: impl IntoIterator<Item = (usize, f64)>) -> Option<Self> {
        let curve: Vec<Point> = scores.into_iter().map(|(index, score)| Point { index, score }).collect();
        let count = |&tier: &Tier| (tier, curve.iter().filter(|point| Tier::of(point.score) == tier).count());
        let histogram = Tier::ALL.iter().map(count).collect();
        let jump = |pair: &[Point]| Jump {
            from: pair[0],
            to: pair[1],
            change: ((pair[1].score - pair[0].score) * 10.0).round() / 10.0,
        };
        let mut jumps: Vec<Jump> = curve.windows(2).map(jump).filter(|jump| jump.change.abs() >= Self::JUMP).collect();
        jumps.sort_by(|a, b| b.change.abs().total_cmp(&a.change.abs()));
        (curve.len() > 1).then(|| Self { file: file.to_owned(), curve, histogram, jumps })
    }
}
