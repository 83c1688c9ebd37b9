//! All that a short counted effort can say about a generated level.

use std::ops::RangeInclusive;

use super::shorten::shortened;
use crate::game::{Assessment, Bound, Filters, Found};
use crate::search::{Meter, Objective, Outcome, Stop};
use crate::sokoban::bitboard::{Bits, Board, Frame, in_large_word};
use crate::sokoban::generate::Job;
use crate::sokoban::rate::{self, Measured};
use crate::sokoban::solve::exact::solve_briefly;
use crate::sokoban::{Level, solve};

/// About the fewest moves that a large level takes for each push.
const MOVES_PER_PUSH: u32 = 3;

/// The optimiser may expand the cube of a solution's moves divided by this, as long ones have much more to gain.
const CUBED_MOVES_PER_STATE: u64 = 700;
const SHORTENING_STATES: RangeInclusive<u64> = 50_000..=1_000_000;

/// A way to make the solution of a level shorter, in a counted amount of work.
pub(super) type Shortener = fn(&Level, &str, &mut Meter) -> Result<String, Stop>;

/// The exact assessment of a level that `lurd` solves or, if it is too large for that, the [`bounded`] one.
pub(super) fn assessed(level: &Level, lurd: &str, shorten: Shortener, meter: &mut Meter) -> Result<Assessment, Stop> {
    match rate::exactly(level, meter)? {
        Measured::Exact(assessment) => Ok(assessment),
        Measured::TooLarge | Measured::Unsolvable => bounded(level, lurd, shorten, meter),
    }
}

/// The estimate, the optima that the counted search proves, and else `lurd` made shorter.
fn bounded(level: &Level, lurd: &str, shorten: Shortener, meter: &mut Meter) -> Result<Assessment, Stop> {
    let mut search = |objective| match solve_briefly(level, objective, meter) {
        Outcome::Optimal(lurd) => Ok((level.replay(&lurd).map_or(0, |best| best.cost(objective)), Some(lurd))),
        Outcome::Unknown { stop: Stop::Cancelled, .. } => Err(Stop::Cancelled),
        outcome => Ok((outcome.lower_bound().unwrap_or(0), None)),
    };
    let ((least_moves, by_moves), (least_pushes, by_pushes)) = (search(Objective::Moves)?, search(Objective::Pushes)?);
    let is_push_optimum = by_pushes.is_some();
    let lurd = match by_moves {
        Some(best) => best,
        None => {
            let start = by_pushes.as_deref().filter(|found| found.len() < lurd.len()).unwrap_or(lurd);
            shorten(level, start, meter)?
        }
    };
    let mut assessment = rate::estimated(level, &lurd, meter)?;
    // A solution that meets a lower bound proves it too.
    let bound = |least, is_proved| if is_proved { Bound::Exact(least) } else { Bound::AtLeast(least) };
    let Assessment { solution, facts, .. } = &mut assessment;
    facts.pushes = bound(least_pushes, is_push_optimum || solution.pushes == Some(least_pushes));
    facts.moves = bound(least_moves.max(least_pushes), solution.moves == least_moves);
    Ok(assessment)
}

/// By the solvers' optimiser, which the stored solutions of warehouses therefore depend on.
pub(super) fn by_optimiser(level: &Level, lurd: &str, meter: &mut Meter) -> Result<String, Stop> {
    let states = (lurd.len() as u64).saturating_pow(3) / CUBED_MOVES_PER_STATE;
    let states = states.clamp(*SHORTENING_STATES.start(), *SHORTENING_STATES.end());
    let mut round = |known: &str| {
        let (shorter, allowed) =
            meter.fixed(states, usize::MAX, |meter| solve::shorten(level, Objective::Moves, known, meter));
        allowed.map(|()| shorter)
    };
    let shorter = round(lurd)?;
    // A solution that was a quarter waste is likely to hold more.
    if 4 * shorter.len() < 3 * lurd.len() { round(&shorter) } else { Ok(shorter) }
}

/// By the search that `compact` has for itself.
pub(super) fn by_own_search(level: &Level, lurd: &str, meter: &mut Meter) -> Result<String, Stop> {
    in_large_word!(Frame::of(level).bits(), shortened_in(level, lurd, meter))
}

fn shortened_in<W: Bits>(level: &Level, lurd: &str, meter: &mut Meter) -> Result<String, Stop> {
    let board = Board::<W>::new(level, Frame::of(level));
    let path = board.pushes_of(lurd).into_iter().map(|(push, _)| push).collect();
    Ok(board.spell(&shortened(&board, path, meter)?))
}

/// Why bounds cannot show that a level with so many `boxes` meets the `filters`.
pub(in crate::sokoban::generate) fn unprovable(filters: &Filters, boxes: usize) -> Option<String> {
    if filters.min_box_changes > Some(boxes as u32) {
        return Some(format!("it proves no more box changes than its {boxes} boxes"));
    } else if filters.min_detours.max(filters.min_traps) > Some(0) {
        return Some("its estimate counts no detours and no traps".to_owned());
    }
    let (least, most) = (filters.min_moves.max(filters.min_pushes)?, filters.max_moves?);
    let enough = least.saturating_mul(MOVES_PER_PUSH);
    (most < enough).then(|| format!("it proves a minimum of {least} only by pushes, and those take {enough} moves"))
}

/// The filter stage. A maximum that the solution itself keeps is met, whether or not it is optimal.
pub(super) fn filtered(job: &mut Job, level: Level, mut assessment: Assessment) -> Option<Found<Level>> {
    job.examine(&level, &mut assessment);
    let mut request = job.request.clone();
    request.filters.max_moves.take_if(|most| assessment.solution.moves <= *most);
    request.filters.max_pushes.take_if(|most| assessment.solution.cost(Objective::Pushes) <= *most);
    request.admits(&assessment.facts, job.tally).then(|| Found { family: level.room_id(), level, assessment })
}

#[cfg(test)]
mod tests {
    use super::{assessed, by_own_search};
    use crate::game::{Assessment, Bound, Found, Request, Style};
    use crate::search::{Limits, Meter};
    use crate::sokoban::Level;
    use crate::sokoban::generate::tests::{levels, sized};

    fn assessment(rows: &[&str], lurd: &str) -> Assessment {
        let assessment =
            assessed(&Level::from_rows(rows).unwrap(), lurd, by_own_search, &mut Meter::new(&Limits::work(u64::MAX)))
                .unwrap();
        assert!(assessment.rating.estimated);
        assessment
    }

    #[rustfmt::skip]
    #[test]
    fn a_large_level_with_a_short_solution_gets_its_optima() {
        let rows = ["################",
                    "#--------------#",
                    "#-*-*-*-*-*-*--#",
                    "#--------------#",
                    "#-@$-.--*--*---#",
                    "#--------------#",
                    "#--------------#",
                    "################"];
        let found = assessment(&rows, "udRlrRdu");
        assert_eq!((found.solution.text.as_str(), found.facts.moves), ("RR", Bound::Exact(2)));
        assert_eq!(found.facts.pushes, Bound::Exact(2));
    }

    #[rustfmt::skip]
    #[test]
    fn a_solution_that_cannot_be_proved_optimal_is_still_shortened() {
        let rows = ["################",
                    "#--------------#",
                    "#-............-#",
                    "#--------------#",
                    "#--------------#",
                    "#-$$$$$$$$$$$$-#",
                    "#-@------------#",
                    "#--------------#",
                    "################"];
        // Every box is pushed once on the way right, and twice more on the way back.
        let wasteful = format!("{}U{}", "Udr".repeat(11), ["UU"; 12].join("dddlu"));
        let found = assessment(&rows, &wasteful);
        // One box after the other takes three pushes each, and four steps from each to the next.
        assert!(wasteful.len() > 110 && found.solution.moves <= 12 * 3 + 11 * 4, "{}", found.solution.text);
        assert_eq!((found.facts.pushes, found.facts.moves.exact()), (Bound::Exact(36), None));
    }

    #[test]
    fn compact_takes_as_many_boxes_as_a_board_holds() {
        for (side, boxes) in [(7, 12), (10, 9), (9, 24)] {
            let request = Request { style: Some(Style::Compact), ..sized(side, boxes) };
            for Found { level, assessment, .. } in levels(&request, 1) {
                assert_eq!(crate::sokoban::diagnosis::warnings(&level, Some(&assessment.solution)), [], "\n{level}");
            }
        }
    }
}
