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

/// A box or an island of walls, in a depth-first walk through those that touch.
#[derive(Clone, Copy, Default)]
struct Obstacle {
    /// Its first contact that the walk has yet to follow, counted from 1.
    contact: u32,
    /// Its number in the walk, from 1, and the last number below it.
    order: u16,
    last: u16,
    /// The least number that it or anything below it touches.
    low: u16,
    /// Where the walk of its barrier began, which is a wall if the barrier has one.
    leader: Cell,
    /// The greatest cell at or below it, which is a wall if there is one.
    greatest: Cell,
    /// The first of the parts that only this holds to the barrier, and the next such part of its parent.
    /// Each is an obstacle's number, or 0.
    part: u16,
    next_part: u16,
}

/// The barriers of a position. One walk finds what falls apart without any one box, as for articulation points.
pub struct Barriers {
    obstacles: CellMap<Obstacle>,
    /// An obstacle that another touches, and the next contact of that other.
    contacts: Vec<(Cell, u32)>,
    walked: Vec<Cell>,
    stack: Vec<Cell>,
    /// The parts that fall off without the lifted box.
    parts: Vec<Obstacle>,
    /// The ways around a wall that boxes close: all of them, and without the lifted one.
    all_detours: u16,
    pub detours: u16,
}

impl Barriers {
    pub fn new(board: &BoardGraph) -> Self {
        let mut obstacles = board.map(Obstacle::default());
        for (index, obstacle) in obstacles.iter_mut().enumerate() {
            obstacle.leader = Cell(index as u16);
        }
        let (contacts, walked, stack, parts) = Default::default();
        Self { obstacles, contacts, walked, stack, parts, all_detours: 0, detours: 0 }
    }

    pub fn survey(&mut self, position: &Position) {
        for leader in self.walked.drain(..) {
            self.obstacles[leader] = Obstacle { leader, ..Obstacle::default() };
        }
        self.contacts.clear();
        self.parts.clear();
        for &cell in &position.boxes {
            let mut last = cell;
            for other in position.board.ring[cell] {
                if other > cell && other != last && !position.is_free(other) {
                    for (one, other) in [(cell, other), (other, cell)] {
                        self.contacts.push((other, self.obstacles[one].contact));
                        self.obstacles[one].contact = self.contacts.len() as u32;
                    }
                    last = other;
                }
            }
        }
        self.detours = 0;
        for walls_only in [true, false] {
            for index in (0..self.contacts.len()).step_by(2) {
                let cell = self.contacts[index].0;
                if self.obstacles[cell].order == 0 && (position.board.is_wall(cell) || !walls_only) {
                    self.walk(position.board, cell);
                }
            }
        }
        self.all_detours = self.detours;
    }

    fn walk(&mut self, board: &BoardGraph, leader: Cell) {
        let mut cell = leader;
        loop {
            self.walked.push(cell);
            let (order, contact) = (self.walked.len() as u16, self.obstacles[cell].contact);
            let mut own = Obstacle { contact, order, low: order, leader, greatest: cell, ..Obstacle::default() };
            self.obstacles[cell].order = order;
            let below = loop {
                if own.contact != 0 {
                    let other;
                    (other, own.contact) = self.contacts[own.contact as usize - 1];
                    match self.obstacles[other].order {
                        0 => break other,
                        order => own.low = own.low.min(order),
                    }
                    continue;
                }
                let child = Obstacle { last: self.walked.len() as u16, ..own };
                self.obstacles[cell] = child;
                let Some(parent) = self.stack.pop() else { return };
                own = self.obstacles[parent];
                if child.low >= own.order {
                    self.obstacles[cell].next_part = std::mem::replace(&mut own.part, child.order);
                }
                (own.low, own.greatest, cell) = (own.low.min(child.low), own.greatest.max(child.greatest), parent);
            };
            self.obstacles[cell] = own;
            self.stack.push(cell);
            self.detours += u16::from(board.is_wall(below));
            cell = below;
        }
    }

    /// Makes the barriers true for the surveyed position without the box on `cell`.
    pub fn lift(&mut self, position: &Position, cell: Cell) {
        self.parts.clear();
        self.detours = self.all_detours;
        let mut number = self.obstacles[cell].part;
        while number != 0 {
            let part = self.obstacles[self.walked[usize::from(number) - 1]];
            self.detours -= u16::from(position.board.is_wall(part.greatest));
            self.parts.push(part);
            number = part.next_part;
        }
    }

    /// A cell that stands for the barrier of an obstacle, and is a wall if that has one.
    #[inline]
    fn find(&self, cell: Cell) -> Cell {
        let Obstacle { order, leader, .. } = self.obstacles[cell];
        let is_in = |part: &Obstacle| order.wrapping_sub(part.order) <= part.last - part.order;
        self.parts.iter().fold(leader, |leader, part| if is_in(part) { part.greatest } else { leader })
    }

    /// The effect of a box on `cell`, with the player on its free `side`.
    #[inline]
    pub fn cut(&self, position: &Position, cell: Cell, side: usize) -> Cut {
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
