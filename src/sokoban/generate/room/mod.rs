//! Levels in a designer's own room. What it shows stays where it is.

mod fill;
mod givens;
mod sketch;

pub(crate) use sketch::{Sketch, is_row};

use super::{Boxes, Drawn, Job};
use crate::game::{Dice, Finding, Request, Size, Tally, counted};
use crate::search::Cancel;
use crate::sokoban::bitboard::{Bits, Wide, in_room_word, placements};
use fill::Fill;
use givens::Givens;

/// The most cells in the rectangle around the floor.
const MOST_CELLS: usize = 512;
/// A room gets a box by default for this many cells that one could be pushed onto.
const CELLS_PER_BOX: usize = 4;
/// By default it gets no more boxes than can stand in this many ways, so that its levels are rated exactly.
const MOST_PLACINGS: usize = 250_000;
/// Unless the request says so, boxes start on goals only after this many failures of a slot.
const DRAWS_OFF_GOALS: u32 = 4;

type Widest = Wide<8>;

/// The size of the board, unless no level can be made in `rows`.
pub(super) fn checked_size(rows: &[String]) -> Result<Size, Finding> {
    let sketch = Sketch::of(rows)?;
    let frame = sketch.frame();
    if frame.size.area() > MOST_CELLS || frame.size.width >= 64 {
        let limit = format!("at most {MOST_CELLS} cells, in rows of at most 63");
        return Err(Finding::new(format!("is {} within its wall, and a room may have {limit}", frame.size)));
    }
    let givens = Givens::<Widest>::new(&sketch);
    let floor = givens.widest();
    let spot = |cells: Widest| cells.cells().take(1).map(|cell| frame.spot(cell));
    let stuck = givens.boxes & !givens.goals & !floor.pulled(floor.cells);
    let unreachable = givens.goals & !givens.boxes & !floor.pushed(floor.cells);
    if !floor.pushed(floor.cells).any() {
        Err(Finding::new("has too little floor to push a box")
            .at(spot(floor.cells))
            .help("it takes three cells in a line"))
    } else if unreachable.any() {
        Err(Finding::new("has a goal that no box can be pushed onto").at(spot(unreachable)).help("move it, or a wall"))
    } else if stuck.any() {
        Err(Finding::new("has a box that can never be pushed").at(spot(stuck)).help("move it, or a wall"))
    } else {
        Ok(sketch.size)
    }
}

pub(super) fn impossibility(request: &Request, rows: &[String]) -> Option<String> {
    let sketch = Sketch::of(rows).ok()?;
    let givens = Givens::<Widest>::new(&sketch);
    let (goals, boxes) = (givens.goals.count() as usize, givens.boxes.count() as usize);
    let room_for = goals + givens.places_for_goals(&givens.widest()).count() as usize;
    let room_for = room_for.min(givens.widest().cells.count().saturating_sub(2) as usize);
    let fewest = request.boxes.unwrap_or_else(|| usual_boxes(request, &givens));
    match request.max_boxes.unwrap_or(fewest) {
        _ if fewest < goals => Some(format!("the room shows {goals} goals, more than `boxes` {fewest}")),
        _ if fewest < boxes => Some(format!("the room shows {boxes} boxes, more than `boxes` {fewest}")),
        most if most > room_for => Some(format!("the room has too little floor for {}", counted(most, "box", "boxes"))),
        most if most == boxes && givens.boxes == givens.goals => {
            Some("the room shows every box on its goal".to_owned())
        }
        1 if request.filters.idea.is_some() => super::request::needs_company(&request.filters),
        _ => None,
    }
}

/// As many as the room shows, or else as suit its floor and the curve.
fn usual_boxes(request: &Request, givens: &Givens<Widest>) -> usize {
    let floor = givens.widest();
    let live = floor.pulled(floor.cells).count() as usize;
    let suits = |&boxes: &usize| {
        boxes * CELLS_PER_BOX <= live && (givens.optional.any() || placements(live, boxes) <= MOST_PLACINGS)
    };
    match givens.goals.count().max(givens.boxes.count()) as usize {
        0 => (1..=super::request::usual_boxes(request)).rev().find(suits).unwrap_or(1),
        shown => shown,
    }
}

/// The most floor cells that a level in `rows` can have, and the most boxes if the request names none.
pub(super) fn capacity(request: &Request, rows: &[String]) -> Option<(usize, usize)> {
    let sketch = Sketch::of(rows).ok()?;
    let givens = Givens::<Widest>::new(&sketch);
    Some((givens.widest().cells.count() as usize, usual_boxes(request, &givens)))
}

pub(super) fn draw(request: &Request, rows: &[String], dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Drawn {
    let Ok(sketch) = Sketch::of(rows) else { return Ok(None) };
    let count = match request.boxes {
        Some(_) => super::request::boxes_for(request),
        None => usual_boxes(request, &Givens::new(&sketch)),
    };
    let may_park = request.boxes_on_goals.unwrap_or(request.slot.failures >= DRAWS_OFF_GOALS);
    let job = &mut Job::new(request, Boxes { count, on_goals: if may_park { count } else { 0 } }, dice, tally, cancel);
    in_room_word!(sketch.frame().size.area(), fill_in(job, &sketch))
}

fn fill_in<W: Bits>(job: &mut Job, sketch: &Sketch) -> Drawn {
    Fill::<W>::new(job, Givens::new(sketch)).run()
}
