//! The positions of a room by their fewest moves, a layer at a time. It is slower than counting pushes.

use rustc_hash::FxHashMap;

use crate::search::{Meter, Stop};
use crate::sokoban::bitboard::{Bits, Cell, Floor, Mover, Puller, move_work};

/// A set of boxes that can be won.
struct BoxSet<W> {
    boxes: W,
    /// The player's cells that have a distance so far.
    seen: W,
    /// Those of them in the layer being built.
    fresh: W,
}

/// A breadth-first search back from the goals, over single steps.
pub(in crate::sokoban) struct MoveLayers<W> {
    floor: Floor<W>,
    puller: Puller<W>,
    /// The number of each set of boxes, in the order in which they were found.
    pub numbers: FxHashMap<W, u32>,
    sets: Vec<BoxSet<W>>,
    layer: Vec<(u32, W)>,
}

impl<W: Bits> MoveLayers<W> {
    /// The layer of the won positions. Boxes will be pulled only onto `allowed`.
    pub fn new(floor: &Floor<W>, goals: W, allowed: W) -> Self {
        let won = floor.cells & !goals;
        Self {
            floor: *floor,
            puller: Puller::new(floor, allowed),
            numbers: FxHashMap::from_iter([(goals, 0)]),
            sets: vec![BoxSet { boxes: goals, seen: won, fresh: W::EMPTY }],
            layer: vec![(0, won)],
        }
    }

    /// The sets of boxes of the last layer, each with the cells from which the player needs just so many moves.
    pub fn layer(&self) -> impl ExactSizeIterator<Item = (W, W)> {
        self.layer.iter().map(|&(number, cells)| (self.sets[number as usize].boxes, cells))
    }

    /// Goes on to the positions that need one more move, and says whether there are any. `on_push` hears the
    /// number of the boxes and the player's cell of each that must open with a push, and gives the bytes that it holds.
    pub fn advance(&mut self, meter: &mut Meter, mut on_push: impl FnMut(u32, Cell) -> usize) -> Result<bool, Stop> {
        let Self { floor, puller, numbers, sets, layer } = self;
        let (mut touched, mut other_bytes) = (Vec::with_capacity(layer.len()), 0);
        // Walks go first, so that a pull counts only where no walk is as short.
        for &(number, cells) in layer.iter() {
            let set = &mut sets[number as usize];
            set.fresh = floor.around(cells) & !(set.boxes | set.seen);
            set.seen |= set.fresh;
            touched.extend(set.fresh.any().then_some(number));
        }
        for &(number, cells) in layer.iter() {
            meter.expand()?;
            meter.work(move_work::<W>())?;
            meter
                .hold(other_bytes + numbers.capacity() * size_of::<(W, u32)>() + size_of_val(&sets[..]), sets.len())?;
            puller.each(sets[number as usize].boxes, cells, |boxes, cell| {
                let number = *numbers.entry(boxes).or_insert_with(|| {
                    sets.push(BoxSet { boxes, seen: W::EMPTY, fresh: W::EMPTY });
                    sets.len() as u32 - 1
                });
                let set = &mut sets[number as usize];
                if !set.seen.has(cell) {
                    touched.extend((!set.fresh.any()).then_some(number));
                    set.seen |= W::one(cell);
                    set.fresh |= W::one(cell);
                    other_bytes = on_push(number, cell);
                }
            });
        }
        let take_fresh = |number: u32| (number, std::mem::replace(&mut sets[number as usize].fresh, W::EMPTY));
        layer.clear();
        layer.extend(touched.into_iter().map(take_fresh));
        Ok(!layer.is_empty())
    }
}
