//! All that a short counted effort can say about a generated level.

use super::in_large_word;
use super::shorten::shortened;
use crate::game::{Assessment, Bound, Filters, Found};
use crate::search::{Meter, Objective, Outcome, Stop};
use crate::sokoban::Level;
use crate::sokoban::bitboard::{Bits, Board, Frame, Push};
use crate::sokoban::generate::job::Job;
use crate::sokoban::notation::direction_of;
use crate::sokoban::rate::estimate::optima;
use crate::sokoban::rate::{self, Measured};

/// About the fewest moves that a large level takes for each push.
const MOVES_PER_PUSH: u32 = 3;

/// The exact assessment of a level that `lurd` solves or, if it is too large for that, the [`bounded`] one.
pub(super) fn assessed(level: &Level, lurd: &str, meter: &mut Meter) -> Result<Assessment, Stop> {
    match rate::exactly(level, meter)? {
        Measured::Exact(assessment) => Ok(assessment),
        Measured::TooLarge | Measured::Unsolvable => bounded(level, lurd, meter),
    }
}

/// The estimate, the optima that the counted search proves, and else `lurd` made shorter.
fn bounded(level: &Level, lurd: &str, meter: &mut Meter) -> Result<Assessment, Stop> {
    let mut search = |objective| match optima::search(level, objective, meter) {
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
            in_large_word!(Frame::of(level).bits(), shortened_in(level, start, meter))?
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

fn shortened_in<W: Bits>(level: &Level, lurd: &str, meter: &mut Meter) -> Result<String, Stop> {
    let board = Board::<W>::new(level, Frame::of(level));
    let (mut boxes, mut player, mut path) = (board.boxes, board.player, Vec::new());
    for direction in lurd.chars().filter_map(direction_of) {
        player = board.floor.beside(player, direction);
        if boxes.has(player) {
            let push = Push { from: player, direction };
            boxes = board.after(boxes, push);
            path.push(push);
        }
    }
    Ok(board.spell(&shortened(&board, path, meter)?))
}

/// Why bounds cannot show that a level with so many `boxes` meets the `filters`.
pub(in crate::sokoban::generate) fn unprovable(filters: &Filters, boxes: usize) -> Option<String> {
    if filters.min_box_changes > Some(boxes as u32) {
        return Some(format!("it proves no more box changes than its {boxes} boxes"));
    }
    let (least, most) = (filters.min_moves.max(filters.min_pushes)?, filters.max_moves?);
    let enough = least.saturating_mul(MOVES_PER_PUSH);
    (most < enough).then(|| format!("it proves a minimum of {least} only by pushes, and those take {enough} moves"))
}

/// The filter stage. A maximum that the solution itself keeps is met, whether or not it is optimal.
pub(super) fn filtered(job: &mut Job, level: Level, assessment: Assessment) -> Option<Found<Level>> {
    let mut request = job.request.clone();
    request.filters.max_moves.take_if(|most| assessment.solution.moves <= *most);
    request.filters.max_pushes.take_if(|most| assessment.solution.cost(Objective::Pushes) <= *most);
    request.admits(&assessment.facts, job.tally).then(|| Found { family: level.room_id(), level, assessment })
}
