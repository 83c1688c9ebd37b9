//! The classic algorithms on graphs whose answers are known another way.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

const CLASSIC: [Algorithm; 6] =
    [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Iddfs, Algorithm::Dijkstra, Algorithm::Astar, Algorithm::Idastar];

/// A random directed graph from node 0 to its last node, with an inconsistent estimate.
struct Random {
    edges: Vec<Vec<(u32, Cost)>>,
    /// The true cost from each node, by Bellman and Ford.
    truth: Vec<Option<Cost>>,
    estimates: Vec<Cost>,
}

impl Random {
    fn new(seed: u64, unit_edges: bool) -> Self {
        const NODES: u32 = 60;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut below = |bound: u32| rng.next_u32() % bound;
        let mut edges = vec![Vec::new(); NODES as usize];
        for _ in 0..NODES * 2 {
            let cost = if unit_edges { Cost::ONE } else { Cost::new(below(6), 1 + below(3)) };
            edges[below(NODES) as usize].push((below(NODES), cost));
        }
        let mut truth = vec![None; edges.len()];
        truth[edges.len() - 1] = Some(Cost::default());
        for node in (0..NODES).flat_map(|_| 0..NODES as usize - 1) {
            truth[node] = edges[node].iter().filter_map(|&(to, cost)| Some(cost + truth[to as usize]?)).min();
        }
        let estimates = truth.iter().map(|truth| truth.filter(|_| below(2) == 0).unwrap_or_default()).collect();
        Self { edges, truth, estimates }
    }

    fn cost_of(&self, solution: &str) -> Cost {
        let nodes: Vec<u32> = solution.split(' ').map(|node| node.parse().unwrap()).collect();
        assert!(nodes[0] == 0 && self.is_goal(&nodes[nodes.len() - 1..]));
        let edge = |pair: &[u32]| self.edges[pair[0] as usize].iter().filter(|edge| edge.0 == pair[1]).min().unwrap().1;
        nodes.windows(2).map(edge).fold(Cost::default(), |sum, cost| sum + cost)
    }
}

impl Space for Random {
    fn start(&self) -> Vec<u32> {
        vec![0]
    }

    fn is_goal(&self, state: &[u32]) -> bool {
        state[0] as usize == self.edges.len() - 1
    }

    fn successors(&mut self, state: &[u32], emit: &mut dyn FnMut(&[u32], Cost)) {
        self.edges[state[0] as usize].iter().for_each(|&(to, cost)| emit(&[to], cost));
    }

    fn estimate(&mut self, state: &[u32]) -> Option<Cost> {
        Some(self.estimates[state[0] as usize])
    }

    fn spell(&self, path: &[Vec<u32>]) -> String {
        path.iter().map(|state| state[0].to_string()).collect::<Vec<_>>().join(" ")
    }
}

/// A tree of 20-byte states in which node `n` has the children `n * branches + 1` and on.
struct Tree {
    branches: u32,
    goal: u32,
}

impl Space for Tree {
    fn start(&self) -> Vec<u32> {
        vec![0; 5]
    }

    fn is_goal(&self, state: &[u32]) -> bool {
        state[0] == self.goal
    }

    fn successors(&mut self, state: &[u32], emit: &mut dyn FnMut(&[u32], Cost)) {
        for branch in 1..=self.branches {
            emit(&[state[0].wrapping_mul(self.branches).wrapping_add(branch); 5], Cost::ONE);
        }
    }

    fn estimate(&mut self, state: &[u32]) -> Option<Cost> {
        Some(Cost::new(if self.branches == 1 { self.goal - state[0] } else { 0 }, 0))
    }

    fn spell(&self, path: &[Vec<u32>]) -> String {
        (path.len() - 1).to_string()
    }
}

fn endless() -> Tree {
    Tree { branches: 3, goal: u32::MAX }
}

fn search(algorithm: Algorithm, space: &mut dyn Space, limits: &Limits) -> (Outcome<String>, Effort) {
    let mut meter = Meter::new(limits);
    (run(algorithm, space, &mut meter), meter.effort())
}

#[test]
fn every_claim_is_true_whatever_the_budget() {
    for (seed, algorithm) in (0..300).flat_map(|seed| CLASSIC.map(|algorithm| (seed, algorithm))) {
        let mut graph = Random::new(seed, algorithm.counts_edges());
        for states in [2, 8, 30, u64::MAX] {
            let optimum = graph.truth[0];
            match search(algorithm, &mut graph, &Limits::work(states)).0 {
                Outcome::Optimal(solution) => assert_eq!(Some(graph.cost_of(&solution)), optimum, "{algorithm} {seed}"),
                Outcome::Unsolvable => assert_eq!(optimum, None, "{algorithm} {seed}"),
                outcome => {
                    assert!(states != u64::MAX || algorithm == Algorithm::Dfs);
                    assert!(optimum.is_none_or(|optimum| outcome.lower_bound() <= Some(optimum.first)));
                    assert!(outcome.solution().is_none_or(|solution| Some(graph.cost_of(solution)) >= optimum));
                }
            }
        }
    }
}

#[test]
fn deepening_stays_optimal_with_no_room_for_a_table() {
    let limits = Limits { memory: 8 << 10, ..Limits::work(u64::MAX) };
    for (seed, algorithm) in (0..100).flat_map(|seed| [(seed, Algorithm::Iddfs), (seed, Algorithm::Idastar)]) {
        let mut graph = Random::new(seed, algorithm.counts_edges());
        if let Some(optimum) = graph.truth[0] {
            let (outcome, effort) = search(algorithm, &mut graph, &limits);
            assert_eq!(
                (outcome.map(|solution| graph.cost_of(&solution)), effort.stored),
                (Outcome::Optimal(optimum), 1)
            );
        }
    }
}

#[test]
fn a_depth_limit_finds_exactly_the_solutions_within_it() {
    for seed in 0..300 {
        let mut graph = Random::new(seed, true);
        let Some(Cost { first: optimum, .. }) = graph.truth[0] else { continue };
        let mut within = |depth| search(Algorithm::Dfs, &mut graph, &Limits { depth, ..Limits::work(u64::MAX) }).0;
        assert_eq!(within(Some(optimum - 1)), Outcome::Unknown { stop: Stop::Depth, lower_bound: optimum });
        let found = within(Some(optimum));
        assert_eq!(graph.cost_of(found.solution().unwrap()).first, optimum);
    }
}

#[test]
fn a_very_long_solution_needs_no_deep_stack() {
    for algorithm in CLASSIC.into_iter().filter(|&algorithm| algorithm != Algorithm::Iddfs) {
        let (outcome, _) = search(algorithm, &mut Tree { branches: 1, goal: 200_000 }, &Limits::work(u64::MAX));
        assert_eq!(outcome.solution().map(String::as_str), Some("200000"));
    }
}

#[test]
fn every_limit_stops_every_algorithm() {
    let unlimited = Limits::work(u64::MAX);
    let cases = [
        (Limits::work(500), Stop::States),
        (Limits { memory: 500, ..unlimited.clone() }, Stop::Memory),
        (Limits { time: Some(std::time::Duration::from_millis(1)), ..unlimited.clone() }, Stop::Time),
        (Limits { cancel: Cancel::when(|| true), ..unlimited }, Stop::Cancelled),
    ];
    for algorithm in CLASSIC {
        for (limits, expected) in &cases {
            let (outcome, effort) = search(algorithm, &mut endless(), limits);
            assert!(matches!(outcome, Outcome::Unknown { stop, .. } if stop == *expected), "{algorithm}: {outcome:?}");
            assert!(effort.memory <= limits.memory);
        }
    }
}

#[test]
fn a_stored_state_of_20_bytes_takes_at_most_48() {
    // The first of these comes just after the index has doubled, when a state costs the most.
    for (algorithm, states) in CLASSIC.into_iter().flat_map(|algorithm| [(algorithm, 33_000), (algorithm, 50_000)]) {
        let (_, effort) = search(algorithm, &mut endless(), &Limits::work(states));
        assert!(effort.stored > 10_000 && effort.memory as u64 <= 48 * effort.stored, "{algorithm}: {effort:?}");
    }
}

#[test]
fn deepening_keeps_to_a_small_table_however_long_it_runs() {
    let (_, effort) = search(Algorithm::Idastar, &mut endless(), &Limits::work(1_500_000));
    assert!((deepening::TABLE_BYTES / 2..deepening::TABLE_BYTES + (1 << 16)).contains(&effort.memory), "{effort:?}");
}
