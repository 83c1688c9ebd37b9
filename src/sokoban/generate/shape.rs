//! Digging rooms, and what the eye sees in a floor or a set of cells.

use super::site::{Room, Site, passages, pick_cell, pick_cells};
use crate::game::{Dice, Direction, Spot};
use crate::sokoban::bitboard::{Bits, Cell, Floor, Frame, by_direction};

/// The counts that tell one connected floor from another at a glance.
pub(super) struct Outline {
    pub cells: u32,
    /// Squares of four floor cells, in which a player can turn a box.
    pub squares: u32,
    /// Walls that the floor runs all round.
    pub pillars: u32,
    /// The corners of all walls, inward and outward.
    pub corners: u32,
}

impl Outline {
    pub fn of<W: Bits>(floor: &Floor<W>) -> Self {
        let [left, up, right, down] = by_direction(|direction| floor.open(direction));
        let (cells, squares) = (floor.cells.count(), (right & down & floor.step(down, Direction::Left)).count());
        // Euler's formula, with the cells as points and the squares as faces.
        let pillars = 1 + right.count() + down.count() - cells - squares;
        let nooks: u32 =
            [left | up, up | right, right | down, down | left].map(|open| (floor.cells & !open).count()).iter().sum();
        Self { cells, squares, pillars, corners: 2 * nooks + 4 * pillars - 4 }
    }
}

/// The cells of `floor` from which no box can be pushed.
pub(super) fn corner_cells<W: Bits>(floor: &Floor<W>) -> W {
    let [left, up, right, down] = by_direction(|direction| floor.open(direction));
    floor.cells & !(left & right | up & down)
}

impl<W: Bits> Site<W> {
    /// Whether `cells` touch all four sides.
    pub fn is_spanned_by(&self, cells: W) -> bool {
        by_direction(|side| cells & !self.whole.open(side)).iter().all(|touching| touching.any())
    }

    pub fn is_one_group(&self, cells: W) -> bool {
        self.whole.region(W::one(cells.first()), !cells) == cells
    }

    /// Whether a mirror or a half turn maps `cells` onto themselves.
    pub fn is_figure(&self, cells: W) -> bool {
        let Frame { corner, size } = self.bounds(cells);
        let (right, bottom) = (size.width - 1, size.height - 1);
        let keeps = |map: &dyn Fn(usize, usize) -> (usize, usize)| {
            cells.cells().all(|cell| {
                let spot = self.size.spot(cell as usize);
                let (row, column) = map(spot.row - corner.row, spot.column - corner.column);
                cells.has(self.size.index(Spot::new(corner.row + row, corner.column + column)) as Cell)
            })
        };
        keeps(&|row, column| (row, right - column))
            || keeps(&|row, column| (bottom - row, column))
            || keeps(&|row, column| (bottom - row, right - column))
            || right == bottom
                && (keeps(&|row, column| (column, row)) || keeps(&|row, column| (right - column, bottom - row)))
    }

    /// `cells` and all that touch them, also at a corner.
    pub fn halo(&self, cells: W) -> W {
        let wide = cells | self.whole.step(cells, Direction::Left) | self.whole.step(cells, Direction::Right);
        wide | self.whole.step(wide, Direction::Up) | self.whole.step(wide, Direction::Down)
    }

    /// Those of `cells` that have eight others around them.
    pub fn heart(&self, cells: W) -> W {
        let wide = cells & self.whole.step(cells, Direction::Left) & self.whole.step(cells, Direction::Right);
        wide & self.whole.step(wide, Direction::Up) & self.whole.step(wide, Direction::Down)
    }

    /// A wall beside `cells` to take away; with a second, where one alone would make a dead end.
    pub fn opening(&self, cells: W, dice: &mut Dice) -> Option<W> {
        let rim = self.whole.around(cells) & !cells;
        let opened = pick_cell(rim, dice)?;
        let beside = self.whole.around(opened);
        Some(if (beside & cells).count() == 1 { opened | pick_cell(beside & rim, dice)? } else { opened })
    }

    /// A rectangle of about `width` and `height` that holds one of `cells`.
    pub fn patch_over(&self, cells: W, (width, height): (usize, usize), dice: &mut Dice) -> Option<W> {
        let Spot { row, column } = self.size.spot(pick_cell(cells, dice)?.first() as usize);
        let top = row.saturating_sub(dice.below(height)).min(self.size.height.saturating_sub(height));
        let left = column.saturating_sub(dice.below(width)).min(self.size.width.saturating_sub(width));
        Some(self.rectangle(Spot::new(top, left), Spot::new(top + height - 1, left + width - 1)))
    }

    /// `cells` with chambers added until they touch all four sides.
    pub fn spread(&self, mut cells: W, dice: &mut Dice) -> Option<W> {
        const CHAMBERS: [(usize, usize); 7] = [(2, 2), (3, 2), (2, 3), (3, 3), (3, 3), (4, 3), (3, 4)];
        while !self.is_spanned_by(cells) {
            let Frame { corner, size } = self.bounds(cells);
            let within =
                self.rectangle(corner, Spot::new(corner.row + size.height - 1, corner.column + size.width - 1));
            let rim = self.whole.around(cells) & !within;
            let chamber = self.patch_over(rim, dice.pick(&CHAMBERS), dice)?;
            let heart = self.heart(chamber) & !cells;
            let is_hollow = dice.chance(1, 2);
            if (chamber & (cells | self.whole.around(cells))).count() <= 3 || dice.chance(1, 8) {
                cells |= if is_hollow { chamber & !heart } else { chamber };
            }
        }
        Some(cells)
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Size;

    fn drawn(rows: &[&str]) -> (Site<u64>, u64) {
        let cells = (0..)
            .zip(rows.iter().flat_map(|row| row.chars()))
            .filter(|&(_, symbol)| symbol == 'o')
            .map(|(cell, _)| cell);
        (Site::new(Size::new(rows[0].len(), rows.len())), u64::of(cells))
    }

    #[rustfmt::skip]
    #[test]
    fn a_ring_with_an_alcove_has_one_pillar() {
        let (site, cells) = drawn(&["ooo..",
                                    "o.ooo",
                                    "ooooo"]);
        let Outline { cells, squares, pillars, corners } = Outline::of(&site.floor(cells));
        assert_eq!((cells, squares, pillars, corners), (12, 2, 1, 10));
    }

    #[test]
    fn a_figure_has_a_mirror_or_a_half_turn() {
        let is_figure = |rows: &[&str]| {
            let (site, cells) = drawn(rows);
            site.is_figure(cells)
        };
        assert!(is_figure(&[".ooo", "..o."]) && is_figure(&[".oo", "oo."]) && is_figure(&["o..", "o..", "ooo"]));
        assert!(!is_figure(&["o..", "ooo"]) && !is_figure(&["oo.o", "...o"]));
    }
}
