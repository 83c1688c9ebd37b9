//! Hauls: one box taken any distance, while the others stand still.

use crate::game::Direction;
use crate::sokoban::bitboard::{Bits, Cell, Floor, Push, by_direction, closure};

/// The direction of time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sokoban) enum Way {
    Push,
    Pull,
}

impl Way {
    pub fn reversed(self) -> Self {
        if self == Self::Push { Self::Pull } else { Self::Push }
    }

    /// Where a box on any of `set` can be after one move on the `free` cells, if the player can get around.
    pub fn moved<W: Bits>(self, floor: &Floor<W>, set: W, free: W) -> W {
        let [left, up, right, down] = by_direction(|ahead| match self {
            Self::Push => floor.step(set & floor.step(free, ahead), ahead),
            Self::Pull => floor.step(set, ahead) & floor.step(free, ahead.opposite()),
        });
        (left | up | right | down) & free
    }

    /// The same after any number of moves.
    pub fn spread<W: Bits>(self, floor: &Floor<W>, set: W, free: W) -> W {
        closure(set, |set| self.moved(floor, set, free))
    }
}

/// Where a haul can end.
#[derive(Clone, Copy)]
pub(in crate::sokoban) struct Landing<W> {
    pub cell: Cell,
    pub player: Cell,
    /// Where the player can walk afterwards.
    pub region: W,
    pub steps: u32,
    /// How many more knots the boxes make afterwards. A knot closes an area off, or a way around.
    pub knots: i32,
    /// The landing one step earlier, and the direction of that step.
    last_step: (usize, Direction),
}

pub(in crate::sokoban) struct Hauler<W> {
    floor: Floor<W>,
    way: Way,
    /// The cells that a box may enter.
    allowed: W,
    /// The first is the box as it stands.
    landings: Vec<Landing<W>>,
    /// For each cell, a bit for each side on which the player has been with the box there.
    sides_seen: Vec<u8>,
}

impl<W: Bits> Hauler<W> {
    pub fn new(floor: &Floor<W>, way: Way, allowed: W) -> Self {
        let cells = floor.table_len();
        Self { floor: *floor, way, allowed, landings: Vec::new(), sides_seen: vec![0; cells] }
    }

    /// Every end of a haul of the box on `from` by a player in `region`, the nearest first.
    pub fn landings(&mut self, boxes: W, region: W, from: Cell) -> &[Landing<W>] {
        self.landings.drain(..).for_each(|landing| self.sides_seen[landing.cell as usize] = 0);
        let (floor, others) = (self.floor, boxes ^ W::one(from));
        let gaps = Gaps::new(&floor, others);
        let (whole, groups_at_start) = (floor.region(region | W::one(from), others), gaps.groups(from));
        let last_step = (0, Direction::Left);
        self.arrive(&gaps, Landing { cell: from, player: from, region, steps: 0, knots: 0, last_step });
        let mut next = 0;
        while let Some(&Landing { cell: at, steps, .. }) = self.landings.get(next) {
            for &ahead in Direction::ALL {
                let cell = floor.beside(at, ahead);
                let (pivot, side, stand) = match self.way {
                    Way::Push => (at, ahead.opposite(), floor.beside(at, ahead.opposite())),
                    Way::Pull => (cell, ahead, cell),
                };
                if gaps.is_open(at, ahead)
                    && gaps.is_open(pivot, side)
                    && self.allowed.has(cell)
                    && self.landings[next].region.has(stand)
                    && self.sides_seen[cell as usize] >> side as u8 & 1 == 0
                {
                    let (player, groups) = (floor.beside(cell, side), gaps.groups(cell));
                    let region = match groups {
                        ..=1 => whole ^ W::one(cell),
                        _ => floor.region(W::one(player), others | W::one(cell)),
                    };
                    let (knots, last_step) = (groups - groups_at_start, (next, ahead));
                    self.arrive(&gaps, Landing { cell, player, region, steps: steps + 1, knots, last_step });
                }
            }
            next += 1;
        }
        &self.landings[1..]
    }

    fn arrive(&mut self, gaps: &Gaps<W>, landing: Landing<W>) {
        for &side in Direction::ALL {
            let is_reached =
                gaps.is_open(landing.cell, side) && landing.region.has(self.floor.beside(landing.cell, side));
            self.sides_seen[landing.cell as usize] |= u8::from(is_reached) << side as u8;
        }
        self.landings.push(landing);
    }

    /// The pushes between two positions that are one haul apart, in the order of play. The haul
    /// starts in `region` and ends with the player in `ending`.
    pub fn pushes(&mut self, (boxes, region): (W, W), (after, ending): (W, W)) -> Vec<Push> {
        // A box that comes back to its cell has only let the player through.
        let (moved, entered) = (boxes & !after, after & !boxes);
        let movers = if moved.any() { moved } else { boxes & self.floor.around(region) };
        let mut landing = (movers.cells())
            .find_map(|from| {
                let to = if entered.any() { entered.first() } else { from };
                let ends = |landing: &&Landing<W>| landing.cell == to && ending.has(landing.player);
                self.landings(boxes, region, from).iter().find(ends).copied()
            })
            .expect("a haul leads from the one position to the other");
        let mut pushes = Vec::new();
        while landing.steps > 0 {
            let (earlier, ahead) = (self.landings[landing.last_step.0], landing.last_step.1);
            pushes.push(match self.way {
                Way::Push => Push { from: earlier.cell, direction: ahead },
                Way::Pull => Push { from: landing.cell, direction: ahead.opposite() },
            });
            landing = earlier;
        }
        if self.way == Way::Push {
            pushes.reverse();
        }
        pushes
    }
}

/// How the floor between some boxes hangs together.
struct Gaps<W> {
    /// By direction, the free cells whose neighbour is free too.
    open: [W; 4],
    /// By direction, the cells of a free 2×2 square that lies toward it and the next one clockwise.
    squares: [W; 4],
}

impl<W: Bits> Gaps<W> {
    fn new(floor: &Floor<W>, boxes: W) -> Self {
        let free = floor.cells & !boxes;
        let open = by_direction(|ahead| free & floor.step(free, ahead.opposite()));
        let squares = by_direction(|ahead| {
            let across = open[(ahead as usize + 1) % 4];
            across & floor.step(across, ahead.opposite())
        });
        Self { open, squares }
    }

    fn is_open(&self, cell: Cell, direction: Direction) -> bool {
        self.open[direction as usize].has(cell)
    }

    /// The separate groups that the free neighbours of `cell` form around it, or 0 if it is free all
    /// round. A box on a cell with one group or none is in nobody's way.
    fn groups(&self, cell: Cell) -> i32 {
        (0..4).map(|side| i32::from(self.open[side].has(cell)) - i32::from(self.squares[side].has(cell))).sum()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::sokoban::bitboard::{Board, Frame, Mover, Puller, Pusher};
    use crate::sokoban::testing::random_levels;

    /// The cells and regions that single moves of the box on `from` lead to.
    fn by_single_moves(
        board: &Board<u128>,
        mover: &impl Mover<u128>,
        region: u128,
        from: Cell,
    ) -> BTreeSet<(Cell, u128)> {
        let others = board.boxes ^ u128::one(from);
        let (mut seen, mut waiting) = (BTreeSet::from([(from, region)]), vec![(board.boxes, region)]);
        while let Some((boxes, region)) = waiting.pop() {
            mover.each(boxes, region, |after, player| {
                let region = board.floor.region(u128::one(player), after);
                if after & others == others && seen.insert(((after ^ others).first(), region)) {
                    waiting.push((after, region));
                }
            });
        }
        seen.remove(&(from, region));
        seen
    }

    #[test]
    fn hauls_end_wherever_single_moves_of_one_box_do() {
        for level in random_levels("hauls", 10).iter().filter(|level| Frame::of(level).bits() <= 128) {
            let board = Board::<u128>::new(level, Frame::of(level));
            let Board { floor, goals, boxes, player } = board;
            let region = floor.region(u128::one(player), boxes);
            for from in (boxes & floor.around(region)).cells() {
                let ends = |way| -> BTreeSet<_> {
                    let mut hauler = Hauler::new(&floor, way, floor.cells);
                    hauler.landings(boxes, region, from).iter().map(|end| (end.cell, end.region)).collect()
                };
                let (pusher, puller) =
                    (Pusher::with_rules(&floor, goals, false, false), Puller::new(&floor, floor.cells));
                assert_eq!(ends(Way::Push), by_single_moves(&board, &pusher, region, from), "\n{level}");
                assert_eq!(ends(Way::Pull), by_single_moves(&board, &puller, region, from), "\n{level}");
            }
        }
    }
}
