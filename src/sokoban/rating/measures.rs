//! The exact measures of a level.

use super::plausible::PlausiblePushes;
use super::size::most_winnable;
use crate::game::log2;
use crate::search::{Meter, Stop};
use crate::sokoban::Level;
use crate::sokoban::bits::Bits;
use crate::sokoban::board::{Board, Frame, Push};
use crate::sokoban::exact::{Measure, Solver, Trace, move_work};
use crate::sokoban::matching::Matching;
use crate::sokoban::table::{Node, Table};
use crate::sokoban::winnable::Winnable;

/// How far the exact measures got.
pub(in crate::sokoban) enum Measured<T> {
    Exact(T),
    Unsolvable,
    /// The level has more winnable positions than the measures may visit.
    TooLarge,
}

/// Dead ends are counted in whole layers of pushes from the start, until this many positions are
/// seen. People get no further astray than that, and counting them all predicts no better.
const NEARBY_POSITIONS: usize = 500;

pub(super) struct Measures {
    /// Of the move-optimal solutions with the fewest box changes, and then pushes, the first.
    pub solution: String,
    pub moves: u32,
    pub pushes: u32,
    pub box_changes: u32,
    /// The pushes that the boxes would need if they never got in one another's or the player's way.
    pub distance: u32,
    /// The pushes of the solution that increase that distance.
    pub detours: u32,
    /// The pushes on offer along the solution that lose the game without an obvious deadlock.
    pub traps: u32,
    /// The bits of luck that a player needs to miss them all, picking among the pushes at random.
    pub luck: f64,
    /// Of the positions near the start without an obvious deadlock, the share that cannot be won.
    pub dead_ends: f64,
}

pub(super) fn measure_in<W: Bits>(level: &Level, frame: Frame, meter: &mut Meter) -> Result<Measured<Measures>, Stop> {
    let board = Board::<W>::new(level, frame);
    let mut winnable = Winnable::new();
    let most = most_winnable(frame);
    if !winnable.search(&board.floor, board.goals, board.floor.reached_from(board.boxes), most, meter)? {
        return Ok(Measured::TooLarge);
    }
    let Some(way) = winnable.way(board.boxes, board.player) else { return Ok(Measured::Unsolvable) };
    let pushes = PlausiblePushes::new(&board.floor, board.goals);
    let routes = Solver::new(board).routes(Measure::Moves, Trace::All, meter).map_err(|unfinished| unfinished.stop)?;
    let (path, counts) =
        routes.expect("a winnable start has a solution").best(|counts| (counts.box_changes, counts.pushes));
    let (distance, detours) = distance_and_detours(&board, &path, meter)?;
    let (traps, luck) = traps_and_luck(&board, &pushes, &winnable, &path, meter)?;
    Ok(Measured::Exact(Measures {
        solution: board.spell(&path),
        moves: counts.moves,
        pushes: way.pushes,
        box_changes: counts.box_changes,
        distance,
        detours,
        traps,
        luck,
        dead_ends: dead_ends(&board, &pushes, &winnable, meter)?,
    }))
}

fn distance_and_detours<W: Bits>(board: &Board<W>, path: &[Push], meter: &mut Meter) -> Result<(u32, u32), Stop> {
    let matching = Matching::new(&board.floor, board.goals);
    let distance = matching.bound(board.boxes).unwrap_or(0);
    let (mut boxes, mut before, mut detours) = (board.boxes, distance, 0);
    for &push in path {
        meter.work(1 + move_work::<W>())?;
        boxes = board.after(boxes, push);
        let after = matching.bound(boxes).unwrap_or(0);
        detours += u32::from(after > before);
        before = after;
    }
    Ok((distance, detours))
}

fn traps_and_luck<W: Bits>(
    board: &Board<W>,
    pushes: &PlausiblePushes<W>,
    winnable: &Winnable<W>,
    path: &[Push],
    meter: &mut Meter,
) -> Result<(u32, f64), Stop> {
    let (mut boxes, mut player, mut traps, mut luck) = (board.boxes, board.player, 0, 0.0);
    for &push in path {
        meter.work(1 + move_work::<W>())?;
        let (mut offered, mut safe) = (0, 0);
        pushes.each(boxes, board.floor.region(W::one(player), boxes), |Push { from: player, .. }, boxes| {
            offered += 1;
            safe += u32::from(winnable.way(boxes, player).is_some());
        });
        traps += offered - safe;
        luck += log2(f64::from(offered) / f64::from(safe));
        (boxes, player) = (board.after(boxes, push), push.from);
    }
    Ok((traps, luck))
}

fn dead_ends<W: Bits>(
    board: &Board<W>,
    pushes: &PlausiblePushes<W>,
    winnable: &Winnable<W>,
    meter: &mut Meter,
) -> Result<f64, Stop> {
    let mut nearby = Table::<W, W>::new();
    nearby.add(board.boxes, board.floor.region(W::one(board.player), board.boxes));
    let (mut expanded, mut lost) = (0, 0u32);
    while expanded < nearby.nodes.len() && nearby.nodes.len() < NEARBY_POSITIONS {
        for number in std::mem::replace(&mut expanded, nearby.nodes.len())..nearby.nodes.len() {
            meter.work(1 + move_work::<W>())?;
            nearby.reserve(0, 0, meter)?;
            let Node { boxes, known: region } = nearby.nodes[number];
            pushes.each(boxes, region, |Push { from: player, .. }, boxes| {
                let new_region = || {
                    let known = winnable.way(boxes, player).map(|way| way.region);
                    lost += u32::from(known.is_none());
                    known.unwrap_or_else(|| board.floor.region(W::one(player), boxes))
                };
                _ = nearby.find_or_add(boxes, |region| region.has(player), new_region);
            });
        }
    }
    Ok(f64::from(lost) / nearby.nodes.len() as f64)
}
