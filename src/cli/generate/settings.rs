//! The flags that make up a recipe, or change one.

use levelsmith::pack::{Curve, PieceCount, Recipe, Seed, Shard};
use levelsmith::{Size, Split, Strategy};

use crate::cli::filter_flags::FilterArgs;

#[derive(clap::Args)]
pub struct SettingArgs {
    /// A number or any text, such as 2027-03-01 [default: drawn and printed]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// How many levels, over all shards [default: 10]
    #[arg(long, value_name = "N")]
    pub count: Option<usize>,
    /// The largest board, with Sokoban's outer wall [default: 10x10, or 6x6 for rush-hour]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// climb searches toward the request; random is an unbiased sample [default: climb]
    #[arg(long, value_name = "NAME")]
    strategy: Option<Strategy>,
    /// Rise smoothly in difficulty, such as beginner..expert
    #[arg(long, value_name = "TIER..TIER")]
    curve: Option<Curve>,
    /// Replace level N and keep the others; again for yet another
    #[arg(long, value_name = "N", value_delimiter = ',')]
    pub reroll: Vec<usize>,
    /// The revision of the generators and ratings [default: the newest]
    #[arg(long, value_name = "N")]
    revision: Option<u32>,

    /// How many boxes [default: 4, or what suits the size and difficulty]
    #[arg(long, value_name = "N", help_heading = "Sokoban")]
    boxes: Option<usize>,
    /// Let boxes start on goals
    #[arg(long, help_heading = "Sokoban")]
    boxes_on_goals: bool,

    /// How many pieces, with the target [default: minimal puzzles]
    #[arg(long, value_name = "MIN-MAX", help_heading = "Rush Hour")]
    pieces: Option<PieceCount>,
    /// How many fixed walls [default: 0]
    #[arg(long, value_name = "N", help_heading = "Rush Hour")]
    walls: Option<usize>,
    /// Use only the cars and trucks of the physical set
    #[arg(long, help_heading = "Rush Hour")]
    physical_set: bool,

    /// train, valid or test: parts that share no room or cluster, whatever the seeds
    #[arg(long, value_name = "PART", help_heading = "Data sets")]
    split: Option<Split>,
    /// Make only share I of N, from 1/N to N/N
    #[arg(long, value_name = "I/N", help_heading = "Data sets")]
    shard: Option<Shard>,

    #[command(flatten)]
    filters: FilterArgs,
}

impl SettingArgs {
    /// Puts each flag that was given in place of what `recipe` says.
    pub fn apply(&self, recipe: &mut Recipe) {
        let filters = self.filters.filters();
        if self.count.is_some() {
            recipe.stop_after = None;
        }
        if self.curve.is_some() || filters.difficulty.is_some() {
            (recipe.curve, recipe.difficulty) = (self.curve, filters.difficulty);
        }
        recipe.revision = self.revision.unwrap_or(recipe.revision);
        recipe.rerolls.extend(&self.reroll);
        set(&mut recipe.seed, self.seed.clone());
        set(&mut recipe.count, self.count);
        set(&mut recipe.size, self.size);
        set(&mut recipe.strategy, self.strategy);
        set(&mut recipe.boxes, self.boxes);
        set(&mut recipe.boxes_on_goals, self.boxes_on_goals.then_some(true));
        set(&mut recipe.pieces, self.pieces);
        set(&mut recipe.walls, self.walls);
        set(&mut recipe.physical_set, self.physical_set.then_some(true));
        set(&mut recipe.split, self.split);
        set(&mut recipe.shard, self.shard);
        set(&mut recipe.min_moves, filters.min_moves);
        set(&mut recipe.max_moves, filters.max_moves);
        set(&mut recipe.min_pushes, filters.min_pushes);
        set(&mut recipe.max_pushes, filters.max_pushes);
        set(&mut recipe.min_box_changes, filters.min_box_changes);
    }
}

fn set<T>(setting: &mut Option<T>, flag: Option<T>) {
    if flag.is_some() {
        *setting = flag;
    }
}
