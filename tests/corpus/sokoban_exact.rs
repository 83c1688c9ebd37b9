//! The two-ended Sokoban searches and the rating, against published optima and players' results.

use serde_json::Value;

use crate::{corpus, records};

fn pushes(record: &Value) -> u64 {
    record["solution"].as_str().unwrap().chars().filter(char::is_ascii_uppercase).count() as u64
}

#[test]
fn every_published_optimum_is_proved_with_its_tie_break() {
    for (levels, optima) in [("microban1.xsb", "microban1.tsv"), ("boxoban-hard-000.txt", "boxoban-hard-000.tsv")] {
        let table = std::fs::read_to_string(corpus(&format!("sokoban/optima/{optima}"))).unwrap();
        let rows = table.lines().skip(1).map(|line| line.split('\t').map(|cell| cell.parse().ok()).collect());
        let rows: Vec<Vec<Option<u64>>> = rows.collect();
        // The goal, the field that it proves, and the columns of the optimum and of the tie-break.
        for (goal, field, first, second) in [
            ("moves", "min_moves", 1, None),
            ("pushes", "min_pushes", 2, None),
            ("moves,pushes", "min_moves", 1, Some(3)),
            ("pushes,moves", "min_pushes", 2, Some(4)),
        ] {
            let known: Vec<_> = rows.iter().filter(|row| row[first].is_some()).collect();
            let numbers: Vec<_> = known.iter().map(|row| row[0].unwrap().to_string()).collect();
            let arguments = format!("solve --time-limit 600 --optimize {goal} --level {}", numbers.join(","));
            let (code, records) = records(&arguments, &format!("sokoban/levels/{levels}"));
            assert!(code == 0 && records.len() == known.len() && known.len() > 130, "{goal} on {levels}");
            for (record, row) in records.iter().zip(known) {
                assert_eq!(record[field].as_u64(), row[first], "{goal}: {record}");
                if let Some(tie_break) = second.and_then(|column| row[column]) {
                    let moves = record["solution"].as_str().unwrap().len() as u64;
                    assert_eq!(if first == 1 { pushes(record) } else { moves }, tie_break, "{goal}: {record}");
                }
            }
        }
    }
}

fn median_score(file: &str) -> f64 {
    let (_, records) = records("rate --time-limit 600 --level 1-15", file);
    let mut scores: Vec<f64> = records.iter().map(|record| record["rating"]["score"].as_f64().unwrap()).collect();
    scores.sort_by(f64::total_cmp);
    scores[scores.len() / 2]
}

#[test]
fn yasgen_is_expert_and_boxoban_hard_is_easier() {
    assert!(median_score("sokoban/levels/yasgen.sok") >= 80.0);
    assert!((40.0..70.0).contains(&median_score("sokoban/levels/boxoban-hard-000.txt")));
}
