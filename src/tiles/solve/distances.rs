//! The fewest moves to a win from every position that can be reached, for hints and rewards.

use super::layouts::Layouts;
use crate::game::Spot;
use crate::game::play::Distances;
use crate::search::{Meter, Stop};
use crate::tiles::{Board, Position};

const LOST: u32 = u32::MAX;

pub(in crate::tiles) struct DistanceTable {
    /// Each is a layout with the player's cell as a further word.
    positions: Layouts,
    moves: Vec<u32>,
}

/// The words of a position, each as the two numbers of a spot.
pub(in crate::tiles) fn places(at: Position) -> Vec<Spot> {
    let words = at.layout.iter().copied().chain([at.player as u64]);
    words.map(|word| Spot::new((word >> 32) as usize, word as u32 as usize)).collect()
}

impl DistanceTable {
    /// No move can be played backward, so it lists all moves first, and then follows them back from the wins.
    pub fn new(board: &dyn Board, start: Position, meter: &mut Meter) -> Result<Self, Stop> {
        let (width, mut words) = (start.layout.len(), [start.layout, &[start.player as u64]].concat());
        let mut positions = Layouts::new(width + 1, 0);
        positions.add(&words);
        // The moves into each position are a list: where one comes from, and the next, counted from 1.
        let (mut last_moves, mut moves_in) = (vec![0_u32], Vec::<(u32, u32)>::new());
        let (mut queue, mut current, mut number) = (Vec::new(), Vec::new(), 0);
        while (number as usize) < positions.len() {
            meter.expand()?;
            let lists = size_of_val(&moves_in[..]) + 3 * size_of_val(&last_moves[..]);
            meter.hold(positions.bytes(4).saturating_add(lists), positions.len())?;
            positions.layout(number).clone_into(&mut current);
            let at = Position { layout: &current[..width], player: current[width] as usize };
            queue.extend(board.is_won(at).then_some(number));
            board.moves(at, &mut |step, after| {
                if !(step.is_push() && board.is_lost(after.layout)) {
                    words[..width].copy_from_slice(after.layout);
                    words[width] = after.player as u64;
                    let to = positions.find_or_add(&words) as usize;
                    last_moves.resize(positions.len(), 0);
                    moves_in.push((number, last_moves[to]));
                    last_moves[to] = moves_in.len() as u32;
                }
            });
            number += 1;
        }
        let (mut moves, mut next) = (vec![LOST; positions.len()], 0);
        queue.iter().for_each(|&won| moves[won as usize] = 0);
        while let Some(&to) = queue.get(next) {
            meter.work(1)?;
            let get = |link: u32| moves_in.get(link.checked_sub(1)? as usize);
            for &(from, _) in std::iter::successors(get(last_moves[to as usize]), |&&(_, link)| get(link)) {
                if moves[from as usize] == LOST {
                    moves[from as usize] = moves[to as usize] + 1;
                    queue.push(from);
                }
            }
            next += 1;
        }
        Ok(Self { positions, moves })
    }
}

impl Distances for DistanceTable {
    fn of(&self, places: &[Spot]) -> Option<u32> {
        let places = places.iter().take(self.positions.layout(0).len());
        let words: Vec<u64> = places.map(|half| (half.row as u64) << 32 | half.column as u64).collect();
        Some(self.moves[self.positions.find(&words)? as usize]).filter(|&moves| moves != LOST)
    }

    fn bytes(&self) -> usize {
        self.positions.bytes(0) + size_of_val(&self.moves[..])
    }
}
