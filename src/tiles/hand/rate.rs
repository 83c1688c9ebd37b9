//! How hard a level is that is played by hand. No human data is behind this model; docs/klotski.md states it.

use super::Hand;
use crate::game::{Assessment, Bound, Facts, Rating, counted, log2};
use crate::search::{Limits, Meter, Objective, Outcome, Stop};
use crate::tiles::rate::within;
use crate::tiles::solve::{self, Cluster, Extent};
use crate::tiles::{Level, Rules};

/// The positions that an exact rating may expand, and the moves that it may try from them: a few seconds.
const MOST_POSITIONS: u32 = 2_000_000;
const MOST_MOVES: u64 = 24_000_000;
/// The positions for shortening the solution of a level that is too large for that.
const SHORTENING_POSITIONS: u64 = 300_000;

/// A level is like a typical one of the same length if it offers this many positions for each move. Each
/// doubling of that adds a tenth or so, up to a limit, since a wide open board is not hard.
const TYPICAL_BREADTH: f64 = 64.0;
const WIDEST: f64 = 4096.0;
const BREADTH_WEIGHT: f64 = 0.15;

/// The scores of typical levels of these lengths. Between them the score follows the logarithm.
const ANCHORS: [(f64, f64); 8] =
    [(0.5, 0.5), (1.5, 2.5), (3.0, 8.0), (8.0, 20.0), (20.0, 40.0), (42.0, 60.0), (80.0, 80.0), (150.0, 96.0)];

/// The score of a level of `moves`, with so many `positions` nearer to the start than any win.
pub(in crate::tiles) fn score(moves: u32, positions: u32) -> f64 {
    if moves == 0 {
        return 0.0;
    }
    let breadth = (f64::from(positions) / f64::from(moves)).clamp(1.0, WIDEST);
    let length = log2(moves.into()) + BREADTH_WEIGHT * log2(breadth / TYPICAL_BREADTH);
    let anchors = ANCHORS.map(|(moves, score)| (log2(moves), score));
    let above = anchors.partition_point(|&(anchor, _)| anchor <= length).max(1);
    let (low, low_score) = anchors[above - 1];
    match anchors.get(above) {
        Some(&(high, high_score)) => low_score + (high_score - low_score) * (length - low) / (high - low),
        // Past the last the scale keeps rising, and never reaches its end.
        None => 100.0 - (100.0 - low_score) / (1.0 + 2.0 * (length - low)),
    }
}

impl<R: Rules> Level<R, Hand> {
    /// The fewest moves, a solution and the rating: `Optimal` if all are exact, `Solved` if the level is too
    /// large for that and its rating is an estimate. Tight `limits` can make the outcome `Unknown`, but
    /// never change a score.
    pub fn assess(&self, limits: &Limits) -> Outcome<Assessment> {
        self.assess_on(&mut Meter::new(limits))
    }

    pub(in crate::tiles) fn assess_on(&self, meter: &mut Meter) -> Outcome<Assessment> {
        self.assess_or_stop(MOST_MOVES, meter).unwrap_or_else(|stop| Outcome::Unknown { stop, lower_bound: 0 })
    }

    pub(in crate::tiles) fn assess_or_stop(
        &self,
        most_moves: u64,
        meter: &mut Meter,
    ) -> Result<Outcome<Assessment>, Stop> {
        let (view, start, mut cluster) = (self.view(Objective::Moves), self.position.at(), Cluster::trying(most_moves));
        let spent = meter.expanded();
        if self.board().obstacle(start).is_some() {
            return Ok(Outcome::Unsolvable);
        }
        let search = |meter: &mut Meter| cluster.search(view, start.layout, Extent::Wins(u32::MAX), meter);
        let (moves, lower_bound, positions) = match within(MOST_POSITIONS.into(), meter, search)? {
            Some(false) => return Ok(Outcome::Unsolvable),
            Some(true) => (cluster.solution(view), cluster.depth(), Some(cluster.nearer())),
            None => {
                let lower_bound = std::mem::take(&mut cluster).depth() + 1;
                // The roomier the board, the more a position costs, and the fewer the exact search has had.
                let affordable = (meter.expanded() - spent).min(SHORTENING_POSITIONS);
                let Some(steps) = solve::any(self.board(), start, meter)? else { return Ok(Outcome::Unsolvable) };
                let known = self.replay(&self.spell(&steps)).expect("a solution replays");
                let mut found = self.moves_of(&known, Objective::Moves);
                within(affordable, meter, |meter| {
                    let ended;
                    (found, ended) = solve::shorten(&view, start, Objective::Moves, std::mem::take(&mut found), meter);
                    ended
                })?;
                (found, lower_bound, None)
            }
        };
        let solution = self.replay(&self.spell(&moves)).expect("a solution replays");
        let moves = solution.moves;
        let rating = Rating::new(score(moves, positions.unwrap_or(MOST_POSITIONS)), positions.is_none());
        let rating = positions.into_iter().fold(rating, |rating, count| rating.with_count("positions", count));
        let (bound, length) = match lower_bound == moves {
            true => (Bound::Exact(moves), counted(moves as usize, "move", "moves")),
            false => (Bound::AtLeast(lower_bound), format!("between {lower_bound} and {moves} moves")),
        };
        let breadth = positions.map_or("too many positions to count are".to_owned(), |count| {
            counted(count as usize, "position is", "positions are")
        });
        let (none, score) = (Bound::Exact(0), Some(rating.score));
        let assessment = Assessment {
            solution,
            facts: Facts { moves: bound, pushes: none, box_changes: none, score, ..Facts::default() },
            rating: rating.with_count("moves", moves),
            reasons: vec![length, format!("{breadth} nearer than any win")],
        };
        Ok(match positions {
            Some(_) => Outcome::Optimal(assessment),
            None => Outcome::Solved { solution: assessment, lower_bound },
        })
    }
}
