//! Independent layouts, of which the first to pass is kept.

use super::aim::Aim;
use super::layout;
use super::trim::trim;
use super::workshop::{Finish, Workshop};
use crate::game::{Bound, Facts, Fate, Found};
use crate::rush_hour::Level;
use crate::rush_hour::rating::{side_limit, typical_moves, unless_too_large};
use crate::search::Stop;

/// A layout whose length typically scores this far below the request is not worth rating.
const SCORE_SPREAD: f64 = 25.0;

pub(super) fn draw(shop: &mut Workshop) -> Result<Option<Found<Level>>, Stop> {
    let (request, limit) = (shop.request, side_limit(shop.request.size));
    let room = request.size.area() - request.walls;
    let (fewest, most) = request.pieces.unwrap_or((room / 4, room * 2 / 5));
    let least_moves = request.score_range().map_or(0, |(lowest, _)| typical_moves(lowest - SCORE_SPREAD));
    let shortest = Aim::new(request, shop.dice).least;
    while shop.percent_done() < 50 {
        let mut jam = layout::bare(request, shop.dice.below(request.size.width - 2), shop.dice);
        let count = shop.dice.between(fewest, most.min(room / 2).max(fewest));
        layout::fill(&mut jam, count, request, shop.dice);
        shop.graph.start(&jam);
        if request.pieces.is_some() && jam.cars.len() < fewest {
            shop.charge(&jam, 0);
            continue;
        }
        let optimum = unless_too_large(shop.graph.optimum(u32::MAX, limit, &mut shop.meter))?;
        shop.charge(&jam, if optimum.is_some() { shop.graph.len() } else { limit });
        if optimum.is_none() && shop.must_be_minimal() {
            shop.tally.record(Fate::TooLarge);
            continue;
        } else if let Some(optimum) = optimum {
            let Some(moves) = optimum else {
                shop.tally.record(Fate::Unsolvable);
                continue;
            };
            let filters = request.filters;
            if filters.min_moves.is_some_and(|min| moves < min) || filters.max_moves.is_some_and(|max| moves > max) {
                request.admits(&Facts { moves: Bound::Exact(moves), ..Facts::default() }, shop.tally);
                continue;
            } else if moves < least_moves {
                shop.tally.record(Fate::TooEasy);
                continue;
            } else if moves < shortest {
                shop.tally.record(Fate::Dull);
                continue;
            } else if request.pieces.is_none() && !trim(&mut jam, shop)? && shop.must_be_minimal() {
                shop.tally.record(Fate::TooLarge);
                continue;
            }
        }
        if let Finish::Found(found) = shop.finish(&jam)? {
            return Ok(Some(*found));
        }
    }
    Ok(None)
}
