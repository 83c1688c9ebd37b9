//! Tells, without a flood, what a box on a given cell would cut off.
//!
//! Walls and boxes that touch, even at a corner, form a barrier. The player can always walk around
//! a box unless it touches one barrier twice, which closes a loop:
//!
//! ```text
//! #####
//! #-$-#    the box joins the outer wall to itself, so its left and right are cut apart
//! #####
//! ```

use super::graph::{BoardGraph, Cell, CellMap, Sides};
use super::position::Position;

/// The free sides of a cell in groups that are joined within its ring, clockwise.
#[derive(Clone, Copy)]
struct Gaps {
    count: u8,
    sides: [u8; 4],
    /// For each group, the place in the ring of the obstacle that ends it.
    ends: [u8; 4],
}

/// Indexed by the set of free places in a ring.
static GAPS: [Gaps; 256] = {
    let mut table = [Gaps { count: 0, sides: [0; 4], ends: [0; 4] }; 256];
    let mut free = 0;
    while free < 255 {
        let first_obstacle = (free as u8).trailing_ones();
        let gaps = &mut table[free];
        let mut step = 1;
        while step <= 8 {
            let (place, group) = ((first_obstacle + step) % 8, gaps.count as usize);
            if free >> place & 1 == 0 {
                if group < 4 && gaps.sides[group] != 0 {
                    gaps.ends[group] = place as u8;
                    gaps.count += 1;
                }
            } else if place.is_multiple_of(2) {
                gaps.sides[group] |= 1 << (place / 2);
            }
            step += 1;
        }
        free += 1;
    }
    table[255] = Gaps { count: 1, sides: [15, 0, 0, 0], ends: [0; 4] };
    table
};

#[inline]
fn gaps(position: &Position, cell: Cell) -> &'static Gaps {
    let ring = &position.board.ring[cell];
    &GAPS[(0..8).fold(0, |free, place| free | usize::from(position.is_free(ring[place])) << place)]
}

/// Whether the free sides of a cell are joined within its ring, given the `free` places of that.
#[inline]
pub fn has_one_gap(free: u8) -> bool {
    GAPS[usize::from(free)].count == 1
}

/// What a box does to the floor around it.
#[derive(Clone, Copy, Default)]
pub struct Cut {
    /// The sides between which the player can still walk.
    pub sides: Sides,
    /// The regions that it adds.
    pub regions: u8,
    /// The ways around a wall that it closes.
    pub detours: u8,
}

/// The barriers of a position.
pub struct Barriers {
    /// The greatest cell of each obstacle's barrier, which is a wall if the barrier has one.
    leader: CellMap<Cell>,
    /// Each box, with one obstacle from each run of obstacles in its ring.
    contacts: Vec<(Cell, Cell)>,
    /// The ways around a wall that boxes close.
    pub detours: u16,
    /// The box left out of `leader`.
    lifted: Option<Cell>,
}

impl Barriers {
    pub fn new(board: &BoardGraph) -> Self {
        let mut leader = board.map(Cell(0));
        for (index, cell) in leader.iter_mut().enumerate() {
            *cell = Cell(index as u16);
        }
        Self { leader, contacts: Vec::new(), detours: 0, lifted: None }
    }

    pub fn survey(&mut self, position: &Position) {
        self.separate();
        self.contacts.clear();
        for &cell in &position.boxes {
            let mut last = cell;
            for other in position.board.ring[cell] {
                if other > cell && other != last && !position.is_free(other) {
                    self.contacts.push((cell, other));
                    last = other;
                }
            }
        }
        self.join(position.board, None);
    }

    /// Makes the barriers true for the surveyed position without the box on `cell`.
    pub fn lift(&mut self, position: &Position, cell: Cell) {
        // A box with one gap around it holds nothing together.
        let lifted = (gaps(position, cell).count > 1).then_some(cell);
        if lifted != self.lifted {
            self.separate();
            self.join(position.board, lifted);
        }
    }

    fn separate(&mut self) {
        for &(one, other) in &self.contacts {
            (self.leader[one], self.leader[other]) = (one, other);
        }
    }

    fn join(&mut self, board: &BoardGraph, lifted: Option<Cell>) {
        (self.lifted, self.detours) = (lifted, 0);
        for index in 0..self.contacts.len() {
            let (one, other) = self.contacts[index];
            if Some(one) != lifted && Some(other) != lifted {
                let (one, other) = (self.find(one), self.find(other));
                self.leader[one.min(other)] = one.max(other);
                self.detours += u16::from(one != other && board.is_wall(one.min(other)));
            }
        }
    }

    #[inline]
    fn find(&mut self, mut cell: Cell) -> Cell {
        while self.leader[cell] != cell {
            let above = self.leader[self.leader[cell]];
            (self.leader[cell], cell) = (above, above);
        }
        cell
    }

    /// The effect of a box on `cell`, with the player on its free `side`.
    #[inline]
    pub fn cut(&mut self, position: &Position, cell: Cell, side: usize) -> Cut {
        let gaps = gaps(position, cell);
        if gaps.count == 1 {
            return Cut { sides: Sides(gaps.sides[0]), regions: 0, detours: 0 };
        }
        let (board, count) = (position.board, usize::from(gaps.count));
        if count == 2 {
            let [one, other] = [0, 1].map(|group| self.find(board.ring[cell][usize::from(gaps.ends[group])]));
            let near = gaps.sides[usize::from(!Sides(gaps.sides[0]).has(side))];
            return Cut {
                sides: Sides(if one == other { near } else { gaps.sides[0] | gaps.sides[1] }),
                regions: u8::from(one == other),
                detours: u8::from(one != other && board.is_wall(one.min(other))),
            };
        }
        let own = gaps.sides.iter().position(|&sides| Sides(sides).has(side)).unwrap_or(0);
        let mut leaders = [Cell(0); 4];
        for (step, leader) in leaders[..count].iter_mut().enumerate() {
            *leader = self.find(board.ring[cell][usize::from(gaps.ends[(own + step) % count])]);
        }
        let (mut cut, mut walls) = (Cut::default(), 0u8);
        for step in 0..count {
            let (passed, ahead) = leaders[..count].split_at(step);
            if !passed.iter().any(|leader| ahead.contains(leader)) {
                cut.sides.0 |= gaps.sides[(own + step) % count];
            }
            let is_repeat = passed.contains(&ahead[0]);
            cut.regions += u8::from(is_repeat);
            walls += u8::from(!is_repeat && board.is_wall(ahead[0]));
        }
        Cut { detours: walls.saturating_sub(1), ..cut }
    }
}
