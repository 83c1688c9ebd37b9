//! The `random` strategy: independent layouts, and no preference among those that pass.

use super::site::{Site, inside, pick_cell, pick_cells};
use super::{Drawn, Job};
use crate::game::{Bound, Facts, Fate, Verdict};
use crate::search::Stop;
use crate::sokoban::Level;
use crate::sokoban::bitboard::{Bits, Board, Pusher, in_room_word};
use crate::sokoban::rate::{self, Measured};
use crate::sokoban::solve::exact::{Measure, Solver, Unfinished};

const LAYOUTS_PER_DRAW: usize = 5_000;
/// The positions that may be expanded for one layout, and for all of a draw.
const STATES_PER_LAYOUT: u64 = 200_000;
const STATES_PER_DRAW: u64 = 1_000_000;
const STATES_PER_TALLY_UNIT: u64 = 1_000;

pub(super) fn draw(job: &mut Job) -> Drawn {
    in_room_word!(inside(job.request.size).area(), draw_in(job))
}

fn draw_in<W: Bits>(job: &mut Job) -> Drawn {
    let site = Site::<W>::new(inside(job.request.size));
    for _ in 0..LAYOUTS_PER_DRAW {
        job.meter.work(1)?;
        if let Some(board) = layout(&site, job)
            && let found @ Some(_) = examine(&site, &board, job)?
        {
            return Ok(found);
        } else if job.meter.effort().expanded > STATES_PER_DRAW {
            break;
        }
    }
    job.tally.charge(job.meter.effort().expanded / STATES_PER_TALLY_UNIT);
    Ok(None)
}

/// Half to three quarters of the board is floor; goals, boxes and the player fall anywhere on it.
fn layout<W: Bits>(site: &Site<W>, job: &mut Job) -> Option<Board<W>> {
    let cells = job.dice.between(site.area() / 2, site.area() * 3 / 4).max(3 * job.boxes + 2);
    let floor = site.dig(cells, job.dice);
    let goals = pick_cells(floor.cells, job.boxes, job.dice)?;
    let boxes = pick_cells(if job.on_goals == 0 { floor.cells & !goals } else { floor.cells }, job.boxes, job.dice)?;
    let player = pick_cell(floor.cells & !boxes, job.dice)?.first();
    ((boxes & goals).count() as usize <= job.on_goals).then_some(Board { floor, goals, boxes, player })
}

/// Prune, solve, rate, filter.
fn examine<W: Bits>(site: &Site<W>, board: &Board<W>, job: &mut Job) -> Drawn {
    let fate = if (board.boxes & !board.floor.leading_to(board.goals)).any() {
        Fate::DeadSquare
    } else if Pusher::new(&board.floor, board.goals).is_frozen(board.boxes) {
        Fate::Frozen
    } else if (board.goals & !board.floor.reached_from(board.boxes)).any() {
        Fate::Unsolvable
    } else {
        let solver = Solver::new(*board);
        match job.meter.stage(100, STATES_PER_LAYOUT, |meter| solver.optimum(Measure::Moves, meter)) {
            Ok(Some(moves)) => return judge(site.level(board, job.request.size), moves, job),
            Ok(None) => Fate::Unsolvable,
            Err(Unfinished { stop: Stop::States, .. }) => Fate::TooLarge,
            Err(Unfinished { stop, .. }) => return Err(stop),
        }
    };
    job.tally.record(fate);
    Ok(None)
}

fn judge(level: Level, moves: u32, job: &mut Job) -> Drawn {
    let facts = Facts { moves: Bound::Exact(moves), ..Facts::default() };
    if job.request.filters.judge(&facts) > Verdict::Undecided {
        job.request.admits(&facts, job.tally);
        return Ok(None);
    } else if !job.is_in_split(&level) {
        return Ok(None);
    }
    let Measured::Exact(assessment) = rate::exactly(&level, &mut job.meter)? else {
        job.tally.record(Fate::TooLarge);
        return Ok(None);
    };
    Ok(job.filter(level, assessment))
}
