//! Putting cars and walls on a board, and taking them off, within what a request allows.

use crate::game::{Dice, Direction, Request, Size, Spot};
use crate::rush_hour::cluster::{Car, FIRST_COLUMN, Jam};
use crate::rush_hour::{Level, Piece};
use crate::search::sort;

/// The cars, with the target, and the trucks in the box of the physical game.
pub(super) const PHYSICAL_SET: [usize; 2] = [12, 4];

/// Whether the physical game has all the pieces of `jam`.
pub(super) fn is_in_the_box(jam: &Jam) -> bool {
    let [cars, trucks] = [2, 3].map(|length| jam.cars.iter().filter(|car| car.length == length).count());
    cars <= PHYSICAL_SET[0] && trucks <= PHYSICAL_SET[1] && cars + trucks == jam.cars.len()
}

/// The middle row, or the one above it. Of three rows it is the top one: no car could leave the middle.
pub(super) fn target_row(size: Size) -> usize {
    if size.height == 3 { 0 } else { (size.height - 1) / 2 }
}

/// The fewest and the most pieces that a layout may have, with the target.
pub(super) fn piece_range(request: &Request) -> (usize, usize) {
    let (fewest, most) = request.pieces.unwrap_or((1, usize::MAX));
    let available = if request.physical_set { PHYSICAL_SET.iter().sum() } else { request.size.area() / 2 };
    (fewest, most.min(available).max(fewest))
}

/// The target alone at `offset`, with the walls of `request`.
pub(super) fn bare(request: &Request, offset: usize, dice: &mut Dice) -> Jam {
    let size = request.size;
    let target = Car { lane: target_row(size) as u8, offset: offset as u8, length: 2, is_target: true };
    let mut jam = Jam { size, cars: vec![target], walls: Vec::new(), goal: size.width as u8 - 2 };
    for _ in 0..request.walls {
        add_wall(&mut jam, dice);
    }
    jam
}

/// Walls stay out of the target's row, where they would shut the way or only shorten it.
pub(super) fn add_wall(jam: &mut Jam, dice: &mut Dice) {
    let (occupied, row) = (jam.occupied(), target_row(jam.size));
    let is_free = |spot: &Spot| spot.row != row && occupied[spot.row] >> spot.column & 1 == 0;
    let wall = dice.pick(&jam.size.spots().filter(is_free).collect::<Vec<_>>());
    jam.walls.insert(jam.walls.partition_point(|&other| other < wall), wall);
}

/// Adds a car or a truck at random, if one fits. The target keeps its lane to itself, and no lane is
/// filled by its own cars, which would be a wall in disguise.
pub(super) fn add_car(jam: &mut Jam, request: &Request, dice: &mut Dice) -> bool {
    let occupied = jam.occupied();
    let (mut filled, mut used) = ([0; 2 * Level::MAX_SIDE], [0; 2]);
    for car in &jam.cars {
        filled[usize::from(car.lane)] += if car.is_target { FIRST_COLUMN } else { car.length };
        used[usize::from(car.length) - 2] += 1;
    }
    let lanes = (0..jam.size.height as u8).chain((0..jam.size.width as u8).map(|column| FIRST_COLUMN + column));
    let mut places = Vec::with_capacity(64);
    for lane in lanes {
        let room = jam.lane_length(lane);
        let free = !u32::from(occupied[usize::from(lane)]) & ((1 << room) - 1);
        for (kind, mut fits) in [free & free >> 1, free & free >> 1 & free >> 2].into_iter().enumerate() {
            let length = kind as u8 + 2;
            if filled[usize::from(lane)] + length >= room || request.physical_set && used[kind] == PHYSICAL_SET[kind] {
                continue;
            }
            while fits != 0 {
                places.push(Car { lane, offset: fits.trailing_zeros() as u8, length, is_target: false });
                fits &= fits - 1;
            }
        }
    }
    if places.is_empty() {
        return false;
    }
    jam.insert(dice.pick(&places));
    true
}

/// Adds cars until there are `count` or no more fit.
pub(super) fn fill(jam: &mut Jam, count: usize, request: &Request, dice: &mut Dice) {
    while jam.cars.len() < count && add_car(jam, request, dice) {}
}

/// Trades cars at random for others that cover more cells, which leaves fewer free to move.
pub(super) fn pack(jam: &mut Jam, trades: usize, request: &Request, dice: &mut Dice) {
    let covered = |jam: &Jam| jam.cars.iter().map(|car| usize::from(car.length)).sum::<usize>();
    let (fewest, most) = piece_range(request);
    for _ in 0..trades {
        let mut traded = jam.clone();
        remove_car(&mut traded, dice);
        fill(&mut traded, most, request, dice);
        if covered(&traded) >= covered(jam) && traded.cars.len() >= fewest.min(jam.cars.len()) {
            *jam = traded;
        }
    }
}

/// Takes a car other than the target off at random.
pub(super) fn remove_car(jam: &mut Jam, dice: &mut Dice) {
    if jam.cars.len() > 1 {
        let other = dice.below(jam.cars.len() - 1);
        jam.cars.remove(other + usize::from(other >= jam.target()));
    }
}

/// The target is `A`, and the others take the next names in reading order: letters, then `AA`, `AB`, …
pub(super) fn rename(level: &mut Level) {
    let others = (0..level.pieces.len()).filter(|&piece| piece != level.target);
    for (piece, name) in std::iter::once(level.target).chain(others).zip(names()) {
        level.pieces[piece].name = name;
    }
}

fn names() -> impl Iterator<Item = String> {
    // Without `o` and `x`, which files use for an empty cell and a wall.
    let letters = ('A'..='Z').chain('a'..='z').filter(|letter| !"ox".contains(*letter));
    let pairs = ('A'..='Z').flat_map(|first| ('A'..='Z').map(move |second| format!("{first}{second}")));
    letters.map(String::from).chain(pairs)
}

pub(super) fn level(jam: &Jam) -> Level {
    let mut cars = jam.cars.clone();
    sort::by_key(&mut cars, |car| (!car.is_target, car.lane_spot(car.offset)));
    let piece = |(car, name): (&Car, String)| {
        Piece::new(name, car.lane_spot(car.offset), car.length.into(), car.is_horizontal())
    };
    let pieces = cars.iter().zip(names()).map(piece).collect();
    Level::new(jam.size, pieces, jam.walls.clone(), "A", Direction::Right).expect("cars are only put on free cells")
}
