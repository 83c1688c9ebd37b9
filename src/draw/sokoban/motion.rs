//! What changes in a warehouse, at rest and in the middle of a move.
//!
//! A move is read from the positions before and after it, so no rule is written here a second time.
//! Time is counted in walking steps.

use tiny_skia::Transform;

use super::figures::{self, Colour, any_box, keeper};
use super::{CRACK, DOOR, HOLE, closed_doors, corner, player_of};
use crate::draw::shape::{Drawing, vector};
use crate::game::{Direction, Spot};
use crate::tiles::Grid;
use crate::tiles::pushing::{BOX, GOAL, PLAYER, Rule, RuleSet};

/// The ground that moves can change, which is therefore drawn with the pieces.
pub const CHANGING: [char; 3] = [HOLE, CRACK, DOOR];

/// The time for each cell of a slide after its first.
const SLIDE: f32 = 0.5;
/// For a box to sink, and then for its hole to close.
const FALL: f32 = 1.0;
const FILL: f32 = 0.6;
/// For a door to open or close.
const SWING: f32 = 1.2;
/// A crack gives way once the player is half off it, and takes so long.
const CRUMBLE_START: f32 = 0.5;
const CRUMBLE: f32 = 1.0;

/// Whether `ground` is a goal that takes the box with this `symbol`.
pub fn is_placed(symbol: char, ground: char) -> bool {
    symbol != PLAYER && (ground == GOAL || Colour::of(symbol).is_some_and(|colour| colour.goal_symbol == ground))
}

/// A still picture. Whatever hides a tile bears a small copy of it, as nobody can move it to look.
pub fn at_rest(grid: &Grid, rules: RuleSet) -> Drawing {
    let still = Passage { before: grid.clone(), after: grid.clone(), direction: Direction::Down, journeys: Vec::new() };
    let mut drawing = still.at(0.0);
    for spot in grid.size().spots() {
        let (Some(thing), ground) = (grid.thing(spot), grid.ground(spot)) else { continue };
        let is_plain_to_see = ground == Grid::FLOOR || ground == GOAL && !rules.has(Rule::Colours);
        if !is_plain_to_see && (thing, ground) != (BOX, GOAL) && (ground == GOAL || !is_placed(thing, ground)) {
            drawing.place(&figures::badge(ground), shifted(spot));
        }
    }
    drawing
}

/// One move.
pub struct Passage {
    before: Grid,
    after: Grid,
    direction: Direction,
    journeys: Vec<Journey>,
}

/// The straight way of one thing.
struct Journey {
    from: Spot,
    to: Spot,
    falls: bool,
}

impl Journey {
    fn cells(&self) -> f32 {
        (self.from.row.abs_diff(self.to.row) + self.from.column.abs_diff(self.to.column)) as f32
    }

    fn arrival(&self) -> f32 {
        1.0 + (self.cells() - 1.0) * SLIDE
    }

    /// Everything keeps one pace, so nothing runs into what is ahead of it.
    fn covered(&self, time: f32) -> f32 {
        time.max(1.0 + (time - 1.0) / SLIDE).min(self.cells())
    }
}

impl Passage {
    /// Nothing overtakes, so the things in the player's line keep their order. A box that fell is
    /// ahead of whatever came to rest on the hole that it filled.
    pub fn new(before: Grid, direction: Direction, after: Grid) -> Self {
        let line = || std::iter::successors(Some(player_of(&before)), |&spot| before.size().neighbour(spot, direction));
        let ends = line().flat_map(|spot| {
            let is_filled = before.ground(spot) == HOLE && after.ground(spot) != HOLE;
            [after.thing(spot).map(|_| (spot, false)), is_filled.then_some((spot, true))]
        });
        let starts = line().take_while(|&spot| before.thing(spot).is_some());
        let journeys = starts.zip(ends.flatten()).map(|(from, (to, falls))| Journey { from, to, falls }).collect();
        Self { before, after, direction, journeys }
    }

    pub fn duration(&self) -> f32 {
        let falls = self.journeys.iter().filter(|journey| journey.falls).map(|journey| journey.arrival() + FALL + FILL);
        let swing = (closed_doors(&self.before) != closed_doors(&self.after)).then(|| self.last_arrival() + SWING);
        let crumble = (self.before.ground(player_of(&self.before)) == CRACK).then_some(CRUMBLE_START + CRUMBLE);
        falls.chain(swing).chain(crumble).fold(self.last_arrival(), f32::max)
    }

    fn last_arrival(&self) -> f32 {
        self.journeys.iter().map(Journey::arrival).fold(1.0, f32::max)
    }

    pub fn at(&self, time: f32) -> Drawing {
        let mut drawing = Drawing::default();
        self.draw_ground(&mut drawing, time);
        self.draw_things(&mut drawing, time);
        drawing
    }

    fn draw_ground(&self, drawing: &mut Drawing, time: f32) {
        let [hole, crack, doorway] = CHANGING.map(figures::ground);
        for spot in self.before.find(HOLE) {
            let fall = self.journeys.iter().find(|journey| journey.falls && journey.to == spot);
            let filled = fall.map_or(0.0, |journey| progress(time, journey.arrival() + FALL, FILL));
            place_shrunk(drawing, &hole, shifted(spot), 1.0 - filled);
        }
        for spot in self.before.find(CRACK) {
            let broken = if self.after.ground(spot) == HOLE { progress(time, CRUMBLE_START, CRUMBLE) } else { 0.0 };
            if broken < 1.0 {
                drawing.place(&crack, shifted(spot));
            }
            place_shrunk(drawing, &hole, shifted(spot), broken);
        }
        let (door, closed) = (figures::door(), [&self.before, &self.after].map(closed_doors));
        for spot in self.before.find(DOOR) {
            let [was, is] = closed.each_ref().map(|doors| f32::from(u8::from(doors.binary_search(&spot).is_ok())));
            let height = was + (is - was) * progress(time, self.last_arrival(), SWING);
            if height < 1.0 {
                drawing.place(&doorway, shifted(spot));
            }
            if height > 0.0 {
                drawing.place(&door, shifted(spot).pre_translate(0.0, 1.0 - height).pre_scale(1.0, height));
            }
        }
    }

    /// Boxes that fall are the lowest, and the keeper is on top.
    fn draw_things(&self, drawing: &mut Drawing, time: f32) {
        let journey_from = |spot| self.journeys.iter().find(|journey| journey.from == spot);
        let things = self.before.size().spots().filter_map(|spot| Some((spot, self.before.thing(spot)?)));
        let mut things: Vec<(Spot, char)> = things.collect();
        things.sort_by_key(|&(spot, thing)| (thing == PLAYER, journey_from(spot).is_none_or(|journey| !journey.falls)));
        let (right, down) = vector(self.direction);
        // A large level has thousands of boxes, which share their paths.
        let mut made = std::collections::HashMap::new();
        for (spot, thing) in things {
            let journey = journey_from(spot);
            let covered = journey.map_or(0.0, |journey| journey.covered(time));
            let nearest = match journey {
                Some(journey) if covered > journey.cells() - 0.3 => self.after.ground(journey.to),
                _ if covered > 0.7 => Grid::FLOOR,
                _ => self.before.ground(spot),
            };
            let figure = made.entry((thing, is_placed(thing, nearest))).or_insert_with_key(|&(thing, on_goal)| {
                if thing == PLAYER { keeper(self.direction) } else { any_box(thing, on_goal) }
            });
            let fall = journey.filter(|journey| journey.falls);
            let sunk = fall.map_or(0.0, |journey| progress(time, journey.arrival(), FALL).powi(2));
            let (x, y) = corner(spot);
            let place = Transform::from_translate(x + right * covered, y + down * covered + 0.15 * sunk);
            place_shrunk(drawing, figure, place, 1.0 - sunk);
        }
    }
}

/// How much, from 0 to 1, is done at `time` of what takes so long from `start`.
fn progress(time: f32, start: f32, length: f32) -> f32 {
    // Rounding must not leave a speck of what is gone.
    if time + 0.001 >= start + length { 1.0 } else { ((time - start) / length).max(0.0) }
}

fn shifted(spot: Spot) -> Transform {
    let (x, y) = corner(spot);
    Transform::from_translate(x, y)
}

/// Places `figure` at so large a `part` of its size, in the middle of its cell.
fn place_shrunk(drawing: &mut Drawing, figure: &Drawing, cell: Transform, part: f32) {
    if part > 0.0 {
        drawing.place(figure, cell.pre_translate(0.5 - part / 2.0, 0.5 - part / 2.0).pre_scale(part, part));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::sokoban::passage;
    use crate::draw::svg::fragment;
    use crate::game::play::Action;
    use crate::tiles::pushing::Level;

    fn corridor(row: &str, ground: &str) -> Level {
        let (wall, rules) = ("#".repeat(row.len()), Rule::ALL.iter().copied().collect());
        Level::new(rules, &[&wall, row, &wall], Some(&[&wall, ground, &wall])).unwrap()
    }

    #[test]
    fn a_chain_on_ice_slides_onto_the_hole_that_its_first_box_fills() {
        let passage = passage(&corridor("#@$R~~O-E#", "#--~~~O-E#"), Action::Step(Direction::Right)).unwrap();
        let ways = passage.journeys.iter().map(|journey| (journey.from.column, journey.to.column, journey.falls));
        assert_eq!(Vec::from_iter(ways), [(1, 2, false), (2, 6, false), (3, 6, true)]);
    }

    #[test]
    fn a_move_changes_in_every_frame_and_ends_as_the_next_position() {
        for (row, ground) in [
            ("#@~~~E#", "#-~~~E#"),
            ("#@$~O-E#", "#--~O-E#"),
            ("#@$=D-E#", "#--=D-E#"),
            ("#@-D-E#", "#=-D-E#"),
            ("#@-E#", "#%-E#"),
            ("#@G~g#", "#--~g#"),
        ] {
            let passage = passage(&corridor(row, ground), Action::Step(Direction::Right)).unwrap();
            let frames = Vec::from_iter(
                (0..=8_u8).map(|frame| fragment(&passage.at(passage.duration() * f32::from(frame) / 8.0))),
            );
            assert!(frames.windows(2).all(|pair| pair[0] != pair[1]), "{row}");
            let next = Passage { before: passage.after.clone(), journeys: Vec::new(), ..passage };
            assert_eq!(frames[8], fragment(&next.at(0.0)), "{row}");
        }
    }
}
