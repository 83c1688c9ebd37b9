//! From measures to a score. docs/difficulty.md tells how the weights were fitted.

use super::measures::Measures;
use crate::game::{Rating, counted, log2};

/// The log-odds that a player fails, as a sum over the measures, each in bits.
const BASE: f64 = -3.165;
const PER_MOVES: f64 = 0.394;
const PER_DISTANCE: f64 = -0.219;
const PER_BOX_CHANGES: f64 = 0.122;
const PER_LUCK: f64 = 0.078;
const PER_DEAD_ENDS: f64 = 0.198;

/// Log-odds and their scores, with straight lines in between. The data ends at about 85.
const SCALE: [(f64, f64); 9] = [
    (-2.9, 0.0),
    (-2.35, 2.0),
    (-1.6, 20.0),
    (-1.05, 40.0),
    (-0.45, 60.0),
    (0.2, 80.0),
    (0.8, 94.0),
    (2.0, 99.0),
    (6.0, 100.0),
];

pub(crate) fn rate(measures: &Measures) -> (Rating, Vec<String>) {
    let &Measures { moves, box_changes, distance, detours, traps, luck, dead_ends, .. } = measures;
    let rating = Rating::new(score(log_odds(moves, distance, box_changes, luck, dead_ends)), false)
        .with_count("moves", moves)
        .with_count("box_changes", box_changes)
        .with_count("distance", distance)
        .with_count("detours", detours)
        .with_count("traps", traps)
        .with_fraction("luck", luck)
        .with_fraction("dead_ends", dead_ends);
    let clauses = [
        (moves, "move", "moves"),
        (box_changes, "box change", "box changes"),
        (detours, "push leads away from a goal", "pushes lead away from a goal"),
        (traps, "wrong turn along the way loses the game", "wrong turns along the way lose the game"),
    ];
    let mut reasons: Vec<String> = (clauses.iter().filter(|&&(count, one, _)| count > 0 || one == "move"))
        .map(|&(count, one, many)| counted(count as usize, one, many))
        .collect();
    if dead_ends >= 0.01 {
        reasons.push(format!("{}% of positions are dead ends", (dead_ends * 100.0) as u32));
    }
    (rating, reasons)
}

pub(super) fn log_odds(moves: u32, distance: u32, box_changes: u32, luck: f64, dead_ends: f64) -> f64 {
    of_solution(moves, distance, box_changes) + PER_LUCK * log2(1.0 + luck) - PER_DEAD_ENDS * log2(1.0 - dead_ends)
}

pub(crate) fn of_solution(moves: u32, distance: u32, box_changes: u32) -> f64 {
    let bits = |count: u32| log2(1.0 + f64::from(count));
    BASE + PER_MOVES * bits(moves) + PER_DISTANCE * bits(distance) + PER_BOX_CHANGES * bits(box_changes)
}

pub(crate) fn score(log_odds: f64) -> f64 {
    let above = SCALE.partition_point(|&(knot, _)| knot < log_odds).clamp(1, SCALE.len() - 1);
    let ((low, low_score), (high, high_score)) = (SCALE[above - 1], SCALE[above]);
    low_score + (log_odds - low) / (high - low) * (high_score - low_score)
}
