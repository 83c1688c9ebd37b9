//! Random trays of pieces, and random changes to them. No generated board has more than 64 cells.

use super::super::tray::Setup;
use super::super::{Grid, Level, NAMES};
use crate::game::{Axis, Dice, Request, Size};
use crate::search::bits::Bits;
use crate::search::sort;

/// Shapes as three rows of three bits, the top left cell lowest.
type Shape = u16;
const SINGLE: Shape = 0o001;
const FLAT: Shape = 0o003;
const UPRIGHT: Shape = 0o011;
const SQUARE: Shape = 0o033;
const CORNERS: [Shape; 4] = [0o013, 0o023, 0o031, 0o032];
const RECTANGLES: [Shape; 6] = [SINGLE, FLAT, UPRIGHT, 0o007, 0o111, SQUARE];
/// The Ls and Ts of four cells.
const HOOKS: [Shape; 12] = [0o017, 0o047, 0o071, 0o074, 0o113, 0o223, 0o311, 0o322, 0o027, 0o072, 0o131, 0o232];
const LARGEST: usize = 4;

/// Up to this many cells, a square target leaves too little to move.
const TINY_AREA: usize = 12;
/// From this many, pieces of four cells keep the positions few enough to list.
const LARGE_AREA: usize = 24;

/// What the trays of one draw are made of.
pub(super) struct Palette {
    size: Size,
    walls: usize,
    /// The fewest and most pieces, with the target.
    pieces: (usize, usize),
    is_count_given: bool,
    most_bent: usize,
    most_empty: usize,
    /// By number of cells, every place of a rectangle, and of a bent piece.
    places: [[Vec<u64>; 2]; LARGEST + 1],
}

/// Every place of `shape`, in reading order.
fn places_of(shape: Shape, size: Size) -> Vec<u64> {
    let cells = || u64::from(shape).cells().map(|bit| Size::new(3, 3).spot(bit as usize));
    let fitting = size
        .spots()
        .filter(|at| cells().all(|cell| at.row + cell.row < size.height && at.column + cell.column < size.width));
    fitting.map(|at| u64::of(cells().map(|cell| (size.index(at) + size.index(cell)) as u32))).collect()
}

impl Palette {
    /// For levels of about so many `moves`.
    pub fn new(request: &Request, moves: usize) -> Self {
        let Request { size, walls, slot, .. } = *request;
        let is_large = size.area() >= LARGE_AREA;
        let mut places = <[[Vec<u64>; 2]; LARGEST + 1]>::default();
        let hooks = HOOKS.iter().filter(|_| is_large);
        for &shape in RECTANGLES.iter().filter(|&&shape| is_large || shape != SQUARE).chain(&CORNERS).chain(hooks) {
            places[shape.count_ones() as usize][usize::from(!RECTANGLES.contains(&shape))]
                .extend(places_of(shape, size));
        }
        // A pack mixes plain trays with more unusual ones. Plain ones are few, so a slot that fails moves on.
        let most_bent =
            (slot.choice(Axis::Figure, 4) + slot.failures as usize / 2) % 4 + usize::from(size.area() >= 30);
        // Long solutions need a crowded tray.
        let is_roomy = moves < size.area() || moves < 3 * size.area() && slot.choice(Axis::Walls, 6) == 0;
        let most_empty = 2 + usize::from(is_large) + usize::from(is_roomy) + usize::from(moves < size.area() / 2);
        let usual = (5 * (size.area() - walls)).isqrt();
        let pieces = request.pieces.unwrap_or((usual.saturating_sub(3).max(2), usual + 1));
        Self { size, walls, pieces, is_count_given: request.pieces.is_some(), most_bent, most_empty, places }
    }

    /// A tray whose target is on its goal, or anywhere unless it `is_solved`.
    pub fn sketch(&self, is_solved: bool, dice: &mut Dice) -> Option<Setup<u64>> {
        let Size { width, height } = self.size;
        let shape = match self.size.area() - self.walls {
            _ if self.pieces.0 + 5 > self.size.area() - self.walls => SINGLE,
            ..=TINY_AREA => dice.pick(&[FLAT, UPRIGHT, FLAT, UPRIGHT, SQUARE, CORNERS[2], CORNERS[3]]),
            _ if width.min(height) == 3 => dice.pick(&[FLAT, UPRIGHT, SQUARE]),
            _ => SQUARE,
        };
        let places = places_of(shape, self.size);
        let across = if shape & 0o222 == 0 { width } else { width - 1 };
        let goal = places[places.len() - across + (across - 1) / 2];
        let target = if is_solved { goal } else { dice.pick(&places) };
        let mut setup = Setup { size: self.size, walls: 0, goal, pieces: vec![target] };
        for _ in 0..self.walls {
            let free = Vec::from_iter((self.free(&setup) & !goal).cells());
            setup.walls |= u64::one(*free.get(dice.below(free.len().max(1)))?);
        }
        let empty = dice.between(2, self.most_empty);
        let cells = (self.free(&setup).count() as usize).saturating_sub(empty);
        let most = self.pieces.1.min(cells + 1);
        let count = dice.between(self.pieces.0.min(most).max(1), most);
        self.fill(&mut setup, count - 1, cells, dice);
        self.allows(&setup).then_some(setup)
    }

    /// `setup` with a few neighbouring pieces, never the target, replaced by others.
    pub fn changed(&self, mut setup: Setup<u64>, dice: &mut Dice) -> Option<Setup<u64>> {
        let centre = self.size.spot(dice.below(self.size.area()));
        let distance = |piece: &u64| {
            let spots = piece.cells().map(|cell| self.size.spot(cell as usize));
            spots.map(|spot| spot.row.abs_diff(centre.row) + spot.column.abs_diff(centre.column)).min()
        };
        sort::by_key(&mut setup.pieces[1..], distance);
        let count = dice.between(1, 3).min(setup.pieces.len() - 1);
        let cells: u32 = setup.pieces.drain(1..=count).map(u64::count_ones).sum();
        let mut vary = |number: usize| (number + dice.pick(&[0, 1, 1, 1, 2])).saturating_sub(1);
        let (count, cells) = (vary(count), vary(cells as usize));
        self.fill(&mut setup, count, cells, dice);
        self.allows(&setup).then_some(setup)
    }

    fn allows(&self, setup: &Setup<u64>) -> bool {
        let (fewest, most_empty) = if self.is_count_given { (self.pieces.0, usize::MAX) } else { (2, self.most_empty) };
        (fewest..=self.pieces.1).contains(&setup.pieces.len())
            && (1..=most_empty).contains(&(self.free(setup).count() as usize))
    }

    fn free(&self, setup: &Setup<u64>) -> u64 {
        setup.pieces.iter().fold(!setup.walls & ((1 << self.size.area()) - 1), |free, piece| free & !piece)
    }

    /// Adds `count` pieces of about so many `cells` in all, as far as they fit.
    fn fill(&self, setup: &mut Setup<u64>, count: usize, cells: usize, dice: &mut Dice) {
        let (mut sizes, largest) =
            (vec![1; count], if self.places[LARGEST][0].is_empty() { LARGEST - 1 } else { LARGEST });
        for _ in count..cells.min(count * largest) {
            // The smaller of two grows, which gives more dominoes than anything else.
            let growing = Vec::from_iter((0..count).filter(|&piece| sizes[piece] < largest));
            let (one, other) = (dice.pick(&growing), dice.pick(&growing));
            let smaller = if sizes[one] <= sizes[other] { one } else { other };
            sizes[smaller] += 1;
        }
        sort::ascending(&mut sizes);
        for &wanted in sizes.iter().rev() {
            let is_bent = |piece: &&u64| self.places[piece.count() as usize][1].contains(piece);
            let (free, may_bend) =
                (self.free(setup), setup.pieces[1..].iter().filter(is_bent).count() < self.most_bent);
            let fitting = |size: usize| {
                let places = self.places[size][..1 + usize::from(may_bend)].iter().flatten();
                Some(Vec::from_iter(places.copied().filter(|place| place & !free == 0))).filter(|all| !all.is_empty())
            };
            setup.pieces.extend((1..=wanted).rev().find_map(fitting).map(|places| dice.pick(&places)));
        }
    }
}

/// The level of `setup`, whose pieces are named in reading order after the target.
pub(super) fn level_of(mut setup: Setup<u64>) -> Level {
    let (size, mut grid) = (setup.size, Grid::filled(setup.size, Grid::FLOOR));
    let spots = |cells: u64| cells.cells().map(move |cell| size.spot(cell as usize));
    spots(setup.walls).for_each(|spot| grid.set_ground(spot, Grid::WALL));
    sort::unstable_by_key(&mut setup.pieces[1..], |piece| piece.first());
    for (&piece, name) in setup.pieces.iter().zip(NAMES.chars()) {
        spots(piece).for_each(|spot| grid.set_thing(spot, Some(name)));
    }
    Level::with_goal(grid, None, None).expect("a sketch is well-formed")
}
