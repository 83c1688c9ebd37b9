//! What a check can say beyond its verdict.

use super::improve::{Brief, improve};
use crate::game::{Edit, Finding, counted};
use crate::pack::{Puzzle, Record};
use crate::search::{Limits, Meter};

/// A level is small if it has no more edits to try: a 12x12 room with eight boxes.
const SMALL_EDIT_COUNT: usize = 2_600;
/// The states for trying them, which take a small part of a second.
const REPAIR_STATES: u64 = 3_000_000;
const MOST_REPAIRS: usize = 3;

/// The best single edits that make a small unsolvable level solvable, each of another thing.
pub(crate) fn repairs(puzzle: &Puzzle, limits: &Limits) -> Vec<Edit> {
    if puzzle.game().edit_count() > SMALL_EDIT_COUNT {
        return Vec::new();
    }
    let limits = Limits { states: Some(limits.states.unwrap_or(u64::MAX).min(REPAIR_STATES)), ..limits.clone() };
    let (_, search) = improve(puzzle, &Brief::new(1, SMALL_EDIT_COUNT), &mut Meter::new(&limits));
    let variants = search.map(|(_, findings)| findings.variants).unwrap_or_default();
    let (fewest_resorts, mut repairs) = (variants.first().map(|best| best.last_resorts), Vec::<Edit>::new());
    for edit in
        variants.into_iter().filter(|variant| Some(variant.last_resorts) == fewest_resorts).flat_map(|v| v.edits)
    {
        if repairs.len() < MOST_REPAIRS
            && repairs.iter().all(|other| (other.kind, &other.from) != (edit.kind, &edit.from))
        {
            repairs.push(edit);
        }
    }
    repairs
}

/// The floor that can be walled up at no cost in moves, if the `checked` record has a shortest solution.
pub(crate) fn spare_floor(puzzle: &Puzzle, checked: &Record) -> Option<Finding> {
    let moves = checked.min_moves.filter(|&moves| moves > 0)?;
    let spare = Some(puzzle.game().spare_floor(checked.solution.as_ref()?, moves)).filter(|spare| !spare.is_empty())?;
    let (cells, moves) = (spare.len(), counted(moves as usize, "move", "moves"));
    let finding =
        Finding::new(format!("has {cells} floor cells that it does not need: it takes {moves} without them too"));
    Some(finding.at(spare).help("wall them up, unless they are there for their looks or to mislead"))
}
