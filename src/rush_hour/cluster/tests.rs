use crate::game::{Dice, Direction, Size};
use crate::rush_hour::reference::{self, random_level, small_levels};
use crate::rush_hour::{Level, Move};
use crate::search::{Limits, Objective, Stop};

/// Whether the plain search could check `level`.
fn agrees_with_the_plain_search(level: &Level) -> bool {
    let Some(plain) = reference::Graph::of(level, 400) else { return false };
    let cluster = level.cluster(&Limits::work(u64::MAX)).unwrap();
    let moves: Vec<_> = plain.costs(Objective::Moves).iter().map(|cost| cost.map(|cost| cost.first)).collect();
    assert_eq!(cluster.size(), plain.positions.len() as u64, "\n{level}");
    assert_eq!(
        plain.positions.iter().map(|position| cluster.distance(position)).collect::<Vec<_>>(),
        moves,
        "\n{level}"
    );
    assert_eq!(cluster.hardest().map(|(_, moves)| moves), *moves.iter().max().unwrap(), "\n{level}");
    assert!(cluster.positions().all(|(position, moves)| cluster.distance(&position) == moves), "\n{level}");
    true
}

#[test]
fn every_distance_on_small_boards_is_the_plain_one() {
    assert!(small_levels(150).filter(agrees_with_the_plain_search).count() > 100);
}

#[test]
fn every_distance_on_crowded_boards_of_many_words_is_the_plain_one() {
    for side in [7, 8, 10, 12, 16] {
        let crowded = |stream| {
            let mut level = random_level(Size::new(side, side), side * side, &mut Dice::new("crowded", stream));
            // Walls in the lower rows keep the cluster small.
            let is_free = |spot: &_| level.piece_at(*spot).is_none();
            let free: Vec<_> = level.size.spots().filter(is_free).collect();
            level.walls = free.into_iter().filter(|spot| spot.row > 2 || level.walls.contains(spot)).collect();
            level
        };
        assert!((0..12).map(crowded).filter(agrees_with_the_plain_search).take(2).count() > 0, "{side}");
    }
}

#[test]
fn free_cars_multiply_until_a_limit_stops_the_search() {
    let level = Level::from_rows(
        &["AA..............", "BB..............", "CC..............", "DD..............", "EEE............x"],
        "A",
        Direction::Right,
    )
    .unwrap();
    assert_eq!(level.cluster(&Limits::work(1000)).unwrap_err(), Stop::States);
    assert_eq!(level.cluster(&Limits { memory: 1 << 20, ..Limits::work(u64::MAX) }).unwrap_err(), Stop::Memory);
    let level = Level::from_rows(&level.rows()[2..], "C", Direction::Right).unwrap();
    assert_eq!(level.cluster(&Limits::work(u64::MAX)).unwrap().size(), 15 * 15 * 13);
}

#[test]
fn a_position_of_another_level_has_no_distance() {
    let level = |rows: [&str; 3]| Level::from_rows(&rows, "A", Direction::Right).unwrap();
    let mut position = level(["AAB", "..B", "..."]);
    let cluster = position.cluster(&Limits::default()).unwrap();
    position.slide(Move { piece: 1, distance: 1 }).unwrap();
    assert_eq!(cluster.distance(&position), Some(1));
    assert_eq!(cluster.distance(&level(["AAB", "..B", "x.."])), None);
    assert_eq!(cluster.distance(&level(["AA.", "...", "..."])), None);
}
