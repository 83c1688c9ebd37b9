//! The flags that make up a recipe, or change one.

use levelsmith::ops::GenerateRequest;
use levelsmith::pack::{Curve, Cycle, Date, PieceCount, Scores, Seed, Shard};
use levelsmith::tiles::pushing::RuleSet;
use levelsmith::{Size, Split, Strategy, Style};

use crate::cli::filter_flags::FilterArgs;

#[derive(clap::Args)]
pub struct SettingArgs {
    /// A number or any text, such as 2027-03-01 [default: drawn and printed]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// How many levels, over all shards [default: 10, or with --strategy all, all]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// The largest board, with Sokoban's outer wall [default: 10x10; 6x6 for rush-hour, 4x5 for klotski]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// climb searches toward the request; random is an unbiased sample; all lists every jam [default: climb]
    #[arg(long, value_name = "NAME")]
    strategy: Option<Strategy>,
    /// Rise smoothly in difficulty, through tiers or scores, such as beginner..expert or 10..35
    #[arg(long, value_name = "FROM..TO", value_parser = parse_rise)]
    curve: Option<Rise>,
    /// On a curve, make every Nth level about 15 points easier than its neighbours
    #[arg(long, value_name = "N")]
    breathers: Option<usize>,
    /// Repeat these tiers in their order, such as easy,medium,hard
    #[arg(long, value_name = "TIERS")]
    cycle: Option<Cycle>,
    /// Give each level a date, one a day from this one, such as 2027-01-04
    #[arg(long, value_name = "DAY")]
    dates: Option<Date>,
    /// Replace level N and keep the others; again for yet another
    #[arg(long, value_name = "N", value_delimiter = ',')]
    reroll: Vec<usize>,
    /// Refuse if a generator is of a later revision than N, and so would give other levels
    #[arg(long, value_name = "N")]
    revision: Option<u32>,

    /// Further rules, such as ice,holes: exit, holes, ice, doors, cracks, colours, chains, spare-boxes
    #[arg(long, value_name = "RULES", help_heading = "Sokoban")]
    rules: Option<RuleSet>,
    /// What the levels look like: crafted, symmetric, compact, warehouse or boxoban [default: what suits]
    #[arg(long, value_name = "NAME", help_heading = "Sokoban")]
    style: Option<Style>,
    /// How many boxes, such as 4 or 3-5 [default: 4, or what suits the size and difficulty]
    #[arg(long, value_name = "MIN-MAX", help_heading = "Sokoban")]
    boxes: Option<PieceCount>,
    /// Make the floor span the whole --size
    #[arg(long, help_heading = "Sokoban")]
    fill: bool,
    /// Let boxes start on goals
    #[arg(long, help_heading = "Sokoban")]
    boxes_on_goals: bool,
    /// Start no box on a goal, as the styles crafted and symmetric otherwise may
    #[arg(long, conflicts_with = "boxes_on_goals", help_heading = "Sokoban")]
    no_boxes_on_goals: bool,

    /// How many pieces, with the target [default: minimal puzzles]
    #[arg(long, value_name = "MIN-MAX", help_heading = "Rush Hour and Klotski")]
    pieces: Option<PieceCount>,
    /// How many fixed walls [default: 0]
    #[arg(long, value_name = "N", help_heading = "Rush Hour and Klotski")]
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

/// What `--curve` takes.
#[derive(Clone, Copy)]
enum Rise {
    Tiers(Curve),
    Scores(Scores),
}

fn parse_rise(text: &str) -> Result<Rise, String> {
    match text.trim_start().starts_with(|first: char| first.is_ascii_digit()) {
        true => text.parse().map(Rise::Scores),
        false => text.parse().map(Rise::Tiers),
    }
}

impl SettingArgs {
    /// A request with the flags that were given.
    pub fn request(&self) -> GenerateRequest {
        let (mut request, filters) = (GenerateRequest::default(), self.filters.filters());
        (request.seed, request.revision) = (self.seed.clone(), self.revision);
        (request.rerolls, request.shard) = (self.reroll.clone(), self.shard);
        request.dates = self.dates;
        let settings = &mut request.settings;
        (settings.breathers, settings.cycle) = (self.breathers, self.cycle.clone());
        settings.count = self.count;
        settings.size = self.size;
        settings.strategy = self.strategy;
        match self.curve {
            Some(Rise::Tiers(curve)) => settings.curve = Some(curve),
            Some(Rise::Scores(scores)) => settings.scores = Some(scores),
            None => {}
        }
        settings.rules = self.rules;
        settings.style = self.style;
        settings.boxes = self.boxes.map(|boxes| boxes.min);
        settings.max_boxes = self.boxes.filter(|boxes| boxes.min != boxes.max).map(|boxes| boxes.max);
        settings.fill = self.fill.then_some(true);
        settings.boxes_on_goals = (self.boxes_on_goals || self.no_boxes_on_goals).then_some(self.boxes_on_goals);
        settings.pieces = self.pieces;
        settings.walls = self.walls;
        settings.physical_set = self.physical_set.then_some(true);
        settings.split = self.split;
        settings.min_moves = filters.min_moves;
        settings.max_moves = filters.max_moves;
        settings.min_pushes = filters.min_pushes;
        settings.max_pushes = filters.max_pushes;
        settings.min_box_changes = filters.min_box_changes;
        (settings.idea, settings.max_walk) = (filters.idea, filters.max_walk);
        (settings.min_detours, settings.min_traps) = (filters.min_detours, filters.min_traps);
        settings.difficulty = filters.difficulty;
        request
    }
}
