//! Independent layouts, of which the first to pass is kept.

use super::aim::Aim;
use super::attempt::{Attempt, Finish};
use super::layout;
use super::trim::finish_trimmed;
use crate::game::{Bound, Facts, Fate, Found};
use crate::rush_hour::Level;
use crate::rush_hour::rate::{side_limit, typical_moves, unless_too_large};
use crate::search::Stop;

/// A layout whose length typically scores this far below the request is not worth rating.
const SCORE_SPREAD: f64 = 25.0;
/// The share of a draw's work that it uses, since these positions cost twice what a climb's do.
const DRAW_PERCENT: usize = 50;

pub(super) fn draw(attempt: &mut Attempt) -> Result<Option<Found<Level>>, Stop> {
    let (request, limit) = (attempt.request, side_limit(attempt.request.size));
    let room = request.size.area() - request.walls;
    let (fewest, most) = request.pieces.unwrap_or((room / 4, room * 2 / 5));
    let least_moves = request.score_range().map_or(0, |(lowest, _)| typical_moves(lowest - SCORE_SPREAD));
    let shortest = Aim::new(request, attempt.dice).least;
    while attempt.percent_done() < DRAW_PERCENT {
        let mut jam = layout::bare(request, attempt.dice.below(request.size.width - 2), attempt.dice);
        let count = attempt.dice.between(fewest, most.min(room / 2).max(fewest));
        layout::fill(&mut jam, count, request, attempt.dice);
        attempt.graph.start(&jam);
        if request.pieces.is_some() && jam.cars.len() < fewest {
            attempt.charge(&jam, 0);
            continue;
        }
        let optimum = unless_too_large(attempt.graph.optimum(u32::MAX, limit, &mut attempt.meter))?;
        attempt.charge(&jam, if optimum.is_some() { attempt.graph.len() } else { limit });
        if optimum.is_none() && attempt.must_be_minimal() {
            attempt.tally.record(Fate::TooLarge);
            continue;
        } else if let Some(optimum) = optimum {
            let Some(moves) = optimum else {
                attempt.tally.record(Fate::Unsolvable);
                continue;
            };
            let filters = request.filters;
            if filters.min_moves.is_some_and(|min| moves < min) || filters.max_moves.is_some_and(|max| moves > max) {
                request.admits(&Facts { moves: Bound::Exact(moves), ..Facts::default() }, attempt.tally);
                continue;
            } else if moves < least_moves {
                attempt.tally.record(Fate::TooEasy);
                continue;
            } else if moves < shortest {
                attempt.tally.record(Fate::Dull);
                continue;
            }
        }
        let finish = if optimum.is_some() { finish_trimmed(jam, attempt)? } else { attempt.finish(&jam)? };
        if let Finish::Found(found) = finish {
            return Ok(Some(*found));
        }
    }
    Ok(None)
}
