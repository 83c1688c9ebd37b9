//! A level as bitboards: the floor, cropped to its bounding box, one bit a cell.

use super::{Bits, Cell, array_of, compact};
use crate::game::{Direction, Size, Spot};
use crate::sokoban::Level;
use crate::sokoban::notation::{direction_of, letter};

/// A set for each direction, unrolled, so that the way of every shift is known at compile time.
#[inline(always)]
pub(in crate::sokoban) fn by_direction<W: Bits>(set: impl Fn(Direction) -> W) -> [W; 4] {
    compact::<W, _>(|| [set(Direction::Left), set(Direction::Up), set(Direction::Right), set(Direction::Down)])
}

/// Lets a closure that is kept in a variable have an attribute, which only an argument may.
#[inline(always)]
fn in_line<F>(closure: F) -> F {
    closure
}

fn union<W: Bits>([left, up, right, down]: [W; 4]) -> W {
    left | up | right | down
}

/// The rectangle of a level that has bits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub corner: Spot,
    pub size: Size,
}

impl Frame {
    pub fn of(level: &Level) -> Self {
        Self::around(level.floor())
    }

    /// The smallest that holds `spots`, of which there is at least one.
    pub fn around(spots: impl Iterator<Item = Spot>) -> Self {
        let (mut first, mut last) = (Spot::new(usize::MAX, usize::MAX), Spot::new(0, 0));
        for spot in spots {
            first = Spot::new(first.row.min(spot.row), first.column.min(spot.column));
            last = Spot::new(last.row.max(spot.row), last.column.max(spot.column));
        }
        Self { corner: first, size: Size::new(last.column - first.column + 1, last.row - first.row + 1) }
    }

    /// The bits that a word needs. Rows of 64 or more cells need the general shifts of the widest ones.
    pub fn bits(self) -> usize {
        if self.size.width < 64 { self.size.area() } else { self.size.area().max(257) }
    }

    /// Its bits in units of 64, rounded up to one of a few classes. Larger boards get fewer positions in
    /// proportion, so that time and memory stay alike. Ratings depend on it.
    pub fn size_class(self) -> usize {
        [1, 2, 3, 4, 8, 32].into_iter().find(|&class| self.bits() <= 64 * class).unwrap_or(1024)
    }

    pub fn cell(self, spot: Spot) -> Cell {
        self.size.index(Spot::new(spot.row - self.corner.row, spot.column - self.corner.column)) as Cell
    }

    pub fn spot(self, cell: Cell) -> Spot {
        let Spot { row, column } = self.size.spot(cell as usize);
        Spot::new(row + self.corner.row, column + self.corner.column)
    }

    /// The cells that have a cell of the frame to their right.
    pub fn before_last_column<W: Bits>(self) -> W {
        W::of((0..self.size.area()).filter(|cell| (cell + 1) % self.size.width != 0).map(|cell| cell as Cell))
    }
}

/// A floor, and how sets of cells move on it. Rows have no padding: masks keep shifts from wrapping.
#[derive(Clone, Copy)]
pub(crate) struct Floor<W> {
    pub cells: W,
    stride: u32,
    /// By direction, how far the neighbour's bit is.
    offsets: [i32; 4],
    /// By direction, the cells whose neighbour is floor too.
    open: [W; 4],
}

impl<W: Bits> Floor<W> {
    pub fn new(cells: W, stride: usize, before_last_column: W) -> Self {
        let offsets = [-1, -(stride as i32), 1, stride as i32];
        let stride = stride as u32;
        let right = cells & cells.lowered(1) & before_last_column;
        let down = cells & cells.lowered(stride);
        Self { cells, stride, offsets, open: [right.raised(1), down.raised(stride), right, down] }
    }

    /// The same floor in one word, which must hold it.
    pub fn narrowed(&self) -> Floor<u64> {
        let Self { cells, stride, offsets, open } = *self;
        Floor { cells: cells.word(0), stride, offsets, open: open.map(|set| set.word(0)) }
    }

    /// The length of a table with a place for each of its cells.
    pub fn table_len(&self) -> usize {
        self.cells.cells().last().map_or(0, |last| last as usize + 1)
    }

    #[inline(always)]
    pub fn open(&self, direction: Direction) -> W {
        self.open[direction as usize]
    }

    /// Moves cells that are known to have a neighbour in `direction`.
    #[inline(always)]
    pub fn shift(&self, set: W, direction: Direction) -> W {
        match direction {
            Direction::Left => set.lowered(1),
            Direction::Up => set.lowered(self.stride),
            Direction::Right => set.raised(1),
            Direction::Down => set.raised(self.stride),
        }
    }

    /// The neighbour of a cell that is known to have one.
    #[inline(always)]
    pub fn beside(&self, cell: Cell, direction: Direction) -> Cell {
        cell.wrapping_add_signed(self.offsets[direction as usize])
    }

    /// The floor one step from `set` in `direction`.
    #[inline(always)]
    pub fn step(&self, set: W, direction: Direction) -> W {
        self.shift(set & self.open(direction), direction)
    }

    /// The floor one step from `set` in any direction.
    #[inline(always)]
    pub fn around(&self, set: W) -> W {
        let sideways = self.step(set, Direction::Left) | self.step(set, Direction::Right);
        sideways | (set.lowered(self.stride) | set.raised(self.stride)) & self.cells
    }

    /// Where a player on any of `from` can walk among `boxes`.
    #[inline(always)]
    pub fn region(&self, from: W, boxes: W) -> W {
        let free = self.cells & !boxes;
        let (to_left, to_right) = (free & self.open(Direction::Right), free & self.open(Direction::Left));
        let grow = in_line(
            #[inline(always)]
            |set: W| {
                let sideways = set.lowered(1) & to_left | set.raised(1) & to_right;
                set | sideways | (set.lowered(self.stride) | set.raised(self.stride)) & free
            },
        );
        // Three steps to a test: the mispredicted exit costs more than the spare steps.
        let mut region = from;
        compact::<W, _>(move || {
            loop {
                let near = grow(grow(region));
                region = grow(near);
                if region == near {
                    return region;
                }
            }
        })
    }

    /// Where a player on any of `from` can walk among `boxes` in at most so many `steps`.
    pub fn within(&self, from: W, boxes: W, steps: u32) -> W {
        let grown = |&cells: &W| Some(cells | self.around(cells) & !boxes).filter(|&more| more != cells);
        std::iter::successors(Some(from), grown).take(steps as usize + 1).last().unwrap_or(from)
    }

    /// [`region`](Self::region) for several positions at once, in a form that compiles to vector
    /// instructions.
    #[inline(always)]
    pub fn flood_together<const VECTOR_WIDTH: usize>(
        &self,
        regions: &mut [W; VECTOR_WIDTH],
        boxes: &[W; VECTOR_WIDTH],
    ) {
        let free: [W; VECTOR_WIDTH] = array_of(W::EMPTY, |element| self.cells & !boxes[element]);
        let (to_left, to_right) = (self.open(Direction::Right), self.open(Direction::Left));
        let mut sets = *regions;
        loop {
            let mut grown = W::EMPTY;
            for (set, &free) in sets.iter_mut().zip(&free) {
                let grow = in_line(
                    #[inline(always)]
                    |set: W| {
                        let wide = (set | set.lowered(1) & to_left | set.raised(1) & to_right) & free;
                        (wide | wide.lowered(self.stride) | wide.raised(self.stride)) & free
                    },
                );
                let near = grow(grow(*set));
                *set = grow(near);
                grown |= *set ^ near;
            }
            if !grown.any() {
                *regions = sets;
                return;
            }
        }
    }

    /// The separate regions that `boxes` leave.
    pub fn regions(&self, boxes: W) -> impl Iterator<Item = W> {
        let mut rest = self.cells & !boxes;
        std::iter::from_fn(move || {
            let region = rest.any().then(|| self.region(W::one(rest.first()), boxes))?;
            rest &= !region;
            Some(region)
        })
    }

    /// The boxes that a player on any of `players` can push in `direction`.
    #[inline(always)]
    pub fn pushable(&self, boxes: W, players: W, direction: Direction) -> W {
        self.step(players, direction) & boxes & self.step(!boxes, direction.opposite())
    }

    /// How many pushes the rules allow a player on any of `players`.
    pub fn count_pushes(&self, boxes: W, players: W) -> u32 {
        by_direction(|direction| self.pushable(boxes, players, direction)).iter().map(|set| set.count()).sum()
    }

    /// How often `path` turns to another box, counting the first.
    pub(in crate::sokoban) fn box_changes(&self, path: &[Push]) -> usize {
        path.chunk_by(|push, next| self.beside(push.from, push.direction) == next.from).count()
    }

    /// Where a lone box on any of `set` can be after one push.
    pub fn pushed(&self, set: W) -> W {
        union(by_direction(|direction| self.step(set & self.open(direction.opposite()), direction)))
    }

    /// Where a lone box can be one push before it is on any of `set`.
    pub fn pulled(&self, set: W) -> W {
        union(by_direction(|direction| self.step(set, direction) & self.open(direction)))
    }

    /// The cells from which a lone box can be pushed onto one of `set`, if the player can get around.
    pub fn leading_to(&self, set: W) -> W {
        closure(set, |set| self.pulled(set))
    }

    /// The cells onto which a lone box can be pushed from one of `set`, likewise.
    pub fn reached_from(&self, set: W) -> W {
        closure(set, |set| self.pushed(set))
    }
}

/// `set` with all that `next` leads to, again and again.
pub(in crate::sokoban) fn closure<W: Bits>(mut set: W, next: impl Fn(W) -> W) -> W {
    loop {
        let grown = set | next(set);
        if grown == set {
            return set;
        }
        set = grown;
    }
}

/// A push of the box on `from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sokoban) struct Push {
    pub from: Cell,
    pub direction: Direction,
}

/// A level's floor, goals and start. What lies outside the floor is left out.
#[derive(Clone, Copy)]
pub(in crate::sokoban) struct Board<W> {
    pub floor: Floor<W>,
    pub goals: W,
    pub boxes: W,
    pub player: Cell,
}

impl<W: Bits> Board<W> {
    pub fn new(level: &Level, frame: Frame) -> Self {
        let floor: Vec<Spot> = level.floor().collect();
        let set = |test: &dyn Fn(Spot) -> bool| W::of(floor.iter().filter(|&&s| test(s)).map(|&spot| frame.cell(spot)));
        Self {
            floor: Floor::new(set(&|_| true), frame.size.width, frame.before_last_column()),
            goals: set(&|spot| level.is_goal(spot)),
            boxes: set(&|spot| level.has_box(spot)),
            player: frame.cell(level.player()),
        }
    }

    /// The same board in one word, which must hold it.
    pub fn narrowed(&self) -> Board<u64> {
        Board {
            floor: self.floor.narrowed(),
            goals: self.goals.word(0),
            boxes: self.boxes.word(0),
            player: self.player,
        }
    }

    /// The boxes after `push`. The player then stands on `push.from`.
    #[inline(always)]
    pub fn after(&self, boxes: W, push: Push) -> W {
        boxes ^ W::one(push.from) ^ W::one(self.floor.beside(push.from, push.direction))
    }

    /// The push that turns `before` into `after`, if they differ by one.
    pub fn push_between(&self, before: W, after: W) -> Option<Push> {
        let (left, entered) = (before & !after, after & !before);
        let direction = Direction::ALL.iter().find(|&&direction| (self.floor.step(left, direction) & entered).any())?;
        Some(Push { from: left.first(), direction: *direction })
    }

    /// The pushes of `lurd`, which has been replayed, each with its moves: the walk to it, and one.
    pub fn pushes_of(&self, lurd: &str) -> Vec<(Push, u32)> {
        let (mut pushes, mut boxes, mut player, mut moves) = (Vec::new(), self.boxes, self.player, 0);
        for direction in lurd.chars().filter_map(direction_of) {
            (player, moves) = (self.floor.beside(player, direction), moves + 1);
            if boxes.has(player) {
                let push = Push { from: player, direction };
                boxes = self.after(boxes, push);
                pushes.push((push, std::mem::take(&mut moves)));
            }
        }
        pushes
    }

    /// The cells that the player or a box ever stands on in the solution `pushes`.
    pub fn used_cells(&self, pushes: &[Push]) -> W {
        let lurd = self.spell(pushes);
        let trail = lurd.chars().filter_map(direction_of).scan(self.player, |cell, direction| {
            *cell = self.floor.beside(*cell, direction);
            Some(*cell)
        });
        W::of(trail.chain([self.player])) | self.boxes | self.goals
    }

    /// LURD for `pushes` from the start, with the first of the shortest walks in that order.
    pub fn spell(&self, pushes: &[Push]) -> String {
        let (mut boxes, mut player) = (self.boxes, self.player);
        let mut lurd = String::new();
        let mut rings = Vec::new();
        for &push in pushes {
            let mut ring = W::one(self.floor.beside(push.from, push.direction.opposite()));
            let mut unseen = !boxes;
            while ring.any() && !ring.has(player) {
                rings.push(ring);
                unseen &= !ring;
                ring = self.floor.around(ring) & unseen;
            }
            while let Some(ring) = rings.pop() {
                let leads_on = |&&direction: &&Direction| (self.floor.step(W::one(player), direction) & ring).any();
                if let Some(&direction) = Direction::ALL.iter().find(leads_on) {
                    lurd.push(letter(direction, false));
                    player = self.floor.beside(player, direction);
                }
            }
            lurd.push(letter(push.direction, true));
            (boxes, player) = (self.after(boxes, push), push.from);
        }
        lurd
    }
}
