//! Every position of a room from which it can be won, by one complete search back from the goals.

use std::hint::select_unpredictable;

use super::batch::Batch;
use super::bits::{Bits, Cell};
use super::board::Floor;
use super::exact::move_work;
use super::moves::{Mover, Puller};
use super::table::{Node, Table};
use crate::search::{Meter, Stop};

/// The way from one set of boxes, with the player in one region, to the goals.
#[derive(Clone, Copy)]
pub(super) struct Way<W> {
    pub region: W,
    /// The boxes with which a solution that has `pushes` and `box_changes` can open.
    openers: W,
    /// The fewest pushes.
    pub pushes: u32,
    /// The fewest box changes among the push-optimal solutions.
    pub box_changes: u32,
}

/// The positions are in the order of their pushes. One value serves many rooms, to keep its memory.
pub(super) struct Winnable<W> {
    table: Table<W, Way<W>>,
    batch: Batch<W>,
}

impl<W: Bits> Winnable<W> {
    pub fn new() -> Self {
        Self { table: Table::new(), batch: Batch::new() }
    }

    /// Finds the positions with every box on `allowed`. Returns false if there are more than `most`.
    pub fn search(
        &mut self,
        floor: &Floor<W>,
        goals: W,
        allowed: W,
        most: usize,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let (table, puller) = (&mut self.table, Puller::new(floor, allowed));
        table.clear();
        for region in floor.regions(goals).take(most + 1) {
            meter.work(move_work::<W>())?;
            table.add(goals, Way { region, openers: W::EMPTY, pushes: 0, box_changes: 0 });
        }
        let mut waiting = 0..table.nodes.len() as u32;
        while !waiting.is_empty() && table.nodes.len() <= most {
            let node = |number: u32| &table.nodes[number as usize];
            let listed =
                self.batch.list(&mut waiting, |number| puller.sets(node(number).boxes, node(number).known.region));
            (0..listed).try_for_each(|_| meter.expand())?;
            table.reserve(self.batch.moves.len().min(most), 0, meter)?;
            for &(number, onto, direction) in &self.batch.moves {
                if move_work::<W>() > 0 {
                    meter.work(move_work::<W>())?;
                    if table.nodes.len() > most {
                        break;
                    }
                }
                let Node { boxes, known: onward } = table.nodes[number as usize];
                let ((before, player), opener) = (puller.pull(boxes, onto, direction), W::one(onto));
                let pushes = onward.pushes + 1;
                let box_changes = onward.box_changes + u32::from(!(onward.openers & !before).any());
                let way = || Way { region: floor.region(W::one(player), before), openers: opener, pushes, box_changes };
                if let Ok(found) = table.find_or_add(before, |way| way.region.has(player), way) {
                    table.nodes[found as usize].known.offer(pushes, box_changes, opener);
                }
            }
            // A batch stays within one layer, so that its positions' box changes are final.
            if waiting.is_empty() {
                waiting.end = table.nodes.len() as u32;
            }
        }
        Ok(table.nodes.len() <= most)
    }

    pub fn positions(&self) -> &[Node<W, Way<W>>] {
        &self.table.nodes
    }

    #[inline]
    pub fn way(&self, boxes: W, player: Cell) -> Option<&Way<W>> {
        self.table.find(boxes, |way| way.region.has(player)).map(|number| &self.table.nodes[number as usize].known)
    }
}

impl<W: Bits> Way<W> {
    /// Takes in another way, which has no fewer pushes. Opening with a box that is not among the
    /// openers costs at least one more change, so the best count and its openers are all to keep.
    #[inline(always)]
    fn offer(&mut self, pushes: u32, box_changes: u32, opener: W) {
        let box_changes = select_unpredictable(pushes == self.pushes, box_changes, u32::MAX);
        let kept = select_unpredictable(box_changes >= self.box_changes, self.openers, W::EMPTY);
        self.openers = kept | select_unpredictable(box_changes <= self.box_changes, opener, W::EMPTY);
        self.box_changes = self.box_changes.min(box_changes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Limits;
    use crate::sokoban::Level;
    use crate::sokoban::board::{Board, Frame};
    use crate::sokoban::testing::{plain_cheapest, random_levels};

    #[test]
    fn pushes_and_box_changes_agree_with_the_plain_search() {
        let mut winnable = Winnable::<u64>::new();
        // A board holds only what the player can reach.
        let is_whole =
            |level: &Level| level.boxes().chain(level.goals()).all(|spot| level.floor().any(|on| on == spot));
        for level in
            random_levels("winnable", 15).iter().filter(|level| Frame::of(level).bits() <= 64 && is_whole(level))
        {
            let Board { floor, goals, boxes, player } = Board::new(level, Frame::of(level));
            let mut meter = Meter::new(&Limits::work(u64::MAX));
            assert_eq!(winnable.search(&floor, goals, floor.cells, 1 << 20, &mut meter), Ok(true));
            let found = winnable.way(boxes, player).map(|way| (way.pushes, way.box_changes));
            assert_eq!(found, plain_cheapest(level, |pushes, changes| (pushes, changes)), "\n{level}");
        }
    }
}
