//! Any solution, by a search that goes on from whatever looks best.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::layouts::{Layouts, Walks, has, set_words, spell_leg};
use crate::search::{Meter, Stop};
use crate::tiles::{Board, Move, Position};

/// How many changes one push of distance weighs. More finds solutions sooner, and longer ones.
const DISTANCE_WEIGHT: u32 = 8;

/// A position right after a change.
#[derive(Clone, Copy)]
struct Visit {
    layout: u32,
    player: u32,
    depth: u32,
    came_by: Option<(u32, Move)>,
}

/// Two queues take turns. One holds the positions by how near a win they look. That alone is blind
/// where there are no goals, and stubborn where a box must first go back; so the other prefers what
/// follows a position of a rare kind, by its distance and the player's freedom. Both hold every
/// position, so `None` is a proof.
pub(in crate::tiles) fn any(board: &dyn Board, start: Position, meter: &mut Meter) -> Result<Option<Vec<Move>>, Stop> {
    // A layout's notes are the cells that the player has had in it.
    let (mut layouts, mut walks) = (Layouts::new(start.layout.len(), set_words(board)), Walks::default());
    let first = Visit { layout: layouts.add(start.layout), player: start.player as u32, depth: 0, came_by: None };
    let (mut visits, mut kinds) = (vec![first], FxHashMap::<_, u32>::default());
    let mut queues = [(); 2].map(|()| BinaryHeap::from([Reverse((0, 0_u32))]));
    let mut turn = 0;
    while let Some(Reverse((_, number))) = queues[turn].pop() {
        let Visit { layout, player, depth, .. } = visits[number as usize];
        meter.work(1)?;
        if has(layouts.notes(layout), player as usize) {
            continue;
        }
        turn = 1 - turn;
        let at = Position { layout: layouts.layout(layout), player: player as usize };
        meter.expand_many(walks.explore(board, at, u32::MAX))?;
        if walks.win.is_some() {
            return Ok(Some(spell(board, &layouts, &visits, number)));
        }
        let freedom: u32 = walks.region.iter().map(|cells| cells.count_ones()).sum();
        let of_its_kind = kinds.entry((board.distance(at.layout), freedom)).or_default();
        *of_its_kind += 1;
        layouts.row(layout).1.iter_mut().zip(&walks.region).for_each(|(seen, cells)| *seen |= cells);
        let lists = size_of_val(&visits[..]) + (queues[0].len() + queues[1].len()) * size_of::<(u32, u32)>();
        meter.hold(layouts.bytes(walks.changes().count()).saturating_add(lists), layouts.len())?;
        for (step, after, _) in walks.changes() {
            let layout = layouts.find_or_add(after.layout);
            if !has(layouts.notes(layout), after.player) {
                let looks = DISTANCE_WEIGHT * board.distance(after.layout) + depth;
                queues[0].push(Reverse((looks, visits.len() as u32)));
                queues[1].push(Reverse((*of_its_kind, visits.len() as u32)));
                visits.push(Visit {
                    layout,
                    player: after.player as u32,
                    depth: depth + 1,
                    came_by: Some((number, step)),
                });
            }
        }
    }
    Ok(None)
}

/// The moves to the visit `last`, and on to the win.
fn spell(board: &dyn Board, layouts: &Layouts, visits: &[Visit], last: u32) -> Vec<Move> {
    let position = |visit: &Visit| Position { layout: layouts.layout(visit.layout), player: visit.player as usize };
    let back = std::iter::successors(visits.get(last as usize), |visit| visits.get(visit.came_by?.0 as usize));
    let (mut way, mut moves) = (Vec::from_iter(back), Vec::new());
    while let Some(from) = way.pop() {
        let to = way.last().and_then(|to| Some((to.came_by?.1, position(to))));
        spell_leg(board, position(from), to, &mut moves);
    }
    moves
}
