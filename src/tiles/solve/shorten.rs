//! A shorter solution near a known one: the exact search, confined to the layouts around it.

use super::layouts::{Layouts, Walks, has, set_words};
use super::{Counts, Measure, Sweep, key_of};
use crate::search::{Meter, Objective, Stop};
use crate::tiles::{Board, Move, Position, Snapshot};

/// The layouts of the first vicinity. It grows fourfold whenever it holds nothing better,
const FIRST_VICINITY: usize = 1 << 10;
/// up to this size, which takes seconds.
const LAST_VICINITY: usize = 1 << 20;

/// The best that can be made of `known`, and the limit, if any, that ended the work.
pub(in crate::tiles) fn shorten(
    board: &dyn Board,
    start: Position,
    objective: Objective,
    mut known: Vec<Move>,
    meter: &mut Meter,
) -> (Vec<Move>, Result<(), Stop>) {
    let (mut sweep, mut size, key) = (Sweep::default(), FIRST_VICINITY, key_of(objective));
    let mut improve = || {
        while size <= LAST_VICINITY {
            let near = vicinity(board, start, &known, size, meter)?;
            let layouts = (0..near.len() as u32).map(|number| near.layout(number));
            sweep.search_among(board, (start, layouts), Measure::of(objective), meter)?;
            let found = sweep.best(board, objective, meter)?;
            if key(Counts::of(&found)) < key(Counts::of(&known)) {
                known = found;
            } else if near.len() < size {
                break;
            } else {
                size *= 4;
            }
        }
        Ok(())
    };
    let ended = improve();
    (known, ended)
}

/// The layouts of `moves`, and those the fewest changes away from them, until there are `size`.
fn vicinity(
    board: &dyn Board,
    start: Position,
    moves: &[Move],
    size: usize,
    meter: &mut Meter,
) -> Result<Layouts, Stop> {
    // A layout's notes are the cells that the player has had in it.
    let (mut layouts, mut walks) = (Layouts::new(start.layout.len(), set_words(board)), Walks::default());
    let (mut queue, mut position) = (vec![(layouts.add(start.layout), start.player)], Snapshot::from(start));
    for step in moves {
        position.follow(board, *step);
        queue.push((layouts.find_or_add(&position.layout), position.player));
    }
    let mut next = 0;
    while let Some(&(number, player)) = queue.get(next).filter(|_| layouts.len() < size) {
        next += 1;
        let (layout, seen) = layouts.row(number);
        if !has(seen, player) {
            meter.expand_many(walks.explore(board, Position { layout, player }, u32::MAX))?;
            seen.iter_mut().zip(&walks.region).for_each(|(seen, cells)| *seen |= cells);
            queue.extend(walks.changes().map(|(_, after, _)| (layouts.find_or_add(after.layout), after.player)));
            // The search in it will take four times as much.
            meter.hold(layouts.bytes(0).saturating_mul(5).saturating_add(size_of_val(&queue[..])), layouts.len())?;
        }
    }
    Ok(layouts)
}
