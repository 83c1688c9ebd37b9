//! A request in the terms that a search back from the goals knows for every start at once.
//!
//! That search gives pushes and box changes. Moves and the score cost a search of their own for
//! each start, so they are reached through *effort*, a blend of the two, which every miss corrects.

use crate::game::{Dice, Facts, Request};
use crate::sokoban::generate::site::inside;

/// A box change is worth this many pushes of effort.
const EFFORT_PER_CHANGE: u32 = 3;

/// The effort that typically gives the scores 0, 10, … 100.
const EFFORT_BY_SCORE: [u32; 11] = [6, 12, 17, 23, 28, 35, 44, 56, 72, 96, 150];

/// The effort that a level needs at the least, as a rule, for each detour.
const EFFORT_PER_DETOUR: u32 = 4;
/// By how many percent the aim rises after a start with none of the detours or traps that are asked for.
const RISE_FOR_A_LACK: f64 = 15.0;

/// Whether a level can be too hard for the request.
pub(super) fn has_ceiling(request: &Request) -> bool {
    request.score_range().is_some() || request.filters.max_moves.is_some() || request.filters.max_pushes.is_some()
}

pub(super) struct Aim {
    min_pushes: u32,
    pub max_pushes: u32,
    /// The fewest pushes with which the minimums are likely to be met.
    likely_pushes: u32,
    min_changes: u32,
    /// Box changes that are wanted for a good level, though the request does not need them.
    wanted_changes: u32,
    effort: u32,
    /// Whether more effort than that is worse, not better.
    pub has_ceiling: bool,
}

impl Aim {
    pub fn new(request: &Request, boxes: u32, dice: &mut Dice) -> Self {
        let filters = &request.filters;
        let mut between = |low: u32, high: u32| dice.between(low as usize, high as usize) as u32;
        let effort_of_moves = |moves: u32| moves.saturating_mul(2) / 3;
        // So small a board has few hard levels, and aiming high would find the same one every time.
        let cells = inside(request.size).area() as u32;
        let is_tiny = cells < 25;
        let effort = match request.score_range() {
            Some((lowest, highest)) => {
                let tenths =
                    between((lowest * 10.0) as u32, (highest.clamp(lowest, 92f64.max(lowest)) * 10.0) as u32).min(999);
                let [low, high] = [0, 1].map(|step| EFFORT_BY_SCORE[tenths as usize / 100 + step]);
                low + (high - low) * (tenths % 100) / 100
            }
            None if is_tiny => between(4, (2 * cells).min(12 * boxes + 6)),
            // A request for pushes sets its own height, and is often for very many levels.
            None if filters.min_pushes.is_some() => between(7 * boxes + 4, 9 * boxes + 4),
            None => between(8 * boxes + 6, 12 * boxes + 6),
        };
        let effort = (effort.max(filters.min_moves.map_or(0, effort_of_moves)))
            .max(filters.min_detours.unwrap_or(0).saturating_mul(EFFORT_PER_DETOUR))
            .min(filters.max_moves.map_or(u32::MAX, effort_of_moves))
            .min(filters.max_pushes.map_or(u32::MAX, |pushes| pushes.saturating_mul(2)));
        let min_pushes = filters.min_pushes.unwrap_or(0);
        let has_ceiling = has_ceiling(request) || is_tiny;
        Self {
            min_pushes,
            likely_pushes: min_pushes.max(filters.min_moves.unwrap_or(0) / 3),
            max_pushes: filters.max_pushes.into_iter().chain(filters.max_moves).min().unwrap_or(u32::MAX),
            min_changes: filters.min_box_changes.unwrap_or(0),
            wanted_changes: if has_ceiling || boxes < 3 { 0 } else { (boxes + 2).max(min_pushes / 4) },
            effort,
            has_ceiling,
        }
    }

    /// Whether a level of this effort should make the player push a box away from its goal.
    pub fn wants_detour(&self) -> bool {
        self.effort >= EFFORT_BY_SCORE[3]
    }

    pub fn lacks_pushes(&self, pushes: u32) -> bool {
        pushes < self.likely_pushes
    }

    /// By how much a start misses the aim, in halves of a push. The filters weigh double.
    #[inline]
    pub fn shortfall(&self, pushes: u32, changes: u32) -> u64 {
        let lack = |wanted: u32, value: u32| u64::from(wanted.saturating_sub(value));
        let per_change = u64::from(EFFORT_PER_CHANGE);
        let demanded = lack(self.min_pushes, pushes) + per_change * lack(self.min_changes, changes);
        2 * demanded + lack(self.effort, effort(pushes, changes)) + per_change * lack(self.wanted_changes, changes)
    }

    /// By how much the effort of a start exceeds an aim that has a ceiling.
    #[inline]
    pub fn excess(&self, pushes: u32, changes: u32) -> u32 {
        if self.has_ceiling { effort(pushes, changes).saturating_sub(self.effort) } else { 0 }
    }

    /// Moves the aim after a start with `pushes` and `changes` missed the request with `facts`.
    pub fn correct(&mut self, request: &Request, pushes: u32, changes: u32, facts: &Facts) {
        let (filters, tried) = (&request.filters, effort(pushes, changes));
        let moves = facts.moves.least();
        let wanted_moves = moves.max(filters.min_moves.unwrap_or(0)).min(filters.max_moves.unwrap_or(u32::MAX));
        let mut percent = (f64::from(wanted_moves) / f64::from(moves.max(1)) - 1.0) * 70.0;
        if let (Some((lowest, highest)), Some(score)) = (request.score_range(), facts.score) {
            percent += (score.max(lowest).min(highest) - score) * 1.5;
        }
        for (least, count) in [(filters.min_detours, facts.detours), (filters.min_traps, facts.traps)] {
            let lack = |least: u32| f64::from(least.saturating_sub(count.least())) / f64::from(least.max(1));
            percent += RISE_FOR_A_LACK * least.map_or(0.0, lack);
        }
        let change = ((f64::from(tried) * percent.abs().min(50.0) / 100.0) as u32).max(1);
        if percent > 0.0 {
            self.effort = tried + change;
        } else if percent < 0.0 {
            self.effort = tried.saturating_sub(change).min(self.effort.saturating_sub(1));
        }
    }
}

#[inline]
pub(super) fn effort(pushes: u32, changes: u32) -> u32 {
    pushes + EFFORT_PER_CHANGE * changes
}
