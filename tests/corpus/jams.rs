//! Rush Hour clusters and ratings against Michael Fogleman's database and ThinkFun's cards.

use levelsmith::rush_hour::Level;
use levelsmith::{Direction, Limits, Outcome, Puzzle, Rating, Tier};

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
