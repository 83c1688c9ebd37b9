//! Files that could mean more than one level, and those that need a flag.

use serde_json::{Value, json};

use super::{CORRIDOR, complaint};
use crate::Workspace;

const HALL: [&str; 3] = ["######", "#@$-.#", "######"];

/// The records of `text`, read with `flags`.
fn records(text: &str, flags: &str) -> Vec<Value> {
    Workspace::default().pipe(text, &format!("convert - --format jsonl {flags}")).exits(0).records()
}

fn boards(text: &str, flags: &str) -> Vec<Value> {
    records(text, flags).iter().map(|record| record["board"].clone()).collect()
}

/// A jam of 6×6 that begins with these rows.
fn jam(rows: &str) -> String {
    rows.split(' ').chain(["......"; 6]).take(6).map(|row| format!("{row}\n")).collect()
}

#[test]
fn a_target_is_taken_only_where_its_name_and_its_place_agree() {
    for (rows, target) in [
        ("BB.... ..C... AAC...", "A"),
        ("AA.... ..C... XXC... ...... RRR...", "X"),
        ("AA.C.. ...C.. ....BB", "A"),
        ("...... ..C... BBC... XX....", "X"),
    ] {
        assert_eq!(records(&jam(rows), "")[0]["target"], target, "{rows}");
    }
    for (rows, rival, name) in [
        ("AA.... ..C... RRC...", "R", "R"),
        ("AA.... ..C... BBC...", "B", "B"),
        ("...... ..C... AAC... RR....", "R", "R"),
        ("XX.... ..C... AAC...", "A", "A"),
        ("AA.... ..C... xxC...", "x", "X"),
        ("AAoooo ooCooo RRCooo oooooo oooooo oooooo", "R", "R"),
    ] {
        assert!(complaint(&jam(rows)).contains(&format!("`target` {rival} or")), "{rows}");
        assert_eq!(records(&jam(rows), &format!("--target {rival}"))[0]["target"], name, "{rows}");
    }
}

#[test]
fn a_field_or_a_colour_that_speaks_against_the_choice_is_named() {
    let board = ["....", ".AA.", "..CC", ".BB."];
    for (key, value, flag) in [("red_car_id", "B", "target"), ("exitSide", "left", "exit")] {
        let text = json!({"board": board, key: value}).to_string();
        assert!(complaint(&text).contains(&format!("`{flag}` {value}")), "{key}");
        assert_eq!(Workspace::default().pipe(&text, "convert - --format jsonl").records()[0].get(flag), None);
        assert_eq!(records(&text, &format!("--{flag} {value}"))[0][flag], value);
    }
    assert_eq!(records(&json!({"board": board, "redCar": "A", "grade": "B"}).to_string(), "")[0]["target"], "A");
    assert!(complaint("id,x,y,dir,len,colour\nX,0,2,H,2,blue\nB,0,3,H,2,red\n").contains("could be X, B"));
    assert!(complaint("id,x,y,dir,len\nX,4,2,H,2\nB,0,3,H,2\n").contains("`exit` left"));
    assert!(complaint(&jam("BB.... ...... C...AA C.....")).contains("`exit` left"));
}

#[test]
fn rules_are_not_offered_where_they_would_leave_a_symbol_unknown() {
    assert!(!complaint("######\n#PO X#\n######\n").contains("`rules`"));
}

#[test]
fn a_database_line_and_a_stated_target_are_never_in_doubt() {
    let here = Workspace::default();
    for text in ["AAooBBCoooCooooo\n", "AA..\nBBC.\n..C.\n....\nTarget: A\n"] {
        let run = here.pipe(text, "convert - --format jsonl").exits(0);
        assert_eq!((&run.records()[0]["target"], run.stderr.as_str()), (&json!("A"), "1 level written\n"));
    }
    assert!(complaint("AAooXXCoooCooooo\n").contains("could be X or A"));
}

#[test]
fn every_command_says_once_what_it_took() {
    let text = [jam("BB.... ..C... XXC..."), jam("...... ..C... XXC...")].join("\n");
    for command in ["solve -", "rate -", "convert - --format yaml", "show -", "hint -", "filter -"] {
        let said = Workspace::default().pipe(&text, command).exits(0).stderr;
        assert_eq!(said.matches("level 1 was read with the target X and the right exit").count(), 1, "{command}");
        assert!(!said.contains("level 2 was read"), "{said}");
    }
}

#[test]
fn cars_count_from_where_their_columns_or_their_places_show() {
    let from_zero = [json!(["......", "...B..", ".XXB..", "......", "......", "......"])];
    let from_one = [json!(["..B...", "XXB...", "......", "......", "......", "......"])];
    let table = |header: &str| format!("{header}\nX,1,2,H,2\nB,3,1,V,2\n");
    assert_eq!(boards(&table("id,x,y,orientation,length"), ""), from_zero);
    assert_eq!(boards(&table("car,col,row,orientation,length"), ""), from_one);
    assert_eq!(boards(&(table("id,x,y,orientation,length") + "C,5,6,H,2\n"), "")[0][6], ".....CC");
    let other = table("name,col,row,direction,size");
    assert!(complaint(&other).contains("`count_from` 0"));
    assert_eq!(boards(&other, "--count-from 0"), from_zero);
    assert_eq!(boards(&other, "--count-from 1"), from_one);
    assert_eq!(boards(&format!("{other}C,5,6,H,2\n"), "")[0][5], "....CC");
    assert_eq!(boards(&format!("{other}C,0,0,H,2\n"), "")[0][2], ".XXB..");
}

#[test]
fn what_stands_around_cars_gives_their_size_and_their_target() {
    let cars = json!([
        {"id": "X", "x": 0, "y": 0, "orientation": "H", "length": 2},
        {"id": "k", "x": 0, "y": 1, "orientation": "H", "length": 2, "isTarget": true},
    ]);
    let text = |game: Value| format!("{game:#}");
    let record = &records(&text(json!({"gridSize": 4, "puzzles": [{"name": "Yard", "vehicles": cars}]})), "")[0];
    assert_eq!(record["board"], json!(["XX..", "kk..", "....", "...."]));
    assert_eq!((&record["title"], &record["target"]), (&json!("Yard"), &json!("k")));
    assert!(complaint(&text(json!({"cars": cars, "walls": [[3, 3]]}))).contains("\"walls\" beside its cars"));
    assert!(complaint("4\nX,0,1,H,2\n").contains("header line car,col,row,orientation,length above"));
    assert_eq!(
        boards("4\ncar,col,row,orientation,length\nX,0,1,H,2\n", "")[0],
        json!(["....", "XX..", "....", "...."])
    );
}

#[test]
fn a_jam_may_have_an_arrow_commas_numbers_or_one_line() {
    let clean = [json!(["..B.", "RRB.", "....", "CC.."])];
    for (text, flags) in [
        ("..B.\nRRB. =>\n....\nCC..\n", ""),
        (".,.,B,.\nR,R,B,.\n.,.,.,.\nC,C,.,.\n", "--target R"),
        ("easy: ..B. RRB. .... CC..\n", "--target R"),
        ("..B./RRB./..../CC..\n", "--target R"),
    ] {
        assert_eq!(boards(text, flags), clean, "{text}");
    }
    assert_eq!(records("   .B..\n<- .BRR\n   ....\n   CC..\n", "")[0]["exit"], "left");
    let numbered = "-1,-1,10,-1\n0,0,10,-1\n-1,-1,-1,-1\n2,2,-1,-1\n";
    assert!(complaint(numbered).contains("`target`; it could be 0, 2"));
    for (text, flags) in [(numbered.to_owned(), ""), (numbered.replace("-1", "99"), "--legend 99=empty")] {
        let solved = Workspace::default().pipe(&text, &format!("solve - --format jsonl --target 0 {flags}"));
        assert_eq!(solved.exits(0).records()[0]["min_moves"], 2);
    }
}

#[test]
fn boards_are_found_anywhere_in_json_and_yaml() {
    let hall = json!(HALL);
    let matrix = json!([[1, 1, 1, 1, 1, 1], [1, 5, 3, 0, 12, 1], [1, 1, 1, 1, 1, 1]]);
    let numbers = "--legend 1=wall,0=floor,12=goal,3=box,5=player";
    for (document, flags, count) in [
        (json!([[{"map": hall}, {"map": hall}], [{"map": hall}]]), "", 3),
        (json!({"worlds": [{"stages": [{"name": "a", "layout": hall}, {"layout": hall}]}]}), "", 2),
        (json!({"levels": [{"layout": HALL.join("\n")}]}), "", 1),
        (json!({"easy": [hall, hall], "hard": [hall]}), "--boards-at *", 3),
        (json!({"easy": {"data": hall}, "hard": {"data": [hall, hall]}}), "--boards-at hard.data", 2),
        (json!([matrix, matrix]), numbers, 2),
        (json!({"game": {"tiles": matrix}}), numbers, 1),
        (hall.clone(), "", 1),
    ] {
        let here = Workspace::default();
        for (name, text) in [("a.json", document.to_string()), ("a.yaml", block_yaml(&document, ""))] {
            here.write(name, &text);
            let found = here.run(&format!("convert {name} --format jsonl {flags}")).exits(0).records();
            assert_eq!(Vec::from_iter(found.iter().map(|record| &record["board"])), vec![&hall; count], "{text}");
        }
    }
    let two_kinds = format!("{:#}", json!({"start": hall, "goal": hall}));
    assert!(complaint(&two_kinds).contains("`boards_at` 'start' or `boards_at` 'goal'"));
    let line = json!({"state": {"rows_of": hall}}).to_string();
    assert!(complaint(&line).contains("`boards_at` 'rows_of'"));
    assert_eq!(boards(&line, "--boards-at rows_of"), [hall]);
}

/// `value` as YAML in block style.
fn block_yaml(value: &Value, indent: &str) -> String {
    let inner = format!("{indent}  ");
    let line = |(lead, value): (String, &Value)| format!("{indent}{lead}\n{}", block_yaml(value, &inner));
    match value {
        Value::Array(items) => items.iter().map(|item| line(("-".to_owned(), item))).collect(),
        Value::Object(fields) => fields.iter().map(|(key, value)| line((format!("{key}:"), value))).collect(),
        scalar => format!("{indent}{scalar}\n"),
    }
}

#[test]
fn a_broken_level_in_a_nested_file_is_reported_and_the_file_is_never_written_over() {
    let here = Workspace::default();
    here.write("a.json", json!({"stages": [{"layout": HALL}, {"layuot": 1}, {"layout": ["oops"]}]}).to_string());
    let statuses = here.run("validate a.json --format jsonl").exits(1).records();
    assert_eq!(Vec::from_iter(statuses.iter().map(|record| &record["status"])), ["solved", "invalid", "invalid"]);
    let text = json!({"stages": [{"layout": HALL}]}).to_string();
    here.write("b.json", &text);
    assert!(here.run("rate b.json -o b.json").stderr.contains("lose"));
    assert_eq!(here.read("b.json"), text);
}

#[test]
fn the_legend_that_is_offered_works_and_says_what_it_means() {
    for (text, pairs) in [
        ("0111111\n0154231\n0122221\n0111111\n", "0=wall,1=wall,2=floor,3=goal,4=box,5=player"),
        ("######\n#@$ ?#\n#    #\n######\n", "?=goal"),
        ("######\n#PO X#\n#    #\n######\n", "O=box,P=player,X=goal"),
    ] {
        assert!(complaint(text).contains(&format!("`legend` '{pairs}'")), "{}", complaint(text));
        assert!(boards(text, &format!("--legend {pairs}"))[0][1].as_str().unwrap().ends_with(HALL[1]));
    }
    assert!(complaint("######\n#PO X#\n#    #\n######\n").contains("ragen fits these symbols, and takes O=goal"));
}

#[test]
fn the_edge_of_a_board_is_its_wall_only_on_request() {
    assert!(complaint("####\n@$ .\n####\n").contains("`edge_is_wall`"));
    let walled = [json!(["######", "#----#", "#@$-.#", "######"])];
    for text in ["----\n@$-.\n", r#"{"board": ["    ", "@$ ."]}"#] {
        assert_eq!(boards(text, "--edge-is-wall"), walled, "{text}");
    }
    assert_eq!(boards("0 0 0 0\n5 3 0 2\n", "--edge-is-wall --legend 1023456"), walled);
    assert_eq!(boards(CORRIDOR, "--edge-is-wall"), [json!(HALL)]);
}

#[test]
fn a_solution_may_be_a_list_or_words() {
    for solution in [json!(["right", "right"]), json!(["R", "R"]), json!("Right, right")] {
        let text = json!({"board": HALL, "solution": solution}).to_string();
        Workspace::default().pipe(&text, "validate --strict -").exits(0);
    }
}

#[test]
fn a_folder_skips_only_files_that_plainly_hold_no_level() {
    let with = |name: &str, text: &str| {
        let here = Workspace::default();
        here.write("good.xsb", CORRIDOR);
        here.write(name, text);
        here.run("validate -q .")
    };
    for (name, text) in [
        (
            "package.json",
            "{\n \"name\": \"sokoban\",\n \"files\": [\"levels\"],\n \"at\": \"2020-01-01T00:00:00.000Z\"\n}",
        ),
        ("notes.txt", "Notes\n==========\n\nThe boxes: too many.\n----------\n"),
        ("scores.csv", "name,score\nAnn,1200\nBob,300\n"),
        ("recipe.yaml", "game: sokoban\ncount: 3\n"),
        (
            "game.py",
            "##########\n# Levels #\n##########\nboxes = []\n# ...+----+----------+\nspeed = (0.0, 0.0, 0.0, 1.0, 1.0, 100.0, 100.0)\n",
        ),
        ("Makefile", "check:\n\tlevelsmith validate .\n"),
        ("libgame.so.1", "\u{7f}ELF\0\0\0\0\0\0"),
    ] {
        assert!(with(name, text).exits(0).stderr.contains("is skipped"), "{name}");
    }
    for (name, text) in [
        ("a.json", "{\n \"player\": [1, 1],\n \"boxes\": [[2, 1]]\n}"),
        ("a.txt", "level one = aa~~~~~~~b~~rr~b~c~~~b~c~~ddd~~~~~~~ (easy)\n"),
        ("a.xml", "<?xml version='1.0'?>\n<puzzle><cars><car x='1'/></cars></puzzle>"),
        ("level2", "level two = aa~~~~~~~b~~rr~b~c~~~b~c~~ddd~~~~~~~\n"),
        ("a.lvl", "\0\u{1}\u{1}"),
        ("b.json", "{\n \"hero\": {\"x\": 1, \"y\": 1},\n \"b\": [[2, 1]],\n \"g\": [[3, 1]]\n}"),
        ("b.txt", "X 2 0 2 H\nA 1 3 3 V\nB 0 0 2 H\n"),
    ] {
        assert!(with(name, text).exits(2).stderr.contains(name), "{name}");
    }
    let stuck = "######\n#@.-$#\n######\n";
    for (name, text) in [
        ("a.map", stuck),
        ("a.stage", stuck),
        ("readme.xsb", stuck),
        ("levels.js", "const all = [['#######', '#@$--.#', '#######']];"),
    ] {
        let run = with(name, text);
        assert!(run.code != 0 && !run.stderr.contains("is skipped"), "{name}");
    }
    for name in ["good.xsb.bak", "good.xsb~", "README.txt", "notes.md"] {
        with(name, stuck).exits(0);
    }
}
