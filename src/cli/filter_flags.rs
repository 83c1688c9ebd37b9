//! The flags that `generate`, `filter` and `improve` share.

use levelsmith::{Filters, Idea, Tier};

#[derive(clap::Args)]
#[command(next_help_heading = "Filters (on proved values)")]
pub struct FilterArgs {
    /// The shortest solution has at least N moves
    #[arg(long, value_name = "N")]
    min_moves: Option<u32>,
    /// The shortest solution has at most N moves
    #[arg(long, value_name = "N")]
    max_moves: Option<u32>,
    /// Sokoban: the fewest pushes are at least N
    #[arg(long, value_name = "N")]
    min_pushes: Option<u32>,
    /// Sokoban: the fewest pushes are at most N
    #[arg(long, value_name = "N")]
    max_pushes: Option<u32>,
    /// Sokoban: every shortest solution turns to another box at least N times
    #[arg(long, value_name = "N")]
    min_box_changes: Option<u32>,
    /// Sokoban: it cannot be solved without this idea: detour, make-way or leave-goal
    #[arg(long, value_name = "NAME")]
    idea: Option<Idea>,
    /// Sokoban: at least N pushes of the shortest solution lead away from a goal
    #[arg(long, value_name = "N")]
    min_detours: Option<u32>,
    /// Sokoban: at least N wrong turns along the shortest solution lose the game
    #[arg(long, value_name = "N")]
    min_traps: Option<u32>,
    /// Sokoban: the shortest solution walks at most N steps between two pushes
    #[arg(long, value_name = "N")]
    max_walk: Option<u32>,
    /// The tier: beginner, easy, medium, hard or expert
    #[arg(long, value_name = "TIER")]
    difficulty: Option<Tier>,
}

impl FilterArgs {
    pub fn filters(&self) -> Filters {
        let mut filters = Filters::default();
        filters.min_moves = self.min_moves;
        filters.max_moves = self.max_moves;
        filters.min_pushes = self.min_pushes;
        filters.max_pushes = self.max_pushes;
        filters.min_box_changes = self.min_box_changes;
        filters.idea = self.idea;
        filters.min_detours = self.min_detours;
        filters.min_traps = self.min_traps;
        filters.max_walk = self.max_walk;
        filters.difficulty = self.difficulty;
        filters
    }
}
