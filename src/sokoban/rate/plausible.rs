//! The pushes that a person would consider: all that do not lose in an obvious way.
//!
//! Ratings and generators count these, so a change to the rule changes scores and levels.
//! The solvers prune by rules of their own, which are free to get stronger.

use crate::game::Direction;
use crate::sokoban::bitboard::{Bits, Floor, Push, by_direction};

/// A push is obviously lost if it puts a box on a dead square, or freezes a box off its goal.
pub(in crate::sokoban) struct PlausiblePushes<W> {
    floor: Floor<W>,
    goals: W,
    /// By direction, the cells from which a box can be pushed onto a live one.
    onto_live: [W; 4],
}

impl<W: Bits> PlausiblePushes<W> {
    pub fn new(floor: &Floor<W>, goals: W) -> Self {
        let live = floor.leading_to(goals);
        let onto_live = by_direction(|ahead| floor.step(live, ahead.opposite()) & floor.open(ahead.opposite()));
        Self { floor: *floor, goals, onto_live }
    }

    /// Whether some boxes hold one another for good, not all of them on goals.
    pub fn is_frozen(&self, mut boxes: W) -> bool {
        let [left, up, right, down] = self.onto_live;
        while (boxes & !self.goals).any() {
            let beside = |one, other| self.floor.shift(boxes, one) | self.floor.shift(boxes, other);
            let sideways = (left | right) & !beside(Direction::Left, Direction::Right);
            let loose = boxes & (sideways | (up | down) & !beside(Direction::Up, Direction::Down));
            if !loose.any() {
                return true;
            }
            boxes &= !loose;
        }
        false
    }

    /// Calls `visit` with each push from any of `players` and the boxes after it, by direction and
    /// then by cell.
    #[inline]
    pub fn each(&self, boxes: W, players: W, mut visit: impl FnMut(Push, W)) {
        let sets = by_direction(|ahead| self.floor.pushable(boxes, players, ahead) & self.onto_live[ahead as usize]);
        for (set, &direction) in sets.into_iter().zip(Direction::ALL) {
            for from in set.cells() {
                let after = boxes ^ W::one(from) ^ W::one(self.floor.beside(from, direction));
                if !self.is_frozen(after) {
                    visit(Push { from, direction }, after);
                }
            }
        }
    }
}
