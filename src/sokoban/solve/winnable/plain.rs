//! The search for a board of any size, which floods a region only where a position is new.

use super::WayToWin;
use crate::search::{Meter, Node, Stop, Table};
use crate::sokoban::bitboard::{Batch, Bits, Cell, Floor, Mover, Puller, move_work};

pub(super) struct Plain<W> {
    table: Table<W, WayToWin<W>>,
    batch: Batch<W>,
}

impl<W: Bits> Plain<W> {
    pub fn new() -> Self {
        Self { table: Table::new(), batch: Batch::new() }
    }

    pub fn run(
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
            table.add(goals, WayToWin { region, openers: W::EMPTY, pushes: 0, box_changes: 0 });
        }
        let mut waiting = 0..table.nodes.len() as u32;
        while !waiting.is_empty() && table.nodes.len() <= most {
            let node = |number: u32| &table.nodes[number as usize];
            let listed =
                self.batch.list(&mut waiting, |number| puller.sets(node(number).boxes, node(number).known.region));
            meter.expand_many(listed)?;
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
                let way =
                    || WayToWin { region: floor.region(W::one(player), before), openers: opener, pushes, box_changes };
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

    pub fn positions(&self) -> &[Node<W, WayToWin<W>>] {
        &self.table.nodes
    }

    #[inline]
    pub fn way(&self, boxes: W, player: Cell) -> Option<&WayToWin<W>> {
        self.table.find(boxes, |way| way.region.has(player)).map(|number| &self.table.nodes[number as usize].known)
    }
}
