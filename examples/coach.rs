//! A game's inner loop: play the player's moves, notice a lost position, and give a hint.
//!
//!     cargo run --release --example coach -- rrd

use levelsmith::play::{Attempt, Oracle};
use levelsmith::{Limits, Puzzle};

const BOARD: &str = "
#######
#@-$--#
#-$#.-#
#---.-#
#######";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let level = Puzzle::Sokoban(BOARD.parse()?);
    let (mut oracle, mut attempt) = (Oracle::new(level.clone()), Attempt::new(level));
    if let Err(error) = attempt.play_text(&std::env::args().nth(1).unwrap_or_default()) {
        println!("{error}");
    }
    println!("{}", attempt.position().rows().join("\n"));
    let hint = oracle.hint(&attempt, &Limits::default());
    match (hint.plan.first(), hint.undo) {
        _ if attempt.is_solved() => println!("Solved."),
        (Some(action), _) => println!("{}: {} to go.", action.caption(attempt.position()), hint.plan.len()),
        (None, Some(undo)) => println!("That cannot be won any more. Take back {undo}."),
        (None, None) => println!("No way to win was found from here."),
    }
    Ok(())
}
