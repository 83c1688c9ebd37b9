//! What `validate`, `filter` and `convert` do for a designer.

use serde_json::{Value, json};

use crate::Workspace;

const SIDE_ROOM: &str = "######\n#@$-.#\n##-###\n#---##\n#---##\n######\nTitle: Annex\nA note\n";
const LANE: &str = "######\n#@$-.#\n######\n";

fn records(input: &str, command: &str, code: i32) -> Vec<Value> {
    Workspace::default().pipe(input, &format!("{command} - --format jsonl")).exits(code).records()
}

#[test]
fn each_repair_that_is_offered_works_and_parks_no_box() {
    let cornered = ["######", "#$---#", "#@-.-#", "#----#", "######"];
    let run = Workspace::default().pipe(&cornered.join("\n"), "validate - --format jsonl").exits(1);
    let repairs = run.records()[0]["repairs"].as_array().unwrap().clone();
    // Only the box is at fault, so there is one thing to move.
    assert_eq!(Vec::from_iter(repairs.iter().map(|edit| &edit["kind"])), ["move-box"]);
    assert!(run.stderr.contains(&format!("solvable: {}", repairs[0]["text"].as_str().unwrap())), "{}", run.stderr);
    let [row, column] = ["row", "column"].map(|key| repairs[0]["to"][0][key].as_u64().unwrap() as usize);
    let mut rows = cornered.map(|row| row.replace('$', "-"));
    assert_eq!(&rows[row][column..=column], "-");
    rows[row].replace_range(column..=column, "$");
    records(&rows.join("\n"), "solve", 0);

    let jam = &records("..BCC\nAAB..\n..B..\n.DD..\n", "validate", 1)[0];
    assert!((1..=3).contains(&jam["repairs"].as_array().unwrap().len()));
}

#[test]
fn a_side_room_and_a_repeated_room_are_remarks_and_no_warnings() {
    let pack = format!("{SIDE_ROOM}\n{LANE}\n######\n#.$-@#\n######\n\n{LANE}");
    let checked = records(&pack, "validate", 0);
    let remarks = Vec::from_iter(checked.iter().map(|record| record["remarks"].clone()));
    let spare = json!(["has 7 floor cells that it does not need: it takes 2 moves without them too"]);
    assert_eq!(
        remarks,
        [spare, json!(["is solved like level 1"]), json!(["has the walls and goals of level 2"]), Value::Null]
    );
    assert_eq!(checked[0]["notes"], json!(["A note"]));
    Workspace::default().pipe(&pack, "validate - --strict --level 1-3").exits(0);

    let own = &records(&json!({"board": ["#####", "#@$.#", "#####"], "remarks": "Mine"}).to_string(), "validate", 0)[0];
    assert_eq!((&own["remarks"], &own["notes"]), (&json!("Mine"), &Value::Null));
}

#[test]
fn distinct_rooms_keeps_the_first_of_each_family_that_passes() {
    let pack = "######\n#-@$.#\n######\n\n######\n#.-$@#\n######\n\n######\n#@$.-#\n######\n";
    let rows = |flags: &str| {
        let kept = records(pack, &format!("filter --distinct-rooms {flags}"), 0);
        Vec::from_iter(kept.iter().map(|record| record["board"][1].as_str().unwrap().to_owned()))
    };
    assert_eq!(rows(""), ["#-@$.#", "#@$.-#"]);
    assert_eq!(rows("--min-moves 2"), ["#.-$@#"]);
    assert_eq!(records("...B\nAA.B\n....\n....\n\n....\n.AAB\n...B\n....\n", "filter --distinct-rooms", 0).len(), 1);
}

#[test]
fn cropping_and_turning_take_the_stored_moves_along() {
    let level = json!({
        "board": ["########", "########", "##@$-.##", "##-#####", "########"],
        "solution": "RR",
        "saved_games": [{"title": "So far", "moves": "duR"}],
    });
    let turned = &records(&level.to_string(), "convert --crop --orient portrait", 0)[0];
    assert_eq!(turned["board"], json!(["####", "#-@#", "##$#", "##-#", "##.#", "####"]));
    assert_eq!((&turned["solution"], &turned["saved_games"][0]["moves"]), (&json!("DD"), &json!("lrD")));
    assert_eq!(records(&level.to_string(), "convert --orient landscape", 0)[0]["board"], level["board"]);

    let jam = json!({"board": ["x..B", "xAAB", "x...", "x...", "xxxx"], "solution": "B+2 A+1"});
    let turned = &records(&jam.to_string(), "convert --crop --orient landscape --pieces", 0)[0];
    assert_eq!((&turned["board"], &turned["exit"]), (&json!(["..A.", "..A.", "..BB"]), &json!("bottom")));
    assert_eq!(turned["solution"], "B-2 A+1");
    assert_eq!(
        turned["pieces"][1],
        json!({"name": "B", "row": 2, "column": 2, "length": 2, "direction": "horizontal"})
    );
    assert_eq!(records(&turned.to_string(), "validate --strict", 0)[0]["pieces"], turned["pieces"]);
}

#[test]
fn a_pack_that_is_turned_in_place_keeps_every_claim() {
    let space = Workspace::default();
    for game in ["sokoban --boxes 2 --size 9x7", "rush-hour --size 6x5 --max-moves 6"] {
        space.run(&format!("generate {game} --seed 7 --count 3 --force -o pack.yaml")).exits(0);
        space.run("convert pack.yaml --crop --orient portrait -o pack.yaml").exits(0);
        for record in space.run("validate pack.yaml --strict --format jsonl").exits(0).records() {
            let rows = record["board"].as_array().unwrap();
            assert!(rows.len() >= rows[0].as_str().unwrap().len());
        }
    }
}

#[test]
fn a_format_without_a_list_of_pieces_says_so() {
    for (flags, is_lost) in [
        ("--pieces --format grid", true),
        ("--pieces --format lines", true),
        ("--pieces --format csv", false),
        ("--format grid", false),
    ] {
        let run = Workspace::default().pipe("...B\nAA.B\n....\n....\n", &format!("convert - {flags}")).exits(0);
        assert_eq!(run.stderr.contains("has no place for: list of pieces"), is_lost, "{flags}: {}", run.stderr);
    }
}

#[test]
fn advice_on_repeats_names_the_flag_that_drops_them() {
    for (second, flag) in [(LANE, "--dedupe"), ("######\n#-@$.#\n######\n", "--distinct-rooms")] {
        let (space, pack) = (Workspace::default(), format!("{LANE}\n{second}"));
        let run = space.pipe(&pack, "validate -").exits(0);
        assert!(run.stderr.contains(&format!("`filter` with {flag}")), "{}", run.stderr);
        assert_eq!(records(&pack, &format!("filter {flag}"), 0).len(), 1);
    }
}

#[test]
fn a_room_that_is_validated_is_sent_to_generate() {
    let said = Workspace::default().pipe("######\n#@$.?#\n######\n", "validate -").exits(1).stderr;
    assert!(said.contains("fill the room with `generate --room`"), "{said}");
}
