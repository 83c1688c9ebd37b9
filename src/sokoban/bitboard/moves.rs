//! Pushes and pulls on bitboards, without those that lead into a deadlock.

use super::board::{Floor, Push, by_direction};
use super::{Bits, Cell, array_of, compact};
use crate::game::Direction;

/// Moves of boxes in one direction of time.
pub(in crate::sokoban) trait Mover<W: Bits> {
    /// By direction, the cells that name the moves of a player on any of `players`.
    fn sets(&self, boxes: W, players: W) -> [W; 4];

    /// The boxes and the player after one of those moves, unless it leads into a deadlock.
    fn make(&self, boxes: W, cell: Cell, direction: Direction) -> Option<(W, Cell)>;

    /// The boxes and the player's cell after the move that the one cell of `set` names, deadlock or not.
    /// An empty set leaves no player.
    fn moved(&self, boxes: W, set: W, direction: Direction) -> (W, W);

    /// Calls `visit` with the boxes and the player after each move.
    #[inline(always)]
    fn each(&self, boxes: W, players: W, mut visit: impl FnMut(W, Cell)) {
        each_move(self.sets(boxes, players), |cell, direction| {
            if let Some((boxes, player)) = self.make(boxes, cell, direction) {
                visit(boxes, player);
            }
        });
    }
}

/// Pushes that keep every box on a live cell, and no box frozen off its goal.
///
/// A *dead square* is one from which a box cannot reach a goal even on an empty board. Other boxes
/// only take pushes away, so no solution has a box on one. Both rules keep every optimum.
///
/// These are also the pushes that a person would consider, which ratings count. A further rule here would
/// change scores, and so levels.
pub(in crate::sokoban) struct Pusher<W> {
    floor: Floor<W>,
    goals: W,
    /// By direction, the cells from which a box can be pushed onto a live one.
    movable: [W; 4],
    prunes_frozen: bool,
}

impl<W: Bits> Pusher<W> {
    pub fn new(floor: &Floor<W>, goals: W) -> Self {
        Self::with_rules(floor, goals, true, true)
    }

    pub fn with_rules(floor: &Floor<W>, goals: W, prunes_dead_squares: bool, prunes_frozen: bool) -> Self {
        let live = if prunes_dead_squares { floor.leading_to(goals) } else { floor.cells };
        let movable = std::array::from_fn(|index| {
            let back = Direction::ALL[index].opposite();
            floor.step(live, back) & floor.open(back)
        });
        Self { floor: *floor, goals, movable, prunes_frozen }
    }

    /// The boxes that can never move again, or nothing as soon as none of `watched` is among them.
    ///
    /// ```text
    /// ####
    /// -$$-    the wall holds both vertically, and each holds the other horizontally
    /// ```
    ///
    /// Boxes that could move are dropped until the rest hold one another. Whichever of the rest
    /// moved first would have to go through a wall, through another of them, or onto a dead square.
    /// They are a deadlock only if one of them is off its goal.
    #[inline(always)]
    pub fn frozen(&self, boxes: W, watched: W) -> W {
        let mut held = boxes;
        loop {
            let still = self.still(held);
            if !(still & watched).any() {
                return W::EMPTY;
            } else if still == held {
                return held;
            }
            held = still;
        }
    }

    /// Those of `boxes` that walls, dead squares and the others hold on both axes.
    #[inline(always)]
    fn still(&self, boxes: W) -> W {
        let ([left, up, right, down], beside) = (self.movable, |direction| self.floor.shift(boxes, direction));
        let sideways = (left | right) & !(beside(Direction::Left) | beside(Direction::Right));
        let upright = (up | down) & !(beside(Direction::Up) | beside(Direction::Down));
        boxes & !(sideways | upright)
    }

    /// The [`frozen`](Self::frozen) boxes off their goals, for several positions at once, in a form that
    /// compiles to vector instructions.
    #[inline(always)]
    pub fn stranded_together<const VECTOR_WIDTH: usize>(&self, boxes: &[W; VECTOR_WIDTH]) -> [W; VECTOR_WIDTH] {
        let mut held = *boxes;
        loop {
            let mut dropped = W::EMPTY;
            for held in &mut held {
                let near = self.still(self.still(*held));
                *held = self.still(near);
                dropped |= *held ^ near;
            }
            if !dropped.any() {
                return array_of(W::EMPTY, |element| held[element] & !self.goals);
            }
        }
    }

    /// Whether `boxes`, all on live cells, hold a freeze deadlock.
    #[inline(always)]
    pub fn is_frozen(&self, boxes: W) -> bool {
        self.prunes_frozen && compact::<W, _>(|| self.frozen(boxes, !self.goals).any())
    }

    /// Calls `visit` with each push and the boxes after it, by direction and then by cell.
    #[inline(always)]
    pub fn each_push(&self, boxes: W, players: W, mut visit: impl FnMut(Push, W)) {
        each_move(self.sets(boxes, players), |from, direction| {
            if let Some((after, _)) = self.make(boxes, from, direction) {
                visit(Push { from, direction }, after);
            }
        });
    }
}

/// A push is named by the cell that its box leaves.
impl<W: Bits> Mover<W> for Pusher<W> {
    #[inline(always)]
    fn sets(&self, boxes: W, players: W) -> [W; 4] {
        by_direction(
            #[inline(always)]
            |direction| {
                let blocked = self.floor.shift(boxes, direction.opposite());
                self.floor.shift(players, direction) & boxes & self.movable[direction as usize] & !blocked
            },
        )
    }

    #[inline(always)]
    fn make(&self, boxes: W, from: Cell, direction: Direction) -> Option<(W, Cell)> {
        let after = boxes ^ W::one(from) ^ W::one(self.floor.beside(from, direction));
        (!self.is_frozen(after)).then_some((after, from))
    }

    #[inline(always)]
    fn moved(&self, boxes: W, from: W, direction: Direction) -> (W, W) {
        (boxes ^ from ^ self.floor.shift(from, direction), from)
    }
}

/// Pushes undone: the player steps back, and the box follows.
pub(in crate::sokoban) struct Puller<W> {
    floor: Floor<W>,
    /// By direction, the cells from which the player can pull a box onto an allowed one.
    stands: [W; 4],
}

impl<W: Bits> Puller<W> {
    /// Boxes are pulled only onto `allowed`. A search toward one start passes the cells that its
    /// boxes can be pushed to, since no solution has a box anywhere else.
    pub fn new(floor: &Floor<W>, allowed: W) -> Self {
        let stands = std::array::from_fn(|index| {
            let direction = Direction::ALL[index];
            allowed & floor.open(direction) & floor.open(direction.opposite())
        });
        Self { floor: *floor, stands }
    }

    /// The boxes and the player after the pull of a box onto `onto`.
    #[inline(always)]
    pub fn pull(&self, boxes: W, onto: Cell, direction: Direction) -> (W, Cell) {
        let player = self.floor.beside(onto, direction);
        (boxes ^ W::one(onto) ^ W::one(2 * onto - player), player)
    }
}

/// A pull is named by the cell that its box enters.
impl<W: Bits> Mover<W> for Puller<W> {
    #[inline(always)]
    fn sets(&self, boxes: W, players: W) -> [W; 4] {
        by_direction(
            #[inline(always)]
            |direction| {
                let blocked = self.floor.shift(boxes, direction.opposite());
                players & self.floor.shift(boxes, direction) & self.stands[direction as usize] & !blocked
            },
        )
    }

    #[inline(always)]
    fn make(&self, boxes: W, onto: Cell, direction: Direction) -> Option<(W, Cell)> {
        Some(self.pull(boxes, onto, direction))
    }

    #[inline(always)]
    fn moved(&self, boxes: W, onto: W, direction: Direction) -> (W, W) {
        (boxes ^ onto ^ self.floor.shift(onto, direction.opposite()), self.floor.shift(onto, direction))
    }
}

/// Visits each cell of each direction's set, in one loop: four loops would mispredict four exits.
#[inline(always)]
fn each_move<W: Bits>(mut sets: [W; 4], mut visit: impl FnMut(Cell, Direction)) {
    let mut directions = (0..4).fold(0u32, |mask, index| mask | u32::from(sets[index].any()) << index);
    while directions != 0 {
        let index = directions.trailing_zeros() as usize % 4;
        let cell = sets[index].first();
        sets[index] = sets[index] ^ W::one(cell);
        directions ^= u32::from(!sets[index].any()) << index;
        visit(cell, Direction::ALL[index]);
    }
}

/// The cells from which one position can move in one direction.
#[derive(Clone, Copy)]
struct Group<W> {
    cells: W,
    position: u32,
    direction: Direction,
}

/// The moves of many positions, listed without a branch that depends on them.
///
/// The searches spend most of their time on mispredicted branches. Listing the moves of a run of
/// positions first, and looking them up afterwards, removes the unpredictable loop exits and lets
/// the lookups overlap.
pub(in crate::sokoban) struct Batch<W> {
    groups: Vec<Group<W>>,
    /// The position's number, the cell and the direction of each move.
    pub moves: Vec<(u32, Cell, Direction)>,
}

impl<W: Bits> Batch<W> {
    /// How many positions to list at once.
    pub const POSITIONS: usize = 64_usize.div_ceil(W::WORDS);

    pub fn new() -> Self {
        let empty = Group { cells: W::EMPTY, position: 0, direction: Direction::Left };
        Self { groups: vec![empty; 4 * Self::POSITIONS], moves: Vec::new() }
    }

    /// Lists the moves of the first [`POSITIONS`](Self::POSITIONS) of `positions`, and takes those
    /// off the range. `sets` gives a position's cells by direction. Returns how many it took.
    #[inline(always)]
    pub fn list(&mut self, positions: &mut std::ops::Range<u32>, sets: impl Fn(u32) -> [W; 4]) -> u64 {
        let listed = positions.len().min(Self::POSITIONS);
        let mut count = 0;
        for position in positions.take(listed) {
            for (cells, &direction) in sets(position).into_iter().zip(Direction::ALL) {
                self.groups[count] = Group { cells, position, direction };
                count += usize::from(cells.any());
            }
        }
        self.moves.clear();
        while count > 0 {
            let round = std::mem::take(&mut count);
            for index in 0..round {
                let group = self.groups[index];
                let cell = group.cells.first();
                self.moves.push((group.position, cell, group.direction));
                let cells = group.cells ^ W::one(cell);
                self.groups[count] = Group { cells, ..group };
                count += usize::from(cells.any());
            }
        }
        listed as u64
    }
}
