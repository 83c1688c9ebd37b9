//! Playing Sokoban.

use rustc_hash::FxHashMap;

use super::bitboard::{Bits, Board, Cell, Floor, Frame, in_smallest_word};
use super::solve::winnable::MoveLayers;
use super::{Level, Tile};
use crate::game::play::{Action, Distances, Play, Played};
use crate::game::{Direction, ReplayError, Spot};
use crate::search::{Meter, Stop};

impl Play for Level {
    fn apply(&mut self, action: Action) -> Option<Played> {
        Some(Played { action, pushed: self.step(action.step()?).ok()?.pushed })
    }

    /// A walk can be walked back.
    fn can_lose_by(&self, played: Played) -> bool {
        played.pushed
    }

    fn is_solved(&self) -> bool {
        self.is_solved()
    }

    fn legal_actions(&self) -> Vec<Action> {
        let has_room = |&direction: &Direction| {
            let line = std::iter::successors(Some(self.player), |&spot| self.size.neighbour(spot, direction));
            line.skip(1).take(2).take_while(|&spot| self.tile(spot) == Tile::Floor).any(|spot| !self.has_box(spot))
        };
        Direction::ALL.iter().copied().filter(has_room).map(Action::Step).collect()
    }

    fn objection(&self, action: Action) -> Option<String> {
        self.clone().step(action.step()?).err().map(|blocked| blocked.to_string())
    }

    fn pushes(&self, action: Action) -> bool {
        let ahead = action.step().and_then(|direction| self.size.neighbour(self.player, direction));
        ahead.is_some_and(|ahead| self.has_box(ahead))
    }

    fn actions(&self, text: &str) -> Result<Vec<Action>, ReplayError> {
        Ok(self.steps(text)?.iter().map(|step| Action::Step(step.direction)).collect())
    }

    /// The player, then the boxes.
    fn places(&self) -> Vec<Spot> {
        std::iter::once(self.player).chain(self.boxes()).collect()
    }

    fn distances(&self, meter: &mut Meter) -> Option<Box<dyn Distances>> {
        distances_of(self, meter)
    }
}

fn distances_of(level: &Level, meter: &mut Meter) -> Option<Box<dyn Distances>> {
    fn of_in<W: Bits>(level: &Level, frame: Frame, meter: &mut Meter) -> Option<Box<dyn Distances>> {
        Some(Box::new(MoveTable::<W>::search(level, frame, meter).ok()?))
    }
    // A board holds only the floor, so it would not see that such a level cannot be won.
    if level.walled_off_faults().next().is_some() {
        return None;
    }
    let frame = Frame::of(level);
    in_smallest_word!(frame.bits(), of_in(level, frame, meter))
}

/// No place in a list.
const NONE: u32 = u32::MAX;

/// A cell from which a push starts a shortest solution, with some set of boxes.
struct Stand {
    cell: Cell,
    moves: u32,
    /// The one found before it with the same boxes.
    earlier: u32,
}

/// The fewest moves from every position of a room. Only the positions just before a push are stored. From any
/// other, the player walks to one of them.
struct MoveTable<W> {
    frame: Frame,
    floor: Floor<W>,
    goals: W,
    /// Boxes that stand on goals beyond the floor, and so have no bit.
    walled_off: Vec<Spot>,
    /// The number of each set of boxes that can be won.
    numbers: FxHashMap<W, u32>,
    /// By that number, its last place in `stands`.
    last_stands: Vec<u32>,
    stands: Vec<Stand>,
}

impl<W: Bits> MoveTable<W> {
    fn search(level: &Level, frame: Frame, meter: &mut Meter) -> Result<Self, Stop> {
        let Board { floor, goals, boxes, .. } = Board::<W>::new(level, frame);
        let mut layers = MoveLayers::new(&floor, goals, floor.reached_from(boxes));
        let (mut last_stands, mut stands) = (vec![NONE], Vec::new());
        for moves in 1.. {
            let note_stand = |number: u32, cell| {
                last_stands.resize(last_stands.len().max(number as usize + 1), NONE);
                let earlier = std::mem::replace(&mut last_stands[number as usize], stands.len() as u32);
                stands.push(Stand { cell, moves, earlier });
                size_of_val(&last_stands[..]) + size_of_val(&stands[..])
            };
            if !layers.advance(meter, note_stand)? {
                break;
            }
        }
        stands.shrink_to_fit();
        let walled_off = level.boxes().filter(|&spot| level.tile(spot) != Tile::Floor).collect();
        Ok(Self { frame, floor, goals, walled_off, numbers: layers.numbers, last_stands, stands })
    }
}

impl<W: Bits> Distances for MoveTable<W> {
    fn of(&self, places: &[Spot]) -> Option<u32> {
        let (&player, boxes) = places.split_first()?;
        let on_floor = boxes.iter().filter(|spot| self.walled_off.binary_search(spot).is_err());
        let boxes = on_floor.fold(W::EMPTY, |set, &spot| set | W::one(self.frame.cell(spot)));
        if boxes == self.goals {
            return Some(0);
        }
        let last = self.stands.get(self.last_stands[*self.numbers.get(&boxes)? as usize] as usize);
        let stands = || std::iter::successors(last, |stand| self.stands.get(stand.earlier as usize));
        let (mut ring, mut unseen) = (W::one(self.frame.cell(player)), !boxes);
        let (mut fewest, mut walked) = (None, 0);
        while ring.any() {
            fewest =
                stands().filter(|stand| ring.has(stand.cell)).map(|stand| walked + stand.moves).chain(fewest).min();
            unseen &= !ring;
            ring = self.floor.around(ring) & unseen;
            walked += 1;
        }
        fewest
    }

    fn bytes(&self) -> usize {
        let numbers = self.numbers.capacity() * size_of::<(W, u32)>();
        numbers + size_of_val(&self.last_stands[..]) + size_of_val(&self.stands[..])
    }
}
