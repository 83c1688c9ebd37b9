//! The same puzzle for every player on a given day, with no server.
//!
//!     cargo run --release --example daily_puzzle -- 2027-03-01

use levelsmith::pack::Recipe;
use levelsmith::{GameKind, Style, Tier, pipeline};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let date = std::env::args().nth(1).ok_or("give a date, such as 2027-03-01")?;
    for &game in GameKind::ALL {
        let mut recipe = Recipe::new(game, date.as_str());
        recipe.difficulty = Some(Tier::Medium);
        // A pin: a release whose generator would give another puzzle refuses the recipe.
        recipe.revision = 2;
        recipe.style = (game == GameKind::Sokoban).then_some(Style::Crafted);
        let record = pipeline::generate_one(&recipe)?.record;
        println!("{game}, par {}\n{}\n", record.min_moves.ok_or("no par was proved")?, record.board.join("\n"));
    }
    Ok(())
}
