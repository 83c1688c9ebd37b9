//! A request in the one currency that the search steers by: moves.

use crate::game::{Dice, Request};
use crate::rush_hour::rate::typical_moves;

/// The lengths that one draw works toward.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    /// A cluster this deep is worth finishing.
    pub moves: u32,
    /// In a deeper cluster, the start is put this far from solved.
    pub ceiling: u32,
    /// What the filters allow.
    pub least: u32,
    pub most: u32,
}

/// With nothing asked for, draws spread over these lengths: easy and medium levels.
const MID_RANGE: (u32, u32) = (10, 20);
/// Within a wide band of scores, draws aim no higher than this, past which jams get rare.
const COMMON_SCORES: f64 = 86.0;

impl Aim {
    pub fn new(request: &Request, dice: &mut Dice) -> Self {
        let most = request.filters.max_moves.unwrap_or(u32::MAX);
        // A single move is no puzzle, even for a child, so it is only for requests that allow nothing else.
        let shortest = if most == 1 || request.pieces.is_some_and(|(_, most)| most == 1) { 1 } else { 2 };
        let least = request.filters.min_moves.unwrap_or(0).max(shortest);
        let mut between = |low: u32, high: u32| dice.between(low as usize, high.max(low) as usize) as u32;
        // About half the longest solution that a small board has room for.
        let roomy = ((request.size.area() as u32).saturating_sub(9) * 3 / 4).clamp(2, MID_RANGE.1);
        let scores = request.score_range();
        let moves = match scores {
            Some((lowest, highest)) => {
                between(typical_moves(lowest), (typical_moves(highest.min(COMMON_SCORES)) - 1).min(2 * roomy))
            }
            None => {
                let top = roomy.min(most);
                between((top * MID_RANGE.0).div_ceil(MID_RANGE.1), top)
            }
        };
        let moves = if shortest == 1 { 1 } else { moves.max(least).min(most) };
        Self { moves, ceiling: if scores.is_some() { moves } else { most }, least, most }
    }

    /// Aims one move higher or lower, after a level missed its band of scores.
    pub fn shift(&mut self, by: i32) {
        self.moves = self.moves.saturating_add_signed(by).max(self.least).min(self.most);
        self.ceiling = self.moves;
    }
}
