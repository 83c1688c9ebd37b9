//! `validate` on what `solve --labels` wrote.

use serde_json::{Value, json};

use crate::{Run, Workspace};

fn labelled(board: &str) -> Value {
    Workspace::default().pipe(board, "solve - --labels --format jsonl").exits(0).records().remove(0)
}

fn validate(record: &Value, flags: &str) -> Run {
    Workspace::default().pipe(&record.to_string(), &format!("validate - --format jsonl {flags}"))
}

#[test]
fn true_labels_are_kept_in_whatever_order_their_actions_stand() {
    for board in ["######\n#-$@.#\n#----#\n######", "..B.\nAAB.\n....\n...."] {
        let mut record = labelled(board);
        let labels = record["labels"].clone();
        for list in ["actions", "remaining"] {
            record["labels"][0][list].as_array_mut().unwrap().reverse();
        }
        assert_eq!(validate(&record, "").exits(0).records()[0]["labels"], labels);
    }
}

#[test]
fn false_labels_are_refuted() {
    let record = labelled("######\n#-$@.#\n#----#\n######");
    for (field, value, cause) in [
        ("/labels/0/remaining/0", json!(3), "before move 1"),
        ("/labels/2/remaining/0", json!(99), "before move 3"),
        ("/labels/0/remaining", json!([null, 7, 5, 1]), "before move 1"),
        ("/labels", json!([record["labels"][0]]), "has 1 label for a solution of 6 moves"),
        ("/solution", json!(null), "has labels, but no solution"),
    ] {
        let mut record = record.clone();
        *record.pointer_mut(field).unwrap() = value;
        let checked = validate(&record, "").exits(1).records().remove(0);
        assert!(checked["reason"].as_str().unwrap().contains(cause) && checked["labels"].is_null(), "{checked}");
    }
}

#[test]
fn labels_that_the_budget_cannot_check_are_undecided() {
    let mut record = labelled("######\n#-$@.#\n#----#\n######");
    record["min_moves"] = Value::Null;
    let run = validate(&record, "--state-limit 0").exits(3);
    assert!(run.stderr.contains("its labels could not be checked"), "{}", run.stderr);
}
