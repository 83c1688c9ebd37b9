//! The compact style with many boxes: a small cave, with goals anywhere.

use super::build::{Builder, Ground, has_stuck_box};
use crate::game::{Dice, Size};
use crate::sokoban::bitboard::{Bits, Board, Cell, Floor, in_large_word};
use crate::sokoban::generate::site::{Room, Site, inside, pick_cell, pick_cells};
use crate::sokoban::generate::{Drawn, Job};

/// The floor of a level that is to be hard: this much, and this many tenths of a cell for each box.
const SPARE_FLOOR: usize = 10;
const FLOOR_PER_BOX: usize = 36;
/// With fewer tenths than this, the boxes cannot all leave their goals.
const CROWDED_FLOOR_PER_BOX: usize = 24;
/// The share of a cave's rectangle that is wall, in percent.
const WALLS: usize = 18;

/// A level with 9 to 24 boxes on little floor.
pub(in crate::sokoban::generate) fn pulled_apart(job: &mut Job) -> Drawn {
    in_large_word!(inside(job.request.size).area(), draw_in(job))
}

fn draw_in<W: Bits>(job: &mut Job) -> Drawn {
    let site = Site::<W>::new(inside(job.request.size));
    let (boxes, fills) = (job.boxes, job.request.fill);
    let builder = Builder::new(&site, job, false);
    let cells = SPARE_FLOOR + boxes * FLOOR_PER_BOX / 10 + builder.extra_floor();
    builder.build(|dice| cave(&site, if fills { site.area() } else { cells }, boxes, dice))
}

/// About `cells` of floor, in a rectangle of the site's shape.
fn cave<W: Bits>(site: &Site<W>, cells: usize, boxes: usize, dice: &mut Dice) -> Option<Ground<W>> {
    let Size { mut width, mut height } = site.size;
    while width * height * (100 - WALLS) > cells * 100 && cells < site.area() {
        let is_too_wide = width * site.size.height > height * site.size.width;
        *(if is_too_wide && width > 4 || height <= 4 { &mut width } else { &mut height }) -= 1;
    }
    let size = Size::new(width, height);
    let whole = W::of(size.spots().map(|spot| site.size.index(spot) as Cell));
    // A crowded board has few cells to spare for walls.
    let usual = (size.area() * WALLS / 100).min(size.area().saturating_sub(3 * boxes)).max(3);
    let walls = dice.between(usual * 2 / 3, usual * 4 / 3 + 2) - 2;
    let rest = site.floor(whole & !pick_cells(whole, walls, dice)?);
    let floor = site.without_dead_ends(rest.regions(W::EMPTY).max_by_key(|part| part.count())?, W::EMPTY);
    let is_crowded = floor.cells.count() as usize * 10 < boxes * CROWDED_FLOOR_PER_BOX;
    let goals = if is_crowded { loose_goals(floor, boxes, dice) } else { open_goals(site, floor, boxes, dice) }?;
    Some(Ground { room: Room { floor, goals }, bay: W::EMPTY })
}

/// Goals, often side by side, each of which a box can enter while the earlier ones hold theirs.
fn open_goals<W: Bits>(site: &Site<W>, floor: Floor<W>, count: usize, dice: &mut Dice) -> Option<W> {
    (0..count).try_fold(W::EMPTY, |goals, _| {
        let free = site.floor(floor.cells & !goals);
        let open = free.pushed(free.cells);
        let joining = Some(open & floor.around(goals)).filter(|joining| joining.any() && dice.chance(1, 2));
        Some(goals | pick_cell(joining.unwrap_or(open), dice)?)
    })
}

/// Goals on which no box is stuck, for a floor so crowded that many boxes stay on theirs.
fn loose_goals<W: Bits>(floor: Floor<W>, count: usize, dice: &mut Dice) -> Option<W> {
    let mut cells: Vec<Cell> = floor.cells.cells().collect();
    dice.shuffle(&mut cells);
    let mut goals = W::EMPTY;
    for cell in cells {
        let more = goals | W::one(cell);
        if goals.count() < count as u32 && !has_stuck_box(&Board { floor, goals: more, boxes: more, player: cell }) {
            goals = more;
        }
    }
    (goals.count() == count as u32).then_some(goals)
}
