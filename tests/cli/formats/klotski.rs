//! Klotski in files: its target and goal are never lost, and it is never taken for a jam.

use levelsmith::format::Format;
use serde_json::{Value, json};

use super::{complaint, read, write};
use crate::Workspace;

const CLASSIC: &str = "HAAI\nHAAI\nJBBK\nJNOK\nP..Q\n";

fn records(text: &str, flags: &str) -> Vec<Value> {
    Workspace::default().pipe(text, &format!("convert - --format jsonl {flags}")).exits(0).records()
}

/// Each level as `GAME BOARD TARGET GOAL`.
fn levels(text: &str, flags: &str) -> Vec<String> {
    let line = |record: &Value| {
        let rows = Vec::from_iter(record["board"].as_array().unwrap().iter().filter_map(Value::as_str));
        format!("{} {} {} {}", record["game"], rows.join("|"), record["target"], record["goal"]).replace('"', "")
    };
    records(text, flags).iter().map(line).collect()
}

fn refusal(text: &str, flags: &str) -> String {
    Workspace::default().pipe(text, &format!("validate - {flags}")).exits(1).stderr
}

#[test]
fn a_board_is_read_as_people_write_it() {
    let spaced = |gap: &str| {
        String::from_iter(CLASSIC.lines().map(|row| row.replace("", gap).trim_matches([' ', ',']).to_owned() + "\n"))
    };
    for text in [
        CLASSIC,
        &format!("Easy\n{CLASSIC}Hard\n"),
        &format!("easy\n{CLASSIC}Gate\n"),
        "HAAI|HAAI|JBBK|JNOK|P..Q gate",
        &format!("1.\n{CLASSIC}--------\n"),
        &CLASSIC.replace('.', "0"),
        &CLASSIC.replace('.', "_"),
        &spaced(" "),
        &spaced(","),
        "HAAI|HAAI|JBBK|JNOK|P..Q",
        "81 HAAI/HAAI/JBBK/JNOK/P..Q the classic",
        "HAAI | HAAI | JBBK | JNOK | P..Q",
        "HAAIHAAIJBBKJNOKP..Q",
        "min_moves\tboard\n81\tHAAI|HAAI|JBBK|JNOK|P..Q\n",
        &format!("{:#}", json!({ "easy": [{ "layout": Vec::from_iter(CLASSIC.lines()) }] })),
    ] {
        assert_eq!(levels(text, "--game klotski"), ["klotski HAAI|HAAI|JBBK|JNOK|P..Q A [3,1]"], "{text}");
    }
    assert_eq!(levels("xrrL\nxAAL\nFGHH\nDD..\nGame: klotski\n", ""), ["klotski xrrL|xAAL|FGHH|DD.. A [3,1]"]);
    assert_eq!(levels("AAB\nAA*\n**+\n", "--game klotski --legend *+"), ["klotski AAB|AA.|..# A [1,0]"]);
}

#[test]
fn a_table_of_optima_may_say_unsolvable() {
    let table = "min_moves\tboard\n1\tAAB|AAC|...\nunsolvable\tAA.|BBB|...\n";
    let run = Workspace::default().pipe(table, "validate - --game klotski --format jsonl");
    assert_eq!(Vec::from_iter(run.records().iter().map(|record| &record["status"])), ["solved", "unsolvable"]);
    assert!(refusal(&table.replace("\n1", "\nunsolvable"), "--game klotski").contains("1 invalid"));
}

#[test]
fn bars_and_slashes_above_sokoban_levels_make_no_board() {
    for note in
        [":: as in \"--3#|3#-#|#pb.#|5#\". ::", "easy|hard|etc.|more", "SET-1/ROW-2/NO-3", "A.B|C.D", "1.1|1.2|1.3|1.4"]
    {
        let records = records(&format!("{note}\n{note}\n\n#####\n#@$.#\n#####\n"), "");
        assert_eq!(Vec::from_iter(records.iter().map(|record| &record["game"])), ["sokoban"], "{note}");
    }
    assert_eq!(records("..B.|AAB.|....\n#.B.|AAB.|#..#\n", "").len(), 2);
}

#[test]
fn a_key_in_a_comment_leaves_a_jam_a_jam() {
    for note in ["Goal: 2, 5", "goal: [1,3]", "Game: klotski"] {
        let record = records(&format!("..B.\nAAB.\n....\n....\nComment:\n{note}\nComment-End:\n"), "").remove(0);
        assert_eq!([&record["game"], &record["notes"]], [&json!("rush-hour"), &json!([note])]);
    }
}

#[test]
fn only_its_game_or_its_goal_makes_a_board_klotski() {
    for text in [CLASSIC, "BCDE|BFAA|GFAA|GHHI|..JJ", "######\n#BAAC#\n#BAAC#\n#D..E#\n######\n", "AAB\nC.B\nD..\n"] {
        assert!(refusal(text, "").contains("--game klotski"), "{text}");
    }
    for text in [
        &format!("{CLASSIC}Goal: 3, 0\n"),
        &format!("Game: Klotski\nGoal: [3, 0]\n\n{CLASSIC}"),
        &format!("; Corner\nGoal: 3,0\n{CLASSIC}"),
        "board,goal\nHAAI|HAAI|JBBK|JNOK|P..Q,\"3,0\"\n",
        r#"{"board": "HAAI|HAAI|JBBK|JNOK|P..Q", "Goal": {"row": 3, "col": 0}}"#,
        r#"{"game": "klotski", "goal": [3, 0], "levels": ["HAAI|HAAI|JBBK|JNOK|P..Q"]}"#,
    ] {
        assert_eq!(levels(text, ""), ["klotski HAAI|HAAI|JBBK|JNOK|P..Q A [3,0]"], "{text}");
    }
    for text in ["..B.\nAAB.\n....\n....\nGoal: 3,1\n", r#"{"board": "..B.|AAB.|....|....", "goal": [3, 1]}"#] {
        assert!(complaint(text).contains("could as well be a jam"), "{text}");
        assert_eq!(levels(text, "--game klotski"), ["klotski ..B.|AAB.|....|.... A [3,1]"]);
        assert_eq!(records(text, "--game rush-hour")[0]["exit"], "right");
    }
    for other in [r#""game": "rush-hour", "board": "..B.|AAB.|....|....""#, r######""board": "#####|#@$.#|#####""######]
    {
        for goal in [json!([1, 3]), json!("get out")] {
            let record = &records(&format!(r#"{{{other}, "goal": {goal}}}"#), "")[0];
            assert!(record["game"] != "klotski" && record["goal"] == goal, "{record}");
        }
    }
}

#[test]
fn what_could_be_misread_is_refused_by_its_cause() {
    let board = r#""board": "AAB|AAC|...""#;
    for (text, cause) in [
        (CLASSIC.replace("P..Q", "P  Q"), "use . for an empty cell"),
        (CLASSIC.replace("P..Q", "P.Q"), "row"),
        (CLASSIC.replace("P..Q", "P..Q  <- exit"), ":5:"),
        (CLASSIC.replace("P..Q", "P   "), "row"),
        (CLASSIC.replace("P..Q", "\nP..Q"), "join it to the board"),
        (CLASSIC.replacen("HAAI", "HAAI\n", 1), "join it to the board"),
        (format!("{CLASSIC}bbaa\n"), "join it to the board"),
        (format!("acbd\n{CLASSIC}"), "join it to the board"),
        ("BCDE BFAA|GFAA|GHHI|..JJ".to_owned(), "join it to the board with |"),
        ("138 BCDE,BFAA|GFAA|GHHI|..JJ".to_owned(), "join it to the board with |"),
        ("B?DE|BFAA|GFAA|GHHI|..JJ\nAAB|AAC|...\nAAB|AAC|...\n".to_owned(), "B?DE"),
        (format!("{CLASSIC}Goal = 3,0\n"), "as in Goal: 3,1"),
        ("AAB|AAC|... target B".to_owned(), "as in Target: B"),
        (format!("{CLASSIC}Goal: bottom left\n"), "which is no cell"),
        (format!("{CLASSIC}Goal: 3,0\nGoal: 3,1\n"), "against an earlier one"),
        (format!("{CLASSIC}Exit: top\n"), "has an exit"),
        (format!(r#"{{{board}, "goal": [1, -1]}}"#), "which is no cell"),
        (format!(r#"{{{board}, "goal_row": 0}}"#), "no clear goal"),
        (format!(r#"{{{board}, "targetPiece": "B"}}"#), "no clear target"),
    ] {
        let message = refusal(&text, "--game klotski");
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn every_format_keeps_the_target_and_the_goal_or_refuses() {
    let pack = [
        json!({ "game": "klotski", "board": "HAAI|HAAI|JBBK|JNOK|P..Q", "title": "Classic" }),
        json!({ "game": "klotski", "board": "..B.|AAB.|....|....", "goal": [1, 2] }),
        json!({ "game": "klotski", "board": "#####|#oxx#|#Kx.#|#0..#|#####", "target": "x", "goal": [2, 2] }),
        json!({ "game": "klotski", "board": "Pb|.b|..", "target": "P", "goal": [2, 1] }),
    ];
    let (header, entries) = read(json!(pack).to_string().as_bytes());
    for (&format, entry) in Format::ALL.iter().flat_map(|format| entries.iter().map(move |entry| (format, entry))) {
        let text = write(format, &header, std::slice::from_ref(entry));
        match format {
            Format::Sok | Format::Xsb | Format::Slc | Format::Boxoban | Format::Cars | Format::Jams => {
                assert_eq!(text, None)
            }
            Format::Lines => {
                assert_eq!(text, (entry.record.index == 1).then(|| b"HAAI|HAAI|JBBK|JNOK|P..Q\n".to_vec()))
            }
            Format::Pddl => assert!(text.is_some()),
            _ => assert_eq!(read(&text.unwrap()).1[0].puzzle, entry.puzzle, "{format}"),
        }
    }
    assert!(write(Format::Yaml, &header, &entries).unwrap().starts_with(b"format: 2"));
    let jam = read(b"..B.\nAAB.\n....\n....\n").1;
    let mixed = [&entries[..2], &jam, &entries[2..], &jam].concat();
    let again = read(&write(Format::Grid, &header, &mixed).unwrap()).1;
    assert!(again.iter().map(|entry| &entry.puzzle).eq(mixed.iter().map(|entry| &entry.puzzle)));
}

#[test]
fn a_file_that_is_solved_in_place_keeps_its_comments_and_its_goal() {
    let workspace = Workspace::default();
    for (name, text) in [
        ("a.yaml", "# mine\nlevels:\n  - board: [AAB, AAC, ...]\n"),
        ("a.txt", ":: mine\n; First\nAAB\nAAC\n...\n"),
        ("a.csv", "mine,board\nx,AAB|AAC|...\n"),
    ] {
        workspace.write(name, text);
        workspace.run(&format!("solve {name} --goal 1,1 -o {name}")).exits(0);
        let text = workspace.read(name);
        assert!(text.contains("mine"), "{text}");
        assert_eq!(levels(&text, ""), ["klotski AAB|AAC|... A [1,1]"], "{text}");
    }
}

#[test]
fn a_frame_is_no_part_of_a_jam_and_its_gap_is_the_exit() {
    let framed = "######\n#.B..#\n#.BAA#\n#....#\n#....#\n######\n";
    let jam =
        |text: &str| records(text, "").pop().map(|record| (record["board"].clone(), record["exit"].clone())).unwrap();
    assert_eq!(jam(&framed.replace("#.BAA", "..BAA")), (json!([".B..", ".BAA", "....", "...."]), json!("left")));
    for row in ["#AA..#", "#AA...", "#AA.."] {
        let text = framed.replace("#.BAA#", row).replace("#.B..#", "#..BB#");
        for text in [format!("#####\n#@$.#\n#####\n\n{text}"), json!({ "board": text }).to_string(), text] {
            assert_eq!(jam(&text), (json!(["..BB", "AA..", "....", "...."]), json!("right")), "{text}");
        }
    }
    assert!(complaint(&framed.replace("#.B..#", "..B..#")).contains("out of line with the gap in its frame"));
}
