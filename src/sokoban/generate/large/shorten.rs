//! Shortening a solution by vicinity search: the fewest moves among the positions that differ from
//! one of the solution's in a single box. That reorders hauls, joins them and straightens them.
//!
//! The solutions that `compact` stores at revision 2 are those of this counted search, so it is not the solvers' optimiser.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::game::Direction;
use crate::search::{Meter, Node, Stop, Table};
use crate::sokoban::bitboard::{Bits, Board, Cell, Push};

/// The positions that all the rounds together may expand: a few tenths of a second.
const MOST_EXPANDED: usize = 150_000;

/// A solution that is no longer than `path`.
pub(super) fn shortened<W: Bits>(board: &Board<W>, mut path: Vec<Push>, meter: &mut Meter) -> Result<Vec<Push>, Stop> {
    let mut allowance = MOST_EXPANDED;
    // Keeping each box to its own trail is quick, and finds most of what there is to gain.
    for may_swerve in [false, true] {
        while let Some(shorter) = best_within(board, &vicinity(board, &path, may_swerve), &mut allowance, meter)?
            .filter(|found| board.spell(found).len() < board.spell(&path).len())
        {
            path = shorter;
        }
    }
    Ok(path)
}

/// For each position of `path` without one of its boxes, the cells that this box may be on.
fn vicinity<W: Bits>(board: &Board<W>, path: &[Push], may_swerve: bool) -> FxHashMap<W, W> {
    let mut vicinity = FxHashMap::default();
    for start in board.boxes.cells() {
        let (mut boxes, mut cell) = (board.boxes, start);
        let (mut trail, mut others) = (W::one(cell), vec![boxes ^ W::one(cell)]);
        for &push in path {
            boxes = board.after(boxes, push);
            if push.from == cell {
                cell = board.floor.beside(cell, push.direction);
                trail |= W::one(cell);
            } else {
                others.push(boxes ^ W::one(cell));
            }
        }
        if may_swerve {
            trail |= board.floor.around(trail) & board.floor.leading_to(board.goals);
        }
        others.into_iter().for_each(|others| *vicinity.entry(others).or_insert(W::EMPTY) |= trail);
    }
    vicinity
}

#[derive(Clone, Copy)]
struct Reached {
    player: Cell,
    /// Moves, and then pushes.
    cost: (u32, u32),
    by: Option<(u32, Push)>,
}

/// Dijkstra's search over the positions right after a push. `None` once the `allowance` is spent.
fn best_within<W: Bits>(
    board: &Board<W>,
    vicinity: &FxHashMap<W, W>,
    allowance: &mut usize,
    meter: &mut Meter,
) -> Result<Option<Vec<Push>>, Stop> {
    let floor = &board.floor;
    let may_stray = |boxes: W, cell: Cell| vicinity.get(&(boxes ^ W::one(cell))).is_some_and(|cells| cells.has(cell));
    let mut seen = Table::<W, Reached>::new();
    let start = seen.add(board.boxes, Reached { player: board.player, cost: (0, 0), by: None });
    let mut open = BinaryHeap::from([Reverse(((0, 0), start))]);
    while let Some(Reverse((cost, number))) = open.pop().filter(|_| *allowance > 0) {
        let Node { boxes, known } = seen.nodes[number as usize];
        if boxes == board.goals {
            let trail = std::iter::successors(known.by, |&(parent, _)| seen.nodes[parent as usize].known.by);
            let mut path: Vec<Push> = trail.map(|(_, push)| push).collect();
            path.reverse();
            return Ok(Some(path));
        } else if cost > known.cost {
            continue;
        }
        *allowance -= 1;
        meter.work(1)?;
        let strays =
            boxes.cells().filter(|&cell| may_stray(boxes, cell)).fold(W::EMPTY, |set, cell| set | W::one(cell));
        let (mut wanted, mut stands) = (Vec::new(), W::EMPTY);
        for &direction in Direction::ALL {
            for from in floor.pushable(boxes, floor.cells & !boxes, direction).cells() {
                let push = Push { from, direction };
                let (after, to) = (board.after(boxes, push), floor.beside(from, direction));
                if may_stray(after, to) || strays.cells().any(|cell| cell != from && may_stray(after, cell)) {
                    let stand = floor.beside(from, direction.opposite());
                    stands |= W::one(stand);
                    wanted.push((stand, push));
                }
            }
        }
        let (mut ring, mut unseen, mut cost) = (W::one(known.player), !boxes, (cost.0 + 1, cost.1 + 1));
        while ring.any() && (stands & unseen).any() {
            for &(_, push) in wanted.iter().filter(|(stand, _)| ring.has(*stand)) {
                let reached = Reached { player: push.from, cost, by: Some((number, push)) };
                match seen.find_or_add(board.after(boxes, push), |other| other.player == push.from, || reached) {
                    Ok(old) if seen.nodes[old as usize].known.cost <= cost => {}
                    Ok(next) | Err(next) => {
                        seen.nodes[next as usize].known = reached;
                        open.push(Reverse((cost, next)));
                    }
                }
            }
            unseen &= !ring;
            ring = floor.around(ring) & unseen;
            cost.0 += 1;
        }
    }
    Ok(None)
}
