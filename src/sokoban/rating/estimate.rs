//! What stands in for the exact measures on a large level: a greedy player's try at it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::search::{Meter, Stop};
use crate::sokoban::Level;
use crate::sokoban::bits::Bits;
use crate::sokoban::board::{Board, Frame, Push};
use crate::sokoban::exact::move_work;
use crate::sokoban::matching::Matching;
use crate::sokoban::moves::Pusher;
use crate::sokoban::table::{Node, Table};

/// The pushes that the greedy player weighs before giving up, for each push of the distance.
const PATIENCE_PER_PUSH: usize = 60;
/// And in all, on a board of 64 cells; wider words get fewer in proportion.
const MOST_PATIENCE: usize = 100_000;

pub(super) struct Estimate {
    pub boxes: u32,
    /// The share of the live cells that hold a box.
    pub crowding: f64,
    /// As in the exact measures.
    pub distance: u32,
    /// The moves and box changes of the greedy player's solution, if there is one.
    pub greedy: Option<(u32, u32)>,
}

pub(super) fn estimate_in<W: Bits>(level: &Level, frame: Frame, meter: &mut Meter) -> Result<Estimate, Stop> {
    let board = Board::<W>::new(level, frame);
    let matching = Matching::new(&board.floor, board.goals);
    let distance = matching.bound(board.boxes).unwrap_or(0);
    let patience = (PATIENCE_PER_PUSH * (1 + distance as usize)).min(MOST_PATIENCE / W::WORDS);
    let greedy = play_greedily(&board, &matching, patience, meter)?.map(|path| {
        let same_box = |pair: &&[Push]| board.floor.beside(pair[0].from, pair[0].direction) == pair[1].from;
        (board.spell(&path).len() as u32, (path.len() - path.windows(2).filter(same_box).count()) as u32)
    });
    let boxes = board.boxes.count();
    let crowding = f64::from(boxes) / f64::from(board.floor.leading_to(board.goals).count());
    Ok(Estimate { boxes, crowding, distance, greedy })
}

/// Always goes on from the position that looks closest to the goals, and of those the latest.
fn play_greedily<W: Bits>(
    board: &Board<W>,
    matching: &Matching,
    patience: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<Push>>, Stop> {
    let pusher = Pusher::new(&board.floor, board.goals);
    let mut seen = Table::<W, (W, Option<(u32, Push)>)>::new();
    let start = seen.add(board.boxes, (board.floor.region(W::one(board.player), board.boxes), None));
    let mut open = BinaryHeap::from([(Reverse(0), start)]);
    while let Some((_, number)) = open.pop() {
        let Node { boxes, known: (region, last) } = seen.nodes[number as usize];
        if boxes == board.goals {
            let trail = std::iter::successors(last, |&(parent, _)| seen.nodes[parent as usize].known.1);
            let mut path: Vec<Push> = trail.map(|(_, push)| push).collect();
            path.reverse();
            return Ok(Some(path));
        }
        let mut pushes = Vec::new();
        pusher.each_push(boxes, region, |push, _| pushes.push(push));
        for push in pushes {
            meter.work(1 + move_work::<W>())?;
            let boxes = board.after(boxes, push);
            if seen.nodes.len() >= patience {
                return Ok(None);
            } else if seen.find(boxes, |(region, _)| region.has(push.from)).is_none() {
                let added = seen.add(boxes, (board.floor.region(W::one(push.from), boxes), Some((number, push))));
                open.extend(matching.bound(boxes).map(|distance| (Reverse(distance), added)));
            }
        }
    }
    Ok(None)
}
