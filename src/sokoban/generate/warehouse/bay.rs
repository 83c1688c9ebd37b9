//! The goal area, and the room that it lies in.

use crate::game::{Dice, Size, Spot};

/// A room with its goals, and maybe some pillars among them.
pub(super) struct Bay {
    pub size: Size,
    pub goals: Vec<Spot>,
    pub pillars: Vec<Spot>,
}

/// The free rows around the block of goals: behind it, on its two sides, and in front.
type Aisles = [usize; 4];

/// Bays in which a box can be turned around easily, and those in which the order matters more.
const ROOMY: [Aisles; 5] = [[0, 0, 0, 2], [0, 0, 0, 3], [0, 1, 0, 2], [0, 1, 1, 2], [1, 1, 1, 1]];
const TIGHT: [Aisles; 7] =
    [[0, 0, 0, 2], [0, 0, 0, 1], [0, 1, 0, 1], [0, 1, 0, 2], [1, 0, 0, 1], [0, 1, 1, 1], [0, 0, 0, 0]];

impl Bay {
    /// A bay for `boxes`, facing any way.
    pub fn new(boxes: usize, is_tight: bool, dice: &mut Dice) -> Self {
        let (depth, breadth) = block(boxes, dice);
        let has_pillars = is_tight && depth == 2 && dice.chance(1, 4);
        let [behind, left, right, front] = if is_tight { dice.pick(&TIGHT) } else { dice.pick(&ROOMY) };
        // In a comb, every other cell of the back row is a pillar.
        let breadth = if has_pillars { (2 * boxes).div_ceil(3) } else { breadth };
        let (mut goals, mut pillars) = (Vec::new(), Vec::new());
        for row in 0..depth {
            let (wanted, spot) = (boxes - goals.len(), |column| Spot::new(behind + row, left + column));
            if has_pillars && row == 0 {
                goals.extend((0..breadth).step_by(2).map(spot));
                pillars.extend((1..breadth).step_by(2).map(spot));
            } else {
                // A short row lies in the middle if it can.
                let spare = breadth.saturating_sub(wanted);
                let first = if spare % 2 == 0 { spare / 2 } else { 0 };
                goals.extend((first..breadth).take(wanted).map(spot));
            }
        }
        let size = Size::new(left + breadth + right, behind + depth + front);
        let (mirrors, flips, turns) = (dice.chance(1, 2), dice.chance(1, 2), dice.chance(2, 3));
        let place = |Spot { row, column }| {
            let row = if flips { size.height - 1 - row } else { row };
            let column = if mirrors { size.width - 1 - column } else { column };
            if turns { Spot::new(column, row) } else { Spot::new(row, column) }
        };
        Self {
            size: if turns { Size::new(size.height, size.width) } else { size },
            goals: goals.into_iter().map(place).collect(),
            pillars: pillars.into_iter().map(place).collect(),
        }
    }
}

/// The depth and breadth of a block for `boxes`; of two tries, the one with fewer cells to spare.
fn block(boxes: usize, dice: &mut Dice) -> (usize, usize) {
    let mut shape = || {
        let depth = dice.between(boxes.div_ceil(8).max(2), (boxes / 3).clamp(3, 5));
        (depth, boxes.div_ceil(depth))
    };
    std::cmp::min_by_key(shape(), shape(), |(depth, breadth)| depth * breadth)
}
