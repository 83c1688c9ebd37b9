//! `generate --recipe`: packs that remake themselves, worlds and re-rolls.

use serde_json::Value;

use crate::Workspace;
use crate::generate::{RUSH_HOUR, SOKOBAN, column, ids, levels, scores};

const CELLAR: &str = "{name: Cellar, count: 3, boxes: 1}";
const ATTIC: &str = "{name: Attic, count: 4, min_moves: 20}";

fn from_recipe(settings: &str) -> Vec<Value> {
    let here = Workspace::default();
    here.write("recipe.yaml", format!("game: sokoban\nseed: 7\nsize: 8x8\nboxes: 2\n{settings}\n"));
    here.run("generate --recipe recipe.yaml --format jsonl").exits(0).records()
}

#[test]
fn a_recipe_file_gives_what_the_same_flags_give() {
    assert_eq!(from_recipe("min_pushes: 8"), levels(&format!("{SOKOBAN} --seed 7 --min-pushes 8")));
}

#[test]
fn a_pack_remakes_itself_byte_for_byte() {
    let here = Workspace::default();
    here.run(&format!("{SOKOBAN} --seed 1 -o old.xsb")).exits(0);
    for (request, name) in [
        (format!("{SOKOBAN} --curve beginner..easy --reroll 2 --exclude old.xsb --boxes-on-goals"), "pack.yaml"),
        (format!("{SOKOBAN} --seed 007 --shard 2/3 --split valid"), "pack.yaml"),
        (format!("{RUSH_HOUR} --seed 1e3 --pieces 4-7 --walls 1 --physical-set"), "pack.json"),
    ] {
        here.run(&format!("{request} -o {name} --force")).exits(0);
        here.run(&format!("generate --recipe {name} -o again-{name} --force")).exits(0);
        assert_eq!(here.read(name), here.read(&format!("again-{name}")));
    }
}

#[test]
fn worlds_have_their_own_settings_and_leave_each_other_alone() {
    let pack = from_recipe(&format!("worlds: [{CELLAR}, {ATTIC}]"));
    let boxes = |level: &Value| level["board"].to_string().matches(['$', '*']).count();
    assert!(pack[..3].iter().all(|level| level["world"] == "Cellar" && boxes(level) == 1));
    assert!(pack[3..].iter().all(|level| level["world"] == "Attic" && boxes(level) == 2));
    assert!(pack[3..].iter().all(|level| level["min_moves"].as_u64() >= Some(20)));

    let changed = from_recipe(&format!("worlds: [{{count: 2}}, {}, {CELLAR}]", ATTIC.replace("Attic", "Loft")));
    assert_eq!(column(&changed[2..6], "board"), column(&pack[3..], "board"));
    assert_eq!(column(&changed[6..], "board"), column(&pack[..3], "board"));
}

#[test]
fn the_curve_of_a_recipe_runs_through_its_worlds() {
    let scores = scores(&from_recipe("curve: beginner..easy\nworlds: [{count: 3}, {count: 3, size: 9x9}]"));
    assert!(scores.is_sorted() && scores[2] < 25.0 && scores[3] > 15.0, "{scores:?}");
}

#[test]
fn each_reroll_changes_one_level_and_the_credits_stay() {
    let here = Workspace::default();
    here.run(&format!("{SOKOBAN} --seed 7 --curve beginner..easy -o pack.json")).exits(0);
    let read = || serde_json::from_str::<Value>(&here.read("pack.json")).unwrap();
    let mut pack = read();
    (pack["title"], pack["levels"][0]["title"]) = ("Mine".into(), "Opening".into());
    here.write("pack.json", pack.to_string());
    let mut replaced = Vec::new();
    for position in [3, 10, 3] {
        here.run(&format!("generate --recipe pack.json --reroll {position} -o pack.json")).exits(0);
        let after = read();
        let changed: Vec<_> = (1..=10).filter(|n| after["levels"][n - 1] != pack["levels"][n - 1]).collect();
        assert_eq!(changed, [position]);
        replaced.push(pack["levels"][position - 1].clone());
        pack = after;
    }
    assert!(ids(&replaced).is_disjoint(&ids(pack["levels"].as_array().unwrap())));
    assert_eq!((&pack["title"], &pack["recipe"]["rerolls"]), (&"Mine".into(), &serde_json::json!([3, 10, 3])));
}

#[test]
fn a_pack_is_not_remade_in_place_at_the_cost_of_what_was_typed() {
    let here = Workspace::default();
    here.run(&format!("{SOKOBAN} --seed 1 --count 3 -o pack.yaml")).exits(0);
    let plain = here.read("pack.yaml");
    let titled = format!("{plain}    title: Last\n    saved_games: [{{moves: ulul}}]\n");
    let other = here.run(&format!("{SOKOBAN} --seed 2 --count 1")).stdout;
    for (text, flags) in [
        (format!("{plain}  - board: ['#####', '#@$.#', '#####']\n"), ""),
        (format!("{plain}{}", other.split_once("levels:\n").unwrap().1), ""),
        (format!("# by Ann\n{plain}"), ""),
        (titled.clone(), "--count 2"),
        (titled.clone(), "--count 2 --reroll 2,2"),
        (plain.clone(), "--draw 1000000"),
    ] {
        here.write("pack.yaml", &text);
        here.run(&format!("generate --recipe pack.yaml {flags} -o pack.yaml")).exits(2);
        assert_eq!(here.read("pack.yaml"), text);
    }
    here.run("generate --recipe pack.yaml --format jsonl -o pack.yaml").exits(1);
    here.run("generate --recipe pack.yaml --count 4 -o pack.yaml").exits(0);
    here.write("pack.yaml", titled);
    for command in [
        "generate --recipe pack.yaml --reroll 2",
        "filter pack.yaml",
        "generate --recipe pack.yaml --count 3 --reroll 1",
    ] {
        here.run(&format!("{command} -o pack.yaml")).exits(0);
        assert!(["Last", "ulul", "recipe:"].iter().all(|kept| here.read("pack.yaml").contains(kept)));
    }
    assert!(here.run("generate --recipe pack.yaml --count 4").exits(0).stdout.contains("Last"));
    here.run(&format!("{SOKOBAN} --seed 1 --count 6 --shard 2/3 -o shard.yaml")).exits(0);
    here.run("generate --recipe shard.yaml --reroll 2 -o shard.yaml").exits(0);
}

#[test]
fn a_pack_is_not_replaced_by_an_empty_remake() {
    let here = Workspace::default();
    here.run("generate sokoban --seed 1 --size 6x6 --boxes 1 --count 2 -o pack.yaml").exits(0);
    let before = here.read("pack.yaml");
    let run = here.run("generate --recipe pack.yaml --min-moves 70 -o pack.yaml").exits(1);
    assert!(run.stderr.contains("found 0 of 2") && run.stderr.contains("not replaced"), "{}", run.stderr);
    assert_eq!(here.read("pack.yaml"), before);
    for file in ["other.yaml", "other.jsonl"] {
        here.write(file, "mine");
        here.run(&format!("generate sokoban --seed 1 --size 6x6 --boxes 1 --min-moves 70 -o {file} --force")).exits(1);
        assert_eq!(here.read(file), "mine");
    }
}

#[test]
fn a_bad_recipe_is_refused_with_its_cause() {
    for (recipe, cause) in [
        ("game: sokoban\nmin_move: 3\n", "unknown field `min_move`"),
        ("game: sokoban\nworlds:\n  - sise: 7x7\n", "unknown field `sise`"),
        ("game: sokoban\nrevision: 99\n", "revision 99"),
        ("game: sokoban\ncount: 5\nworlds: [{count: 2}]\n", "the worlds have 2"),
        ("game: sokoban\nworlds: [{name: A}, {name: A}]\n", "two worlds are named"),
        ("game: sokoban\nmax_moves: 5\nworlds: [{name: A, min_moves: 6}]\n", "world \"A\": --min-moves 6"),
        ("levels: []\n", "no recipe"),
    ] {
        let here = Workspace::default();
        here.write("recipe.yaml", recipe);
        let run = here.run("generate --recipe recipe.yaml").exits(2);
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn a_pack_is_not_remade_once_its_excluded_collection_has_changed() {
    let here = Workspace::default();
    here.run(&format!("{SOKOBAN} --seed 1 -o old.xsb")).exits(0);
    here.run(&format!("{SOKOBAN} --seed 1 --exclude old.xsb -o pack.yaml")).exits(0);
    here.run(&format!("{SOKOBAN} --seed 2 -o old.xsb --force")).exits(0);
    assert!(here.run("generate --recipe pack.yaml").exits(2).stderr.contains("has changed"));
}
