//! Rush Hour clusters and ratings against Michael Fogleman's database and ThinkFun's cards.

use std::collections::{HashMap, HashSet};

use levelsmith::pack::Recipe;
use levelsmith::rush_hour::Level;
use levelsmith::{Direction, GameKind, Limits, Outcome, Puzzle, Rating, Strategy, Tier, pipeline};

use crate::corpus;

fn lines(file: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(corpus(file)).unwrap();
    text.lines().map(|line| line.split_whitespace().map(str::to_owned).collect()).collect()
}

fn level(board: &str, target: &str) -> Level {
    let board = board.replace('o', ".");
    let rows: Vec<&str> = (0..6).map(|row| &board[row * 6..][..6]).collect();
    Level::from_rows(&rows, target, Direction::Right).unwrap()
}

fn untimed() -> Limits {
    let mut limits = Limits::default();
    limits.time = None;
    limits
}

fn rating(level: Level) -> Rating {
    match Puzzle::from(level).assess(&untimed()) {
        Outcome::Optimal(assessment) => assessment.rating,
        outcome => panic!("{outcome:?}"),
    }
}

#[test]
fn every_database_line_has_its_moves_and_cluster_size_and_is_the_hardest_of_its_cluster() {
    let lines = lines("rush-hour/levels/database-18k.txt");
    assert_eq!(lines.len(), 18_068);
    for line in lines {
        let (level, moves) = (level(&line[1], "A"), line[0].parse().ok());
        let cluster = level.cluster(&untimed()).unwrap();
        assert_eq!((cluster.distance(&level), cluster.size()), (moves, line[2].parse().unwrap()), "{line:?}");
        assert_eq!(cluster.hardest().map(|(_, moves)| moves), moves, "{line:?}");
    }
}

#[test]
fn the_rating_agrees_with_the_database_that_its_levels_are_minimal() {
    for line in lines("rush-hour/levels/database-18k.txt").iter().step_by(7) {
        let rating = rating(level(&line[1], "A"));
        let measures = ["moves", "cluster_size", "minimal"].map(|name| rating.measure(name));
        assert_eq!(measures, [line[0].parse().ok(), line[2].parse().ok(), Some(1.0)], "{line:?}");
    }
}

/// The walls, and row by row the length of each horizontal piece with the walls before it. A list of all jams has in
/// one shard all that share these.
fn rows_of(level: &Level) -> String {
    let walls_before = |spot| level.walls().iter().filter(|&&wall| wall < spot).count();
    let pieces = level.pieces().iter().filter(|piece| piece.horizontal);
    let pieces = Vec::from_iter(pieces.map(|piece| (piece.spot.row, piece.length, walls_before(piece.spot))));
    format!("{:?} {pieces:?}", level.walls())
}

#[test]
fn a_shard_of_all_jams_has_the_database_lines_with_its_rows() {
    let lines = lines("rush-hour/levels/database-18k.txt");
    for (walls, shard) in [(0, "1/100"), (1, "1/1000")] {
        let mut recipe = Recipe::new(GameKind::RushHour, 0);
        (recipe.strategy, recipe.walls, recipe.shard) = (Some(Strategy::All), Some(walls), shard.parse().ok());
        let (mut rows, mut listed) = (HashSet::new(), HashMap::new());
        for made in pipeline::generate(&recipe).unwrap() {
            let Puzzle::RushHour(jam) = &made.puzzle else { panic!("{made:?}") };
            rows.insert(rows_of(jam));
            listed.insert(made.puzzle.id(), made.record.min_moves);
        }
        let published = lines.iter().map(|line| (level(&line[1], "A"), line));
        let published = Vec::from_iter(published.filter(|(jam, _)| rows.contains(&rows_of(jam))));
        assert!(!published.is_empty(), "{walls} walls");
        for (jam, line) in published {
            assert_eq!(listed.get(&Puzzle::from(jam).id()), Some(&line[0].parse().ok()), "{line:?}");
        }
    }
}

#[test]
fn the_list_of_5x5_with_a_wall_has_the_count_of_foglemans_program() {
    let mut recipe = Recipe::new(GameKind::RushHour, 0);
    (recipe.strategy, recipe.size, recipe.walls) = (Some(Strategy::All), "5x5".parse().ok(), Some(1));
    let moves = Vec::from_iter(pipeline::generate(&recipe).unwrap().iter().map(|made| made.record.min_moves));
    assert_eq!((moves.len(), moves.iter().max()), (4311, Some(&Some(21))));
}

#[test]
fn the_middle_card_of_each_thinkfun_tier_is_one_tier_harder_than_the_last() {
    let cards = lines("rush-hour/levels/thinkfun.txt");
    let middle = |cards: &[Vec<String>]| {
        let mut tiers: Vec<Tier> = cards.iter().map(|card| rating(level(&card[1], "X")).tier).collect();
        tiers.sort();
        tiers[tiers.len() / 2]
    };
    assert_eq!(cards.chunks(10).map(middle).collect::<Vec<_>>(), [Tier::Easy, Tier::Medium, Tier::Hard, Tier::Expert]);
}
