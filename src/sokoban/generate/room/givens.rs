//! A sketch as sets of cells: what is given, and the ways to settle the rest.

use super::sketch::Sketch;
use crate::game::{Dice, Spot};
use crate::sokoban::bitboard::{Bits, Board, Cell, Floor, Frame};
use crate::sokoban::generate::site::{Room, Site, pick_cell, pick_cells};
use crate::sokoban::level::{Level, Square};

/// Of ten undecided cells, so many are floor in a first layout, unless it has floor enough.
const FLOOR_IN_TEN: usize = 7;
/// Floor for a box to be worked in. Undecided cells beyond that stay wall at first, which keeps searches small.
const CELLS_PER_BOX: usize = 7;

pub(super) struct Givens<'a, W> {
    sketch: &'a Sketch,
    frame: Frame,
    pub site: Site<W>,
    pub floor: W,
    pub optional: W,
    pub goals: W,
    pub boxes: W,
    /// Empty if none is shown.
    pub player: W,
}

impl Sketch {
    pub(super) fn frame(&self) -> Frame {
        Frame::around(self.floor.iter().chain(&self.optional).copied())
    }
}

impl<'a, W: Bits> Givens<'a, W> {
    pub fn new(sketch: &'a Sketch) -> Self {
        let frame = sketch.frame();
        let set = |spots: &mut dyn Iterator<Item = Spot>| W::of(spots.map(|spot| frame.cell(spot)));
        Self {
            sketch,
            frame,
            site: Site::new(frame.size),
            floor: set(&mut sketch.floor.iter().copied()),
            optional: set(&mut sketch.optional.iter().copied()),
            goals: set(&mut sketch.goals()),
            boxes: set(&mut sketch.boxes()),
            player: set(&mut sketch.player.into_iter()),
        }
    }

    /// With every undecided cell open.
    pub fn widest(&self) -> Floor<W> {
        self.site.floor(self.floor | self.optional)
    }

    /// Whether it leaves no wall and no goal to choose.
    pub fn is_settled(&self, boxes: usize) -> bool {
        !self.optional.any() && self.goals.count() as usize == boxes
    }

    /// A first layout, if this try gives one.
    pub fn layout(&self, boxes: usize, dice: &mut Dice) -> Option<Room<W>> {
        let widest = self.widest();
        let mut order: Vec<Cell> = self.optional.cells().collect();
        dice.shuffle(&mut order);
        let wanted = (order.len() * FLOOR_IN_TEN).div_ceil(10) + self.floor.count() as usize;
        let wanted = wanted.min((boxes + 1) * CELLS_PER_BOX).max(self.floor.count() as usize + order.len().min(boxes));
        // Walls go up from the rim and now and then inside, so that the floor stays in one piece with pillars in it.
        let mut cells = widest.cells;
        for cell in order.iter().chain(&order).map(|&cell| W::one(cell)) {
            if cells.count() as usize > wanted && dice.chance(9, 10) {
                cells = self.connected(cells & !cell).filter(|rest| rest.count() as usize >= wanted).unwrap_or(cells);
            }
        }
        let floor = self.site.floor(cells);
        let more = pick_cells(self.places_for_goals(&floor), boxes - self.goals.count() as usize, dice)?;
        Some(Room { floor, goals: self.goals | more })
    }

    /// `room` with one of its chosen goals or walls changed, if this try gives one.
    pub fn altered(&self, room: &Room<W>, dice: &mut Dice) -> Option<Room<W>> {
        let chosen = room.goals & !self.goals;
        if chosen.any() && (!self.optional.any() || dice.chance(1, 3)) {
            let goal = pick_cell(chosen, dice)?;
            let free = self.places_for_goals(&room.floor) & !room.goals;
            // Goals that lie together must be filled in the right order.
            let near = free & room.floor.around(room.goals);
            let place = pick_cell(if near.any() && dice.chance(1, 2) { near } else { free }, dice)?;
            return Some(Room { goals: room.goals ^ goal | place, ..*room });
        }
        let within_reach = room.floor.cells | self.site.whole.around(room.floor.cells);
        let cell = pick_cell(self.optional & within_reach & !room.goals, dice)?;
        let cells = self.connected(room.floor.cells ^ cell).filter(|&cells| cells & room.goals == room.goals)?;
        Some(Room { floor: self.site.floor(cells), ..*room })
    }

    /// The part of `cells` that has all the given floor, if one part has.
    pub fn connected(&self, cells: W) -> Option<W> {
        let seed = Some(if self.floor.any() { self.floor } else { cells }).filter(|seed| seed.any())?;
        Some(self.site.floor(cells).region(W::one(seed.first()), W::EMPTY))
            .filter(|&part| part & self.floor == self.floor)
    }

    /// No goal goes under what is shown, which would change it.
    pub fn places_for_goals(&self, floor: &Floor<W>) -> W {
        floor.pushed(floor.cells) & !(self.goals | self.boxes | self.player)
    }

    /// The sketch with `board` drawn into it.
    pub fn level(&self, board: &Board<W>) -> Level {
        let (size, mut cells) = (self.sketch.size, self.sketch.cells.clone());
        for cell in board.floor.cells.cells() {
            let square = Square { is_goal: board.goals.has(cell), has_box: board.boxes.has(cell), ..Square::OUTSIDE };
            cells[size.index(self.frame.spot(cell))] = square;
        }
        Level::checked(size, cells, self.frame.spot(board.player))
            .expect("the room is closed, with a box for each goal")
    }
}
