//! Making Klotski levels. The target is `A`, and its goal is the bottom middle.
//!
//! A climb starts from a solved tray, so every candidate can be solved. Listing its cluster prices all its starts
//! at once, and a few pieces are replaced at a time until some start is far enough from a win.

mod sketch;

use std::ops::RangeInclusive;

use super::Level;
use super::tray::{Setup, Tray};
use crate::game::{
    Axis, Bound, Dice, Facts, Fate, Finding, Found, Generator, Request, Revision, Size, Strategy, Tally, counted,
};
use crate::search::bits::Bits;
use crate::search::{Cancel, Limits, Meter, Outcome};
use crate::tiles::Board;
use crate::tiles::hand::rate::score;
use crate::tiles::solve::{Cluster, Extent, View};
use sketch::{Palette, level_of};

const SIDES: RangeInclusive<usize> = 3..=6;
/// The work of one draw, in positions: about half a second.
const WORK: u64 = 3_000_000;
/// What a candidate costs before its search, and a unit of the tally, in positions.
const SET_UP: u64 = 60;
const UNIT: u64 = 6_000;
/// A climb starts anew after so many candidates that were no deeper than its best.
const PATIENCE: u32 = 150;
/// The chance of going on from a shallower candidate halves with each such part of the depth that it loses.
const HALVING_DIVISOR: u32 = 12;
/// The starts of one cluster that are compared, and those that are rated before it is given up.
const SAMPLES: usize = 16;
const RATINGS: usize = 5;
/// The most positions of any candidate.
const MOST_POSITIONS: u64 = 200_000;

impl Generator for Level {
    const DEFAULT_SIZE: Size = Size::new(4, 5);
    const OWN_SETTINGS: &[&str] = &["pieces", "walls"];

    fn revision(_request: &Request) -> Revision {
        Revision::THREE
    }

    fn is_room_row(line: &str) -> bool {
        !line.trim().is_empty()
    }

    fn room_size(_rows: &[String]) -> Result<Size, Finding> {
        Err(Finding::new("cannot be filled for Klotski").help("give `size` and `walls`, or improve a whole level"))
    }

    fn impossibility(request: &Request) -> Option<String> {
        let Request { size, walls, filters, .. } = *request;
        let (fewest, most) = request.pieces.unwrap_or((1, usize::MAX));
        let longest = filters.max_moves.into_iter().chain((most == 1).then_some(1)).min();
        let lowest_score = request.score_range().map_or(0.0, |(lowest, _)| lowest);
        let of_boxes = [filters.min_pushes, filters.min_box_changes, filters.min_detours, filters.min_traps];
        Some(if !SIDES.contains(&size.width) || !SIDES.contains(&size.height) {
            format!("Klotski levels are generated with 3 to 6 rows and columns, and {size} is outside that")
        } else if walls > size.area() / 3 {
            format!("a {size} board takes at most {} walls, not {walls}", size.area() / 3)
        } else if of_boxes.into_iter().max().flatten().is_some_and(|least| least > 0) {
            "Klotski has no pushes and no boxes".to_owned()
        } else if fewest > size.area() - walls - 2 {
            format!("that {size} board is generated with at most {} pieces, not {fewest}", size.area() - walls - 2)
        } else if longest == Some(0) {
            "a level takes at least 1 move".to_owned()
        } else if most == 1 && filters.min_moves.is_some_and(|least| least > 1) {
            "a level of one piece takes at most 1 move".to_owned()
        } else {
            let moves = longest.filter(|&moves| score(moves, u32::MAX) + 0.05 < lowest_score)?;
            format!("a level of at most {} is never that difficult", counted(moves as usize, "move", "moves"))
        })
    }

    fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Option<Found<Self>> {
        let meter = Meter::new(&Limits { cancel: cancel.clone(), ..Limits::work(u64::MAX) });
        let aim = Aim::new(request);
        let (palette, cluster) = (Palette::new(request, aim.moves as usize), Cluster::default());
        let mut attempt = Attempt { request, dice, tally, meter, palette, cluster, candidates: 0 };
        let found = if request.strategy == Strategy::Random { attempt.sample() } else { attempt.climb(&aim) };
        attempt.tally.charge(attempt.work() / UNIT);
        found
    }
}

/// The lengths that one draw accepts, and the clusters that it looks at.
struct Aim {
    least: u32,
    most: u32,
    scores: Option<(f64, f64)>,
    /// About the least that will do.
    moves: u32,
    positions: u64,
}

impl Aim {
    fn new(request: &Request) -> Self {
        let Request { size, walls, filters, slot, pieces, .. } = *request;
        let (scores, most) = (request.score_range(), filters.max_moves.unwrap_or(u32::MAX));
        // A single move is no puzzle, so it is only for requests that allow nothing else.
        let shortest = if most == 1 || pieces.is_some_and(|(_, most)| most == 1) { 1 } else { 2 };
        // With no length asked for, a pack spreads over those that its board easily has.
        let roomy = (2 * (size.area() - walls) as u32).saturating_sub(10).min(40).min(most);
        let roomy = pieces.map_or(roomy, |(_, most)| roomy.min(most.min(9).pow(2) as u32 / 2));
        let spread = (roomy / 2 + slot.choice(Axis::Length, roomy as usize / 2 + 1) as u32) * 8 / (8 + slot.failures);
        let least = filters.min_moves.unwrap_or(if scores.is_some() { 0 } else { spread }).max(shortest);
        let most = if filters.min_moves.is_none() && scores.is_none() { most.min(least + least / 2) } else { most };
        // A band as wide as a tier is covered from its foot to well inside.
        let rise = slot.choice(Axis::Length, 100) as f64 / f64::from(150 + 150 * slot.failures);
        let scores = scores.map(|(lowest, highest)| (lowest + (highest - lowest) * rise, highest));
        let typical = scores.and_then(|(lowest, _)| (1..150).find(|&moves| score(moves, 100 * moves) >= lowest));
        let moves = least.max(typical.unwrap_or(if scores.is_some() { 150 } else { 0 })).min(150);
        // Deep clusters are large, but one that is too large has cost all its positions for nothing.
        let positions = (20 * moves * moves).max(3_000) * (4 + slot.failures.min(12)) / 4;
        Self { least, most, scores, moves, positions: u64::from(positions).min(MOST_POSITIONS) }
    }

    /// The lengths that may do in a cluster of this `depth` and so many `positions`: the longer ones that are allowed.
    fn lengths(&self, depth: u32, positions: u32) -> RangeInclusive<u32> {
        let most = self.most.min(depth);
        let Some((lowest, highest)) = self.scores else { return self.least.max(most - most / 5)..=most };
        // A start has the more of its cluster before the win, the deeper it lies.
        let guess = |moves: u32| score(moves, (u64::from(positions) * u64::from(moves) / u64::from(depth + 1)) as u32);
        let least = (self.least..=most).find(|&moves| guess(moves) >= lowest).unwrap_or(u32::MAX);
        least..=(least..=most).take_while(|&moves| moves == least || guess(moves) <= highest).last().unwrap_or(0)
    }
}

/// One draw in progress.
struct Attempt<'a> {
    request: &'a Request,
    dice: &'a mut Dice,
    tally: &'a mut Tally,
    meter: Meter,
    palette: Palette,
    cluster: Cluster,
    candidates: u64,
}

impl Attempt<'_> {
    fn work(&self) -> u64 {
        self.meter.expanded() + SET_UP * self.candidates
    }

    /// Counts one more candidate, unless the draw is over.
    fn goes_on(&mut self) -> bool {
        self.candidates += 1;
        self.work() < WORK && self.meter.poll().is_ok()
    }

    /// Searches from `setup` in at most so many `positions`, and gives its tray if there is a win.
    fn explore(&mut self, setup: &Setup<u64>, extent: Extent, positions: u64) -> Option<Tray<u64>> {
        let tray = Tray::new(setup)?;
        let view = View { carries: true, ..View::of(&tray) };
        match self.meter.stage(100, positions, |meter| self.cluster.search(view, tray.start().layout, extent, meter)) {
            Ok(true) => return Some(tray),
            Ok(false) => self.tally.record(Fate::Unsolvable),
            Err(_) => self.tally.record(Fate::TooLarge),
        }
        None
    }

    /// The first random layout that passes.
    fn sample(&mut self) -> Option<Found<Level>> {
        while self.goes_on() {
            let Some(setup) = self.palette.sketch(false, self.dice).filter(|setup| setup.pieces[0] != setup.goal)
            else {
                continue;
            };
            if self.explore(&setup, Extent::Wins(u32::MAX), MOST_POSITIONS).is_some()
                && self.admits(self.cluster.depth(), self.cluster.nearer())
                && let Some(found) = self.rated(level_of(setup)).filter(|found| self.takes(found))
            {
                return Some(found);
            }
        }
        None
    }

    fn climb(&mut self, aim: &Aim) -> Option<Found<Level>> {
        // The foot of a curve lies below every level of two moves, until failures have widened its band.
        if aim.scores.is_some_and(|(_, highest)| highest + 0.05 < score(aim.least, 0)) {
            return None;
        }
        // Solved positions of the cluster that the climb stands on, and its depth.
        let (mut bases, mut depth, mut best, mut idle) = (Vec::<Setup<u64>>::new(), 0, 0, 0);
        while self.goes_on() {
            idle += 1;
            if idle > PATIENCE {
                (bases, depth, best, idle) = (Vec::new(), 0, 0, 0);
            }
            let setup = match bases.len() {
                0 => self.palette.sketch(true, self.dice),
                count => self.palette.changed(bases[self.dice.below(count)].clone(), self.dice),
            };
            let Some(setup) = setup else { continue };
            let Some(tray) = self.explore(&setup, Extent::Whole, aim.positions) else { continue };
            let starts = self.cluster.by_distance();
            let reached = starts.last().map_or(0, |&(_, moves)| moves);
            let lengths = aim.lengths(reached, starts.len() as u32);
            if !lengths.is_empty() {
                match self.finish(&setup, &tray, &starts, lengths) {
                    Some(found) => return Some(found),
                    None if self.request.split.is_some() => continue,
                    None => {}
                }
            } else if reached <= best || self.admits(reached, starts.len() as u32) {
                self.tally.record(Fate::TooEasy);
            }
            let loss = i64::from(depth) - i64::from(reached);
            if reached > 0 && self.dice.accepts(loss, (1 + depth / HALVING_DIVISOR).into()) {
                let mut base = |_| {
                    let layout = self.cluster.layout(self.dice.pick(&self.cluster.winners));
                    Setup { pieces: tray.pieces(layout).collect(), ..setup }
                };
                (bases, depth) = ((0..4).map(&mut base).collect(), reached);
            }
            if reached > best {
                (best, idle) = (reached, 0);
            }
        }
        None
    }

    /// Whether a level of these measures would pass the filters. If not, the tally learns how near it came.
    fn admits(&mut self, moves: u32, positions: u32) -> bool {
        let (none, score) = (Bound::Exact(0), Some((score(moves, positions) * 10.0).round() / 10.0));
        let facts = Facts { moves: Bound::Exact(moves), pushes: none, box_changes: none, score, ..Facts::default() };
        self.request.admits(&facts, self.tally)
    }

    /// A level from among the `starts` of a cluster that have one of these `lengths`.
    fn finish(
        &mut self,
        setup: &Setup<u64>,
        tray: &Tray<u64>,
        starts: &[(u32, u32)],
        mut lengths: RangeInclusive<u32>,
    ) -> Option<Found<Level>> {
        let from = |moves: u32| starts.partition_point(|&(_, distance)| distance < moves);
        for _ in 0..RATINGS {
            let fitting = starts.get(from(*lengths.start())..from(lengths.end() + 1)).filter(|all| !all.is_empty())?;
            // The farther the target has to go, the more a level looks like a task.
            let samples = (0..SAMPLES).map(|_| self.dice.pick(fitting));
            let (start, moves) = samples.max_by_key(|&(start, _)| tray.steps_to_goal(self.cluster.layout(start)))?;
            let start = Setup { pieces: tray.pieces(self.cluster.layout(start)).collect(), ..*setup };
            let Some(found) = self.polished(start) else { continue };
            if self.takes(&found) {
                return Some(found);
            }
            let (lowest, highest) = self.request.score_range()?;
            let (score, stride) = (found.assessment.rating.score, 1 + moves / 16);
            lengths = match () {
                () if score < lowest => moves + 1..=moves + stride,
                () if score > highest => moves.saturating_sub(stride).max(2)..=moves - 1,
                () => return None,
            };
        }
        None
    }

    /// The level of `setup` without the pieces that make no difference, unless too many of the others never move.
    fn polished(&mut self, mut setup: Setup<u64>) -> Option<Found<Level>> {
        let mut found = self.rated(level_of(setup.clone()))?;
        let solution = found.assessment.solution.clone();
        let (mut idle, pieces) = (found.level.idle_pieces(&solution), setup.pieces.len());
        // A short solution cannot move many pieces.
        let most_idle = 1 + pieces.saturating_sub(solution.moves as usize / 2) / 3;
        let fewest = self.request.pieces.map_or(0, |(fewest, _)| fewest);
        let is_short = (solution.moves as usize) < pieces;
        if idle.len() <= most_idle || is_short {
            idle.retain(|piece| {
                let may_go = setup.pieces.len() > fewest;
                let rest = may_go.then(|| found.level.without_spare(piece, solution.moves, &mut self.meter)).flatten();
                let Some(rest) = rest else { return true };
                found.level = rest;
                setup.pieces.retain(|cells| !cells.has(setup.size.index(piece.spots[0]) as u32));
                false
            });
        }
        // Where so many pieces were asked for, some must stand by.
        if idle.len() > most_idle + fewest.saturating_sub(solution.moves as usize / 2) {
            self.tally.record(Fate::Dull);
            return None;
        }
        if setup.pieces.len() < pieces { self.rated(level_of(setup)) } else { Some(found) }
    }

    fn rated(&mut self, level: Level) -> Option<Found<Level>> {
        self.candidates += 10;
        let Outcome::Optimal(assessment) = level.assess_on(&mut self.meter) else {
            self.tally.record(Fate::TooLarge);
            return None;
        };
        Some(Found { family: level.family(), level, assessment })
    }

    fn takes(&mut self, found: &Found<Level>) -> bool {
        if self.request.split.is_some() && !self.request.wants_family(found.level.kit()) {
            self.tally.record(Fate::OtherSplit);
            return false;
        }
        self.request.admits(&found.assessment.facts, self.tally)
    }
}
