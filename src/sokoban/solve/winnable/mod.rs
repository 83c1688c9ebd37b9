//! Every position of a room from which it can be won, by one complete search back from the goals.

mod by_moves;
mod lockstep;
mod plain;
mod pushes;

pub(in crate::sokoban) use by_moves::MoveLayers;
pub(in crate::sokoban) use pushes::PushLayers;

use std::hint::select_unpredictable;

use crate::game::Direction;
use crate::search::{Meter, Node, Stop};
use crate::sokoban::bitboard::{Bits, Board, Cell, Floor, Push};
use lockstep::Lockstep;
use plain::Plain;

/// The way from one set of boxes, with the player in one region, to the goals.
#[derive(Clone, Copy)]
pub(in crate::sokoban) struct WayToWin<W> {
    pub region: W,
    /// The boxes with which a solution that has `pushes` and `box_changes` can open.
    openers: W,
    /// The fewest pushes.
    pub pushes: u32,
    /// The fewest box changes among the push-optimal solutions.
    pub box_changes: u32,
}

impl<W: Bits> WayToWin<W> {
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

/// The positions are in the order of their pushes. One value serves many rooms, to keep its memory.
pub(in crate::sokoban) struct Winnable<W>(Method<W>);

enum Method<W> {
    Lockstep(Lockstep<W>),
    Plain(Plain<W>),
}

impl<W: Bits> Winnable<W> {
    pub fn new() -> Self {
        Self(if const { W::WORDS == 1 } { Method::Lockstep(Lockstep::new()) } else { Method::Plain(Plain::new()) })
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
        match &mut self.0 {
            // The test keeps wider words from compiling a search that they never run.
            Method::Lockstep(search) if const { W::WORDS == 1 } => search.run(floor, goals, allowed, most, meter),
            Method::Lockstep(_) => unreachable!("only one word is searched in lockstep"),
            Method::Plain(search) => search.run(floor, goals, allowed, most, meter),
        }
    }

    pub fn positions(&self) -> &[Node<W, WayToWin<W>>] {
        match &self.0 {
            Method::Lockstep(search) => search.positions(),
            Method::Plain(search) => search.positions(),
        }
    }

    #[inline]
    pub fn way(&self, boxes: W, player: Cell) -> Option<&WayToWin<W>> {
        match &self.0 {
            Method::Lockstep(search) => search.way(boxes, player),
            Method::Plain(search) => search.way(boxes, player),
        }
    }

    /// A push-optimal solution of `board`, whose room this is: of the pushes that keep it so, always
    /// the first by direction and then by cell. It is empty if the start cannot be won.
    pub fn solution(&self, board: &Board<W>) -> Vec<Push> {
        let start = self.way(board.boxes, board.player).map(|way| (None, board.boxes, way));
        let onward = |&(_, boxes, way): &(Option<Push>, W, &WayToWin<W>)| {
            let pushes = |&direction| {
                board.floor.pushable(boxes, way.region, direction).cells().map(move |from| Push { from, direction })
            };
            Direction::ALL.iter().flat_map(pushes).find_map(|push| {
                let after = board.after(boxes, push);
                self.way(after, push.from).filter(|next| next.pushes < way.pushes).map(|next| (Some(push), after, next))
            })
        };
        std::iter::successors(start, onward).filter_map(|(push, ..)| push).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Limits;
    use crate::sokoban::Level;
    use crate::sokoban::bitboard::{Board, Frame};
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
            let board = Board { floor, goals, boxes, player };
            let played = level.replay(&board.spell(&winnable.solution(&board))).ok();
            assert_eq!(played.and_then(|solution| solution.pushes), found.map(|(pushes, _)| pushes), "\n{level}");
        }
    }

    #[test]
    fn the_search_in_lockstep_finds_the_same_with_and_without_vector_instructions() {
        let facts = |positions: &[Node<u64, WayToWin<u64>>]| -> std::collections::BTreeSet<_> {
            positions
                .iter()
                .map(|Node { boxes, known }| (*boxes, known.region, known.openers, known.pushes, known.box_changes))
                .collect()
        };
        let (mut plain, mut lockstep, mut meter) = (Plain::new(), Lockstep::new(), Meter::new(&Limits::work(u64::MAX)));
        let hall =
            "##########\n#--------#\n#-$$$$---#\n#-....-#-#\n#--------#\n#@-------#\n##########".parse().unwrap();
        for level in random_levels("lockstep", 15).iter().chain([&hall]).filter(|level| Frame::of(level).bits() <= 64) {
            let Board { floor, goals, .. } = Board::new(level, Frame::of(level));
            assert_eq!(plain.run(&floor, goals, floor.cells, 1 << 20, &mut meter), Ok(true));
            let (expected, count) = (facts(plain.positions()), plain.positions().len());
            for run in [Lockstep::run, Lockstep::run_portably] {
                assert_eq!(run(&mut lockstep, &floor, goals, floor.cells, count - 1, &mut meter), Ok(false));
                assert_eq!(run(&mut lockstep, &floor, goals, floor.cells, count, &mut meter), Ok(true));
                assert_eq!(facts(lockstep.positions()), expected, "\n{level}");
            }
        }
    }
}
