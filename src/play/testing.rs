//! Small levels of all games, and the plain search that tests compare with.

use std::collections::{HashMap, VecDeque};

use crate::game::{Dice, Direction, Size, Spot};
use crate::pack::Puzzle;
use crate::rush_hour::{self, Piece};
use crate::sokoban;
use crate::tiles::klotski;
use crate::tiles::pushing::{Rule, RuleSet};

pub fn room(rows: &[&str]) -> Puzzle {
    sokoban::Level::from_rows(rows).unwrap().into()
}

pub fn jam(rows: &[&str]) -> Puzzle {
    rush_hour::Level::from_rows(rows, "A", Direction::Right).unwrap().into()
}

pub fn blocks(rows: &[&str]) -> Puzzle {
    klotski::Level::from_rows(rows, None, None).unwrap().into()
}

/// `count` small Klotski boards, with bent pieces, walls and goals anywhere. None starts solved.
pub fn random_blocks(count: u64) -> impl Iterator<Item = Puzzle> {
    const SHAPES: [&[usize]; 6] = [&[0], &[0, 1], &[0, 4], &[0, 1, 4], &[1, 4, 5], &[0, 1, 4, 5]];
    let draw = |dice: &mut Dice| {
        let mut cells = ['.'; 12];
        for name in "ABCD#".chars() {
            let (shape, at) = (if name == '#' { SHAPES[0] } else { dice.pick(&SHAPES) }, dice.below(12));
            if shape.iter().all(|cell| at % 4 + cell % 4 < 4 && cells.get(at + cell) == Some(&'.')) {
                shape.iter().for_each(|cell| cells[at + cell] = name);
            }
        }
        let (rows, goal) =
            (Vec::from_iter(cells.chunks(4).map(String::from_iter)), Size::new(4, 3).spot(dice.below(12)));
        klotski::Level::from_rows(&rows, None, Some(goal)).ok().filter(|level| !level.is_solved())
    };
    (0..count).map(move |stream| {
        let mut dice = Dice::new("blocks to play", stream);
        std::iter::repeat_with(|| draw(&mut dice)).flatten().next().unwrap().into()
    })
}

/// `count` classic rooms, and as many jams and rooms with further rules. Some are unsolvable, and some have walled-off boxes.
pub fn random_levels(count: u64) -> impl Iterator<Item = Puzzle> {
    (0..count).flat_map(|stream| {
        let mut dice = Dice::new("levels to play", stream);
        [random_room(&mut dice), random_jam(&mut dice), random_twist(&mut dice)]
    })
}

/// Boxes start off the edge, where more of them can be won. A corridor makes some rooms need wider words.
fn random_room(dice: &mut Dice) -> Puzzle {
    let (corridor, boxes) = dice.pick(&[(0, 1), (0, 2), (0, 2), (0, 2), (15, 1), (64, 1)]);
    let mut rows = vec![vec!['#'; 7 + corridor]; 6];
    rows[1][6..6 + corridor].fill('-');
    let mut free: Vec<Spot> = Size::new(5, 4).spots().map(|spot| Spot::new(spot.row + 1, spot.column + 1)).collect();
    free.iter().for_each(|spot| rows[spot.row][spot.column] = '-');
    dice.shuffle(&mut free);
    let is_inner = |spot: &Spot| (2..4).contains(&spot.row) && (2..5).contains(&spot.column);
    for symbol in format!("{}@{}{}", "$".repeat(boxes), ".".repeat(boxes), dice.pick(&["#", "##", "###*"])).chars() {
        let spot = free.remove(free.iter().position(|spot| symbol != '$' || is_inner(spot)).unwrap());
        rows[spot.row][spot.column] = symbol;
    }
    sokoban::Level::from_rows(&rows.iter().map(String::from_iter).collect::<Vec<_>>()).unwrap().into()
}

/// A few rules, with one of each of their tiles, and a red box and goal for the colours.
fn random_twist(dice: &mut Dice) -> Puzzle {
    loop {
        let rules: RuleSet = (0..dice.between(1, 3)).map(|_| dice.pick(Rule::ALL)).collect();
        let tiles =
            rules.iter().flat_map(Rule::tiles).map(|tile| tile.symbol).filter(|symbol| !"GBgb".contains(*symbol));
        let mut cells: Vec<char> = "@$.".chars().chain(tiles).chain("$".chars().take(dice.below(2))).collect();
        cells.resize(16, '-');
        dice.shuffle(&mut cells);
        let inner = cells.chunks(4).map(|row| format!("#{}#", String::from_iter(row)));
        let rows: Vec<String> = ["######".to_owned()].into_iter().chain(inner).chain(["######".to_owned()]).collect();
        match Puzzle::sokoban(rules, &rows, None) {
            Ok(level) if level.obstacle().is_none() => return level,
            _ => {}
        }
    }
}

fn random_jam(dice: &mut Dice) -> Puzzle {
    let size = Size::new(5, 5);
    let build = |pieces: &[Piece]| rush_hour::Level::new(size, pieces.to_vec(), Vec::new(), "A", Direction::Right);
    let mut pieces = vec![Piece::new("A", Spot::new(2, 0), 2, true)];
    for name in 'B'..='R' {
        pieces.push(Piece::new(name, size.spot(dice.below(size.area())), dice.pick(&[2, 2, 3]), dice.chance(1, 3)));
        pieces.truncate(pieces.len() - usize::from(build(&pieces).is_err()));
    }
    build(&pieces).unwrap().into()
}

/// All that tells two positions of a level apart.
pub fn cells(position: &Puzzle) -> Vec<String> {
    [position.rows(), position.ground()].concat()
}

/// The fewest moves that win each position that can be reached, by its [`cells`]; lost ones are left out.
pub fn plain_distances(level: &Puzzle) -> HashMap<Vec<String>, u32> {
    let mut earlier: HashMap<Vec<String>, Vec<Vec<String>>> = HashMap::from([(cells(level), Vec::new())]);
    let (mut waiting, mut queue) = (vec![level.clone()], VecDeque::new());
    while let Some(position) = waiting.pop() {
        let rows = cells(&position);
        queue.extend(position.game().is_solved().then(|| (rows.clone(), 0)));
        for action in position.game().legal_actions() {
            let mut next = position.clone();
            assert!(action.play(&mut next));
            let sources = earlier.entry(cells(&next)).or_insert_with(|| {
                waiting.push(next);
                Vec::new()
            });
            sources.push(rows.clone());
        }
    }
    let mut distances = HashMap::new();
    while let Some((rows, moves)) = queue.pop_front() {
        if let Some(sources) = earlier.remove(&rows) {
            queue.extend(sources.into_iter().map(|source| (source, moves + 1)));
            distances.insert(rows, moves);
        }
    }
    distances
}
