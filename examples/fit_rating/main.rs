//! Refits a game's rating model to data on human players, and prints cross-validated figures.
//!
//! ```text
//! cargo run --release --example fit_rating -- sokoban human.tsv
//! cargo run --release --example fit_rating -- rush-hour human.tsv [cards.txt]
//! ```
//!
//! docs/difficulty.md describes the files.

mod rush_hour;
mod sokoban;
mod statistics;
mod table;

use std::process::ExitCode;

use levelsmith::{Limits, Outcome, Puzzle, Rating};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "usage: fit_rating sokoban HUMAN.tsv | fit_rating rush-hour HUMAN.tsv [CARDS.txt]";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["sokoban", human] => sokoban::fit(human),
        ["rush-hour", human] => rush_hour::fit(human, None),
        ["rush-hour", human, cards] => rush_hour::fit(human, Some(cards)),
        _ => Err(USAGE.into()),
    };
    result.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

/// The rating of `puzzle`, however long it takes.
fn rate(puzzle: impl Into<Puzzle>) -> Result<Rating> {
    let mut limits = Limits::default();
    limits.time = None;
    match puzzle.into().assess(&limits) {
        Outcome::Optimal(assessment) | Outcome::Solved { solution: assessment, .. } => Ok(assessment.rating),
        _ => Err("the level is unsolvable, or too large to decide".into()),
    }
}
