//! `levelsmith grade`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::Workspace;

/// Won by uRR, and lost by rruL.
const ROOM: [&str; 4] = ["######", "#-$-.#", "#@---#", "######"];
/// Won by C-2 B+2 A+2.
const JAM: [&str; 4] = ["..B.", "AAB.", "..CC", "...."];

fn lines(records: impl IntoIterator<Item = Value>) -> String {
    records.into_iter().map(|record| format!("{record}\n")).collect()
}

fn column(records: &[Value], name: &str) -> Value {
    records.iter().map(|record| record[name].clone()).collect()
}

#[test]
fn every_verdict_exits_0() {
    let answers =
        [json!("uRR"), json!("rluRR"), json!(["up"]), json!("rruL"), json!("uu"), json!("no idea"), json!(null)];
    let mut input = lines(answers.map(|answer| json!({ "board": ROOM, "answer": answer })));
    input += &lines([json!({ "board": JAM, "answer": "C-2, B+2" })]);
    let run = Workspace::default().pipe(&input, "grade -").exits(0);
    assert_eq!(
        column(&run.records(), "verdict"),
        json!(["optimal", "solved", "unfinished", "lost", "illegal", "unreadable", "unreadable", "unfinished"])
    );
    let (note, totals) = run.stderr.split_once('\n').unwrap();
    assert!(note.ends_with("level 8 was read with the target A and the right exit"), "{note}");
    assert_eq!(totals, "1 optimal, 1 solved, 2 unfinished, 1 lost, 1 illegal, 2 unreadable\n");
    let records =
        Workspace::default().pipe(&input, "grade - --level 3,5 --blocked stay --state-limit 0").exits(0).records();
    assert_eq!(column(&records, "verdict"), json!(["unknown", "unknown"]));
}

#[test]
fn no_part_of_a_list_is_passed_over_and_long_answers_can_be_cut() {
    let answers =
        [json!(["up", "right x2"]), json!(["u", null, "rr"]), json!([0, 3, 3]), json!({ "u": "rr" }), json!("rluRR")];
    let input = lines(answers.map(|answer| json!({ "board": ROOM, "answer": answer })));
    let records = Workspace::default().pipe(&input, "grade - --max-moves 4").exits(0).records();
    assert_eq!(column(&records, "verdict"), json!(["optimal", "unreadable", "unreadable", "unreadable", "unfinished"]));
    assert_eq!(column(&records, "read"), json!(["uRR", null, null, null, "rluR"]));
}

#[test]
fn other_fields_stay_as_they_were_written_and_an_old_grade_does_not() {
    let own = r#"{"index":40,"Model Name":"m","run":{"logprob":-1.9551999999999998,"tags":[null]},"pack":{"title":"P"},"status":7,"board":"\n######\n# $ .#\n#@   #\n######","answer":"rruL""#;
    let run = Workspace::default().pipe(&format!("{own},\"remaining\":2}}\n"), "grade -").exits(0);
    assert_eq!(
        run.stdout,
        format!("{own},\"verdict\":\"lost\",\"moves\":4,\"min_moves\":3,\"fatal_move\":4,\"read\":\"rruL\"}}\n")
    );
}

#[test]
fn levels_are_found_by_their_fingerprint_or_by_their_own_id() {
    let workspace = Workspace::default();
    workspace.write("levels.jsonl", lines([json!({ "board": ROOM }), json!({ "id": 7, "board": JAM })]));
    let id = workspace.run("convert levels.jsonl --format jsonl").exits(0).records()[0]["id"].clone();
    workspace.write("a.jsonl", lines([json!({ "id": id, "answer": "urr" }), json!({ "id": 7, "answer": "B+1" })]));
    let records = workspace.run("grade a.jsonl --levels levels.jsonl").exits(0).records();
    assert_eq!(column(&records, "verdict"), json!(["optimal", "illegal"]));
    assert!(workspace.run("grade a.jsonl").exits(1).stderr.contains("--levels"));

    let mirrored = ROOM.map(|row| row.chars().rev().collect::<String>());
    workspace.write("levels.jsonl", lines([json!({ "board": ROOM }), json!({ "board": mirrored })]));
    let run = workspace.run("grade a.jsonl --levels levels.jsonl").exits(1);
    assert!(run.stderr.contains("several different boards") && run.stderr.contains("none of the levels"));
}

#[test]
fn a_record_that_cannot_be_graded_keeps_its_line_and_says_why() {
    let broken = json!({ "n": 1, "board": ["####", "#@$#", "####"], "answer": "r" });
    let input = lines([broken, json!({ "n": 2, "board": ROOM })]) + "{\"n\":}\n";
    let run =
        Workspace::default().pipe(&(input + &lines([json!({ "n": 4, "board": ROOM, "answer": "uRR" })])), "grade -");
    let records = run.records();
    assert_eq!(column(&records, "n"), json!([1, 2, null, 4]));
    assert_eq!(column(&records, "verdict"), json!([null, null, null, "optimal"]));
    assert_eq!(records[1]["grading_error"], "has no answer");
    assert!(run.exits(1).stderr.contains("<stdin>:3"));
}

#[test]
fn a_table_of_answers_gives_a_table_of_grades() {
    let workspace = Workspace::default();
    workspace.write("levels.jsonl", lines([json!({ "id": "nook", "board": ROOM })]));
    workspace.write("a.csv", "id,answer,score\r\nnook,\"up, right\",high\r\nnook,,\r\n");
    workspace.run("grade a.csv --levels levels.jsonl -o graded.csv").exits(0);
    let header = "id,answer,score,verdict,moves,min_moves,remaining,fatal_move,illegal_move,blocked_moves,read,reason,grading_error";
    let rows = "nook,\"up, right\",high,unfinished,2,3,1,,,,uR,,\nnook,,,unreadable,0,3,,,,,,there is no move,";
    assert_eq!(workspace.read("graded.csv"), format!("{header}\n{rows}\n"));
    let list = workspace.run("grade a.csv --levels levels.jsonl --format json").exits(0).stdout;
    assert_eq!(serde_json::from_str::<Value>(&list).unwrap()[0]["remaining"], 1);
}

#[test]
fn each_line_of_a_pipe_is_answered_before_the_next_is_sent() {
    let workspace = Workspace::default();
    for threads in [1, 2] {
        let mut command = workspace.command(&format!("grade - --quiet --threads {threads}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut stdin, mut replies) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        for (answer, verdict) in [("uRR", "optimal"), ("rruL", "lost"), ("u", "unfinished")] {
            stdin.write_all(lines([json!({ "board": ROOM, "answer": answer })]).as_bytes()).unwrap();
            assert_eq!(serde_json::from_str::<Value>(&replies.next().unwrap().unwrap()).unwrap()["verdict"], verdict);
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}
