use std::collections::{BTreeMap, BTreeSet};

use super::slots::SlotTables;
use super::{Graph, Halt, Jam};
use crate::game::{Dice, Direction, Size, Spot};
use crate::rush_hour::reference::{self, legal_moves, random_level, small_levels};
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

fn offsets(level: &Level) -> Vec<u8> {
    Jam::of(level).0.cars.iter().map(|car| car.offset).collect()
}

/// The words that a position of `jam` takes.
fn width(jam: &Jam) -> usize {
    let mut tables = SlotTables::default();
    tables.build(jam, 0..jam.cars.len());
    tables.words
}

/// The offsets of the cars in each position that is so many `moves` from the start.
fn layer_offsets(graph: &Graph, jam: &Jam, moves: u32) -> BTreeSet<Vec<u8>> {
    graph.layer(moves).map(|position| (0..jam.cars.len()).map(|car| graph.offset(position, car)).collect()).collect()
}

/// Holds the layers around `level` to a plain search, until that has tried `budget` slides. Returns their number.
fn layers_like_the_plain_ones(level: &Level, budget: usize) -> u32 {
    let (jam, mut graph, mut meter) = (Jam::of(level).0, Graph::default(), Meter::new(&Limits::work(u64::MAX)));
    graph.start(&jam);
    let (mut layer, mut seen, mut tried) = (vec![level.clone()], BTreeSet::from([offsets(level)]), 0);
    loop {
        let slides = layer.iter().flat_map(|from| legal_moves(from).into_iter().map(move |slide| (from, slide)));
        let slides: Vec<_> = slides.collect();
        tried += slides.len();
        if slides.is_empty() || tried > budget {
            return graph.depth();
        }
        let played = slides.into_iter().map(|(from, slide)| {
            let mut next = from.clone();
            next.slide(slide).unwrap();
            next
        });
        layer = played.filter(|next| seen.insert(offsets(next))).collect();
        assert_eq!(graph.grow(usize::MAX, &mut meter), Ok(!layer.is_empty()), "\n{level}");
        if !layer.is_empty() {
            assert!(layer_offsets(&graph, &jam, graph.depth()) == layer.iter().map(offsets).collect(), "\n{level}");
            assert_eq!(graph.len(), seen.len(), "\n{level}");
        }
    }
}

#[test]
fn the_first_layers_of_open_boards_are_the_plain_ones_at_every_width() {
    let mut widths = BTreeSet::new();
    for side in 6..=Level::MAX_SIDE {
        for stream in 0..2 {
            let level = random_level(Size::new(side, side), side * side * 3 / 10, &mut Dice::new("open", stream));
            if layers_like_the_plain_ones(&level, 5_000) >= 2 {
                widths.insert(width(&Jam::of(&level).0));
            }
        }
    }
    assert_eq!(Vec::from_iter(widths), [1, 2, 3, 4, 8, 24]);
}

#[test]
fn the_level_with_the_most_slots_fits() {
    // Two quarters of the board lie across and two down, so each lane is half filled by its own cars.
    let is_across = |spot: &Spot| (spot.row < 8) == (spot.column < 8);
    let size = Size::new(16, 16);
    let fronts = size.spots().filter(|spot| if is_across(spot) { spot.column % 2 == 0 } else { spot.row % 2 == 0 });
    let cars = fronts.enumerate().map(|(number, spot)| Piece::new(format!("p{number}"), spot, 2, is_across(&spot)));
    let level = Level::new(size, cars.collect(), Vec::new(), "p0", Direction::Right).unwrap();
    assert_eq!(level.cluster(&Limits::work(u64::MAX)).unwrap().size(), 1);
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

/// `level` below seven rows of cars that cannot move but take most of the first word, with walls to its right.
fn under_parked_cars(level: &Level) -> Level {
    let (size, lowered) = (Size::new(16, 7 + level.size.height), |spot: Spot| Spot::new(spot.row + 7, spot.column));
    let parked = (0..56).map(|car| Piece::new(format!("parked{car}"), Spot::new(car / 8, car % 8 * 2), 2, true));
    let own = level.pieces.iter().map(|piece| Piece { spot: lowered(piece.spot), ..piece.clone() });
    let beside = size.spots().filter(|spot| spot.row >= 7 && spot.column >= level.size.width);
    let walls = level.walls.iter().copied().map(lowered).chain(beside).collect();
    Level::new(size, parked.chain(own).collect(), walls, &level.pieces[level.target].name, level.exit).unwrap()
}

#[test]
fn the_search_from_the_exits_is_the_same_across_two_words() {
    let layer_sizes = |level: &Level| {
        let mut graph = Graph::default();
        graph.start_at_exits(&Jam::of(level).0, usize::MAX).unwrap().then(|| {
            graph.complete(usize::MAX, &mut Meter::new(&Limits::work(u64::MAX))).unwrap();
            Vec::from_iter((0..=graph.depth()).map(|moves| graph.layer(moves).len()))
        })
    };
    let mut wide = 0;
    for level in small_levels(300).filter(|level| matches!(level.exit, Direction::Left | Direction::Down)) {
        let (sizes, padded) = (layer_sizes(&level), under_parked_cars(&level));
        assert_eq!(layer_sizes(&padded), sizes, "\n{level}");
        wide += usize::from(sizes.is_some() && width(&Jam::of(&padded).0) == 2);
    }
    assert!(wide >= 20, "{wide}");
}
