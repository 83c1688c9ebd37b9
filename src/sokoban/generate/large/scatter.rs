//! Pulling boxes away from their goals by a beam search over hauls. Read backward, the pulls solve the level.

use std::cmp::Reverse;

use crate::game::Dice;
use crate::search::{Meter, Node, Stop, Table};
use crate::sokoban::bitboard::{Bits, Cell, Floor, Push};
use crate::sokoban::generate::site::Room;
use crate::sokoban::rate::estimate::hauls::{Hauler, Way};

/// What a position is worth, in quarters of a step between a box and the goals.
const PER_STEP: i32 = 4;
const ON_GOAL: i32 = -60;
const IN_BAY: i32 = -14;
/// For shutting the player off from the boxes that are still to be pulled.
const SHUT_OUT: i32 = -120;
/// The most that luck adds to a cell, so that boxes do not all crowd into the farthest corner.
const LUCK: usize = 14;
/// The hauls without a better position after which the search ends.
const PATIENCE: u32 = 4;
/// The most positions of a beam that come from one position, so that one mistake does not end it.
const SIBLINGS: u32 = 3;

/// What a start should be like.
#[derive(Clone, Copy)]
pub(super) struct Wish {
    /// The distance from the goals beyond which a box gains nothing.
    pub reach: i32,
    /// What it is worth that a box closes an area or a way off.
    pub per_knot: i32,
    /// The positions that go on after each haul.
    pub width: usize,
    /// The most boxes that may stay on goals.
    pub on_goals: usize,
}

#[derive(Clone, Copy)]
struct Pulled<W> {
    region: W,
    worth: i32,
    parent: Option<u32>,
}

/// A start: its boxes, the player's region, and the pushes that lead to where the pulling began.
pub(super) struct Scattered<W> {
    pub boxes: W,
    pub region: W,
    pub pushes: Vec<Push>,
}

/// The best start behind `boxes` with the player in one of `regions`, and the hauls that were weighed.
/// Boxes are rather not left in the `bay` around the goals.
pub(super) fn scatter<W: Bits>(
    (room, bay): (&Room<W>, W),
    (boxes, regions): (W, &[W]),
    wish: Wish,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Result<(Option<Scattered<W>>, usize), Stop> {
    let Room { floor, goals } = *room;
    let values = values(room, bay, wish.reach, dice);
    let mut hauler = Hauler::new(&floor, Way::Pull, floor.cells);
    let mut seen = Table::<W, Pulled<W>>::new();
    let mut beam: Vec<u32> =
        regions.iter().map(|&region| seen.add(boxes, Pulled { region, worth: 0, parent: None })).collect();
    let (mut best, mut record, mut stale, mut work) = (None, i32::MIN, 0, 0);
    while !beam.is_empty() && stale < if best.is_some() { PATIENCE } else { 2 * PATIENCE } {
        let mut hauls: Vec<(Reverse<i32>, usize, [Cell; 3], i32)> = Vec::new();
        for (place, &number) in beam.iter().enumerate() {
            meter.poll()?;
            let Node { boxes, known } = seen.nodes[number as usize];
            for from in (boxes & floor.around(known.region)).cells() {
                let waiting = (boxes ^ W::one(from)) & goals;
                let (is_last, approaches) = (waiting.count() as usize <= wish.on_goals, floor.around(waiting));
                // Knots are tied late, as early ones leave no way out for the other boxes.
                let per_knot = if waiting.count() > 2 { wish.per_knot.min(2) } else { wish.per_knot };
                for landing in hauler.landings(boxes, known.region, from) {
                    let gain = values[landing.cell as usize] - values[from as usize];
                    let worth = known.worth + gain + per_knot * landing.knots - landing.steps as i32 / 2 - 1;
                    let penalty = if is_last || (landing.region & approaches).any() { 0 } else { SHUT_OUT };
                    hauls.push((Reverse(worth + penalty), place, [from, landing.cell, landing.player], worth));
                }
            }
        }
        work += hauls.len() + 30 * beam.len();
        hauls.sort_unstable();
        let (parents, mut children) = (std::mem::take(&mut beam), vec![0; wish.width.max(regions.len())]);
        let siblings = SIBLINGS.max(wish.width.div_ceil(parents.len()) as u32);
        stale += 1;
        for (_, place, [from, to, player], worth) in hauls {
            let boxes = seen.nodes[parents[place] as usize].boxes ^ W::one(from) ^ W::one(to);
            if beam.len() == wish.width {
                break;
            } else if children[place] == siblings || seen.find(boxes, |known| known.region.has(player)).is_some() {
                continue;
            }
            let region = floor.region(W::one(player), boxes);
            let number = seen.add(boxes, Pulled { region, worth, parent: Some(parents[place]) });
            if (boxes & goals).count() as usize <= wish.on_goals && best.is_none_or(|(most, _)| worth > most) {
                (best, stale) = (Some((worth, number)), 0);
            }
            if can_pull(&floor, boxes, region) {
                children[place] += 1;
                beam.push(number);
                if worth > record {
                    (record, stale) = (worth, 0);
                }
            }
        }
    }
    let position = |number: u32| (seen.nodes[number as usize].boxes, seen.nodes[number as usize].known.region);
    let scattered = best.map(|(_, mut number)| {
        let ((boxes, region), mut pushes) = (position(number), Vec::new());
        while let Some(parent) = seen.nodes[number as usize].known.parent {
            pushes.extend(hauler.pushes(position(parent), position(number)));
            number = parent;
        }
        Scattered { boxes, region, pushes }
    });
    Ok((scattered, work))
}

fn can_pull<W: Bits>(floor: &Floor<W>, boxes: W, region: W) -> bool {
    Way::Pull.moved(floor, boxes, region).any()
}

/// What a box is worth on each cell.
fn values<W: Bits>(&Room { floor, goals }: &Room<W>, bay: W, reach: i32, dice: &mut Dice) -> Vec<i32> {
    let mut values = vec![ON_GOAL; 64 * W::WORDS];
    let (mut ring, mut seen, mut distance) = (goals, goals, 0);
    while ring.any() {
        ring = floor.pulled(ring) & !seen;
        (seen, distance) = (seen | ring, distance + 1);
        for cell in ring.cells() {
            let luck = dice.below(LUCK.min(2 * reach as usize)) as i32;
            values[cell as usize] = PER_STEP * distance.min(reach) + luck + if bay.has(cell) { IN_BAY } else { 0 };
        }
    }
    values
}
