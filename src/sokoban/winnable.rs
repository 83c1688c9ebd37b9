//! Every position of a room from which it can be won, by one complete search back from the goals.

use super::bits::{Bits, Cell};
use super::board::Floor;
use super::exact::move_work;
use super::moves::Puller;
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
}

impl<W: Bits> Winnable<W> {
    pub fn new() -> Self {
        Self { table: Table::new() }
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
        let most_pulls = 4 * goals.count() as usize;
        table.clear();
        for region in floor.regions(goals).take(most + 1) {
            meter.work(move_work::<W>())?;
            table.add(goals, Way { region, openers: W::EMPTY, pushes: 0, box_changes: 0 });
        }
        let mut next = 0;
        while let Some(&Node { boxes, known: onward }) = table.nodes.get(next).filter(|_| table.nodes.len() <= most) {
            next += 1;
            meter.expand()?;
            table.reserve(most_pulls.min(most), 0, meter)?;
            puller.each_pull(boxes, onward.region, |boxes_before, onto, direction| {
                let (player, opener) = (floor.beside(onto, direction), W::one(onto));
                let pushes = onward.pushes + 1;
                let box_changes = onward.box_changes + u32::from(!(onward.openers & boxes & !boxes_before).any());
                match table.find(boxes_before, |way| way.region.has(player)) {
                    Some(number) => table.nodes[number as usize].known.offer(pushes, box_changes, opener),
                    None if table.nodes.len() <= most => {
                        let region = floor.region(W::one(player), boxes_before);
                        table.add(boxes_before, Way { region, openers: opener, pushes, box_changes });
                    }
                    None => {}
                }
            });
            meter.work(move_work::<W>())?;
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
        if pushes == self.pushes && box_changes <= self.box_changes {
            self.openers = if box_changes == self.box_changes { self.openers | opener } else { opener };
            self.box_changes = box_changes;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Limits;
    use crate::sokoban::board::{Board, Frame};
    use crate::sokoban::testing::{plain_cheapest, random_levels};

    #[test]
    fn pushes_and_box_changes_agree_with_the_plain_search() {
        let mut winnable = Winnable::<u64>::new();
        for level in random_levels("winnable", 15).iter().filter(|level| Frame::of(level).bits() <= 64) {
            let Board { floor, goals, boxes, player } = Board::new(level, Frame::of(level));
            let mut meter = Meter::new(&Limits::work(u64::MAX));
            assert_eq!(winnable.search(&floor, goals, floor.cells, 1 << 20, &mut meter), Ok(true));
            let found = winnable.way(boxes, player).map(|way| (way.pushes, way.box_changes));
            assert_eq!(found, plain_cheapest(level, |pushes, changes| (pushes, changes)), "\n{level}");
        }
    }
}
