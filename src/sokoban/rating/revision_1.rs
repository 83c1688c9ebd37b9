//! Revision 1's estimate for a level that is too large for exact measures: a greedy player's try at it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::model::{of_solution, score};
use super::plausible::PlausiblePushes;
use super::size::size_class;
use crate::game::{Rating, counted, log2};
use crate::search::{Meter, Node, Stop, Table};
use crate::sokoban::Level;
use crate::sokoban::bits::{Bits, in_smallest_word};
use crate::sokoban::board::{Board, Frame, Push};
use crate::sokoban::exact::move_work;
use crate::sokoban::matching::Matching;

/// The pushes that the greedy player weighs before giving up, for each push of the distance.
const PATIENCE_PER_PUSH: usize = 60;
/// And in all, on a board of 64 cells; larger boards get fewer in proportion.
const MOST_PATIENCE: usize = 100_000;

struct Estimate {
    boxes: u32,
    /// The share of the live cells that hold a box.
    crowding: f64,
    /// As in the exact measures.
    distance: u32,
    /// The moves and box changes of the greedy player's solution, if there is one.
    greedy: Option<(u32, u32)>,
}

/// The rating of a `canonical` level, and the reasons for it.
pub(super) fn estimate(canonical: &Level, meter: &mut Meter) -> Result<(Rating, Vec<String>), Stop> {
    let frame = Frame::of(canonical);
    Ok(rate_estimate(&in_smallest_word!(frame.bits(), estimate_in(canonical, frame, meter))?))
}

/// A level that the greedy player solves is rated by that solution, as one without traps. Any other
/// is rated by its boxes and their crowding, with weights set by judgement: no data covers it.
fn rate_estimate(&Estimate { boxes, crowding, distance, greedy }: &Estimate) -> (Rating, Vec<String>) {
    let (log_odds, verdict) = match greedy {
        Some((moves, box_changes)) => {
            (of_solution(moves, distance, box_changes), format!("a greedy player needs {moves} moves"))
        }
        None => {
            let by_size = -0.1 + 0.3 * log2(f64::from(boxes) / 6.0) + 0.25 * log2(8.0 * crowding);
            (by_size, "a greedy player gets lost".to_owned())
        }
    };
    let rating =
        Rating::new(score(log_odds), true).with_count("distance", distance).with_fraction("crowding", crowding);
    let crowded =
        format!("{} on {}% of the usable floor", counted(boxes as usize, "box", "boxes"), (crowding * 100.0) as u32);
    (rating, vec![crowded, verdict])
}

fn estimate_in<W: Bits>(level: &Level, frame: Frame, meter: &mut Meter) -> Result<Estimate, Stop> {
    let board = Board::<W>::new(level, frame);
    let matching = Matching::new(&board.floor, board.goals);
    let distance = matching.bound(board.boxes).unwrap_or(0);
    let patience = (PATIENCE_PER_PUSH * (1 + distance as usize)).min(MOST_PATIENCE / size_class(frame));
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
    let pusher = PlausiblePushes::new(&board.floor, board.goals);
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
        pusher.each(boxes, region, |push, _| pushes.push(push));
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
