//! How the boxes should stand at the start.

use super::mirror::Mirror;
use crate::game::Dice;
use crate::sokoban::bitboard::Bits;
use crate::sokoban::generate::site::Site;

/// What each wish is worth, in halves of a push.
const FIGURE: u64 = 14;
const ROOM_SYMMETRY: u64 = 6;
const ONE_GROUP: u64 = 5;
const ON_GOAL: u64 = 6;
const OFF_GOALS: u64 = 16;
const EACH_MISPLACED_BOX: u64 = 3;

/// Where the boxes stand, in steps from the nearest goal, through walls.
#[derive(Clone, Copy)]
enum Distance {
    /// So close that the level looks nearly solved.
    Within(usize),
    /// In another part of the room, to be brought home.
    Beyond(usize),
    Any,
}

/// A designer's wishes. Most set their boxes out in a figure.
pub(super) struct Arrangement {
    in_figure: bool,
    in_one_group: bool,
    /// Whether some box stands on a goal, or none.
    on_goal: bool,
    distance: Distance,
}

impl Arrangement {
    pub fn new(may_start_on_goals: bool, dice: &mut Dice) -> Self {
        use Distance::*;
        let on_goal = may_start_on_goals && dice.chance(1, 3);
        let distance = match on_goal {
            true => dice.pick(&[Within(1), Within(1), Within(2), Any]),
            false => dice.pick(&[Within(1), Within(1), Within(2), Any, Any, Beyond(1), Beyond(2)]),
        };
        Self { in_figure: dice.chance(3, 5), in_one_group: dice.chance(2, 5), on_goal, distance }
    }

    /// Boxes that have more than so many `steps` to go, so that they make use of a large room.
    pub fn across(steps: usize, dice: &mut Dice) -> Self {
        Self { distance: Distance::Beyond(steps), ..Self::new(false, dice) }
    }

    /// The worth of the wishes that `boxes` leave unmet. From `enough` up it need not be exact.
    #[inline]
    pub fn disorder<W: Bits>(&self, site: &Site<W>, mirror: &Mirror<W>, goals: W, boxes: W, enough: u64) -> u64 {
        let near = |steps| (0..steps).fold(goals, |near, _| near | site.whole.around(near));
        let misplaced = match self.distance {
            Distance::Within(steps) => boxes & !near(steps),
            Distance::Beyond(steps) => boxes & near(steps),
            Distance::Any => W::EMPTY,
        };
        let mut cost = EACH_MISPLACED_BOX * u64::from(misplaced.count());
        if (boxes & goals).any() != self.on_goal {
            cost += if self.on_goal { ON_GOAL } else { OFF_GOALS };
        }
        if cost < enough && self.in_one_group && !site.is_one_group(boxes) {
            cost += ONE_GROUP;
        }
        if cost < enough && self.in_figure && (mirror.is_none() || mirror.completed(boxes) != boxes) {
            cost += if mirror.is_none() { 0 } else { ROOM_SYMMETRY };
            if cost < enough && !site.is_figure(boxes) {
                cost += FIGURE;
            }
        }
        cost
    }
}
