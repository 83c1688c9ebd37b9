//! The estimate for a level that is too large for exact measures. It is the exact model,
//! given measures that take a fixed amount of work: a simulated player's solution, and the dead ends
//! that small searches can show. docs/difficulty.md tells how it was fitted.

mod dead_ends;
pub(in crate::sokoban) mod hauls;
mod player;
#[cfg(test)]
mod tests;

use super::model::{log_odds, score};
use super::nearby::NEARBY_POSITIONS;
use crate::game::{Rating, counted, log2};
use crate::search::{Meter, Stop};
use crate::sokoban::Level;
use crate::sokoban::bitboard::{Bits, Board, Frame, Matching, in_smallest_word};
use dead_ends::Judge;

/// The player's work, on floors that span up to 512 cells: a few hundredths of a second.
const PATIENCE: u32 = 250_000;
/// The positions of the player's solution whose traps are counted.
const SAMPLES: usize = 40;

/// What the exact model's log-odds lack when they are given these measures: the player's solution is
/// longer than the shortest, and some dead ends go unseen.
const OFFSET: f64 = -0.13;
const PER_UNSEEN_DEAD_ENDS: f64 = 0.06;

/// The player's solution: the measures of the exact model that it decides.
#[derive(Clone, Copy)]
struct Course {
    moves: f64,
    box_changes: f64,
    luck: f64,
}

impl Course {
    /// What is typical for so much distance, boxes off their goals and positions tried.
    fn typical(distance: u32, loose: u32, positions: u32) -> Self {
        let shuffling = f64::from(positions.max(loose)).sqrt() - f64::from(loose).sqrt();
        // Where there is nothing to work out, the player only walks back for the next box.
        let struggle = shuffling / (shuffling + 3.0);
        let moves = f64::from(distance) * (2.0 + 1.85 * struggle) + 3.2 * shuffling;
        Self { moves, box_changes: f64::from(loose) + 0.49 * shuffling, luck: 0.047 * moves * struggle }
    }
}

/// The rating of a `canonical` level, and the reasons for it.
pub(super) fn estimate(canonical: &Level, meter: &mut Meter) -> Result<(Rating, Vec<String>), Stop> {
    let frame = Frame::of(canonical);
    in_smallest_word!(frame.bits(), estimate_in(canonical, frame, meter))
}

fn estimate_in<W: Bits>(level: &Level, frame: Frame, meter: &mut Meter) -> Result<(Rating, Vec<String>), Stop> {
    let board = Board::<W>::new(level, frame);
    // On a larger floor every step costs more, and walks are longer too.
    let slowness = frame.size_class().div_ceil(8).pow(2);
    let patience = if slowness <= 16 { PATIENCE / slowness as u32 } else { 0 };
    let playthrough = player::play(&board, patience, meter)?;
    let matching = Matching::new(&board.floor, board.goals);
    let mut judge = Judge::new(&board, &matching);
    let dead_ends = judge.dead_ends(&board, NEARBY_POSITIONS / slowness, meter)?;
    let distance = matching.bound(board.boxes).unwrap_or(0);
    let loose = (board.boxes & !board.goals).count();

    let unseen = -PER_UNSEEN_DEAD_ENDS * log2(1.0 - dead_ends);
    let log_odds_of = |Course { moves, box_changes, luck }| {
        log_odds(moves as u32, distance, box_changes as u32, luck, dead_ends) + OFFSET + unseen
    };
    let mut blended = log_odds_of(Course::typical(distance, loose, playthrough.positions));
    let moves = playthrough.solution.as_ref().map(|path| board.spell(path).len());
    if let Some((path, moves)) = playthrough.solution.zip(moves) {
        let box_changes = board.floor.box_changes(&path) as f64;
        let luck = judge.luck(&board, &path, SAMPLES.div_ceil(slowness), meter)?;
        // The nearer the player came to giving up, the less its solution counts: giving up is no cliff.
        let spent = (f64::from(playthrough.work) / f64::from(patience.max(1))).min(1.0);
        blended = spent * blended + (1.0 - spent) * log_odds_of(Course { moves: moves as f64, box_changes, luck });
    }

    let rating = Rating::new(score(blended), true)
        .with_count("distance", distance)
        .with_fraction("dead_ends", dead_ends)
        .with_count("positions_tried", playthrough.positions);
    let tried = counted(playthrough.positions as usize, "position", "positions");
    let mut reasons = vec![
        format!("at least {}", counted(distance as usize, "push", "pushes")),
        match moves {
            Some(moves) => format!("a simulated player needs {} after trying {tried}", counted(moves, "move", "moves")),
            None if patience == 0 => "too large for a simulated player".to_owned(),
            None => format!("a simulated player gives up after {tried}"),
        },
    ];
    if dead_ends >= 0.01 {
        reasons.push(format!("at least {}% of positions are dead ends", (dead_ends * 100.0) as u32));
    }
    Ok((rating, reasons))
}
