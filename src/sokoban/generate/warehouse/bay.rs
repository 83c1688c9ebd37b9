//! The goal area, and the room that it lies in.

use crate::game::{Dice, Size, Spot};

/// A room with its goals, and maybe some pillars among them.
pub(super) struct Bay {
    pub size: Size,
    pub goals: Vec<Spot>,
    pub pillars: Vec<Spot>,
}

/// The goal areas of the classic levels, with the back wall at the top.
///
/// ```text
/// Block  Steps  Cross   Pillar  Pair     Comb   Corner
/// ....   .....  --..--  .....   ..#...   .#.#.  .....
/// ....   ....-  ......  .###.   ..#...   .....  .....
/// ....   ...--  --..--  .....   ..#...          ..---
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Block,
    Steps,
    Cross,
    Pillar,
    Pair,
    Comb,
    Corner,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Goal,
    Floor,
    Wall,
}

/// A goal area, row by row from the back.
struct BayFigure {
    size: Size,
    marks: Vec<Mark>,
}

/// The figures of a shape that are drawn in search of one with the right number of goals.
const TRIES: usize = 500;

/// The free rows around the goal area: behind it, on its two sides, and in front.
type Aisles = [usize; 4];

/// Bays in which a box can be turned around easily, and those in which the order matters more.
const ROOMY: [Aisles; 5] = [[0, 0, 0, 2], [0, 0, 0, 3], [0, 1, 0, 2], [0, 1, 1, 2], [1, 1, 1, 1]];
const TIGHT: [Aisles; 7] =
    [[0, 0, 0, 2], [0, 0, 0, 1], [0, 1, 0, 1], [0, 1, 0, 2], [1, 0, 0, 1], [0, 1, 1, 1], [0, 0, 0, 0]];
/// A box gets behind a pillar only by way of an aisle.
const ROUND_A_PILLAR: [Aisles; 4] = [[0, 1, 0, 1], [0, 1, 0, 2], [0, 1, 1, 1], [1, 1, 0, 1]];

impl Bay {
    /// A bay for `boxes`, facing any way. It has a block if `shape` cannot have so many goals.
    pub fn new(shape: Shape, boxes: usize, is_tight: bool, dice: &mut Dice) -> Self {
        let figure =
            (0..TRIES).map(|_| shape.figure(boxes, dice)).find(|figure| figure.spots(Mark::Goal).count() == boxes);
        let figure = figure.unwrap_or_else(|| Shape::Block.figure(boxes, dice));
        let [behind, left, right, front] = match shape {
            Shape::Pillar => dice.pick(&ROUND_A_PILLAR),
            _ if is_tight => dice.pick(&TIGHT),
            _ => dice.pick(&ROOMY),
        };
        let size = Size::new(left + figure.size.width + right, behind + figure.size.height + front);
        let (mirrors, flips, turns) = (dice.chance(1, 2), dice.chance(1, 2), dice.chance(2, 3));
        let place = |Spot { row, column }| {
            let row = if flips { size.height - 1 - behind - row } else { behind + row };
            let column = if mirrors { size.width - 1 - left - column } else { left + column };
            if turns { Spot::new(column, row) } else { Spot::new(row, column) }
        };
        Self {
            size: if turns { Size::new(size.height, size.width) } else { size },
            goals: figure.spots(Mark::Goal).map(place).collect(),
            pillars: figure.spots(Mark::Wall).map(place).collect(),
        }
    }
}

impl BayFigure {
    /// Goals where `is_goal` says so of a row and a column, and else what `rest` gives for the row.
    fn new(size: Size, is_goal: impl Fn(usize, usize) -> bool, rest: impl Fn(usize) -> Mark) -> Self {
        let mark = |Spot { row, column }| if is_goal(row, column) { Mark::Goal } else { rest(row) };
        Self { size, marks: size.spots().map(mark).collect() }
    }

    fn spots(&self, mark: Mark) -> impl Iterator<Item = Spot> {
        self.size.spots().filter(move |&spot| self.marks[self.size.index(spot)] == mark)
    }
}

impl Shape {
    pub const ALL: [Self; 7] =
        [Self::Block, Self::Steps, Self::Cross, Self::Pillar, Self::Pair, Self::Comb, Self::Corner];

    /// A figure of this shape. Only a block is sure to have a goal for each of the `boxes`.
    fn figure(self, boxes: usize, dice: &mut Dice) -> BayFigure {
        let (floor, wall) = (|_| Mark::Floor, |_| Mark::Wall);
        match self {
            Self::Block => {
                let depth = dice.between(boxes.div_ceil(8).max(2), (boxes / 3).clamp(3, 5));
                let breadth = boxes.div_ceil(depth);
                // A short row lies in the middle if it can.
                let (full, rest) = (boxes / breadth, boxes % breadth);
                let first = if (breadth - rest).is_multiple_of(2) { (breadth - rest) / 2 } else { 0 };
                let size = Size::new(breadth, boxes.div_ceil(breadth));
                BayFigure::new(size, |row, column| row < full || (first..first + rest).contains(&column), floor)
            }
            Self::Steps => {
                let (depth, is_pyramid, climbs_the_wall) = (dice.between(3, 5), dice.chance(1, 3), dice.chance(1, 2));
                let mut lengths = vec![dice.between(1, 4)];
                for row in 1..depth {
                    lengths.push(lengths[row - 1] + if is_pyramid { 2 } else { dice.pick(&[1, 1, 1, 2]) });
                }
                let size = Size::new(lengths[depth - 1], depth);
                let is_goal = |row: usize, column| {
                    let length = lengths[if climbs_the_wall { row } else { depth - 1 - row }];
                    let first = if is_pyramid { (size.width - length) / 2 } else { 0 };
                    (first..first + length).contains(&column)
                };
                BayFigure::new(size, is_goal, |_| if climbs_the_wall { Mark::Wall } else { Mark::Floor })
            }
            Self::Cross => {
                let (arm, stem, bar) = (dice.between(1, 3), dice.between(1, 3), dice.between(1, 3));
                let (head, foot, has_niche) = (dice.between(1, 2), dice.between(1, 2), dice.chance(1, 2));
                let size = Size::new(2 * arm + stem, head + bar + foot);
                let is_goal = |row, column| (head..head + bar).contains(&row) || (arm..arm + stem).contains(&column);
                BayFigure::new(size, is_goal, |row| if has_niche && row < head { Mark::Wall } else { Mark::Floor })
            }
            Self::Pillar => {
                let [left, across, right, along] = [3, 3, 2, 2].map(|most| dice.between(1, most));
                let (front, cut) = (dice.between(1, 2), dice.below(3));
                let size = Size::new(left + across + right, 1 + along + front);
                let is_beside = |row| (1..=along).contains(&row);
                let is_goal = |row, column| match is_beside(row) {
                    true => !(left..left + across).contains(&column),
                    false => row + 1 < size.height || ![0, size.width - 1][..cut].contains(&column),
                };
                BayFigure::new(size, is_goal, |row| if is_beside(row) { Mark::Wall } else { Mark::Floor })
            }
            Self::Pair => {
                let (depth, one, gap) = (dice.between(2, 4), dice.between(2, 4), dice.between(1, 2));
                let other_depth = (depth - dice.below(2)).max(2);
                let other = dice.between(if other_depth > 2 { 1 } else { 2 }, 4);
                let is_goal = |row, column| column < one || column >= one + gap && row < other_depth;
                let is_walled = dice.chance(2, 3);
                let rest = |row| if is_walled && row < other_depth { Mark::Wall } else { Mark::Floor };
                BayFigure::new(Size::new(one + gap + other, depth), is_goal, rest)
            }
            Self::Comb => {
                let (size, teeth) = (Size::new(dice.between(3, 9), dice.between(2, 4)), dice.below(2));
                BayFigure::new(size, |row, column| row > 0 || column % 2 == teeth, wall)
            }
            Self::Corner => {
                let (back, side) = (dice.between(1, 3), dice.between(1, 2));
                let size = Size::new(side + dice.between(2, 5), back + dice.between(2, 3));
                BayFigure::new(size, |row, column| row < back || column < side, floor)
            }
        }
    }
}
