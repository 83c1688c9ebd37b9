//! How hard a level is: the measures of the classic model, taken from the graph of positions.

use super::level::spell;
use super::solve::{self, Counts, Fate, Fates, Measure, Sweep};
use super::{Board, Move, Position, Snapshot};
use crate::game::{Assessment, Bound, Facts, Solution, log2};
use crate::search::{Limits, Meter, Objective, Outcome, Stop};
use crate::sokoban::{Measures, rate};

/// What each search of a rating may take before the rating becomes an estimate: about a second.
const MOST_POSITIONS: u64 = 40_000_000;
const MOST_BYTES: usize = 200 << 20;
/// The positions for shortening the solution of a level that is too large for that.
const SHORTENING_POSITIONS: u64 = 15_000_000;
/// The regions in which to tell the lost positions from the others, on a board of up to 128 cells,
const MOST_REGIONS: usize = 200_000;
/// and those for each position that is still open then.
const GLANCE_REGIONS: usize = 40;
/// As in the classic measures: whole layers of changes from the start, until this many regions are seen.
const NEARBY_POSITIONS: usize = 500;

/// The solution has only its text. `Optimal` if all is exact.
pub(super) fn assess(board: &dyn Board, start: Position, meter: &mut Meter) -> Outcome<Assessment> {
    assess_or_stop(board, start, meter).unwrap_or_else(|stop| Outcome::Unknown { stop, lower_bound: 0 })
}

fn assess_or_stop(board: &dyn Board, start: Position, meter: &mut Meter) -> Result<Outcome<Assessment>, Stop> {
    let mut sweep = Sweep::default();
    let least_pushes = board.least_pushes(start.layout);
    let shortest = within(MOST_POSITIONS, meter, |meter| {
        let Some(_) = sweep.search(board, start, Measure::Moves, meter)? else { return Ok(None) };
        Ok(Some(sweep.routes(board, meter)?.best(|counts| [counts.moves, counts.box_changes, counts.pushes])))
    })?;
    let mut facts = Facts {
        moves: Bound::AtLeast(sweep.lower_bound().max(least_pushes)),
        pushes: Bound::AtLeast(least_pushes),
        ..Facts::default()
    };
    let solution = match shortest {
        Some(None) => return Ok(Outcome::Unsolvable),
        Some(Some(solution)) => {
            let Counts { moves, pushes, box_changes } = Counts::of(&solution);
            (facts.moves, facts.box_changes) = (Bound::Exact(moves), Bound::Exact(box_changes));
            // Only a solution with fewer pushes is still to be looked for.
            let fewer = within(MOST_POSITIONS, meter, |meter| match pushes > least_pushes {
                true => sweep.search_within(board, start, Measure::Pushes, pushes - 1, meter),
                false => Ok(None),
            })?;
            facts.pushes = fewer.map_or(facts.pushes, |fewer| Bound::Exact(fewer.unwrap_or(pushes)));
            solution
        }
        None => {
            drop(sweep);
            let Some(mut found) = solve::any(board, start, meter)? else { return Ok(Outcome::Unsolvable) };
            within(SHORTENING_POSITIONS, meter, |meter| {
                let ended;
                (found, ended) = solve::shorten(board, start, Objective::Moves, std::mem::take(&mut found), meter);
                ended
            })?;
            found
        }
    };
    let (measures, are_exact) = measure(board, start, &solution, meter)?;
    let (mut rating, mut reasons) = rate(&measures);
    rating.estimated = !are_exact || facts.moves.exact().is_none();
    if facts.moves.exact().is_none() {
        reasons.push("the solution may not be the shortest".to_owned());
    }
    if !are_exact {
        reasons.push("some dead ends may be unseen".to_owned());
    }
    facts.score = Some(rating.score);
    let is_exact = !rating.estimated && facts.pushes.exact().is_some();
    let solution = Solution { text: measures.solution, ..Solution::default() };
    let (lower_bound, assessment) = (facts.moves.least(), Assessment { solution, facts, rating, reasons });
    Ok(if is_exact { Outcome::Optimal(assessment) } else { Outcome::Solved { solution: assessment, lower_bound } })
}

/// Runs `search` on a rating's own budget, and gives `None` if that is too small. If the meter's
/// limits end it first, that is an error, so they can never change a score.
pub(super) fn within<T>(
    positions: u64,
    meter: &mut Meter,
    search: impl FnOnce(&mut Meter) -> Result<T, Stop>,
) -> Result<Option<T>, Stop> {
    let left = meter.remaining();
    let (states, memory) = (left.states.unwrap_or(u64::MAX).min(positions), left.memory.min(MOST_BYTES));
    let mut own = Meter::new(&Limits { states: Some(states), memory, ..left });
    let result = search(&mut own);
    meter.absorb(own.effort());
    match result {
        Err(Stop::States) if states == positions => Ok(None),
        Err(Stop::Memory) if memory == MOST_BYTES => Ok(None),
        result => result.map(Some),
    }
}

/// The measures of the level with this `solution`, and whether every position in them was decided.
fn measure(board: &dyn Board, start: Position, solution: &[Move], meter: &mut Meter) -> Result<(Measures, bool), Stop> {
    let (mut fates, mut position) = (Fates::new(board), Snapshot::from(start));
    // The regions before each change, and the last.
    let mut course = vec![fates.region(position.at(), meter)?];
    // The nearby regions are numbered first, so that they are all below some number.
    let mut expanded = 0;
    while expanded < fates.len() && fates.len() < NEARBY_POSITIONS {
        for region in std::mem::replace(&mut expanded, fates.len())..fates.len() {
            fates.successors(region as u32, meter)?;
        }
    }
    let (nearby, first_distance) = (fates.len(), board.distance(&position.layout));
    let (mut distance, mut detours) = (first_distance, 0);
    for step in solution {
        let before = position.layout.clone();
        position.follow(board, *step);
        if position.layout != before {
            course.push(fates.region(position.at(), meter)?);
            let earlier = std::mem::replace(&mut distance, board.distance(&position.layout));
            detours += u32::from(distance > earlier);
        }
    }
    course.iter().for_each(|&region| fates.declare_won(region));
    course.pop();
    let choices: Vec<_> = course.iter().map(|&region| fates.successors(region, meter)).collect::<Result<_, _>>()?;

    let (mut patience, mut are_exact) = (MOST_REGIONS / board.cells().div_ceil(128).max(1), true);
    let mut count_lost = |regions: &mut dyn Iterator<Item = u32>| {
        let mut lost = 0;
        for region in regions {
            patience = patience.max(GLANCE_REGIONS);
            let fate = fates.fate(region, &mut patience, meter)?;
            are_exact &= fate != Fate::Unknown;
            lost += u32::from(fate == Fate::Lost);
        }
        Ok(lost)
    };
    let (mut traps, mut luck) = (0, 0.0);
    for offered in choices.iter().rev() {
        let lost = count_lost(&mut offered.iter().copied())?;
        traps += lost;
        luck += log2(offered.len() as f64 / (offered.len() as f64 - f64::from(lost)));
    }
    let dead_ends = f64::from(count_lost(&mut (0..nearby as u32))?) / nearby as f64;
    let Counts { moves, pushes, box_changes } = Counts::of(solution);
    // Without goals to measure it by, the distance is what is usual for so many pushes in classic levels.
    let distance = if first_distance == 0 { pushes * 2 / 3 } else { first_distance };
    let solution = spell(solution);
    Ok((Measures { solution, moves, pushes, box_changes, distance, detours, traps, luck, dead_ends }, are_exact))
}
