//! The flags that say what a command reads.

use std::path::PathBuf;

use levelsmith::format::{Format, Legend};
use levelsmith::ops::{Input, Selection};
use levelsmith::tiles::pushing::RuleSet;
use levelsmith::{Direction, GameKind, Size};

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// Level files or folders of them; - is standard input
    #[arg(value_name = "FILE", required = true, help_heading = None)]
    files: Vec<PathBuf>,
    /// Only these levels of each file, counted from 1, such as 3,5-9
    #[arg(long, value_name = "LIST")]
    level: Option<Selection>,
    /// Read as yaml, json, jsonl, csv, sok, slc, lines, grid, cars, jams or tiled [default: recognised]
    #[arg(long, value_name = "NAME")]
    input_format: Option<Format>,
    /// Read as sokoban, rush-hour or klotski [default: recognised]
    #[arg(long, value_name = "GAME")]
    game: Option<GameKind>,
    /// Sokoban: the rules where the file names none, such as ice,holes: exit, holes, ice, doors, cracks, colours,
    /// chains, spare-boxes
    #[arg(long, value_name = "LIST")]
    rules: Option<RuleSet>,
    /// Read boards in other symbols: xsb, puzzlescript, reasoning-gym, ragen, gym-sokoban, or
    /// characters for wall, floor, goal, box, box on goal, player and player on goal (Rush Hour, Klotski: empty
    /// and wall), or pairs such as 0=outside,1=wall
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    legend: Option<Legend>,
    /// The text encoding, such as windows-1252 or gbk [default: recognised]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// Rush Hour and Klotski: the piece that must get out, or reach the goal
    #[arg(long, value_name = "PIECE")]
    target: Option<String>,
    /// Klotski: where the target's top left corner must come, counted from 0 [default: the bottom middle]
    #[arg(long, value_name = "ROW,COLUMN", value_parser = cell)]
    goal: Option<[usize; 2]>,
    /// Rush Hour: the side of the exit: left, right, top or bottom
    #[arg(long, value_name = "SIDE")]
    exit: Option<Direction>,
    /// Rush Hour, Klotski: the size of a board given as a list of cars or as one string
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Rush Hour: whether the rows and columns of a list of cars count from 0 or from 1
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    count_from: Option<u8>,
    /// Sokoban: put a wall around each board that is open at its edge
    #[arg(long)]
    edge_is_wall: bool,
    /// JSON and YAML: the key that the boards or lists of cars are under, such as layout or easy.layout; * is any key
    #[arg(long, value_name = "PATH")]
    boards_at: Option<String>,
}

fn cell(text: &str) -> Result<[usize; 2], &'static str> {
    let numbers = text.trim_matches(['[', ']']).split(',').map(|number| number.trim().parse().ok());
    numbers
        .collect::<Option<Vec<_>>>()
        .and_then(|cell| cell.try_into().ok())
        .ok_or("expected a row and a column, such as 3,1")
}

impl InputArgs {
    pub fn input(&self) -> Input {
        let mut input = Input::default();
        input.files = super::wildcards::expand(&self.files);
        input.level.clone_from(&self.level);
        input.input_format = self.input_format;
        input.game = self.game;
        input.rules = self.rules;
        input.encoding.clone_from(&self.encoding);
        input.target.clone_from(&self.target);
        input.legend.clone_from(&self.legend);
        input.exit = self.exit;
        input.goal = self.goal;
        input.size = self.size;
        input.count_from = self.count_from.map(usize::from);
        input.edge_is_wall = self.edge_is_wall;
        input.boards_at.clone_from(&self.boards_at);
        input
    }
}
