//! No false or vanished data after a rewrite, and small diffs.

use serde_json::json;

use super::CORRIDOR;
use crate::Workspace;
use crate::generate::column;

const ROOM: &str = "#######\n#-$@.-#\n#-----#\n#######\n";

#[test]
fn labels_turn_with_their_board_and_outlast_other_commands() {
    let here = Workspace::default();
    here.write("a.xsb", ROOM);
    here.run("solve a.xsb --labels -o a.jsonl").exits(0);
    for command in ["convert --orient portrait", "filter --min-moves 2", "rate", "filter", "solve --optimize pushes"] {
        here.run(&format!("{command} a.jsonl -o a.jsonl")).exits(0);
        here.run("validate a.jsonl").exits(0);
        assert!(here.json("a.jsonl")["labels"][0]["actions"].is_array(), "{command}");
    }
}

#[test]
fn an_edited_board_keeps_no_false_par_and_no_dead_solution() {
    let here = Workspace::default();
    here.write("a.xsb", ROOM);
    here.run("rate a.xsb -o a.jsonl").exits(0);
    assert_eq!(here.json("a.jsonl")["min_moves"], 6);
    here.write("a.jsonl", here.read("a.jsonl").replace("#-$@.-#", "#@$--.#"));
    for name in ["b.yaml", "b.csv", "b.tmx", "b.sok"] {
        here.run(&format!("convert a.jsonl -o {name}")).exits(0);
        assert_eq!(here.run(&format!("validate {name} --format jsonl")).exits(0).records()[0]["min_moves"], 3);
    }
    here.run("rate a.jsonl -o a.jsonl").exits(0);
    here.run("validate --strict a.jsonl").exits(0);
    assert!(!here.read("a.jsonl").contains("draw") && !here.read("a.jsonl").contains("Earlier"));
}

#[test]
fn cropping_deletes_no_box() {
    let here = Workspace::default();
    here.write("a.xsb", "########\n#@$.#*-#\n########\n");
    let cropped = here.run("convert a.xsb --crop --format jsonl").exits(0).records();
    assert_eq!(cropped[0]["board"].to_string().matches(['$', '*']).count(), 2);
}

#[test]
fn a_rewrite_changes_only_what_differs() {
    let board = "[\"######\", \"#@$-.#\", \"######\"]";
    for (name, text) in [
        (
            "a.yaml",
            format!(
                "# Mine\nmusic: calm\nlevels:\n- id: one   # first\n  stars: [5, 8]\n  board: {board}\n  price: 1.50\n"
            ),
        ),
        (
            "a.json",
            format!(
                "{{\n\t\"levels\": [\n\t\t{{\n\t\t\t\"id\": 1,\n\t\t\t\"board\": {board},\n\t\t\t\"price\": 1.50\n\t\t}}\n\t]\n}}\n"
            ),
        ),
        ("a.xsb", ":: Mine\n\nFirst\n\n######\n#@$-.#\n######\n\nSecond\n\n#####\n#@$.#\n#####\n".to_owned()),
    ] {
        for text in [text.clone(), text.replace('\n', "\r\n")] {
            let here = Workspace::default();
            here.write(name, &text);
            here.run(&format!("convert {name} -o {name}")).exits(0);
            assert_eq!(here.read(name), text);
            here.run(&format!("rate {name} -o {name}")).exits(0);
            let rated = here.read(name);
            let mut lines = rated.split_inclusive('\n').map(|line| line.replace(",\r", "\r").replace(",\n", "\n"));
            let is_kept = |old: &str| lines.any(|line| line == old.replace(",\r", "\r").replace(",\n", "\n"));
            assert!(text.split_inclusive('\n').all(is_kept) && rated.contains("RR"), "{rated}");
        }
    }
}

#[test]
fn copies_of_a_board_each_keep_their_own_text() {
    let (here, level) = (Workspace::default(), |name| format!("- name: {name}\n  rows: {}\n", json!(CORRIDOR)));
    here.write("a.yaml", format!("levels:\n{}{}", level("One"), level("Two")));
    here.run("generate --reroll 1 -o a.yaml").exits(0);
    let text = here.read("a.yaml");
    assert!(text.starts_with("levels:\n- name: One\n") && text.ends_with(&level("Two")), "{text}");
    assert!(!text.contains("board:") && !text.contains("title:"), "{text}");
}

#[test]
fn a_refusal_lists_all_that_would_be_lost() {
    let here = Workspace::default();
    let text =
        format!("{}\n{}\n", json!({"board": CORRIDOR, "stars": 3}), json!({"board": CORRIDOR, "world": "Attic"}));
    here.write("a.jsonl", &text);
    let run = here.run("convert a.jsonl --format xsb -o a.jsonl").exits(1);
    assert!(["stars", "world", "--force"].iter().all(|word| run.stderr.contains(word)), "{}", run.stderr);
    assert_eq!(here.read("a.jsonl"), text);
}

#[test]
fn sorting_in_place_deletes_no_level_that_is_not_solvable_yet() {
    let (here, text) = (Workspace::default(), format!("{ROOM}\n#####\n#$@.#\n#####\n"));
    here.write("a.xsb", &text);
    assert!(here.run("filter a.xsb --sort moves -o a.xsb").exits(1).stderr.contains("lose level 2"));
    assert_eq!(here.read("a.xsb"), text);
    here.run("filter a.xsb --sort moves -o a.xsb --force").exits(1);
    assert_eq!(here.levels("a.xsb").len(), 1);
}

#[test]
fn an_untitled_level_is_parted_from_the_title_before_it() {
    let levels = format!("{}\n{}\n", json!({"board": CORRIDOR, "title": "One"}), json!({"board": CORRIDOR}));
    let here = Workspace::default();
    here.pipe(&levels, "convert - -o a.sok").exits(0);
    assert!(here.read("a.sok").contains("Title: One\n\n;\n#"), "{}", here.read("a.sok"));
    assert_eq!(column(&here.levels("a.sok"), "title"), [&json!("One"), &json!(null)]);
}

#[test]
fn with_all_columns_a_title_is_no_timestamp() {
    let (here, titles) =
        (Workspace::default(), ["2027-01-04", "2027-01-04 10:00", "2027-01-04 ", "2027-01-04 at home"]);
    here.write("a.jsonl", titles.map(|title| format!("{}\n", json!({"board": CORRIDOR, "title": title}))).concat());
    here.run("convert a.jsonl --all-columns -o b.jsonl").exits(0);
    assert!(here.read("b.jsonl").contains("\"title\":\"2027-01-04 \",\"author"));
    assert_eq!(column(&here.levels("b.jsonl"), "title"), titles);
}

#[test]
fn rules_and_ground_pass_through_every_format_that_holds_them() {
    let here = Workspace::default();
    let board = ["---------", "-#######-", "-#@$~O.#-", "-#-R--r#-", "-#-$---#-", "-#######-"];
    let ground = ["---------", "-#######-", "-#-~~O.#-", "-#----r#-", "-#-----#-", "-#######-"];
    let level = json!({"rules": ["holes", "ice", "colours"], "title": "Rink", "board": board, "ground": ground});
    here.write("a.jsonl", format!("{}\n{level}\n{}\n", json!({"board": CORRIDOR}), json!({"board": CORRIDOR})));
    here.run("convert a.jsonl --crop --orient portrait -o a.jsonl").exits(0);
    let turned = here.levels("a.jsonl");
    assert_eq!(turned[1]["ground"], json!(["#####", "#---#", "#--~#", "#--~#", "#--O#", "#-r.#", "#####"]));
    for output in ["b.yaml", "b.json", "b.csv", "b.sok", "b.jsonl --all-columns"] {
        here.run(&format!("convert a.jsonl -o {output}")).exits(0);
        assert_eq!(here.levels(output.split(' ').next().unwrap()), turned, "{output}");
    }
    for name in ["b.tmx", "b.tmj"] {
        here.run(&format!("convert a.jsonl --level 2 -o {name}")).exits(0);
        assert_eq!(here.levels(name)[0]["ground"], turned[1]["ground"]);
        assert_eq!(here.levels(name)[0]["id"], turned[1]["id"]);
    }
    assert!(here.read("b.yaml").starts_with("format: 2\n") && here.json("b.json")["format"] == 2);
    assert!(here.run("convert a.jsonl").exits(0).stdout.contains("format: 2\n"));
    assert!(!here.run("convert b.yaml --level 1").exits(0).stdout.contains("format: 2"));
    for name in ["b.slc", "b.boxoban"] {
        assert!(here.run(&format!("convert a.jsonl -o {name}")).exits(1).stderr.contains("no place for its rules"));
    }
}

#[test]
fn a_file_with_all_columns_keeps_them() {
    let here = Workspace::default();
    here.run("generate sokoban --size 6x6 --boxes 1 --seed 1 --count 2 --all-columns -o a.jsonl").exits(0);
    for command in ["generate --reroll 2", "generate --append Cellar --count 1 --boxes 1 --seed 1", "rate a.jsonl"] {
        here.run(&format!("{command} -o a.jsonl")).exits(0);
        assert_eq!(here.read("a.jsonl"), here.run("convert a.jsonl --format jsonl --all-columns").stdout, "{command}");
    }
}

#[test]
fn no_format_takes_the_recipe_from_its_file() {
    let here = Workspace::default();
    here.run("generate sokoban --size 6x6 --boxes 1 --seed 1 --count 1 -o a.yaml").exits(0);
    for format in ["jsonl", "prompts", "csv"] {
        let run = here.run(&format!("convert a.yaml --format {format} -o a.yaml")).exits(1);
        assert_eq!(run.stderr.matches("the recipe").count(), 1, "{}", run.stderr);
    }
}

#[test]
fn an_edit_in_a_table_without_ids_leaves_no_false_par() {
    let here = Workspace::default();
    // The first edit kills the solution; after the second it works, but is no longer the shortest.
    for (before, after, par) in [("#@#.$-#", "#@$--.#", 3), ("#-#---#", "#-----#", 7)] {
        here.write("a.csv", "title,board\nA,#######|#-----#|#-#---#|#@#.$-#|#######\n");
        here.run("rate a.csv -o a.csv").exits(0);
        here.write("a.csv", here.read("a.csv").replace(before, after));
        let append = "generate sokoban --recipe a.csv --append Cellar --count 1 --size 6x6 --boxes 1 --seed 1 --force";
        for command in ["convert a.csv", append] {
            here.run(&format!("{command} -o b.yaml")).exits(0);
            here.run("validate b.yaml").exits(0);
            assert_eq!(here.levels("b.yaml")[0]["min_moves"], par, "{command}");
        }
    }
}
