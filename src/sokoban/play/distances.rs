//! The fewest moves from every position of a room, by one breadth-first search back from the goals.
//!
//! Only the positions just before a push are stored. From any other, the player walks to one of them.

use rustc_hash::FxHashMap;

use crate::game::Spot;
use crate::game::play::Distances;
use crate::search::{Meter, Stop};
use crate::sokoban::bitboard::{Bits, Board, Cell, Floor, Frame, Mover, Puller, in_smallest_word, move_work};
use crate::sokoban::{Level, Tile};

pub(super) fn of(level: &Level, meter: &mut Meter) -> Option<Box<dyn Distances>> {
    fn of_in<W: Bits>(level: &Level, frame: Frame, meter: &mut Meter) -> Option<Box<dyn Distances>> {
        Some(Box::new(Room::<W>::search(level, frame, meter).ok()?))
    }
    // A board holds only the floor, so it would not see that such a level cannot be won.
    if level.spots_where(|square| square.tile != Tile::Floor && square.has_box != square.is_goal).next().is_some() {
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

/// A set of boxes while the search runs.
struct Node<W> {
    boxes: W,
    /// The player's cells that have a distance so far.
    seen: W,
    /// Those of them in the layer being built.
    fresh: W,
    last_stand: u32,
}

struct Room<W> {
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

impl<W: Bits> Room<W> {
    fn search(level: &Level, frame: Frame, meter: &mut Meter) -> Result<Self, Stop> {
        let Board { floor, goals, boxes, .. } = Board::<W>::new(level, frame);
        let puller = Puller::new(&floor, floor.reached_from(boxes));
        let walled_off = level.boxes().filter(|&spot| level.tile(spot) != Tile::Floor).collect();
        let (numbers, last_stands, stands) = Default::default();
        let mut room = Self { frame, floor, goals, walled_off, numbers, last_stands, stands };
        let won = floor.cells & !goals;
        let mut nodes = vec![Node { boxes: goals, seen: won, fresh: W::EMPTY, last_stand: NONE }];
        room.numbers.insert(goals, 0);
        let (mut layer, mut touched, mut moves) = (vec![(0, won)], Vec::new(), 0);
        while !layer.is_empty() {
            moves += 1;
            // Walks go first, so that a pull is stored only where no walk is as short.
            for &(number, cells) in &layer {
                let node = &mut nodes[number as usize];
                node.fresh = floor.around(cells) & !(node.boxes | node.seen);
                node.seen |= node.fresh;
                touched.extend(node.fresh.any().then_some(number));
            }
            for &(number, cells) in &layer {
                meter.expand()?;
                meter.work(move_work::<W>())?;
                meter.hold(room.bytes() + size_of_val(&nodes[..]), nodes.len())?;
                puller.each(nodes[number as usize].boxes, cells, |boxes, cell| {
                    let number = *room.numbers.entry(boxes).or_insert_with(|| {
                        nodes.push(Node { boxes, seen: W::EMPTY, fresh: W::EMPTY, last_stand: NONE });
                        nodes.len() as u32 - 1
                    });
                    let node = &mut nodes[number as usize];
                    if !node.seen.has(cell) {
                        touched.extend((!node.fresh.any()).then_some(number));
                        node.seen |= W::one(cell);
                        node.fresh |= W::one(cell);
                        let earlier = std::mem::replace(&mut node.last_stand, room.stands.len() as u32);
                        room.stands.push(Stand { cell, moves, earlier });
                    }
                });
            }
            let mut take_fresh = |number: u32| std::mem::replace(&mut nodes[number as usize].fresh, W::EMPTY);
            layer.clear();
            layer.extend(touched.drain(..).map(|number| (number, take_fresh(number))));
        }
        room.last_stands = nodes.iter().map(|node| node.last_stand).collect();
        room.stands.shrink_to_fit();
        Ok(room)
    }
}

impl<W: Bits> Distances for Room<W> {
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
