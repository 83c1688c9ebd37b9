//! Taking off the cars that make no difference to the optimum.

use super::attempt::{Attempt, Finish};
use crate::game::Fate;
use crate::rush_hour::cluster::{Car, Jam};
use crate::rush_hour::rate::Routes;
use crate::search::Stop;

/// Leaves `jam` with the same optimum and fewer cars, and says whether it is proved minimal.
///
/// Taking idle cars off one by one sets their neighbours free, and the searches grow with every
/// car that is free. So all go at once, and only those that stop a shortcut come back.
pub(super) fn trim(jam: &mut Jam, attempt: &mut Attempt) -> Result<bool, Stop> {
    let Some(routes) = attempt.routes(jam)? else { return Ok(false) };
    let mut idle: Vec<Car> = routes.idle_cars(jam).into_iter().map(|car| jam.cars[car]).collect();
    attempt.dice.shuffle(&mut idle);
    let (mut core, mut restored) = (jam.clone(), Vec::new());
    core.cars.retain(|car| !idle.contains(car));
    while core.cars.len() < jam.cars.len() {
        match attempt.routes(&core)? {
            Some(shortcut) if shortcut.moves < routes.moves => {
                let car = first_hit(&core, &shortcut, &idle);
                core.insert(car);
                restored.push(car);
            }
            Some(_) => break,
            None if attempt.must_be_minimal() => return Ok(false),
            None => return remove_spares(jam, &idle, routes.moves, attempt),
        }
    }
    *jam = core;
    // The last car to come back is known to matter.
    restored.pop();
    remove_spares(jam, &restored, routes.moves, attempt)
}

/// The first of the `absent` cars that would stop a `shortcut` through `core`.
fn first_hit(core: &Jam, shortcut: &Routes, absent: &[Car]) -> Car {
    let mut cars = core.cars.clone();
    let hit = shortcut.least().find_map(|step| {
        let car = &mut cars[step.car];
        let from = car.offset;
        car.offset = from.wrapping_add_signed(step.distance as i8);
        let swept = from.min(car.offset)..from.max(car.offset) + car.length;
        absent.iter().find(|other| !core.cars.contains(other) && other.covers(*car, &swept))
    });
    *hit.expect("the whole jam has no shortcut")
}

/// One pass is enough: a car that mattered still matters with fewer cars around it.
fn remove_spares(jam: &mut Jam, suspects: &[Car], moves: u32, attempt: &mut Attempt) -> Result<bool, Stop> {
    let mut proved = true;
    for suspect in suspects {
        let fewer = jam.without(jam.cars.partition_point(|car| car < suspect));
        match attempt.has_shortcut(&fewer, moves)? {
            Some(true) => {}
            Some(false) => *jam = fewer,
            None if attempt.must_be_minimal() || attempt.percent_done() >= 100 => return Ok(false),
            None => proved = false,
        }
    }
    Ok(proved)
}

/// Whether each wall of `jam`, which takes `moves`, stops a shortcut.
pub(super) fn walls_matter(jam: &Jam, moves: u32, attempt: &mut Attempt) -> Result<bool, Stop> {
    for wall in 0..jam.walls.len() {
        let mut fewer = jam.clone();
        fewer.walls.remove(wall);
        if attempt.has_shortcut(&fewer, moves)? == Some(false) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Takes the spare pieces off a solvable `jam`, unless a number of pieces is asked for, and finishes it.
pub(super) fn finish_trimmed(mut jam: Jam, attempt: &mut Attempt) -> Result<Finish, Stop> {
    if attempt.request.pieces.is_none() && !trim(&mut jam, attempt)? && attempt.must_be_minimal() {
        return Ok(attempt.reject(Fate::TooLarge));
    }
    attempt.finish(&jam)
}
