//! Every exact algorithm against the published optima.

use serde_json::Value;

use crate::{corpus, records};

const EXACT: [&str; 6] = ["auto", "bfs", "iddfs", "dijkstra", "astar", "idastar"];

/// The records of `solve`, with time enough for a slow machine.
fn solve(arguments: &str, file: &str) -> Vec<Value> {
    let (code, records) = records(&format!("solve --time-limit 600 {arguments}"), file);
    assert!(matches!(code, 0 | 3) && !records.is_empty(), "solve {arguments} {file} exited {code}");
    records
}

fn field(records: &[Value], name: &str) -> Vec<Option<u64>> {
    records.iter().map(|record| record[name].as_u64()).collect()
}

/// A column of a file of words. A blank is `None`.
fn column(file: &str, separator: char, column: usize) -> Vec<Option<u64>> {
    let text = std::fs::read_to_string(corpus(file)).unwrap();
    let lines = text.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_digit()));
    lines.map(|line| line.split(separator).nth(column)?.parse().ok()).collect()
}

#[test]
fn every_database_line_has_its_published_optimum() {
    let file = "rush-hour/levels/database-18k.txt";
    let published = column(file, ' ', 0);
    assert_eq!(published.len(), 18_068);
    assert_eq!(field(&solve("--optimize moves", file), "min_moves"), published);
}

#[test]
fn all_algorithms_agree_on_rush_hour() {
    for file in ["rush-hour/levels/forty.txt", "rush-hour/levels/thinkfun.txt"] {
        let steps = field(&solve("--optimize steps", file), "min_steps");
        assert!(steps.iter().all(Option::is_some));
        for algorithm in EXACT {
            let optima = |goal, name| field(&solve(&format!("--optimize {goal} --algorithm {algorithm}"), file), name);
            assert_eq!(optima("moves", "min_moves"), column(file, ' ', 0), "{algorithm} on {file}");
            assert_eq!(optima("steps", "min_steps"), steps, "{algorithm} on {file}");
        }
    }
}

#[test]
fn all_algorithms_agree_on_target_moves_and_the_tie_break() {
    let costs = |algorithm: &str| -> Vec<(u64, usize)> {
        let records = solve(&format!("--optimize target-moves --algorithm {algorithm}"), "rush-hour/levels/forty.txt");
        let moves = |record: &Value| record["solution"].as_str().unwrap().split(' ').count();
        records.iter().map(|record| (record["min_target_moves"].as_u64().unwrap(), moves(record))).collect()
    };
    let expected = costs("dijkstra");
    for algorithm in ["auto", "astar", "idastar"] {
        assert_eq!(costs(algorithm), expected, "{algorithm}");
    }
}

#[test]
fn single_boards_have_their_published_moves_and_steps() {
    let boards = [
        ("zero-based.csv", 49, 93),
        ("grid.txt", 4, 9),
        ("exit-right.txt", 5, 9),
        ("exit-left.txt", 33, 63),
        ("exit-bottom.txt", 57, 99),
        ("exit-top.txt", 5, 5),
    ];
    for ((name, moves, steps), algorithm) in boards.into_iter().flat_map(|board| EXACT.map(|exact| (board, exact))) {
        let file = format!("rush-hour/files/{name}");
        let optimum = |goal, name| field(&solve(&format!("--optimize {goal} --algorithm {algorithm}"), &file), name);
        assert_eq!(optimum("moves", "min_moves"), [Some(moves)], "{algorithm} on {name}");
        assert_eq!(optimum("steps", "min_steps"), [Some(steps)], "{algorithm} on {name}");
    }
}

#[test]
fn the_9x9_boards_are_solved_quickly_and_proved() {
    for (number, optimum) in [(4, 27), (5, 22), (6, 18)] {
        let file = format!("rush-hour/files/Rushhour9x9_{number}.csv");
        assert_eq!(solve("--optimize none --state-limit 200000", &file)[0]["status"], "solved");
        assert_eq!(solve("--state-limit 10000000", &file)[0]["min_moves"], optimum);
    }
}

#[test]
fn the_12x12_board_takes_far_fewer_moves_than_the_97_published() {
    let record = &solve("--state-limit 1000000", "rush-hour/files/Rushhour12x12_7.csv")[0];
    let moves = record["solution"].as_str().unwrap().split(' ').count() as u64;
    assert!(moves <= 25 && (1..moves).contains(&record["lower_bound"].as_u64().unwrap()), "{record}");
    assert!(record["min_moves"].is_null());
}

#[test]
fn the_classic_algorithms_agree_with_the_sokoban_optima() {
    let published = |index| column("sokoban/optima/microban1.tsv", '\t', index);
    let (moves, pushes, pushes_at_min_moves, moves_at_min_pushes) =
        (published(1), published(2), published(3), published(4));
    let goals = [
        ("moves", "min_moves", &moves, None),
        ("pushes", "min_pushes", &pushes, None),
        ("moves,pushes", "min_moves", &moves, Some(&pushes_at_min_moves)),
        ("pushes,moves", "min_pushes", &pushes, Some(&moves_at_min_pushes)),
    ];
    for (goal, name, optima, tie_breaks) in goals {
        for algorithm in EXACT[1..].iter().filter(|&&name| tie_breaks.is_none() || !matches!(name, "bfs" | "iddfs")) {
            // Deepening searches count a position again in every round, and by moves there are many rounds.
            let states = match (*algorithm, goal) {
                ("iddfs", "moves") => 300_000,
                ("idastar", "moves" | "moves,pushes") => 30_000,
                _ => 10_000,
            };
            let arguments = format!("--optimize {goal} --algorithm {algorithm} --state-limit {states}");
            let records = solve(&arguments, "sokoban/levels/microban1.xsb");
            assert_eq!(records.len(), optima.len());
            let mut proved = 0;
            for (index, record) in records.iter().enumerate() {
                let Some(optimum) = optima[index] else { continue };
                if let Some(bound) = record["lower_bound"].as_u64() {
                    assert!(bound <= optimum, "{arguments}: {record}");
                    continue;
                }
                assert_eq!(record[name], optimum, "{arguments}: {record}");
                proved += 1;
                let solution = record["solution"].as_str().unwrap().chars();
                let second = solution.filter(|step| name == "min_pushes" || step.is_uppercase()).count() as u64;
                assert!(
                    tie_breaks.and_then(|column| column[index]).is_none_or(|best| best == second),
                    "{arguments}: {record}"
                );
            }
            assert!(proved >= 60, "{arguments} proved only {proved}");
        }
    }
}
