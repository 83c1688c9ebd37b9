//! The counts of work by which the `random` strategy gives up a layout or a draw.
//!
//! They decide which levels come out, so they are the counts of these plain searches, in this
//! order of visits, and not those of whichever solver does the real work.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::Direction;
use crate::search::{Meter, Stop};
use crate::sokoban::Level;
use crate::sokoban::bits::{Bits, Cell, in_smallest_word};
use crate::sokoban::board::{Board, Frame};
use crate::sokoban::moves::{Mover, Puller};
use crate::sokoban::rating::{self, PlausiblePushes};

/// What Dijkstra's algorithm found out about the fewest moves.
pub(super) enum Shortest {
    Moves(u32),
    Unsolvable,
    TooLarge,
}

/// Searches over walks that end in a push, and returns the positions expanded too, at `most` so many.
pub(super) fn dijkstra<W: Bits>(board: &Board<W>, most: u64, meter: &mut Meter) -> Result<(Shortest, u64), Stop> {
    let pushes = PlausiblePushes::new(&board.floor, board.goals);
    let mut costs = FxHashMap::from_iter([((board.boxes, board.player), 0)]);
    // Among equals the newest leaves first.
    let mut open = BinaryHeap::from([(Reverse(0), 0, board.boxes, board.player)]);
    let (mut best, mut expanded, mut queued) = (u32::MAX, 0, 0_u64);
    while let Some((Reverse(cost), _, boxes, player)) = open.pop().filter(|&(Reverse(cost), ..)| cost < best) {
        if costs[&(boxes, player)] < cost {
            continue;
        } else if expanded == most {
            return Ok((Shortest::TooLarge, expanded));
        }
        expanded += 1;
        meter.work(1)?;
        let (mut ring, mut unseen, mut cost) = (W::one(player), !boxes, cost + 1);
        while ring.any() {
            pushes.each(boxes, ring, |push, after| {
                if after == board.goals {
                    best = best.min(cost);
                } else if cost < best {
                    let known = costs.entry((after, push.from)).or_insert(u32::MAX);
                    if cost < *known {
                        (*known, queued) = (cost, queued + 1);
                        open.push((Reverse(cost), queued, after, push.from));
                    }
                }
            });
            unseen &= !ring;
            (ring, cost) = (board.floor.around(ring) & unseen, cost + 1);
        }
    }
    Ok((if best == u32::MAX { Shortest::Unsolvable } else { Shortest::Moves(best) }, expanded))
}

/// What rating a solvable `level` counts for: its winnable positions, and its layers of moves.
pub(super) fn of_rating(level: &Level, meter: &mut Meter) -> Result<u64, Stop> {
    fn count_in<W: Bits>(level: &Level, frame: Frame, meter: &mut Meter) -> Result<u64, Stop> {
        let board = Board::<W>::new(level, frame);
        let puller = Puller::new(&board.floor, board.floor.reached_from(board.boxes));
        Ok(match winnable(&board, &puller, frame, meter)? {
            (expanded, true) => expanded + layers_of_moves(&board, &puller, meter)?,
            (expanded, false) => expanded,
        })
    }
    let canonical = level.canonical().0;
    let frame = Frame::of(&canonical);
    in_smallest_word!(frame.bits(), count_in(&canonical, frame, meter))
}

/// The positions expanded back from the goals, a batch at a time, and whether that was all of them.
fn winnable<W: Bits>(
    board: &Board<W>,
    puller: &Puller<W>,
    frame: Frame,
    meter: &mut Meter,
) -> Result<(u64, bool), Stop> {
    let (most, batch) = (rating::most_winnable(frame), 64_usize.div_ceil(rating::size_class(frame)));
    let mut layer: Vec<_> = board.floor.regions(board.goals).map(|region| (board.goals, region)).collect();
    let mut seen: FxHashSet<(W, W)> = layer.iter().copied().collect();
    let mut expanded = 0;
    while !layer.is_empty() {
        for positions in std::mem::take(&mut layer).chunks(batch) {
            meter.poll()?;
            expanded += positions.len() as u64;
            let mut pulls: Vec<(usize, W, Cell, Direction)> = Vec::new();
            for &(boxes, region) in positions {
                for (set, &direction) in puller.sets(boxes, region).into_iter().zip(Direction::ALL) {
                    pulls.extend(set.cells().enumerate().map(|(round, onto)| (round, boxes, onto, direction)));
                }
            }
            pulls.sort_by_key(|&(round, ..)| round);
            for (_, boxes, onto, direction) in pulls {
                let (before, player) = puller.pull(boxes, onto, direction);
                let position = (before, board.floor.region(W::one(player), before));
                layer.extend(seen.insert(position).then_some(position));
            }
            if seen.len() > most {
                return Ok((expanded, false));
            }
        }
    }
    Ok((expanded, true))
}

/// The sets of boxes in each layer of a search by single steps from both ends, which grows the
/// smaller frontier until the two meet.
fn layers_of_moves<W: Bits>(board: &Board<W>, puller: &Puller<W>, meter: &mut Meter) -> Result<u64, Stop> {
    let pushes = PlausiblePushes::new(&board.floor, board.goals);
    let roots = [(board.boxes, W::one(board.player)), (board.goals, board.floor.cells & !board.goals)];
    let mut frontiers = roots.map(|root| BTreeMap::from([root]));
    let mut seen = roots.map(|root| FxHashMap::from_iter([root]));
    let (mut expanded, mut met) = (0, false);
    while !met {
        let side = usize::from(frontiers[1].len() < frontiers[0].len());
        for (boxes, players) in std::mem::take(&mut frontiers[side]) {
            expanded += 1;
            meter.work(1)?;
            let mut reach = |boxes: W, players: W| {
                let known = seen[side].entry(boxes).or_insert(W::EMPTY);
                let new = players & !*known;
                if new.any() {
                    *known |= new;
                    *frontiers[side].entry(boxes).or_insert(W::EMPTY) |= new;
                    met |= seen[1 - side].get(&boxes).is_some_and(|&other| (other & new).any());
                }
            };
            reach(boxes, board.floor.around(players) & !boxes);
            match side {
                0 => pushes.each(boxes, players, |push, after| reach(after, W::one(push.from))),
                _ => puller.each(boxes, players, |before, player| reach(before, W::one(player))),
            }
        }
    }
    Ok(expanded)
}
