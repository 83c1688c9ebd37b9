//! What can be said of a level beyond its verdict: repairs, spare floor, and what one more wall would do.

use serde::Serialize;

use super::improve::{Brief, improve};
use crate::game::{Edit, Finding, Spot, counted};
use crate::pack::{Puzzle, Record, Status};
use crate::search::{Limits, Meter};

/// A level is small if it has no more edits to try: a 12x12 room with eight boxes.
const SMALL_EDIT_COUNT: usize = 2_600;
/// The states for trying them, which take a small part of a second.
const REPAIR_STATES: u64 = 3_000_000;
const MOST_REPAIRS: usize = 3;
/// The most of what is left of the limits that the wall on one cell may take.
const CELL_PERCENT: u32 = 25;

/// The best single edits that make a small unsolvable level solvable, each of another thing.
pub(crate) fn repairs(puzzle: &Puzzle, limits: &Limits) -> Vec<Edit> {
    if puzzle.game().edit_count() > SMALL_EDIT_COUNT {
        return Vec::new();
    }
    let limits = Limits { states: Some(limits.states.unwrap_or(u64::MAX).min(REPAIR_STATES)), ..limits.clone() };
    let (_, search) = improve(puzzle, &Brief::new(1, SMALL_EDIT_COUNT), &|_| {}, &mut Meter::new(&limits));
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

/// A level with one more wall.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WallEffect {
    /// Where the wall is.
    #[serde(flatten)]
    pub spot: Spot,
    /// The verdict on the level with it.
    pub status: Status,
    /// Its score, if it is solvable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
    /// Its fewest moves, if proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_moves: Option<u32>,
}

impl Puzzle {
    /// For each empty cell of the floor, in reading order, what a wall there would make of the level.
    /// All share `limits`; the cells that come after those are spent are left out.
    pub fn wall_effects(&self, limits: &Limits) -> Vec<WallEffect> {
        let (mut meter, mut effects) = (Meter::new(limits), Vec::new());
        for spot in self.game().board_size().spots() {
            let mut walled = self.clone();
            if meter.poll().is_err() {
                break;
            } else if walled.game_mut().make(&Edit::wall_at(spot)) {
                let outcome = meter.stage(CELL_PERCENT, u64::MAX, |meter| walled.assess_on(meter));
                let facts = outcome.solution().map(|found| found.facts).unwrap_or_default();
                let (status, score, min_moves) = (Status::of(&outcome), facts.score, facts.moves.exact());
                effects.push(WallEffect { spot, status, score, min_moves });
            }
        }
        effects
    }
}
