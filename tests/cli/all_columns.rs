//! `--all-columns`.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::Workspace;

const ROOM: [&str; 4] = ["######", "#-$-.#", "#@---#", "######"];
const CORNERED: [&str; 4] = ["#####", "#$-.#", "#@--#", "#####"];
const JAM: [&str; 4] = ["..B.", "AAB.", "....", "...."];

fn lines(records: impl IntoIterator<Item = Value>) -> String {
    records.into_iter().map(|record| format!("{record}\n")).collect()
}

/// The type that Arrow would take `value` for.
fn type_of(value: &Value) -> String {
    match value {
        Value::Bool(_) => "bool".to_owned(),
        Value::Number(number) => if number.is_f64() { "float" } else { "integer" }.to_owned(),
        Value::String(_) => "text".to_owned(),
        Value::Array(items) => format!("list of {}", type_of(items.first().expect("an empty list has no type"))),
        Value::Object(fields) => fields.iter().map(|(name, value)| format!("{name}: {}, ", type_of(value))).collect(),
        Value::Null => panic!("a null has no type"),
    }
}

#[track_caller]
fn assert_one_type(records: &[Value]) {
    let types = BTreeSet::from_iter(records.iter().map(type_of));
    assert!(records.len() > 1 && types.len() == 1, "{types:#?}");
}

#[test]
fn unlike_records_get_the_same_typed_columns_from_every_command() {
    let input = lines([json!(ROOM), json!(CORNERED), json!(["#"]), json!(JAM)].map(|board| json!({ "board": board })));
    for command in ["solve --labels", "rate", "validate", "convert", "hint", "compare", "filter", "improve --edits 1"] {
        assert_one_type(
            &Workspace::default().pipe(&input, &format!("{command} - --format jsonl --all-columns")).records(),
        );
    }
    let generate =
        |game| Workspace::default().run(&format!("generate {game} --seed 1 --count 1 --format jsonl --all-columns"));
    assert_one_type(
        &["sokoban --size 7x7 --boxes 2", "rush-hour --size 5x5"].map(|game| generate(game).records().remove(0)),
    );
}

#[test]
fn records_with_all_columns_read_back_as_they_were() {
    let (here, input) = (Workspace::default(), lines([ROOM, CORNERED, JAM].map(|board| json!({ "board": board }))));
    let usual = here.pipe(&input, "solve - --labels --format jsonl").exits(1).stdout;
    let wide = here.pipe(&usual, "convert - --format jsonl --all-columns").exits(0).stdout;
    assert!(wide.len() > usual.len());
    assert_eq!(here.pipe(&wide, "convert - --format jsonl").exits(0).stdout, usual);
}

#[test]
fn grading_gives_one_type_to_what_may_be_written_in_several_ways() {
    let here = Workspace::default();
    here.write("levels.jsonl", lines([json!({"id": 7, "board": ROOM})]));
    let input = lines([
        json!({"board": ROOM, "answer": "urr"}),
        json!({"Board": ROOM.join("\n"), "answer": ["up", "right", "right"]}),
        json!({"answer": "urr", "id": 7}),
    ]);
    let graded = here.pipe(&input, "grade - --levels levels.jsonl --all-columns").exits(0);
    assert_one_type(&graded.records());
    assert!(graded.records().iter().all(|record| record["verdict"] == "optimal"));
    assert_eq!(graded.records()[1]["board"], json!(ROOM));
    assert_eq!(here.pipe(&graded.stdout, "grade - --levels levels.jsonl --all-columns").exits(0).stdout, graded.stdout);
}

#[test]
fn all_columns_needs_json_lines() {
    for command in ["solve -", "compare -", "hint - --format text", "grade - --format csv"] {
        let run = Workspace::default().pipe(&ROOM.join("\n"), &format!("{command} --all-columns")).exits(2);
        assert!(run.stderr.contains("--all-columns needs --format jsonl"), "{}", run.stderr);
    }
}
