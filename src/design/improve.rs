//! The best variants of a level within a few edits.

pub(crate) use super::search::{Findings, Variant};
use super::search::{Judge, Rank, VariantSearch, examined};
use crate::game::{Assessment, Dice, Facts, Filters, Part, Request, Size, Tally};
use crate::names::named_enum;
use crate::pack::Puzzle;
use crate::search::{Meter, Outcome};

/// The most of the budget that deciding the level itself may take.
const ORIGINAL_PERCENT: u32 = 40;
/// An edit that alone loses more tenths of a point than this is seldom the best one after another.
const SETBACK: i32 = 40;

named_enum! {
    /// What is sought for a level.
    #[non_exhaustive]
    pub enum Aim {
        /// The fewest edits that make it solvable.
        Repair = "repair",
        /// The highest score.
        Harden = "harden",
        /// The fewest edits that meet the filters.
        Filters = "filters",
    }
}

/// What a designer asks for.
#[derive(Clone, Debug)]
pub(crate) struct Brief {
    /// The most edits.
    pub edits: usize,
    /// How many variants.
    pub count: usize,
    pub keep: Vec<Part>,
    pub filters: Filters,
    /// The lowest and the highest score.
    pub scores: Option<(f64, f64)>,
    pub seed: String,
}

impl Brief {
    pub fn new(edits: usize, count: usize) -> Self {
        let (keep, filters, scores, seed) = Default::default();
        Self { edits, count, keep, filters, scores, seed }
    }

    fn has_filters(&self) -> bool {
        self.filters != Filters::default() || self.scores.is_some()
    }
}

/// The level's own assessment and, unless the aim depends on a verdict that is missing, what was found.
/// `on_best` is told the best variants whenever they change.
pub(crate) fn improve(
    puzzle: &Puzzle,
    brief: &Brief,
    on_best: &dyn Fn(&[&Variant]),
    meter: &mut Meter,
) -> (Outcome<Assessment>, Option<(Aim, Findings)>) {
    let own = meter.stage(ORIGINAL_PERCENT, u64::MAX, |meter| examined(puzzle, &brief.filters, meter));
    let aim = match own {
        _ if brief.has_filters() => Aim::Filters,
        Outcome::Unsolvable => Aim::Repair,
        Outcome::Unknown { .. } => return (own, None),
        Outcome::Optimal(_) | Outcome::Solved { .. } => Aim::Harden,
    };
    let wanted = Request { filters: brief.filters, scores: brief.scores, ..Request::new(Size::new(0, 0)) };
    let judge = Standard { aim, wanted, own_score: own.solution().map(|own| tenths(&own.facts)), on_best };
    let (limits, dice) = ((brief.edits, brief.count), Dice::new(&brief.seed, 0));
    let findings = VariantSearch::new(puzzle, &judge, limits, &brief.keep, dice).run(&own, meter);
    (own, Some((aim, findings)))
}

fn tenths(facts: &Facts) -> i32 {
    (facts.score.unwrap_or(0.0) * 10.0).round() as i32
}

/// What makes one variant better than another.
struct Standard<'a> {
    aim: Aim,
    wanted: Request,
    /// In tenths, if the original is solvable.
    own_score: Option<i32>,
    on_best: &'a dyn Fn(&[&Variant]),
}

impl Judge for Standard<'_> {
    fn wants_fewest_edits(&self) -> bool {
        self.aim != Aim::Harden
    }

    fn shuns_padding(&self) -> bool {
        self.aim == Aim::Repair
    }

    fn filters(&self) -> &Filters {
        &self.wanted.filters
    }

    /// Of equally few edits, the best keep the score that the level had, or else the most of a puzzle.
    fn rank(&self, variant: &Variant) -> Option<Rank> {
        let (facts, edits) = (&variant.assessment.facts, variant.edits.len() as i32);
        let (score, moves) = (tenths(facts), facts.moves.least() as i32);
        if self.aim == Aim::Harden {
            return (Some(score) > self.own_score).then_some([-score, edits, -moves, 0]);
        }
        let resorts = variant.last_resorts as i32;
        let change = self.own_score.map_or(-score, |own| (score - own).abs());
        self.wanted.admits(facts, &mut Tally::default()).then_some([edits, resorts, change, -moves])
    }

    fn take_note(&self, best: &[&Variant]) {
        (self.on_best)(best);
    }

    fn distance(&self, facts: &Facts) -> i32 {
        if self.aim == Aim::Harden { -tenths(facts) } else { self.wanted.gap(facts) as i32 }
    }

    fn is_spoilt(&self, outcome: &Outcome<Assessment>) -> bool {
        let is_setback = |found: &Assessment| Some(tenths(&found.facts) + SETBACK) < self.own_score;
        self.aim == Aim::Harden
            && (matches!(outcome, Outcome::Unsolvable) || outcome.solution().is_some_and(is_setback))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Limits;

    #[test]
    fn only_hardening_gives_up_on_an_edit_and_only_for_a_clear_loss() {
        let level = Puzzle::from("#####\n#@$.#\n#####".parse::<crate::sokoban::Level>().unwrap());
        let rated = level.assess(&Limits::work(u64::MAX));
        let score = tenths(&rated.solution().unwrap().facts);
        let on_best = &|_: &[&Variant]| {};
        let judge = |aim, own| Standard { aim, wanted: Request::new(Size::new(0, 0)), own_score: Some(own), on_best };
        assert!(!judge(Aim::Harden, score + SETBACK).is_spoilt(&rated));
        assert!(judge(Aim::Harden, score + SETBACK + 1).is_spoilt(&rated));
        assert!(judge(Aim::Harden, score).is_spoilt(&Outcome::Unsolvable));
        assert!(!judge(Aim::Filters, score).is_spoilt(&Outcome::Unsolvable));
    }
}
