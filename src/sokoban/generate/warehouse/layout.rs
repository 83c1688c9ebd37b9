//! The floor plan: rooms built onto the bay one by one, doors between them, and pillars inside.

use super::bay::{Bay, Shape};
use crate::game::{Dice, Direction, Size, Spot};
use crate::sokoban::bitboard::{Bits, Cell, Frame};
use crate::sokoban::generate::large::Ground;
use crate::sokoban::generate::site::{Room, Site, pick_cell};

/// The floor outside the bay: this much, and for each box this many tenths of a cell. The classic
/// levels have about five cells a box.
const SPARE_FLOOR: usize = 16;
const FLOOR_PER_BOX: usize = 42;
/// The places that are compared for each room.
const PLACES_TRIED: usize = 12;
/// A further door must save the player at least this many steps.
const SHORTCUT: usize = 6;

/// What a floor plan is for.
#[derive(Clone, Copy)]
pub(super) struct Brief {
    pub boxes: usize,
    pub shape: Shape,
    /// Narrow doors, many pillars and a cramped bay.
    pub is_tight: bool,
    /// The floor spans the whole site.
    pub fills: bool,
    /// Floor beyond the usual, for long hauls.
    pub extra_floor: usize,
}

/// A rectangle that may lie partly outside the site.
#[derive(Clone, Copy)]
struct Patch {
    left: isize,
    top: isize,
    width: isize,
    height: isize,
}

struct WarehousePlan<'a, W> {
    site: &'a Site<W>,
    dice: &'a mut Dice,
    brief: Brief,
    cells: W,
    /// The bay comes first.
    rooms: Vec<Patch>,
}

pub(super) fn lay_out<W: Bits>(site: &Site<W>, brief: Brief, dice: &mut Dice) -> Option<Ground<W>> {
    let Bay { size, goals, pillars } = Bay::new(brief.shape, brief.boxes, brief.is_tight, dice);
    let spare = Size::new(site.size.width.checked_sub(size.width)?, site.size.height.checked_sub(size.height)?);
    // At one end of the longer side, the bay leaves room for long hauls.
    let mut offset = |spare: usize, at_end: bool| if at_end { dice.pick(&[0, spare]) } else { dice.between(0, spare) };
    let is_wide = site.size.width >= site.size.height;
    let (left, top) = (offset(spare.width, is_wide), offset(spare.height, !is_wide));
    let set = |spots: &[Spot]| {
        W::of(spots.iter().map(|spot| site.size.index(Spot::new(top + spot.row, left + spot.column)) as Cell))
    };
    let patch =
        Patch { left: left as isize, top: top as isize, width: size.width as isize, height: size.height as isize };
    let mut plan = WarehousePlan { site, dice, brief, cells: W::EMPTY, rooms: vec![patch] };
    let (bay, goals, pillars) = (plan.cells_of(patch), set(&goals), set(&pillars));
    plan.cells = bay;
    let wanted = bay.count() as usize + SPARE_FLOOR + brief.boxes * FLOOR_PER_BOX / 10 + brief.extra_floor;
    for _ in 0..60 {
        if plan.cells.count() as usize >= wanted && !plan.must_spread() {
            break;
        }
        plan.add_room();
    }
    plan.cells &= !pillars;
    plan.add_doors();
    plan.add_pillars(bay);
    let floor = site.without_dead_ends(plan.cells, goals);
    // The walls of a goal area may have shut a door, or the way to a goal.
    let is_open = floor.region(W::one(goals.first()), W::EMPTY) == floor.cells
        && !goals.meets(!floor.reached_from(floor.cells & !bay));
    is_open.then_some(Ground { room: Room { floor, goals }, bay })
}

impl<W: Bits> WarehousePlan<'_, W> {
    fn cells_of(&self, Patch { left, top, width, height }: Patch) -> W {
        let within = |first: isize, length: isize, end: usize| {
            first.max(0) as usize..((first + length).max(0) as usize).min(end)
        };
        let size = self.site.size;
        let row =
            move |row| within(left, width, size.width).map(move |column| size.index(Spot::new(row, column)) as Cell);
        W::of(within(top, height, size.height).flat_map(row))
    }

    fn must_spread(&self) -> bool {
        self.brief.fills && self.site.bounds(self.cells).size != self.site.size
    }

    fn between(&mut self, low: isize, high: isize) -> isize {
        low + self.dice.below((high - low + 1) as usize) as isize
    }

    /// Builds the room that shares most wall with the others or, to fill the site, reaches farthest.
    fn add_room(&mut self) {
        let (width, height) = match self.dice.below(8) {
            0 if self.rooms.len() > 2 => (self.between(4, 8), 1),
            1 => (self.between(3, 6), 2),
            _ => (self.between(3, 6), self.between(3, 4)),
        };
        let (width, height) = if self.dice.chance(1, 2) { (width, height) } else { (height, width) };
        let (near, must_spread) = (self.site.halo(self.site.halo(self.cells)), self.must_spread());
        let places: Vec<_> = (0..PLACES_TRIED).filter_map(|_| self.place(width, height)).collect();
        let best = places.into_iter().max_by_key(|&(patch, cells)| {
            let Size { width, height } = self.site.bounds(self.cells | cells).size;
            if must_spread { width + height } else { (self.cells_of(patch) & near).count() as usize }
        });
        if let Some((patch, cells)) = best {
            self.cells |= cells;
            self.rooms.push(patch);
        }
    }

    /// A place for a room beside another, and its cells with those of its door.
    fn place(&mut self, width: isize, height: isize) -> Option<(Patch, W)> {
        let host = if self.rooms.len() == 1 { 0 } else { self.dice.between(1, self.rooms.len() - 1) };
        // Without a wall between them, two rooms make one of another shape.
        let gap = if host == 0 { self.dice.pick(&[1, 1, 1, 2, 3]) } else { self.dice.pick(&[0, 1, 1, 1, 2]) };
        let door_width = if self.dice.chance(if self.brief.is_tight { 1 } else { 4 }, 6) { 2 } else { 1 };
        let (host, side) = (self.rooms[host], self.dice.pick(Direction::ALL));
        // Rooms above and below are placed like those on the left and right, with the axes exchanged.
        let turn = |patch: Patch| match side.is_horizontal() {
            true => patch,
            false => Patch { left: patch.top, top: patch.left, width: patch.height, height: patch.width },
        };
        let (beside, Patch { width, height, .. }) = (turn(host), turn(Patch { left: 0, top: 0, width, height }));
        let shared = height.min(beside.height).min(2);
        let top = self.between(beside.top + shared - height, beside.top + beside.height - shared);
        let (left, door_left) = match side {
            Direction::Left | Direction::Up => (beside.left - gap - width, beside.left - gap),
            Direction::Right | Direction::Down => (beside.left + beside.width + gap, beside.left + beside.width),
        };
        let door_width = door_width.min(shared);
        let door_top = self.between(top.max(beside.top), (top + height).min(beside.top + beside.height) - door_width);
        let room = self.cells_of(turn(Patch { left, top, width, height }));
        let cells =
            room | self.cells_of(turn(Patch { left: door_left, top: door_top, width: gap, height: door_width }));
        let Frame { corner, size } = room.any().then(|| self.site.bounds(room))?;
        let is_whole_enough = size.width.min(size.height) as isize >= width.min(height).min(2) && size.area() >= 4;
        let is_clear = !(self.site.halo(cells) & self.cells & !self.cells_of(host) | cells & self.cells).any();
        let [left, top, width, height] = [corner.column, corner.row, size.width, size.height].map(|at| at as isize);
        (is_whole_enough && is_clear).then_some((Patch { left, top, width, height }, cells))
    }

    /// Breaks through walls where that makes a loop, by which the player gets behind a box.
    fn add_doors(&mut self) {
        let whole = &self.site.whole;
        let mut tried = W::EMPTY;
        for _ in 0..self.rooms.len() * 3 {
            let [left, up, right, down] = [0, 1, 2, 3].map(|side| whole.step(self.cells, Direction::ALL[side]));
            let thin = left & right & !(up | down) | up & down & !(left | right);
            let Some(door) = pick_cell(thin & !self.cells & !tried, self.dice) else { return };
            let (floor, sides) = (self.site.floor(self.cells), whole.around(door) & self.cells);
            let near = (0..=SHORTCUT).fold(W::one(sides.first()), |near, _| near | floor.around(near));
            tried |= door;
            if (sides & !near).any() {
                self.cells |= door;
            }
        }
    }

    /// Breaks up open floor outside the `bay` with pillars and short walls.
    fn add_pillars(&mut self, bay: W) {
        let whole = &self.site.whole;
        let mut spared = bay;
        loop {
            let open = self.cells & !spared;
            let centres = self.site.heart(self.cells) & open;
            let Some(pillar) = pick_cell(centres, self.dice) else { return };
            let next = whole.step(pillar, self.dice.pick(Direction::ALL)) & open;
            let wall = if self.dice.chance(1, 2) { pillar | next } else { pillar };
            let rest = self.cells & !wall;
            let is_connected = self.site.floor(rest).region(W::one(rest.first()), W::EMPTY) == rest;
            // A lone open 3×3 is a small room, and often stays one.
            let is_large = (whole.around(pillar) & centres).any();
            if is_connected && self.dice.chance(1 + usize::from(self.brief.is_tight) + usize::from(is_large), 5) {
                self.cells = rest;
            } else {
                spared |= pillar;
            }
        }
    }
}
