//! Digging rooms.

use crate::game::{Dice, Direction, Spot};
use crate::sokoban::bitboard::{Bits, Cell, Floor};
use crate::sokoban::generate::site::{Room, Site, passages, pick_cells};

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
