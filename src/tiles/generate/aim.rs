//! A request in the terms that a survey knows for every start at once.
//!
//! The score takes a rating of its own for each start. So it is reached through *effort*, a blend of
//! moves and box changes, which every miss corrects.

use std::ops::{Add, RangeInclusive};

use super::survey::Way;
use crate::game::{Dice, Facts, Request, Tier};

/// A box change is worth this many moves of effort.
const EFFORT_PER_CHANGE: u32 = 3;
/// The effort that typically gives the scores 0, 10, … 100.
const EFFORT_BY_SCORE: [u32; 11] = [6, 16, 26, 36, 48, 64, 86, 116, 160, 230, 360];
/// A level of less effort for each box is too short to be more than a lesson.
const LEAST_PUZZLING_EFFORT: u32 = 12;
/// Walks that no one minds: before the first push, anywhere, and on average for each push.
const FIRST_WALK: u32 = 3;
const LONGEST_WALK: u32 = 9;
const MOVES_PER_PUSH: u32 = 3;
/// A longer walk is a fault, unless the room is given.
const TEDIOUS_WALK: u32 = 14;
/// What having any fault at all adds to a cost.
const FAULTY: u32 = 6;

/// How far a start is from what is wanted, in about the moves that it lacks.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tiles) struct Cost {
    /// What rules it out,
    pub faults: u32,
    /// and what only makes it less good.
    pub blemishes: u32,
}

impl Cost {
    #[inline]
    pub fn total(self) -> u32 {
        self.blemishes + if self.faults > 0 { FAULTY + self.faults } else { 0 }
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { faults: self.faults + other.faults, blemishes: self.blemishes + other.blemishes }
    }
}

pub(in crate::tiles) fn is_for_beginners(request: &Request) -> bool {
    request.score_range().is_some_and(|(_, highest)| Tier::of(highest) == Tier::Beginner)
}

pub(super) struct Aim {
    moves: RangeInclusive<u32>,
    pushes: RangeInclusive<u32>,
    least_changes: u32,
    /// Box changes that are wanted for a good level, though it would pass with fewer.
    wanted_changes: u32,
    longest_walk: u32,
    pub effort: u32,
    /// For a score, the percentage by which the effort may be missed. Otherwise more is no worse.
    leeway: Option<u32>,
    /// Whether the level must have several changes of box, and a way to go wrong.
    pub is_puzzle: bool,
}

impl Aim {
    /// A `lenient` aim asks for nothing but the filters.
    pub fn new(request: &Request, pieces: u32, is_lenient: bool, dice: &mut Dice) -> Self {
        let filters = &request.filters;
        // No survey finds a longer way, and sums of such numbers cannot overflow.
        let limited = |number: Option<u32>, default: u16| number.unwrap_or(default.into()).min(u16::MAX.into());
        let range = |min, max| limited(min, 0)..=limited(max, u16::MAX);
        let (moves, pushes) =
            (range(filters.min_moves, filters.max_moves), range(filters.min_pushes, filters.max_pushes));
        let mut between = |low: u32, high: u32| dice.between(low as usize, high as usize) as u32;
        let (effort, leeway) = match request.score_range() {
            Some((lowest, highest)) => {
                let (lowest, highest) = ((lowest * 10.0) as u32, (highest * 10.0) as u32);
                let margin = highest.saturating_sub(lowest) / 5;
                let tenths = between(lowest + margin, (highest - margin).min(860).max(lowest + margin)).min(999);
                let [low, high] = [0, 1].map(|step| EFFORT_BY_SCORE[tenths as usize / 100 + step]);
                (low + (high - low) * (tenths % 100) / 100, Some(6 + margin / 4))
            }
            None => (between(13 * pieces + 6, 17 * pieces + 6).min(2 * request.size.area() as u32 / 3), None),
        };
        let effort =
            effort.max(moves.start() * 5 / 4).max(pushes.start() * 3).min(moves.end() * 4 / 3).min(pushes.end() * 4);
        let is_puzzle = !is_lenient && !is_for_beginners(request) && effort >= LEAST_PUZZLING_EFFORT * pieces.max(2);
        let changes = |more: u32| if is_puzzle && pieces > 1 { pieces + more } else { 0 };
        Self {
            moves,
            pushes,
            least_changes: limited(filters.min_box_changes, 0).max(changes(1)),
            wanted_changes: changes(3).min(effort / 8),
            longest_walk: if is_lenient { u32::MAX } else { TEDIOUS_WALK },
            effort,
            leeway,
            is_puzzle,
        }
    }

    #[inline]
    pub fn cost(&self, way: &Way) -> Cost {
        let [moves, pushes, changes, first_walk, longest_walk] =
            [way.moves, way.pushes, way.changes, way.first_walk, way.longest_walk].map(u32::from);
        let outside = |value: u32, range: &RangeInclusive<u32>| {
            range.start().saturating_sub(value) + value.saturating_sub(*range.end())
        };
        let (miss, lack) = match self.leeway {
            Some(percent) => (effort(way).abs_diff(self.effort).saturating_sub(1 + self.effort * percent / 100), 0),
            None => (0, self.effort.saturating_sub(effort(way))),
        };
        let faults = miss
            + outside(moves, &self.moves)
            + 2 * outside(pushes, &self.pushes)
            + EFFORT_PER_CHANGE * self.least_changes.saturating_sub(changes)
            + longest_walk.saturating_sub(self.longest_walk);
        let blemishes = lack / 2
            + 2 * self.wanted_changes.saturating_sub(changes)
            + first_walk.saturating_sub(FIRST_WALK) / 2
            + longest_walk.saturating_sub(LONGEST_WALK)
            + moves.saturating_sub(MOVES_PER_PUSH * pushes + 3) * 12 / moves.max(24);
        Cost { faults, blemishes }
    }

    /// Whether a level with these `facts` and a solution like `way` meets the standards that are no filters.
    pub fn is_met_by(&self, way: &Way, facts: &Facts) -> bool {
        facts.box_changes.least() >= self.least_changes && u32::from(way.longest_walk) <= self.longest_walk
    }

    /// Moves the aim after a start with this `way` missed the request with `facts`.
    pub fn correct(&mut self, request: &Request, way: &Way, facts: &Facts) {
        if request.filters.min_pushes > Some(facts.pushes.least()) && self.pushes.start() < self.pushes.end() {
            self.pushes = self.pushes.start() + 1..=*self.pushes.end();
        }
        if let (Some((lowest, highest)), Some(score)) = (request.score_range(), facts.score)
            && !(lowest..=highest).contains(&score)
        {
            let margin = (highest - lowest) / 5.0;
            let percent = (score.max(lowest + margin).min(highest - margin) - score).clamp(-20.0, 20.0) * 2.5;
            self.effort = (f64::from(effort(way)) * (1.0 + percent / 100.0)) as u32;
        }
    }
}

#[inline]
fn effort(way: &Way) -> u32 {
    u32::from(way.moves) + EFFORT_PER_CHANGE * u32::from(way.changes)
}
