//! From measures to a solving time, and from that to a score. `examples/fit_rating` refits the model.

use std::sync::LazyLock;

use crate::game::log2;

/// The base-2 logarithm of the median seconds that people take: a constant, and the weights of the
/// logarithm of the moves, of the blocking chain's share of the moves, and of the surprise.
const MODEL: [f64; 4] = [0.767, 1.219, -0.385, 0.129];

/// The blocking chain of a typical jam.
const TYPICAL_CHAIN: u32 = 7;

/// The scores of typical jams of these lengths. Between them the score follows the predicted time.
const ANCHORS: [(u32, f64); 9] =
    [(1, 0.4), (2, 2.0), (4, 7.5), (8, 20.0), (15, 40.0), (24, 60.0), (34, 80.0), (42, 94.0), (51, 99.0)];

static ANCHOR_TIMES: LazyLock<[(f64, f64); ANCHORS.len()]> =
    LazyLock::new(|| ANCHORS.map(|(moves, score)| (log_seconds(moves, TYPICAL_CHAIN, typical_surprise(moves)), score)));

/// The surprise of a typical jam of `moves`, which stands in where it cannot be measured.
pub(super) fn typical_surprise(moves: u32) -> f64 {
    0.5 + 0.4 * log2(f64::from(moves.max(1)))
}

fn log_seconds(moves: u32, chain: u32, surprise: f64) -> f64 {
    let chain_share = f64::from(chain.min(moves)) / f64::from(moves);
    MODEL[0] + MODEL[1] * log2(f64::from(moves)) + MODEL[2] * chain_share + MODEL[3] * surprise
}

pub(super) fn score(moves: u32, chain: u32, surprise: f64) -> f64 {
    if moves == 0 {
        return 0.0;
    }
    let time = log_seconds(moves, chain, surprise);
    let anchors = &*ANCHOR_TIMES;
    if time < anchors[0].0 {
        return anchors[0].1;
    }
    let above = anchors.partition_point(|&(anchor, _)| anchor <= time);
    let (low_time, low_score) = anchors[above - 1];
    match anchors.get(above) {
        Some(&(high_time, high_score)) => {
            low_score + (high_score - low_score) * (time - low_time) / (high_time - low_time)
        }
        // Past the 6x6 record the scale keeps rising, and never reaches its end.
        None => 100.0 - (100.0 - low_score) / (1.0 + 2.0 * (time - low_time)),
    }
}

/// The length of the shortest typical jam that scores at least `wanted`.
pub(in crate::rush_hour) fn typical_moves(wanted: f64) -> u32 {
    (1..200).find(|&moves| score(moves, TYPICAL_CHAIN, typical_surprise(moves)) >= wanted).unwrap_or(200)
}

/// A score that no jam of at most `moves` exceeds. It has a chain of at least its target, and the
/// simulated player gives no move a chance below one in 64 times the moves that a board can offer.
pub(in crate::rush_hour) fn highest_score(moves: u32) -> f64 {
    const MOST_SLIDES: f64 = 1152.0;
    score(moves, 1, log2(64.0 * MOST_SLIDES))
}
