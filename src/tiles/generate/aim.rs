//! A request in the terms that a survey knows for every start at once.
//!
//! Of the score, it knows the part that comes from the solution. The rest, which comes from the ways
//! to go wrong, is much the same throughout a room, so it is taken from the last start that was rated.

use std::ops::{Add, RangeInclusive};

use super::survey::Way;
use crate::game::{Assessment, Dice, Facts, Idea, Request, Tier};
use crate::sokoban::{of_solution, score};

/// *Effort* is moves, and so many more for each box change.
const EFFORT_PER_CHANGE: u32 = 3;
/// The effort that typically gives the scores 0, 10, … 100.
const EFFORT_BY_SCORE: [u32; 11] = [4, 14, 24, 35, 48, 64, 84, 110, 145, 210, 360];
/// What the ways to go wrong typically add to the log-odds behind a score.
const USUAL_RISK: f64 = 0.5;
/// A level of less effort for each box is too short to be more than a lesson.
const LEAST_PUZZLING_EFFORT: u32 = 12;
/// Walks that no one minds: before the first push, anywhere, and on average for each push.
const FIRST_WALK: u32 = 3;
const LONGEST_WALK: u32 = 9;
const MOVES_PER_PUSH: u32 = 3;
/// A longer walk is a fault.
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

/// The scores that are allowed, and the one that is wanted.
struct Scores {
    allowed: (f64, f64),
    wanted: f64,
    /// What so many moves, so much distance and so many box changes each add to the log-odds.
    terms: Vec<[f64; 3]>,
}

impl Scores {
    const MOST_COUNTED: u32 = 400;

    fn new((lowest, highest): (f64, f64), dice: &mut Dice) -> Self {
        // The top of the scale takes far more work than the rest of its tier.
        let span = (highest.min(86.0) - lowest).max(0.0);
        let term = |count| {
            let none = of_solution(0, 0, 0);
            [of_solution(count, 0, 0), of_solution(0, count, 0) - none, of_solution(0, 0, count) - none]
        };
        let wanted = lowest + span * dice.between(20, 80) as f64 / 100.0;
        Self { allowed: (lowest, highest), wanted, terms: (0..=Self::MOST_COUNTED).map(term).collect() }
    }

    #[inline]
    fn log_odds(&self, way: &Way) -> f64 {
        let term = |count: u16, index: usize| self.terms[u32::from(count).min(Self::MOST_COUNTED) as usize][index];
        // As in the rating.
        let distance = if way.distance == 0 { way.pushes / 3 * 2 } else { way.distance };
        term(way.moves, 0) + term(distance, 1) + term(way.changes, 2)
    }
}

pub(super) struct Aim {
    moves: RangeInclusive<u32>,
    pushes: RangeInclusive<u32>,
    least_changes: u32,
    /// The box changes of a good level, though it would pass with others.
    good_changes: RangeInclusive<u32>,
    /// The longest walk anywhere, and between two pushes.
    walks: [u32; 2],
    pub effort: u32,
    scores: Option<Scores>,
    /// What the ways to go wrong are taken to add to the log-odds.
    pub risk: f64,
    /// Whether the level must have several changes of box, and a way to go wrong.
    pub is_puzzle: bool,
}

impl Aim {
    /// A `lenient` aim asks for nothing but the filters.
    pub fn new(request: &Request, pieces: u32, is_lenient: bool, dice: &mut Dice) -> Self {
        let (filters, is_lesson) = (&request.filters, is_for_beginners(request));
        let range = |min, max| limited(min, 0)..=limited(max, u16::MAX);
        let moves = range(filters.min_moves, filters.max_moves);
        let pushes = range(filters.min_pushes, filters.max_pushes);
        let scores = request.score_range().map(|allowed| Scores::new(allowed, dice));
        let effort = match &scores {
            Some(scores) => {
                let score = (scores.wanted as u32).min(99);
                let [low, high] = [0, 1].map(|step| EFFORT_BY_SCORE[score as usize / 10 + step]);
                low + (high - low) * (score % 10) / 10
            }
            None => {
                (13 * pieces + 6 + dice.below(4 * pieces as usize + 1) as u32).min(request.size.area() as u32 * 2 / 3)
            }
        };
        let effort =
            effort.max(moves.start() * 5 / 4).max(pushes.start() * 3).min(moves.end() * 4 / 3).min(pushes.end() * 4);
        let is_puzzle = !is_lenient && !is_lesson && effort >= LEAST_PUZZLING_EFFORT * pieces.max(2);
        let must_come_back = is_puzzle && pieces > 1 || filters.idea == Some(Idea::MakeWay);
        let least_changes = limited(filters.min_box_changes, 0).max(if must_come_back { pieces + 1 } else { 0 });
        Self {
            moves,
            pushes,
            least_changes,
            good_changes: match () {
                _ if is_lesson => 0..=pieces.max(least_changes),
                _ if is_puzzle && pieces > 1 => (pieces + 3).min(effort / 8)..=u32::MAX,
                _ => 0..=u32::MAX,
            },
            walks: [if is_lenient { u32::MAX } else { TEDIOUS_WALK }, filters.max_walk.unwrap_or(u32::MAX)],
            effort,
            scores,
            risk: USUAL_RISK,
            is_puzzle,
        }
    }

    /// Whether [`cost`](Self::cost) looks at a way's distance.
    pub fn has_scores(&self) -> bool {
        self.scores.is_some()
    }

    #[inline]
    pub fn cost(&self, way: &Way) -> Cost {
        let [moves, pushes, changes, first_walk, inner_walk] =
            [way.moves, way.pushes, way.changes, way.first_walk, way.inner_walk].map(u32::from);
        let longest_walk = way.longest_walk();
        let outside = |value: u32, range: &RangeInclusive<u32>| {
            range.start().saturating_sub(value) + value.saturating_sub(*range.end())
        };
        let (miss, lack) = match &self.scores {
            Some(scores @ Scores { allowed: (lowest, highest), wanted, .. }) => {
                let score = score(scores.log_odds(way) + self.risk).clamp(0.0, 100.0);
                let miss = (lowest - score).max(score - highest);
                ((2.0 * miss + 0.9) as u32, (score - wanted).abs() as u32 / 2)
            }
            None => (0, self.effort.saturating_sub(moves + EFFORT_PER_CHANGE * changes) / 2),
        };
        let faults = miss
            + outside(moves, &self.moves)
            + 2 * outside(pushes, &self.pushes)
            + EFFORT_PER_CHANGE * self.least_changes.saturating_sub(changes)
            + longest_walk.saturating_sub(self.walks[0])
            + 3 * inner_walk.saturating_sub(self.walks[1]);
        let blemishes = lack
            + 2 * outside(changes, &self.good_changes)
            + first_walk.saturating_sub(FIRST_WALK) / 2
            + longest_walk.saturating_sub(LONGEST_WALK)
            + moves.saturating_sub(MOVES_PER_PUSH * pushes + 3) * 12 / moves.max(24);
        Cost { faults, blemishes }
    }

    /// Whether a level with these `facts` and a solution like `way` meets the standards that are no filters.
    pub fn is_met_by(&self, way: &Way, facts: &Facts) -> bool {
        facts.box_changes.least() >= self.least_changes && way.longest_walk() <= self.walks[0]
    }

    /// Learns from the `assessment` of a start with this `way`, and returns the faults that no way shows.
    pub fn learn(&mut self, request: &Request, way: &Way, Assessment { facts, rating, .. }: &Assessment) -> u32 {
        if let Some(scores) = &self.scores {
            // The scale rises, so halving finds the log-odds of a score.
            let halve = |(low, high): (f64, f64), _| {
                let middle = (low + high) / 2.0;
                if score(middle) < rating.score { (middle, high) } else { (low, middle) }
            };
            self.risk = (0..16).fold((-3.0, 6.0), halve).0 - scores.log_odds(way);
        }
        let (filters, lack) = (&request.filters, |min, value: u32| limited(min, 0).saturating_sub(value));
        let lacks_idea = filters.idea.is_some_and(|idea| facts.ideas.and_then(|all| all.needs(idea)) != Some(true));
        2 * lack(filters.min_pushes.min(Some(way.pushes.into())), facts.pushes.least())
            + 4 * lack(filters.min_detours, facts.detours.least())
            + lack(filters.min_traps, facts.traps.least())
            + u32::from(lacks_idea)
    }
}

/// No survey finds a longer way, and sums of such numbers cannot overflow.
fn limited(number: Option<u32>, default: u16) -> u32 {
    number.unwrap_or(default.into()).min(u16::MAX.into())
}
