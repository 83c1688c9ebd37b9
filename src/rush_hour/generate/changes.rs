//! Changes to the lanes of a jam. A car needs room only in its own lane, and may lie across others.

use crate::game::{Dice, Request};
use crate::rush_hour::cluster::{Car, FIRST_COLUMN, Jam};
use crate::rush_hour::generate::layout::{self, PHYSICAL_SET};

/// The changes to pick from, as cars taken off and cars put on.
const CHANGES: [(usize, usize); 13] =
    [(0, 1), (0, 1), (0, 1), (1, 0), (1, 0), (1, 1), (1, 1), (1, 1), (1, 1), (1, 1), (1, 1), (1, 2), (2, 2)];
/// The odds of taking a car off, by its moves in the solution. Without a busy car, little depth is left.
const ODDS_BY_MOVES: [usize; 4] = [100, 20, 5, 1];
/// The share of trucks among the cars that are tried.
const TRUCK_PERCENT: usize = 35;
const TRIES_PER_CAR: usize = 20;

/// A changed copy of `jam`, which must be a position, unless it has too few cars for `request`.
pub(super) fn changed(jam: &Jam, moves_of_cars: &[usize], request: &Request, dice: &mut Dice) -> Option<Jam> {
    let (mut jam, (off, on)) = (jam.clone(), dice.pick(&CHANGES));
    let (fewest, most) = layout::piece_range(request);
    let count = (jam.cars.len() + on).saturating_sub(off).clamp(fewest, most);
    remove_cars(&mut jam, off, moves_of_cars, dice);
    if dice.chance(jam.walls.len(), jam.cars.len() + jam.walls.len()) {
        jam.walls.remove(dice.below(jam.walls.len()));
        layout::add_wall(&mut jam, dice);
    }
    for _ in jam.cars.len()..count {
        (0..TRIES_PER_CAR).any(|_| try_adding_a_car(&mut jam, request, dice));
    }
    (jam.cars.len() >= fewest).then_some(jam)
}

fn remove_cars(jam: &mut Jam, count: usize, moves_of_cars: &[usize], dice: &mut Dice) {
    let odds_of = |(car, &moves): (&Car, &usize)| {
        if car.is_target { 0 } else { ODDS_BY_MOVES[moves.min(ODDS_BY_MOVES.len() - 1)] }
    };
    let mut odds: Vec<usize> = jam.cars.iter().zip(moves_of_cars).map(odds_of).collect();
    for _ in 0..count.min(jam.cars.len() - 1) {
        let (mut lot, mut car) = (dice.below(odds.iter().sum()), 0);
        while lot >= odds[car] {
            (lot, car) = (lot - odds[car], car + 1);
        }
        jam.cars.remove(car);
        odds.remove(car);
    }
}

/// The target keeps its lane to itself, and no lane is filled by its own cars, which would be a wall in disguise.
fn try_adding_a_car(jam: &mut Jam, request: &Request, dice: &mut Dice) -> bool {
    let (line, rows) = (dice.below(jam.size.height + jam.size.width) as u8, jam.size.height as u8);
    let lane = if line < rows { line } else { FIRST_COLUMN + line - rows };
    let (length, room) = (if dice.chance(TRUCK_PERCENT, 100) { 3 } else { 2 }, jam.lane_length(lane));
    let new = Car { lane, offset: dice.below(room.into()) as u8, length, is_target: false };
    let filled = |cars: &[Car]| cars.iter().map(|car| car.length).sum::<u8>();
    let before = |offset: u8| jam.cars.partition_point(|car| (car.lane, car.offset) < (lane, offset));
    let is_wall = |offset: &u8| jam.walls.contains(&new.lane_spot(*offset));
    let in_lane = &jam.cars[before(0)..before(room)];
    let alike = || jam.cars.iter().filter(|car| car.length == length).count();
    let is_used_up = request.physical_set && alike() >= PHYSICAL_SET[usize::from(length) - 2];
    if is_used_up || filled(in_lane) + length >= room || in_lane.iter().any(|car| car.is_target) {
        return false;
    }
    // The stretch between two walls that the car goes into.
    let start = (0..new.offset).rfind(is_wall).map_or(0, |wall| wall + 1);
    let end = (new.offset..room).find(is_wall).unwrap_or(room);
    let (first, last) = (before(start), before(end));
    if start + filled(&jam.cars[first..last]) + length > end {
        return false;
    }
    jam.cars.insert(dice.between(first, last), new);
    let mut offset = start;
    for car in &mut jam.cars[first..=last] {
        (car.offset, offset) = (offset, offset + car.length);
    }
    true
}
