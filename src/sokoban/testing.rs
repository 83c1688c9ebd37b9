//! The plain search that tests compare with, and random levels to compare on.

use std::collections::{BTreeSet, HashSet, VecDeque};

use super::{Level, Tile};
use crate::game::{Dice, Direction, Size, Spot};

/// The fewest moves, by a step-by-step breadth-first search on the plain rules, with no pruning.
pub(super) fn plain_min_moves(level: &Level) -> Option<u32> {
    let mut seen = HashSet::from([key(level)]);
    let mut queue = VecDeque::from([(level.clone(), 0)]);
    while let Some((position, moves)) = queue.pop_front() {
        if position.is_solved() {
            return Some(moves);
        }
        queue.extend(steps(&position).filter(|(next, _)| seen.insert(key(next))).map(|(next, _)| (next, moves + 1)));
    }
    None
}

/// The least sum of `cost(pushes, changes_box)` over the steps of a solution, likewise unpruned.
pub(super) fn plain_cheapest(level: &Level, cost: impl Fn(u32, u32) -> (u32, u32)) -> Option<(u32, u32)> {
    let mut positions = vec![(level.clone(), None)];
    let mut open = BTreeSet::from([((0, 0), 0)]);
    let mut settled = HashSet::new();
    while let Some((sum, number)) = open.pop_first() {
        let (position, last_box) = positions[number].clone();
        if position.is_solved() {
            return Some(sum);
        }
        // The box pushed last is part of the state only where the cost depends on it.
        if settled.insert((key(&position), last_box.filter(|_| cost(1, 1) != cost(1, 0)))) {
            for (next, pushed_to) in steps(&position) {
                let changes_box = pushed_to.is_some() && last_box != Some(next.player());
                let (first, second) = cost(pushed_to.is_some().into(), changes_box.into());
                open.insert(((sum.0 + first, sum.1 + second), positions.len()));
                positions.push((next, pushed_to.or(last_box)));
            }
        }
    }
    None
}

fn key(level: &Level) -> (Spot, Vec<Spot>) {
    (level.player(), level.boxes().collect())
}

/// The position after each legal step, and where its box went.
fn steps(level: &Level) -> impl Iterator<Item = (Level, Option<Spot>)> {
    Direction::ALL.iter().filter_map(|&direction| {
        let mut next = level.clone();
        let pushed_to = next.step(direction).ok()?.pushed.then(|| next.size().neighbour(next.player(), direction));
        Some((next, pushed_to.flatten()))
    })
}

/// A level whose floor spans exactly `inside`: a small open room in the corner of the highest bits,
/// and a corridor from there to the first. About half are solvable.
pub(super) fn random_level(dice: &mut Dice, inside: Size, boxes: usize) -> Level {
    let size = Size::new(inside.width + 2, inside.height + 2);
    let mut rows = vec![vec!['#'; size.width]; size.height];
    let in_room = |spot: &Spot| spot.row + 4 > inside.height && spot.column + 5 > inside.width;
    let mut room = Vec::new();
    for spot in size.spots().filter(|s| (1..=inside.height).contains(&s.row) && (1..=inside.width).contains(&s.column))
    {
        let in_corridor = spot.row == 1 || spot.column == inside.width;
        if in_corridor || in_room(&spot) && (room.len() <= boxes || dice.chance(6, 7)) {
            rows[spot.row][spot.column] = '-';
            room.extend(in_room(&spot).then_some(spot));
        }
    }
    dice.shuffle(&mut room);
    for spot in &room[..boxes] {
        rows[spot.row][spot.column] = '*';
    }
    rows[room[boxes].row][room[boxes].column] = '@';
    let mut level = Level::from_rows(&rows.iter().map(String::from_iter).collect::<Vec<_>>()).unwrap();
    // Pulls keep a level solvable, and a box that jumps often does not.
    for _ in 0..80 {
        pull(&mut level, dice.pick(Direction::ALL), dice.chance(3, 4));
    }
    let (from, to) = (dice.pick(&level.boxes().collect::<Vec<_>>()), dice.pick(&room));
    if dice.chance(2, 3) && !level.has_box(to) && to != level.player() {
        move_box(&mut level, from, to);
    }
    level
}

fn pull(level: &mut Level, direction: Direction, with_box: bool) {
    let beside = |direction| level.size().neighbour(level.player(), direction).unwrap();
    let (ahead, behind) = (beside(direction), beside(direction.opposite()));
    if level.tile(ahead) == Tile::Floor && !level.has_box(ahead) {
        if with_box && level.has_box(behind) {
            move_box(level, behind, level.player());
        }
        level.player = ahead;
    }
}

fn move_box(level: &mut Level, from: Spot, to: Spot) {
    level.cells[level.size.index(from)].has_box = false;
    level.cells[level.size.index(to)].has_box = true;
}

/// Seeded levels in every width of word, among them floors that fill a word exactly.
pub(super) fn random_levels(seed: &str, each: usize) -> Vec<Level> {
    let mut dice = Dice::new(seed, 0);
    let small = [(5, 4, 3), (4, 4, 4), (5, 4, 2), (8, 8, 2), (6, 5, 3)];
    let large = [
        (16, 8, 2),
        (13, 5, 2),
        (16, 12, 1),
        (63, 3, 1),
        (16, 16, 1),
        (64, 2, 1),
        (32, 16, 1),
        (70, 4, 1),
        (9, 1, 1),
        (1, 9, 1),
    ];
    let shapes = small.repeat(each).into_iter().chain(large.repeat(each.div_ceil(8))).chain([(47, 45, 1)]);
    shapes.map(|(width, height, boxes)| random_level(&mut dice, Size::new(width, height), boxes)).collect()
}
