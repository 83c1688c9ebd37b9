//! What can be said about a level without solving it.

use super::bitboard::{Bits, Board, Frame, Pusher, in_smallest_word};
use super::{Level, Tile};
use crate::game::{Finding, Solution, Spot, counted};

impl Level {
    /// The floor cells from which no box can ever reach a goal, in reading order.
    pub fn dead_squares(&self) -> Vec<Spot> {
        fn dead_squares_in<W: Bits>(level: &Level, frame: Frame) -> Vec<Spot> {
            let Board { floor, goals, .. } = Board::<W>::new(level, frame);
            (floor.cells & !floor.leading_to(goals)).cells().map(|cell| frame.spot(cell)).collect()
        }
        let frame = Frame::of(self);
        in_smallest_word!(frame.bits(), dead_squares_in(self, frame))
    }

    /// Whether a quick test proves that this position cannot be won: a box is on a dead square,
    /// boxes are frozen, or no box can reach some goal. Only a search finds every lost position.
    pub fn is_deadlocked(&self) -> bool {
        obstacle(self).is_some()
    }

    /// The boxes without a goal, and the goals without a box, that lie beyond the floor.
    pub(super) fn walled_off_faults(&self) -> impl Iterator<Item = Spot> {
        self.spots_where(|square| square.tile != Tile::Floor && square.has_box != square.is_goal)
    }
}

/// A simple reason why the level cannot be solved.
pub(super) fn obstacle(level: &Level) -> Option<Finding> {
    if let Some(spot) = level.walled_off_faults().next() {
        let message = if level.has_box(spot) { "the player can never reach this box" } else { UNREACHABLE_GOAL };
        return Some(Finding::new(message).at([spot]).help("it is walled off: open a way to it, or remove it"));
    }
    let frame = Frame::of(level);
    in_smallest_word!(frame.bits(), obstacle_in(level, frame))
}

const UNREACHABLE_GOAL: &str = "no box can reach this goal";

fn obstacle_in<W: Bits>(level: &Level, frame: Frame) -> Option<Finding> {
    let Board { floor, goals, boxes, .. } = Board::<W>::new(level, frame);
    let spots = |set: W| set.cells().map(|cell| frame.spot(cell));
    let dead = boxes & !floor.leading_to(goals);
    if dead.any() {
        let finding = Finding::new("this box stands on a dead square").at(spots(dead).take(1));
        return Some(finding.help("no pushes lead from here to a goal: move the box, a wall or a goal"));
    }
    let frozen = Pusher::new(&floor, goals).frozen(boxes, !goals);
    if frozen.any() {
        let first = W::one((frozen & !goals).first());
        let clump = floor.region(first, !frozen);
        let finding = Finding::new("these boxes are frozen").at(spots(first).chain(spots(clump ^ first)));
        return Some(finding.help("they hold one another, and not all are on goals: move one of them away"));
    }
    let unreachable = goals & !floor.reached_from(boxes);
    unreachable.any().then(|| {
        let finding = Finding::new(UNREACHABLE_GOAL).at(spots(unreachable).take(1));
        finding.help("the player has no room to push a box onto it: move the goal or a wall")
    })
}

pub(super) fn warnings(level: &Level, solution: Option<&Solution>) -> Vec<Finding> {
    let mut warnings = Vec::new();
    if level.is_solved() {
        warnings.push(Finding::new("starts solved").help("move a box off its goal"));
    } else if solution.is_some() {
        let frame = Frame::of(level);
        let idle = in_smallest_word!(frame.bits(), immovable_boxes(level, frame));
        if !idle.is_empty() {
            let message = format!("has {} that can never move", counted(idle.len(), "box", "boxes"));
            warnings.push(Finding::new(message).at(idle).help("a box stuck on its goal never matters: make it a wall"));
        }
    }
    let sealed = sealed_floor(level);
    if !sealed.is_empty() {
        let message = format!("has {} that cannot be reached", counted(sealed.len(), "floor cell", "floor cells"));
        warnings.push(Finding::new(message).at(sealed).help("open a way in, or fill the space with #"));
    }
    warnings
}

/// The boxes that stay where they are in every solution. A box that one solution happens to leave
/// alone is not among them, since it may be a deliberate obstacle or a shortcut.
fn immovable_boxes<W: Bits>(level: &Level, frame: Frame) -> Vec<Spot> {
    let Board { floor, goals, boxes, .. } = Board::<W>::new(level, frame);
    Pusher::new(&floor, goals).frozen(boxes, boxes).cells().map(|cell| frame.spot(cell)).collect()
}

/// Empty cells that walls close off both from the player and from the edge of the board.
fn sealed_floor(level: &Level) -> Vec<Spot> {
    let size = level.size();
    let is_outside = |spot: Spot| level.tile(spot) == Tile::Outside;
    let open = size.flood(size.edge(), is_outside);
    size.spots()
        .filter(|&spot| is_outside(spot) && !open[size.index(spot)] && !level.has_box(spot) && !level.is_goal(spot))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn level(rows: &[&str]) -> Level {
        Level::from_rows(rows).unwrap()
    }

    fn verdict(rows: &[&str]) -> Option<(String, Vec<(usize, usize)>)> {
        let finding = obstacle(&level(rows))?;
        Some((finding.message, finding.spots.iter().map(|spot| (spot.row, spot.column)).collect()))
    }

    #[rustfmt::skip]
    #[test]
    fn a_box_along_a_wall_without_a_goal_is_on_a_dead_square() {
        let found = verdict(&["######",
                              "#-$--#",
                              "#@-.-#",
                              "######"]);
        assert_eq!(found, Some(("this box stands on a dead square".to_owned(), vec![(1, 2)])));
    }

    #[rustfmt::skip]
    #[test]
    fn a_chain_of_boxes_between_two_walls_is_frozen() {
        let found = verdict(&["########",
                              "#------#",
                              "#-#$---#",
                              "#--$$--#",
                              "#-..#.-#",
                              "#@-----#",
                              "########"]);
        assert_eq!(found, Some(("these boxes are frozen".to_owned(), vec![(2, 3), (3, 3), (3, 4)])));
    }

    #[rustfmt::skip]
    #[test]
    fn boxes_frozen_on_their_goals_are_only_a_warning() {
        let level = level(&["#######",
                            "#-**--#",
                            "#@$.--#",
                            "#######"]);
        assert!(!level.is_deadlocked());
        let found = warnings(&level, Some(&level.replay("R").unwrap()));
        assert_eq!(found[0].spots, [Spot::new(1, 2), Spot::new(1, 3)]);
    }

    #[rustfmt::skip]
    #[test]
    fn a_goal_with_no_room_behind_it_cannot_be_reached() {
        let found = verdict(&["########",
                              "#@$-$-.#",
                              "###.####",
                              "########"]);
        assert_eq!(found, Some((UNREACHABLE_GOAL.to_owned(), vec![(2, 3)])));
    }

    #[test]
    fn a_walled_off_box_is_an_obstacle_and_walled_off_floor_a_warning() {
        assert_eq!(verdict(&["#######", "#@-.#$#", "#######"]).unwrap().1, [(1, 5)]);
        assert_eq!(warnings(&level(&["#######-", "#@$.#-#-", "#######-"]), None)[0].spots, [Spot::new(1, 5)]);
    }
}
