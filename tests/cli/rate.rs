//! `rate`.

use serde_json::Value;

use crate::Workspace;
use crate::generate::{RUSH_HOUR, SOKOBAN, column, levels};

/// The two boxes can be pushed home in either order, in as many moves.
const FORK: &str = "#######\n#.$@$.#\n#######\nTitle: Fork\n";

#[test]
fn a_level_gets_a_score_a_tier_reasons_and_its_number_of_optimal_solutions() {
    let here = Workspace::default();
    let record = here.pipe(FORK, "rate - --format jsonl").exits(0).records().remove(0);
    assert_eq!((&record["optimal_solutions"], &record["rating"]["tier"]), (&2.into(), &"beginner".into()));
    assert_eq!(record["rating"]["revision"], 2);
    let text = here.pipe(FORK, "rate -").exits(0).stdout;
    let score = format!("{:.1}", record["rating"]["score"].as_f64().unwrap());
    for part in ["Fork", &score, "beginner", record["rating_reasons"][0].as_str().unwrap(), "2 optimal solutions"] {
        assert!(text.contains(part), "{text}");
    }
    assert!(!text.contains("Histogram"), "{text}");
}

#[test]
fn a_pack_is_rated_as_it_was_generated_and_gets_an_overview() {
    for request in [SOKOBAN, RUSH_HOUR] {
        let here = Workspace::default();
        here.run(&format!("{request} --seed 7 -o pack.yaml")).exits(0);
        let rated = here.run("rate pack.yaml --format jsonl").exits(0).records();
        assert_eq!(column(&rated, "rating"), column(&levels(&format!("{request} --seed 7")), "rating"));
        let text = here.run("rate pack.yaml").exits(0).stdout;
        assert!(text.contains("Histogram of 10") && text.contains("Curve from level 1 to level 10"), "{text}");
    }
}

#[test]
fn unsolvable_and_malformed_levels_get_no_rating_whatever_they_claim() {
    let stuck = r######"{"board":["#####","#$@.#","#####"],"rating":{"score":50.0,"tier":"medium"}}"######;
    let goalless = r######"{"board":["#####","#@$-#","#####"]}"######;
    let records =
        Workspace::default().pipe(&format!("{stuck}\n{goalless}\n"), "rate - --format jsonl").exits(1).records();
    assert_eq!(column(&records, "status"), ["unsolvable", "invalid"]);
    assert!(records.iter().all(|record| record["rating"] == Value::Null && record["reason"].is_string()));
}
