//! A game's inner loop: check the player's moves, notice a lost position, and give a hint.
//!
//!     cargo run --release --example coach -- rrd

use levelsmith::sokoban::Level;
use levelsmith::{Direction, Limits};

const BOARD: &str = "
#######
#@-$--#
#-$#.-#
#---.-#
#######";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut level: Level = BOARD.parse()?;
    for key in std::env::args().nth(1).unwrap_or_default().chars() {
        let direction = Direction::ALL["lurd".find(key).ok_or("the moves are l, u, r and d")?];
        if let Err(blocked) = level.step(direction) {
            println!("{key}: {blocked}");
        }
    }
    println!("{level}");
    if level.is_solved() {
        println!("Solved.");
    } else if level.is_deadlocked() {
        println!("A box is stuck for good.");
    } else if let Some(direction) = level.hint(&Limits::default()) {
        println!("Try {direction:?}.");
    } else {
        println!("No way to win was found from here.");
    }
    Ok(())
}
