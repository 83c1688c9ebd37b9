use std::collections::BTreeMap;

use super::{Graph, Halt, Jam};
use crate::game::{Dice, Direction, Size, Spot};
use crate::rush_hour::reference::{self, random_level, small_levels};
use crate::rush_hour::{Level, Move, Piece};
use crate::search::{Limits, Meter, Objective, Stop};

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

/// Every way to stand the pieces of `level` in their lanes, with none past a wall or another piece.
fn arrangements(level: &Level) -> Vec<Level> {
    let mut found = vec![level.clone()];
    for (index, piece) in level.pieces.iter().enumerate() {
        let lane_length = if piece.horizontal { level.size.width } else { level.size.height };
        let offsets = (0..=lane_length - piece.length).filter(|&offset| {
            let mut swept = offset.min(piece.offset())..offset.max(piece.offset()) + piece.length;
            swept.all(|cell| !level.walls.contains(&piece.lane_spot(cell)))
        });
        let placed = |(so_far, offset): (&Level, usize)| {
            let mut next = so_far.clone();
            next.pieces[index].spot = piece.lane_spot(offset);
            let (moved, earlier) = (&next.pieces[index], next.pieces[..index].iter().zip(&level.pieces));
            let clashes = |(other, before): (&Piece, &Piece)| {
                let shares_lane = other.horizontal == piece.horizontal && other.lane_spot(0) == piece.lane_spot(0);
                let has_passed = shares_lane && (other.offset() < offset) != (before.offset() < piece.offset());
                has_passed || other.spots().any(|spot| moved.spots().any(|own| own == spot))
            };
            let fits = !earlier.into_iter().any(clashes);
            fits.then_some(next)
        };
        found = offsets.flat_map(|offset| found.iter().map(move |level| (level, offset))).filter_map(placed).collect();
    }
    found
}

/// Holds the search from the exits to a plain search of each cluster, and counts the solvable ones.
fn solvable_clusters_of_the_lanes(level: &Level) -> usize {
    let offsets = |level: &Level| Vec::from_iter(Jam::of(level).0.cars.iter().map(|car| car.offset));
    let (mut plain, mut clusters) = (BTreeMap::new(), 0);
    for start in arrangements(level).into_iter().filter(Level::is_solved) {
        if plain.contains_key(&offsets(&start)) {
            continue;
        }
        let cluster = reference::Graph::of(&start, usize::MAX).unwrap();
        for (position, cost) in cluster.positions.iter().zip(cluster.costs(Objective::Moves)) {
            let is_shut_in = position.is_solved() && position.range(position.target).count() == 1;
            plain.insert(offsets(position), cost.map(|cost| cost.first).filter(|_| !is_shut_in));
        }
        clusters += usize::from(cluster.positions.iter().any(|position| !position.is_solved()));
    }
    let (jam, mut graph) = (Jam::of(level).0, Graph::default());
    assert_eq!(graph.start_at_exits(&jam, usize::MAX), Ok(clusters > 0), "\n{level}");
    if clusters > 0 {
        let exits = graph.len();
        graph.complete(usize::MAX, &mut Meter::new(&Limits::work(u64::MAX))).unwrap();
        assert_eq!(graph.len(), plain.values().flatten().count(), "\n{level}");
        for (offsets, moves) in plain {
            assert_eq!(graph.find(offsets.into_iter()).map(|found| graph.layer_of(found)), moves, "\n{level}");
        }
        assert_eq!(graph.start_at_exits(&jam, exits - 1), Err(Halt::TooLarge), "\n{level}");
    }
    clusters
}

#[test]
fn the_search_from_the_exits_gives_the_plain_distances_in_every_cluster_of_the_lanes() {
    let clusters: Vec<usize> = small_levels(120).map(|level| solvable_clusters_of_the_lanes(&level)).collect();
    for count in 0..=2 {
        assert!(clusters.iter().filter(|&&found| found.min(2) == count).count() >= 3, "{clusters:?}");
    }
}

#[test]
fn cars_in_a_long_lane_keep_their_order_in_every_exit() {
    let long = (0..25).map(|stream| random_level(Size::new(10, 3), 5, &mut Dice::new("long lanes", stream)));
    assert!(long.filter(|level| solvable_clusters_of_the_lanes(level) > 0).count() >= 5);
}

#[test]
fn exits_are_found_in_a_jam_of_two_words() {
    // Eight full rows of cars cannot move, but fill the first word.
    let cars =
        |row: usize| (0..8).map(move |car| Piece::new(format!("p{row}_{car}"), Spot::new(row, 2 * car), 2, true));
    let movers = [("A", 8, 0, true), ("B", 8, 14, false), ("C", 10, 13, true), ("D", 9, 15, false)];
    let movers = movers.map(|(name, row, column, across)| Piece::new(name, Spot::new(row, column), 2, across));
    let pieces = (0..8).flat_map(cars).chain(movers).collect();
    let level = Level::new(Size::new(16, 11), pieces, Vec::new(), "A", Direction::Right).unwrap();
    assert_eq!(solvable_clusters_of_the_lanes(&level), 1);
}
