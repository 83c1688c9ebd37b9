//! A level without its names, cheap to copy and to change.

use std::ops::Range;

use crate::game::{Direction, Size, Spot};
use crate::rush_hour::{Level, Piece};
use crate::search::sort;

/// A piece in its lane. Cars sort by lane, then along it, which is an order that play never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::rush_hour) struct Car {
    /// A row, or [`FIRST_COLUMN`] plus a column.
    pub lane: u8,
    pub offset: u8,
    pub length: u8,
    pub is_target: bool,
}

/// The lane of the leftmost column. The rows come before it.
pub(in crate::rush_hour) const FIRST_COLUMN: u8 = Level::MAX_SIDE as u8;

/// For each lane, one bit per cell.
pub(in crate::rush_hour) type LaneBits = [u16; 2 * Level::MAX_SIDE];

impl Car {
    pub fn of(piece: &Piece, is_target: bool) -> Self {
        let lane = if piece.horizontal { piece.spot.row as u8 } else { FIRST_COLUMN + piece.spot.column as u8 };
        Self { lane, offset: piece.offset() as u8, length: piece.length as u8, is_target }
    }

    pub fn is_horizontal(self) -> bool {
        self.lane < FIRST_COLUMN
    }

    /// The number of its row or column.
    pub fn line(self) -> u8 {
        self.lane % FIRST_COLUMN
    }

    /// The cell at `offset` in its lane.
    pub fn lane_spot(self, offset: u8) -> Spot {
        let (across, along) = (usize::from(self.line()), usize::from(offset));
        if self.is_horizontal() { Spot::new(across, along) } else { Spot::new(along, across) }
    }

    /// Whether it has a cell among the `cells` of the lane of `other`.
    pub fn covers(self, other: Self, cells: &Range<u8>) -> bool {
        if self.lane == other.lane {
            return self.offset < cells.end && cells.start < self.offset + self.length;
        }
        self.is_horizontal() != other.is_horizontal()
            && cells.contains(&self.line())
            && (self.offset..self.offset + self.length).contains(&other.line())
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (self.offset..self.offset + self.length).map(move |offset| self.lane_spot(offset))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::rush_hour) struct Jam {
    pub size: Size,
    /// Sorted. Exactly one is the target.
    pub cars: Vec<Car>,
    pub walls: Vec<Spot>,
    /// The offset at which the target touches the exit.
    pub goal: u8,
}

impl Jam {
    /// The jam of `level`, and for each car its place in [`Level::pieces`].
    pub fn of(level: &Level) -> (Self, Vec<usize>) {
        let car = |piece: usize| Car::of(&level.pieces[piece], piece == level.target);
        let mut pieces: Vec<usize> = (0..level.pieces.len()).collect();
        sort::by_key(&mut pieces, |&piece| car(piece));
        let goal = match level.exit {
            Direction::Left | Direction::Up => 0,
            Direction::Right => level.size.width - level.pieces[level.target].length,
            Direction::Down => level.size.height - level.pieces[level.target].length,
        };
        let cars = pieces.iter().map(|&piece| car(piece)).collect();
        (Self { size: level.size, cars, walls: level.walls.clone(), goal: goal as u8 }, pieces)
    }

    /// The place of the target in `cars`.
    pub fn target(&self) -> usize {
        self.cars.iter().position(|car| car.is_target).expect("a jam has a target")
    }

    pub fn lane_length(&self, lane: u8) -> u8 {
        (if lane < FIRST_COLUMN { self.size.width } else { self.size.height }) as u8
    }

    pub fn insert(&mut self, car: Car) {
        self.cars.insert(self.cars.partition_point(|&other| other < car), car);
    }

    pub fn without(&self, car: usize) -> Self {
        let mut fewer = self.clone();
        fewer.cars.remove(car);
        fewer
    }

    /// The cells that a car or a wall covers.
    pub fn occupied(&self) -> LaneBits {
        lane_bits(self.cars.iter().flat_map(|car| car.spots()).chain(self.walls.iter().copied()))
    }
}

pub(in crate::rush_hour) fn lane_bits(spots: impl Iterator<Item = Spot>) -> LaneBits {
    let mut lanes = LaneBits::default();
    spots.for_each(|spot| {
        lanes[spot.row] |= 1 << spot.column;
        lanes[usize::from(FIRST_COLUMN) + spot.column] |= 1 << spot.row;
    });
    lanes
}
