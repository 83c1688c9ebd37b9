//! The exact measures of a level.

use super::nearby::Nearby;
use crate::game::log2;
use crate::search::{Meter, Stop};
use crate::sokoban::Level;
use crate::sokoban::bitboard::{Bits, Board, Cell, Frame, Matching, Push, Pusher, move_work};
use crate::sokoban::solve::exact::{Measure, Solver, Trace};
use crate::sokoban::solve::winnable::{PushLayers, Winnable};

/// The most winnable positions for exact measures, on boards of up to 128 cells.
const MOST_WINNABLE: usize = 400_000;

/// How far the exact measures got.
pub(in crate::sokoban) enum Measured<T> {
    Exact(T),
    Unsolvable,
    /// The level has more winnable positions than the measures may visit.
    TooLarge,
}

/// Whether a position, by its boxes and its player, can be won.
type IsWinnable<'a, W> = &'a dyn Fn(W, Cell) -> bool;

pub(crate) struct Measures {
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

/// The measures, and the number of move-optimal solutions.
pub(super) fn measure_in<W: Bits>(
    level: &Level,
    frame: Frame,
    meter: &mut Meter,
) -> Result<Measured<(Measures, u64)>, Stop> {
    let board = Board::<W>::new(level, frame);
    let (most, allowed) = (MOST_WINNABLE / frame.size_class().div_ceil(2), board.floor.reached_from(board.boxes));
    if W::WORDS == 1 {
        let (narrow @ Board { floor, goals, boxes: start, player }, mut by_pushes) =
            (board.narrowed(), PushLayers::default());
        // A box adds at most three regions, so that many sets cannot stand for too many positions.
        let most = most / (3 * start.count() as usize + 1);
        if let Some(size) = by_pushes.search(&floor, goals, allowed.word(0), most).filter(|&size| size <= most) {
            meter.hold(by_pushes.bytes(), size)?;
            meter.expand_many(size as u64)?;
            let is_start = |&(_, boxes, players): &(u32, u64, u64)| boxes == start && players.has(player);
            let Some((pushes, ..)) = by_pushes.sets().find(is_start) else { return Ok(Measured::Unsolvable) };
            let is_winnable = |boxes: W, player| by_pushes.is_winnable(boxes.word(0), player);
            return measure(board, pushes, &is_winnable, Nearby::in_registers(&narrow, &by_pushes), meter);
        }
    }
    let mut winnable = Winnable::new();
    if !winnable.search(&board.floor, board.goals, allowed, most, meter)? {
        return Ok(Measured::TooLarge);
    }
    let Some(way) = winnable.way(board.boxes, board.player) else { return Ok(Measured::Unsolvable) };
    let is_winnable = |boxes, player| winnable.way(boxes, player).is_some();
    measure(board, way.pushes, &is_winnable, Nearby::of(&board, &is_winnable, meter)?, meter)
}

fn measure<W: Bits>(
    board: Board<W>,
    fewest_pushes: u32,
    is_winnable: IsWinnable<W>,
    nearby: Nearby,
    meter: &mut Meter,
) -> Result<Measured<(Measures, u64)>, Stop> {
    let pushes = Pusher::new(&board.floor, board.goals);
    let routes = Solver::new(board).routes(Measure::Moves, Trace::All, meter).map_err(|unfinished| unfinished.stop)?;
    let routes = routes.expect("a winnable start has a solution");
    let (path, counts) = routes.best(|counts| (counts.box_changes, counts.pushes));
    let (distance, detours) = distance_and_detours(&board, &path, meter)?;
    let (traps, luck) = traps_and_luck(&board, &pushes, is_winnable, &path, meter)?;
    let measures = Measures {
        solution: board.spell(&path),
        moves: counts.moves,
        pushes: fewest_pushes,
        box_changes: counts.box_changes,
        distance,
        detours,
        traps,
        luck,
        dead_ends: nearby.lost as f64 / nearby.positions as f64,
    };
    Ok(Measured::Exact((measures, routes.count())))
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
    pushes: &Pusher<W>,
    is_winnable: IsWinnable<W>,
    path: &[Push],
    meter: &mut Meter,
) -> Result<(u32, f64), Stop> {
    let (mut boxes, mut player, mut traps, mut luck) = (board.boxes, board.player, 0, 0.0);
    for &push in path {
        meter.work(1 + move_work::<W>())?;
        let (mut offered, mut safe) = (0, 0);
        pushes.each_push(boxes, board.floor.region(W::one(player), boxes), |Push { from: player, .. }, boxes| {
            offered += 1;
            safe += u32::from(is_winnable(boxes, player));
        });
        traps += offered - safe;
        luck += log2(f64::from(offered) / f64::from(safe));
        (boxes, player) = (board.after(boxes, push), push.from);
    }
    Ok((traps, luck))
}
