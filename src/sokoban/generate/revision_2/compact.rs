//! The `compact` style: walls and goals go wherever they make the puzzle hardest.

use super::architect::Architect;
use super::framing;
use crate::game::{Dice, Size};
use crate::sokoban::Level;
use crate::sokoban::bits::Bits;
use crate::sokoban::board::Board;
use crate::sokoban::generate::job::Job;
use crate::sokoban::generate::site::{Room, Site, pick_cells};

pub(super) struct Compact<W> {
    site: Site<W>,
    boxes: usize,
    fills: bool,
}

impl<W: Bits> Compact<W> {
    pub fn new(job: &Job, size: Size) -> Self {
        Self { site: Site::new(size), boxes: job.boxes, fills: job.request.fill }
    }
}

impl<W: Bits> Architect<W> for Compact<W> {
    fn site(&self) -> &Site<W> {
        &self.site
    }

    fn sketch(&self, dice: &mut Dice) -> Option<Room<W>> {
        // Three cells a box and a few to turn in: the climb adds what more it needs.
        let cells = 7 + 3 * self.boxes + dice.below(5);
        if !self.fills {
            return self.site.room(cells, self.boxes, dice);
        }
        let floor = self.site.floor(self.site.spread(self.site.dig(cells, dice).cells, dice)?);
        self.site.tidy(floor.cells, pick_cells(floor.pushed(floor.cells), self.boxes, dice)?)
    }

    fn alter(&self, room: &Room<W>, dice: &mut Dice) -> Option<Room<W>> {
        self.site.mutate(room, dice)
    }

    fn level(&self, board: &Board<W>, size: Size) -> Level {
        framing::centred(&self.site, board, size)
    }
}
