//! The `boxoban` style. That data set's rooms are carved by a random walk with a small brush
//! (Racanière and others, "Imagination-Augmented Agents", 2017), and its goals fall anywhere.

use super::Job;
use super::architect::Architect;
use super::shape::{Outline, corner_cells};
use super::site::{Room, Site, pick_cell, pick_cells};
use crate::game::{Dice, Direction, Request, Size, Spot};
use crate::sokoban::Level;
use crate::sokoban::bitboard::{Bits, Board, Floor};

pub(super) const BOXES: usize = 4;
const SIZE: Size = Size::new(10, 10);

/// The walk's fewest and most steps, and the chance in a hundred that it takes a new direction before one.
const STEPS: (usize, usize) = (25, 50);
const TURN_PERCENT: usize = 35;
/// The cells of floor that nearly all the data set's hard rooms stay within.
const FLOOR: std::ops::RangeInclusive<u32> = 17..=48;
/// Open halls make easy levels, so its hard rooms have at most about so many 2×2 squares in a hundred cells.
const MOST_OPENNESS: (usize, usize) = (30, 52);
/// A slot that has failed this often wants more than carved rooms give, so single cells may change.
const FAILURES_BEFORE_ALTERING_WALLS: u32 = 2;

pub(super) fn refusal(request: &Request, boxes: usize) -> Option<String> {
    let other = "crafted and compact take other sizes and counts";
    if request.size != SIZE || boxes != BOXES {
        Some(format!("the style boxoban is {SIZE} with {BOXES} boxes; {other}"))
    } else if request.boxes_on_goals == Some(true) {
        Some("the style boxoban never starts a box on a goal; crafted and compact can".to_owned())
    } else {
        None
    }
}

pub(super) struct Boxoban<W> {
    site: Site<W>,
    alters_walls: bool,
    scatters_boxes: bool,
}

impl<W: Bits> Boxoban<W> {
    pub fn new(job: &mut Job, size: Size) -> Self {
        Self {
            site: Site::new(size),
            scatters_boxes: job.dice.chance(2, 3),
            alters_walls: job.request.slot.failures >= FAILURES_BEFORE_ALTERING_WALLS,
        }
    }

    fn carve(&self, dice: &mut Dice) -> Option<W> {
        let whole = &self.site.whole;
        let (mut walker, mut heading, mut cells) = (pick_cell(whole.cells, dice)?, dice.pick(Direction::ALL), W::EMPTY);
        for _ in 0..dice.between(STEPS.0, STEPS.1) {
            if dice.chance(TURN_PERCENT, 100) {
                heading = dice.pick(Direction::ALL);
            }
            walker = Some(whole.step(walker, heading)).filter(|ahead| ahead.any()).unwrap_or(walker);
            let [left, up, right, down] = [0, 1, 2, 3].map(|side| whole.step(walker, Direction::ALL[side]));
            let square = left | down | whole.step(down, Direction::Left);
            cells |= walker | dice.pick(&[left | right, up | down, left | down, square, right | down]);
        }
        Some(cells)
    }
}

impl<W: Bits> Architect<W> for Boxoban<W> {
    fn site(&self) -> &Site<W> {
        &self.site
    }

    fn sketch(&self, dice: &mut Dice) -> Option<Room<W>> {
        let floor = self.site.floor(self.carve(dice).filter(|cells| FLOOR.contains(&cells.count()))?);
        let Outline { cells, squares, .. } = Outline::of(&floor);
        let is_tight = 100 * squares <= cells * dice.between(MOST_OPENNESS.0, MOST_OPENNESS.1) as u32;
        is_tight.then_some(Room { floor, goals: pick_cells(floor.pushed(floor.cells), BOXES, dice)? })
    }

    fn alter(&self, &Room { floor, goals }: &Room<W>, dice: &mut Dice) -> Option<Room<W>> {
        if self.alters_walls && dice.chance(2, 3) {
            let changed = pick_cell((floor.cells | self.site.whole.around(floor.cells)) & !goals, dice)?;
            let floor = self.site.floor(floor.cells ^ changed);
            let is_sound = self.site.is_one_group(floor.cells) && !(goals & !floor.pushed(floor.cells)).any();
            return is_sound.then_some(Room { floor, goals });
        }
        // A goal in a corner is easy to pull a box from, so the climb would drift toward them.
        let barred = goals | if dice.chance(1, 2) { corner_cells(&floor) } else { W::EMPTY };
        Some(Room {
            floor,
            goals: goals ^ pick_cell(goals, dice)? ^ pick_cell(floor.pushed(floor.cells) & !barred, dice)?,
        })
    }

    /// Its boxes were pulled away one by one, and seldom end side by side, or all beside goals.
    fn disorder(&self, room: &Room<W>, boxes: W, _enough: u64) -> u64 {
        let beyond_two = |cells: W| u64::from((boxes & room.floor.around(cells)).count().saturating_sub(2));
        if self.scatters_boxes { beyond_two(boxes) + beyond_two(room.goals) } else { 0 }
    }

    /// Beside a box, where pulling the boxes off their goals leaves the player. The data set's
    /// loaders know no player on a goal.
    fn entrances(&self, room: &Room<W>, boxes: W, region: W) -> W {
        region & !room.goals & room.floor.around(boxes)
    }

    fn finished_floor(&self, room: &Room<W>, _needed: Floor<W>) -> Floor<W> {
        room.floor
    }

    fn rivals(&self) -> (usize, usize) {
        (1, 2)
    }

    fn takes_any_room(&self) -> bool {
        !self.alters_walls
    }

    fn level(&self, board: &Board<W>, size: Size) -> Level {
        self.site.placed(board, size, |spot| Spot::new(spot.row + 1, spot.column + 1))
    }
}
