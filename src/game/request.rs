//! The kind of level that a generator is asked for.

use std::sync::Arc;

use super::{Facts, Fate, Filters, Fingerprint, Size, Slot, Tally, Verdict};
use crate::names::named_enum;
use crate::tiles::pushing::RuleSet;

named_enum! {
    /// How candidates are proposed.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Strategy {
        /// Search toward the request.
        #[default]
        Climb = "climb",
        /// Draw independent layouts and keep those that pass: an unbiased sample.
        Random = "random",
        /// Rush Hour: list every minimal jam that is the hardest of its cluster. It needs no seed or count.
        All = "all",
    }
}

named_enum! {
    /// What Sokoban levels look like.
    #[non_exhaustive]
    pub enum Style {
        /// Looks designed: goals in a figure, pillars, and room to move.
        Crafted = "crafted",
        /// The same, with walls and goals that mirror or turn onto themselves.
        Symmetric = "symmetric",
        /// As hard as can be on little floor, whatever it looks like.
        Compact = "compact",
        /// Large: rooms, doors, and a goal area that must be filled in the right order.
        Warehouse = "warehouse",
        /// Drawn like the Boxoban data set.
        Boxoban = "boxoban",
    }
}

named_enum! {
    /// A part of a data set. The parts share no Sokoban room and no Rush Hour cluster.
    pub enum Split {
        /// Eight tenths of all rooms or clusters.
        Train = "train",
        /// One tenth.
        Valid = "valid",
        /// One tenth.
        Test = "test",
    }
}

impl Split {
    pub(crate) fn of(family: Fingerprint) -> Self {
        match family.0 % 10 {
            0 => Self::Test,
            1 => Self::Valid,
            _ => Self::Train,
        }
    }
}

/// The kind of level wanted from one draw.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Request {
    pub slot: Slot,
    /// Sokoban.
    pub rules: RuleSet,
    pub strategy: Strategy,
    /// Sokoban.
    pub style: Option<Style>,
    /// For Sokoban this includes the outer wall.
    pub size: Size,
    /// The rows of a partial board of that size.
    pub room: Option<Arc<[String]>>,
    pub filters: Filters,
    /// The lowest and highest score, from a curve.
    pub scores: Option<(f64, f64)>,
    pub split: Option<Split>,
    /// Sokoban. `None` is four boxes, or as many as suit the size, the tier or the scores.
    pub boxes: Option<usize>,
    /// Sokoban: the end of a range that starts at `boxes`.
    pub max_boxes: Option<usize>,
    /// Sokoban: whether boxes may start on goals. `None` leaves it to the style.
    pub boxes_on_goals: Option<bool>,
    /// Sokoban: the floor spans the whole size.
    pub fill: bool,
    /// Rush Hour and Klotski: the fewest and most pieces, with the target. `None` asks for minimal puzzles.
    pub pieces: Option<(usize, usize)>,
    /// Rush Hour and Klotski.
    pub walls: usize,
    /// Rush Hour: use only the pieces of the physical set.
    pub physical_set: bool,
}

impl Request {
    pub fn new(size: Size) -> Self {
        Self {
            slot: Slot::default(),
            rules: RuleSet::default(),
            strategy: Strategy::default(),
            style: None,
            size,
            room: None,
            filters: Filters::default(),
            scores: None,
            split: None,
            boxes: None,
            max_boxes: None,
            boxes_on_goals: None,
            fill: false,
            pieces: None,
            walls: 0,
            physical_set: false,
        }
    }

    /// The scores that both the curve and the tier allow.
    pub fn score_range(&self) -> Option<(f64, f64)> {
        match (self.scores, self.filters.difficulty.map(|tier| tier.scores())) {
            (Some(curve), Some(tier)) => Some((curve.0.max(tier.0), curve.1.min(tier.1))),
            (curve, tier) => curve.or(tier),
        }
    }

    pub fn wants_family(&self, family: Fingerprint) -> bool {
        self.split.is_none_or(|split| split == Split::of(family))
    }

    /// The filter stage: whether `facts` meet the request. If not, `tally` learns why.
    pub fn admits(&self, facts: &Facts, tally: &mut Tally) -> bool {
        let on_curve = match (self.scores, facts.score) {
            (Some(_), None) => Verdict::Undecided,
            (Some((lowest, _)), Some(score)) if score < lowest => Verdict::TooEasy,
            (Some((_, highest)), Some(score)) if score > highest => Verdict::TooHard,
            _ => Verdict::Pass,
        };
        tally.record(match self.filters.judge(facts).max(on_curve) {
            Verdict::Pass => return true,
            Verdict::Undecided => Fate::TooLarge,
            Verdict::TooEasy => Fate::TooEasy,
            Verdict::TooHard => Fate::TooHard,
        });
        tally.note_miss(self.gap(facts), *facts);
        false
    }

    /// By how much `facts` miss the request: the sum over its conditions, each in thousandths.
    pub fn gap(&self, facts: &Facts) -> u32 {
        let miss = |value: u32, min: Option<u32>, max: Option<u32>| {
            let nearest = u64::from(value.max(min.unwrap_or(0)).min(max.unwrap_or(u32::MAX)));
            let value = u64::from(value);
            (value.abs_diff(nearest) * 1000).div_ceil(value.max(nearest).max(1)) as u32
        };
        let tenths = |score: f64| (score * 10.0).round() as u32;
        let filters = &self.filters;
        miss(facts.moves.least(), filters.min_moves, filters.max_moves)
            + miss(facts.pushes.least(), filters.min_pushes, filters.max_pushes)
            + miss(facts.box_changes.least(), filters.min_box_changes, None)
            + miss(facts.detours.least(), filters.min_detours, None)
            + miss(facts.traps.least(), filters.min_traps, None)
            + miss(facts.longest_walk.unwrap_or(0), None, filters.max_walk)
            // A lacking idea weighs like a fifth off a length.
            + 200 * u32::from(filters.idea.is_some_and(|idea| facts.ideas.and_then(|all| all.needs(idea)) != Some(true)))
            + self.score_range().map_or(0, |(lowest, highest)| {
                miss(facts.score.map_or(0, tenths), Some(tenths(lowest)), Some(tenths(highest)))
            })
    }
}
