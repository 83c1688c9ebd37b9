//! The floor plans that designers come back to, and how far a room strays from one.

use std::ops::RangeInclusive;

use crate::game::{Dice, Direction};
use crate::sokoban::bitboard::{Bits, Floor, by_direction};
use crate::sokoban::generate::shape::{Outline, corner_cells};
use crate::sokoban::generate::site::{Room, Site, passages, pick_cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// An open space with plain walls.
    Hall,
    /// A hall with one or two pillars in it.
    PillaredHall,
    /// Small rooms to turn a box in, around a middle.
    Alcoves,
    /// Two rooms, and a door between them.
    Chambers,
    /// A way round a wall, to get behind the boxes.
    Loop,
    /// Several such ways.
    Loops,
}

/// What the walls of one level should be like.
pub(crate) struct Plan {
    pub layout: Layout,
    pub floor: RangeInclusive<u32>,
    /// How many goals lie in a corner.
    pub cornered_goals: RangeInclusive<u32>,
    /// Whether each wall has an image, so that pillars and goals in corners come in pairs.
    pub is_mirrored: bool,
    /// Whether any tidy room with enough floor will do.
    pub is_lenient: bool,
}

impl Layout {
    fn pillars(self) -> RangeInclusive<u32> {
        match self {
            Self::Hall | Self::Alcoves => 0..=0,
            Self::Chambers => 0..=1,
            Self::PillaredHall => 1..=2,
            Self::Loop => 1..=1,
            Self::Loops => 2..=3,
        }
    }

    /// The fewest open squares, and the most wall corners, in a hundred cells of floor.
    fn openness_and_corners(self) -> (u32, u32) {
        match self {
            Self::Hall => (45, 60),
            Self::PillaredHall => (30, 66),
            Self::Alcoves => (34, 84),
            Self::Chambers => (28, 84),
            Self::Loop => (18, 88),
            Self::Loops => (10, 100),
        }
    }
}

impl Plan {
    /// How far `room` is from this plan, in about the cells that would have to change.
    pub fn flaws<W: Bits>(&self, room: &Room<W>, site: &Site<W>) -> u32 {
        let outside = |value: u32, range: &RangeInclusive<u32>| {
            range.start().saturating_sub(value) + value.saturating_sub(*range.end())
        };
        let Outline { cells, squares, pillars, corners } = Outline::of(&room.floor);
        if self.is_lenient {
            return self.floor.start().saturating_sub(cells);
        }
        let (openness, raggedness) = self.layout.openness_and_corners();
        // A wall that stands only at a corner looks like a slip of the pen.
        let diagonal = |side| site.whole.step(site.whole.step(room.floor.cells, side), Direction::Down);
        let pinched = [Direction::Left, Direction::Right].map(|side| {
            (room.floor.cells & diagonal(side) & !room.floor.open(Direction::Up) & !room.floor.open(side.opposite()))
                .count()
        });
        let (straight, turning) = passages(&room.floor);
        let dead_ends =
            if self.layout == Layout::Alcoves { 0 } else { (room.floor.cells & !(straight | turning)).count() };
        let slack = |range: &RangeInclusive<u32>| *range.start()..=range.end() + if self.is_mirrored { 2 } else { 0 };
        outside(cells, &self.floor)
            + 3 * outside(pillars, &slack(&self.layout.pillars()))
            + (cells * openness / 100).saturating_sub(squares)
            + corners.saturating_sub(cells * raggedness / 100) / 2
            + outside((room.goals & corner_cells(&room.floor)).count(), &slack(&self.cornered_goals))
            + 2 * u32::from(self.layout == Layout::Chambers && !self.is_mirrored && !has_door(&room.floor))
            + 2 * dead_ends
            + (pinched[0] + pinched[1]).saturating_sub(1)
    }

    /// A first floor around `goals`. `complete` adds what the symmetry demands to some cells.
    pub fn sketch<W: Bits>(&self, site: &Site<W>, goals: W, complete: impl Fn(W) -> W, dice: &mut Dice) -> Option<W> {
        const ALCOVES: [(usize, usize); 6] = [(2, 2), (2, 2), (3, 2), (2, 3), (3, 2), (2, 3)];
        const CHAMBERS: [(usize, usize); 5] = [(3, 3), (4, 3), (3, 4), (4, 2), (2, 4)];
        const RINGS: [(usize, usize); 6] = [(3, 3), (3, 3), (4, 3), (3, 4), (5, 3), (4, 4)];
        let is_hall = matches!(self.layout, Layout::Hall | Layout::PillaredHall);
        let frame = site.bounds(goals);
        let mut cells = site.rectangle(frame.corner, frame.spot(frame.size.area() as u32 - 1));
        for &side in Direction::ALL {
            if dice.chance(if is_hall { 3 } else { 2 }, 4) {
                cells |= site.whole.step(cells, side);
            }
        }
        cells = complete(cells);
        let rings = if is_hall { 0 } else { *self.layout.pillars().start() };
        for _ in 0..rings {
            let block = site.patch_over(site.whole.around(cells) & !cells, dice.pick(&RINGS), dice)?;
            cells = (cells | complete(block)) & !complete(site.heart(block) & !goals);
        }
        if self.layout == Layout::Chambers {
            let side = dice.pick(Direction::ALL);
            let door = pick_cell(site.whole.step(cells, side) & !cells, dice)?;
            let beyond = site.patch_over(site.whole.step(door, side), dice.pick(&CHAMBERS), dice)?;
            cells |= complete(door | beyond & !site.whole.around(cells));
        }
        for _ in 0..site.area() {
            if cells.count() >= *self.floor.start() {
                break;
            }
            let alcove = site.patch_over(site.whole.around(cells) & !cells, dice.pick(&ALCOVES), dice)?;
            let contact = (alcove & (cells | site.whole.around(cells))).count();
            if is_hall == (contact > 3) || dice.chance(1, 4) {
                cells |= complete(alcove);
            }
        }
        if self.layout == Layout::PillaredHall {
            cells &= !complete(pick_cell(site.heart(cells) & !goals, dice).unwrap_or(W::EMPTY));
        }
        Some(cells)
    }
}

/// The cells that a room on each side of a door has at least.
const LEAST_CHAMBER: u32 = 7;

/// Whether one cell between two walls is the only way from one room to another.
fn has_door<W: Bits>(floor: &Floor<W>) -> bool {
    let [left, up, right, down] = by_direction(|direction| floor.open(direction));
    let narrow = left & right & !(up | down) | up & down & !(left | right);
    narrow.cells().map(W::one).any(|door| {
        let one_side = floor.region(W::one(floor.around(door).first()), door).count();
        one_side.min(floor.cells.count() - 1 - one_side) >= LEAST_CHAMBER
    })
}
