//! Digging rooms, and changing them.

use crate::game::{Dice, Direction, Spot};
use crate::sokoban::bits::{Bits, Cell};
use crate::sokoban::board::Floor;
use crate::sokoban::generate::site::{Room, Site, passages, pick_cell, pick_cells};

/// The patches that rooms are dug from, as width and height: small halls, and corridors.
const PATCHES: [(usize, usize); 9] = [(2, 2), (2, 2), (3, 2), (2, 3), (3, 1), (1, 3), (4, 1), (1, 4), (3, 3)];

impl<W: Bits> Site<W> {
    /// At least `cells` connected cells. Patches join where they overlap little, which leaves
    /// pillars and doorways rather than one hall.
    pub fn dig(&self, cells: usize, dice: &mut Dice) -> Floor<W> {
        let mut dug = self.patch(dice.pick(&PATCHES), dice);
        while (dug.count() as usize) < cells.min(self.area()) {
            let patch = self.patch(dice.pick(&PATCHES), dice);
            let contact = (patch & (dug | self.whole.around(dug))).count();
            if contact > 0 && (contact <= 3 || dice.chance(1, 8)) {
                dug |= patch;
            }
        }
        self.floor(dug)
    }

    pub fn patch(&self, (width, height): (usize, usize), dice: &mut Dice) -> W {
        let (width, height) = (width.min(self.size.width), height.min(self.size.height));
        let corner = Spot::new(dice.between(0, self.size.height - height), dice.between(0, self.size.width - width));
        let corner = W::one(self.size.index(corner) as Cell);
        let row = (1..width).fold(corner, |row, _| row | self.whole.step(row, Direction::Right));
        (1..height).fold(row, |rows, _| rows | self.whole.step(rows, Direction::Down))
    }

    /// A room of about `cells` cells, if its floor has places for the goals.
    pub fn room(&self, cells: usize, goals: usize, dice: &mut Dice) -> Option<Room<W>> {
        let floor = self.dig(cells, dice);
        self.tidy(floor.cells, pick_cells(floor.pushed(floor.cells), goals, dice)?)
    }

    /// The room with one small change, if that leaves a tidy room that differs from it.
    pub fn mutate(&self, room: &Room<W>, dice: &mut Dice) -> Option<Room<W>> {
        let (mut cells, mut goals) = (room.floor.cells, room.goals);
        let rim = self.whole.around(cells) & !cells;
        let (opens, fills) = match dice.below(16) {
            0..2 => (true, false),
            2..9 => (true, true),
            9..11 => (false, true),
            _ => (false, false),
        };
        if opens {
            let opened = pick_cell(rim, dice)?;
            cells |= opened;
            // One new cell with a single neighbour would be a dead end, and tidied away.
            if (self.whole.around(opened) & cells).count() == 1 {
                match pick_cell(self.whole.around(opened) & rim, dice) {
                    Some(beside) if dice.chance(3, 4) => cells |= beside,
                    _ => goals = goals ^ pick_cell(goals, dice)? ^ opened,
                }
            }
        }
        if fills {
            cells &= !pick_cell(room.floor.cells & !goals, dice)?;
        }
        if !opens && !fills {
            let left = pick_cell(goals, dice)?;
            let places = if dice.chance(2, 5) { room.floor.around(left) } else { cells };
            goals = goals ^ left ^ pick_cell(places & room.floor.pushed(cells) & !goals, dice)?;
        }
        self.tidy(cells, goals).filter(|new| (new.floor.cells, new.goals) != (room.floor.cells, room.goals))
    }

    /// Fills dead ends, which only lengthen a walk or an opening push. Refuses a room whose goals
    /// lie apart, out of any box's reach, or down a blind corridor, where closing pushes add nothing.
    pub fn tidy(&self, cells: W, goals: W) -> Option<Room<W>> {
        let floor = self.without_dead_ends(self.floor(cells).region(W::one(goals.first()), W::EMPTY), goals);
        let (straight, turning) = passages(&floor);
        let corridor = straight & !turning & !goals;
        let blind = floor.around(floor.around(floor.cells & !(straight | turning)) & corridor) & corridor;
        (!(goals & !floor.pushed(floor.cells) | blind).any()).then_some(Room { floor, goals })
    }
}
