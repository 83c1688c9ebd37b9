//! The positions near the start that have no obvious deadlock, and how many of them are lost all the same.

use crate::search::{Meter, Node, Stop, Table};
use crate::sokoban::bitboard::simd::{self, Instructions, Positions, Task};
use crate::sokoban::bitboard::{Bits, Board, Cell, Push, Pusher, move_work};
use crate::sokoban::solve::winnable::PushLayers;

/// They are counted in whole layers of pushes from the start, until this many are seen. People get
/// no further astray than that, and counting them all predicts no better.
pub(super) const NEARBY_POSITIONS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Nearby {
    pub positions: usize,
    pub lost: usize,
}

impl Nearby {
    pub fn of<W: Bits>(
        board: &Board<W>,
        is_winnable: &dyn Fn(W, Cell) -> bool,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let (pushes, mut nearby) = (Pusher::new(&board.floor, board.goals), Table::<W, W>::new());
        nearby.add(board.boxes, board.floor.region(W::one(board.player), board.boxes));
        let (mut expanded, mut lost) = (0, 0);
        while expanded < nearby.nodes.len() && nearby.nodes.len() < NEARBY_POSITIONS {
            for number in std::mem::replace(&mut expanded, nearby.nodes.len())..nearby.nodes.len() {
                meter.work(1 + move_work::<W>())?;
                nearby.reserve(0, 0, meter)?;
                let Node { boxes, known: region } = nearby.nodes[number];
                pushes.each_push(boxes, region, |Push { from: player, .. }, boxes| {
                    let new_region = || {
                        lost += usize::from(!is_winnable(boxes, player));
                        board.floor.region(W::one(player), boxes)
                    };
                    _ = nearby.find_or_add(boxes, |region| region.has(player), new_region);
                });
            }
        }
        Ok(Self { positions: nearby.nodes.len(), lost })
    }

    /// The same in vector registers, for a start that `by_pushes` found winnable.
    pub fn in_registers(board: &Board<u64>, by_pushes: &PushLayers) -> Self {
        simd::run(Count { board, by_pushes })
    }
}

struct Count<'a> {
    board: &'a Board<u64>,
    by_pushes: &'a PushLayers,
}

impl Task for Count<'_> {
    type Output = Nearby;

    #[inline(always)]
    fn run(self, instructions: impl Instructions) -> Nearby {
        let Self { board: &Board { floor, goals, boxes, player }, by_pushes } = self;
        let (pusher, mut seen) = (Pusher::new(&floor, goals), vec![0; by_pushes.placements()]);
        let [mut layer, mut next] = [(); 2].map(|()| Positions::with_capacity(2 * NEARBY_POSITIONS));
        layer.reserve(1);
        (layer.boxes[0], layer.players[0]) = (boxes, u64::one(player));
        layer.close(1);
        let mut nearby = Nearby { positions: 0, lost: 0 };
        loop {
            layer.flood(&floor, 0);
            let mut count = 0;
            for place in 0..layer.count {
                let (boxes, region) = (layer.boxes[place], layer.players[place]);
                let rank = by_pushes.rank(boxes);
                let is_new = seen[rank] & region == 0;
                seen[rank] |= region;
                (layer.boxes[count], layer.players[count]) = (boxes, region);
                count += usize::from(is_new);
                nearby.lost += usize::from(is_new & (by_pushes.winning_cells(rank) & region == 0));
            }
            layer.close(count);
            nearby.positions += count;
            if count == 0 || nearby.positions >= NEARBY_POSITIONS {
                return nearby;
            }
            next.list_moves(instructions, &pusher, &layer, 0..count);
            next.drop_lost(
                instructions,
                #[inline(always)]
                |boxes| pusher.stranded_together(boxes),
            );
            std::mem::swap(&mut layer, &mut next);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Limits;
    use crate::sokoban::bitboard::Frame;
    use crate::sokoban::bitboard::simd::Portable;
    use crate::sokoban::testing::random_levels;

    #[test]
    fn the_count_in_vector_registers_is_the_plain_one() {
        let (mut by_pushes, mut meter, mut cases) =
            (PushLayers::default(), Meter::new(&Limits::work(u64::MAX)), [0; 2]);
        let hall = "#########\n#-------#\n#-$$$$--#\n#---#---#\n#-....--#\n#@------#\n#########".parse().unwrap();
        for level in random_levels("nearby", 60).iter().chain([&hall]).filter(|level| Frame::of(level).bits() <= 64) {
            let board @ Board { floor, goals, boxes, player } = Board::<u64>::new(level, Frame::of(level));
            if by_pushes.search(&floor, goals, floor.reached_from(boxes), usize::MAX).is_some()
                && by_pushes.is_winnable(boxes, player)
            {
                let plain =
                    Nearby::of(&board, &|boxes, player| by_pushes.is_winnable(boxes, player), &mut meter).unwrap();
                assert_eq!(Nearby::in_registers(&board, &by_pushes), plain, "\n{level}");
                assert_eq!(Count { board: &board, by_pushes: &by_pushes }.run(Portable), plain, "\n{level}");
                cases[0] += usize::from(plain.lost > 0);
                cases[1] += usize::from(plain.positions >= NEARBY_POSITIONS);
            }
        }
        assert!(cases[0] >= 5 && cases[1] >= 1, "with lost positions, cut short: {cases:?}");
    }
}
