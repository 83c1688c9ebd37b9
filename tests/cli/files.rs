//! What commands read: folders, empty files, pipes, and boards in other symbols.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::Workspace;
use crate::generate::column;

/// A level that takes this many pushes.
fn corridor(pushes: usize) -> String {
    let wall = "#".repeat(pushes + 4);
    format!("{wall}\n#@${}.#\n{wall}\n", " ".repeat(pushes - 1))
}

#[test]
fn a_folder_is_read_in_natural_order_and_its_stray_files_are_named() {
    let here = Workspace::default();
    for (name, pushes) in [("room10.txt", 3), ("room9.txt", 2), ("room1.lvl", 1), ("screen.12", 5), ("screen.3", 4)] {
        here.write(name, corridor(pushes));
    }
    let strays =
        [("tsconfig.json", r#"{"strict": true}"#), ("todo.txt", "Draw more rooms.\n"), ("libgame.so.1", "\0\0\x01")];
    strays.iter().for_each(|(name, content)| here.write(name, content));
    let run = here.run("validate . --format jsonl").exits(0);
    assert_eq!(column(&run.records(), "min_moves"), [1, 2, 3, 4, 5]);
    assert!(strays.iter().all(|(name, _)| run.stderr.contains(&format!("{name} is skipped"))), "{}", run.stderr);
}

#[test]
fn wildcards_that_no_shell_has_expanded_name_files_and_nothing_else() {
    let here = Workspace::default();
    std::fs::create_dir(here.path("old")).unwrap();
    for (name, pushes) in [("room10.xsb", 2), ("room9.xsb", 1), (".room.xsb", 4), ("old/room9.xsb", 3)] {
        here.write(name, corridor(pushes));
    }
    let records = |line: &str| here.run(&format!("{line} --format jsonl")).exits(0).records();
    assert_eq!(column(&records("validate *.xsb */room9.xsb"), "min_moves"), [1, 2, 3]);
    assert_eq!(column(&records("validate room?.xsb"), "min_moves"), [1]);
    assert_eq!(column(&records("filter . --min-moves 1 --exclude room*.xsb"), "min_moves"), [3]);
    assert_eq!(column(&records("validate .r*"), "min_moves"), [4]);
    here.write("[old].txt", corridor(5));
    assert_eq!(column(&records("validate [old]*"), "min_moves"), [5]);
    assert!(here.run("validate *.sok").exits(2).stderr.contains("*.sok"));
    assert!(here.run("filter old --exclude *.xsb -o room9.xsb").exits(2).stderr.contains("replace the excluded"));

    here.run("generate rush-hour --seed * --count 1 --size 5x5 --exclude */*.xsb -o pack.json").exits(0);
    let pack: Value = serde_json::from_str(&here.read("pack.json")).unwrap();
    assert_eq!(pack["recipe"]["seed"], "*");
    assert_eq!(pack["recipe"]["exclude"][0]["file"], "old/room9.xsb");
    assert_eq!(here.run("generate --recipe *.json --format json").exits(0).stdout, here.read("pack.json"));
    assert!(here.run("generate --recipe *.xsb").exits(2).stderr.contains("it matches 2 files"));
}

#[test]
fn a_broken_level_file_in_a_folder_is_no_stray() {
    for (name, content) in
        [("b.xsb", ""), ("b.jsonl", ""), ("b.json", "{\"levels\": [{\"board\": "), ("b.lvl", "#####\n#@$-#\n#####\n")]
    {
        let here = Workspace::default();
        here.write("a.xsb", corridor(1));
        here.write(name, content);
        assert_ne!(here.run("validate .").code, 0, "{name}");
    }
    let here = Workspace::default();
    here.write("todo.txt", "Draw a room.\n");
    assert!(here.run("validate .").exits(2).stderr.contains("todo.txt: no levels found"));
}

#[test]
fn only_a_pack_can_be_empty() {
    let here = Workspace::default();
    for (name, content) in [("a.jsonl", ""), ("b.jsonl", "\n# to do\n"), ("a.csv", "title,board\n")] {
        here.write(name, content);
        for command in ["validate", "convert"] {
            assert!(
                here.run(&format!("{command} {name}")).exits(2).stderr.contains(&format!("{name}: no levels found"))
            );
        }
    }
    here.pipe("levels: []\n", "validate -").exits(0);
    assert_eq!(here.pipe(&corridor(1), "filter - --exclude a.jsonl --format jsonl").exits(0).records().len(), 1);
}

#[test]
fn json_lines_from_a_pipe_are_answered_as_they_come() {
    for command in [
        "solve --threads 1",
        "solve --threads 4",
        "validate --threads 2",
        "rate --threads 2",
        "filter --threads 2",
        "convert",
    ] {
        let here = Workspace::default();
        let mut command = here.command(&format!("{command} - --format jsonl --quiet"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for pushes in 1..=3 {
            writeln!(child.stdin.as_mut().unwrap(), "{}", json!({"board": corridor(pushes)})).unwrap();
            let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
            assert_eq!(answer["board"][0], "#".repeat(pushes + 4));
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_file_in_other_symbols_is_read_written_and_rewritten_in_them() {
    let (here, own) = (Workspace::default(), "WWWWWW\nWpb_gW\nWWWWWW\n");
    assert_eq!(here.pipe(&corridor(2), "convert - --format xsb --output-legend W_gbBpP").exits(0).stdout, own);
    here.write("a.xsb", own);
    assert!(here.run("solve a.xsb").stderr.contains("--legend"));
    here.run("solve a.xsb --legend W_gbBpP -o a.xsb").exits(0);
    assert!(here.read("a.xsb").starts_with(own) && here.read("a.xsb").contains("RR"), "{}", here.read("a.xsb"));
    let run = here.run("generate rush-hour --seed 1 --output-legend ragen").exits(2);
    assert!(run.stderr.contains("--output-legend has the symbols of sokoban"), "{}", run.stderr);
}

#[test]
fn an_excluded_file_may_be_in_the_legend_of_the_command() {
    let here = Workspace::default();
    let generate = "generate sokoban --seed 1 --count 2 --output-legend ragen";
    here.run(&format!("{generate} -o old.jsonl")).exits(0);
    here.run("convert old.jsonl --legend ragen -o old.xsb").exits(0);
    for excluded in ["old.jsonl", "old.xsb"] {
        let new = here.run(&format!("{generate} --exclude {excluded} --format jsonl")).exits(0).records();
        assert_eq!(new.len(), 2);
        assert!(new.iter().all(|level| !here.read("old.jsonl").contains(level["id"].as_str().unwrap())), "{excluded}");
        let rest = here.run(&format!("filter old.jsonl --legend ragen --exclude {excluded} --format jsonl"));
        assert_eq!(rest.exits(0).stdout, "", "{excluded}");
    }
}

#[test]
fn a_pack_in_a_legend_is_rerolled_only_in_that_legend() {
    let here = Workspace::default();
    here.run("generate sokoban --seed 1 --count 2 --output-legend ragen -o a.yaml").exits(0);
    let (before, reroll) = (here.read("a.yaml"), "generate --recipe a.yaml --reroll 2 -o a.yaml");
    assert!(here.run(reroll).exits(1).stderr.contains("--output-legend"));
    assert_eq!(here.read("a.yaml"), before);
    here.run(&format!("{reroll} --output-legend ragen")).exits(0);
    assert_ne!(here.read("a.yaml"), before);
}

#[test]
fn a_setting_in_a_message_is_a_flag_but_a_title_or_file_name_stays() {
    let here = Workspace::default();
    here.write("`level`.sok", "#####\n#@$-#\n#####\nTitle: \" `size`\n");
    let run = here.run("convert `level`.sok -o `level`.sok").exits(1);
    assert!(
        run.stderr.matches("\"\" `size`\"").count() == 2 && run.stderr.contains("> `level`.sok:1"),
        "{}",
        run.stderr
    );
    let run = here.run("convert `level`.sok -o `size`.doc").exits(2);
    assert!(run.stderr.contains("`size`.doc: the extension names no format; add --format"), "{}", run.stderr);
}

#[test]
fn a_ragged_room_in_other_symbols_is_never_taken_for_a_note() {
    let here = Workspace::default();
    for gap in [" ", ","] {
        let room = ["++++--", "+-X+++", "+*@--+", "++++++"]
            .map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(gap));
        here.write("mixed.xsb", format!("#####\n#@$.#\n#####\n\n{}\n", room.join("\n")));
        assert_eq!(here.run("validate mixed.xsb --format jsonl").exits(1).records().len(), 2);
    }
}
