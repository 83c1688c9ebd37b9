//! Further rules: the worked positions, the optima of two other programs, and the rating of classic levels.

use levelsmith::tiles::pushing::Level;
use levelsmith::{Algorithm, Direction, Limits, Outcome, SolveOptions};

use crate::{corpus, records};

fn table(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(corpus(name)).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

/// The level of three fields: its rules, board and ground.
fn level(fields: &[String]) -> Level {
    let [board, ground] = [1, 2].map(|field| Vec::from_iter(fields[field].split('|')));
    Level::new(fields[0].parse().unwrap(), &board, Some(&ground)).unwrap()
}

fn unhurried() -> Limits {
    let mut limits = Limits::default();
    limits.time = None;
    limits
}

#[test]
fn every_worked_position_comes_out() {
    let cases = table("../cases/rules.tsv");
    assert!(cases.len() > 30);
    for case in cases {
        let mut level = level(&case[1..]);
        let direction = |letter: char| Direction::ALL["lurd".find(letter.to_ascii_lowercase()).unwrap()];
        let result = match case[4].chars().position(|letter| level.step(direction(letter)).is_err()) {
            Some(index) => format!("illegal {}", index + 1),
            None => (if level.is_solved() { "won" } else { "open" }).to_owned(),
        };
        assert_eq!([result, level.rows().join("|"), level.ground().join("|")], case[5..], "{}", case[0]);
    }
}

#[test]
fn every_optimum_is_proved_by_the_solvers_and_the_rating() {
    let rows = table("rules/optima.tsv");
    assert!(rows.len() > 60);
    for row in rows {
        let (level, moves) = (level(&row), row[3].parse().ok());
        for algorithm in [Algorithm::Auto, Algorithm::Bfs, Algorithm::Astar] {
            let mut options = SolveOptions::default();
            (options.algorithm, options.limits) = (algorithm, unhurried());
            let outcome = level.solve(&options).unwrap().outcome;
            assert!(matches!(outcome, Outcome::Optimal(found) if Some(found.moves) == moves), "{algorithm}\n{level}");
        }
        assert_eq!(level.assess(&unhurried()).solution().unwrap().facts.moves.exact(), moves, "\n{level}");
    }
}

/// The rank of each value. Equal ones share the mean of theirs.
fn ranks(values: &[f64]) -> Vec<f64> {
    let count = |is_counted: &dyn Fn(f64) -> bool| values.iter().filter(|&&other| is_counted(other)).count() as f64;
    values.iter().map(|&value| (count(&|other| other < value) + count(&|other| other <= value) - 1.0) / 2.0).collect()
}

fn spearman(first: &[f64], second: &[f64]) -> f64 {
    let (mean, first, second) = ((first.len() - 1) as f64 / 2.0, ranks(first), ranks(second));
    let moment = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - mean) * (b - mean)).sum::<f64>();
    moment(&first, &second) / (moment(&first, &first) * moment(&second, &second)).sqrt()
}

/// With as many boxes as goals, `spare-boxes` changes only the engine.
#[test]
fn classic_levels_keep_their_optima_their_ideas_and_the_order_of_their_scores() {
    for (file, levels) in [("microban1.xsb", "1-90"), ("boxoban-hard-000.txt", "1-100")] {
        let [classic, ours] = ["", " --rules spare-boxes"].map(|rules| {
            records(&format!("rate --time-limit 600 --level {levels}{rules}"), &format!("sokoban/levels/{file}")).1
        });
        for (classic, ours) in classic.iter().zip(&ours) {
            for field in ["min_moves", "min_pushes", "ideas"] {
                assert_eq!(ours[field], classic[field], "{field} of {ours}");
            }
        }
        let score = |record: &serde_json::Value| record["rating"]["score"].as_f64().unwrap();
        let [classic, ours] = [classic, ours].map(|records| Vec::from_iter(records.iter().map(score)));
        println!("{file}: Spearman {:.4} on {} levels", spearman(&classic, &ours), ours.len());
        assert!(ours.len() >= 90 && spearman(&classic, &ours) >= 0.9, "{file}");
    }
}
