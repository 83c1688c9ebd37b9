//! A pack is the user's document: commands keep what was done to it by hand, or refuse.

mod backups;
mod namesakes;
mod random_edits;
mod rewrites;

use serde_json::{Value, json};

use crate::Workspace;
use crate::generate::{RUSH_HOUR, SOKOBAN, column};

const CORRIDOR: [&str; 3] = ["######", "#@$-.#", "######"];

impl Workspace {
    /// The records of a file.
    #[track_caller]
    fn levels(&self, name: &str) -> Vec<Value> {
        self.run(&format!("convert {name} --format jsonl")).exits(0).records()
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    #[track_caller]
    fn refuses_to_replace(&self, name: &str, command: &str) {
        let before = self.read(name);
        let run = self.run(&format!("{command} -o {name}")).exits(2);
        assert!(run.stderr.contains("--force"), "{}", run.stderr);
        assert_eq!(self.read(name), before);
    }
}

fn levels_of(pack: &mut Value) -> &mut Vec<Value> {
    pack["levels"].as_array_mut().unwrap()
}

#[test]
fn generate_replaces_no_pack_that_was_touched() {
    let (here, first_day) = (Workspace::default(), format!("{SOKOBAN} --seed 1 --count 4"));
    here.run(&format!("{first_day} -o p.json")).exits(0);
    let plain = here.read("p.json");
    let edits: [fn(&mut Value); 11] = [
        |pack| pack["levels"][2]["board"].as_array_mut().unwrap().push(json!("####")),
        |pack| pack["levels"][2]["rating"]["tier"] = json!("expert"),
        |pack| pack["levels"][1]["board"] = json!(CORRIDOR),
        |pack| levels_of(pack).swap(1, 2),
        |pack| _ = levels_of(pack).pop(),
        |pack| _ = levels_of(pack).remove(0),
        |pack| levels_of(pack).push(json!({"board": CORRIDOR})),
        |pack| pack["levels"][3]["stars"] = json!([5, 8]),
        |pack| pack["levels"][3]["date"] = json!("2027-01-04"),
        |pack| pack["levels"][0]["min_moves"] = json!(1),
        |pack| pack["music"] = json!("calm.ogg"),
    ];
    for edit in edits {
        let mut pack: Value = serde_json::from_str(&plain).unwrap();
        edit(&mut pack);
        here.write("p.json", pack.to_string());
        here.refuses_to_replace("p.json", &first_day);
        // That numbers the levels anew, and gives each a fitting id.
        here.run("convert p.json -o p.json").exits(0);
        here.refuses_to_replace("p.json", &first_day);
    }
    for change in ["--reroll 2", "--append More --count 1"] {
        here.run(&format!("{first_day} -o p.json --force")).exits(0);
        assert_eq!(here.read("p.json"), plain);
        here.run(&format!("generate --recipe p.json {change} -o p.json")).exits(0);
        here.refuses_to_replace("p.json", &first_day);
    }
}

#[test]
fn generate_replaces_its_own_output_and_leaves_what_would_stay_the_same() {
    let here = Workspace::default();
    for name in ["a.yaml", "a.json", "a.jsonl", "a.csv"] {
        for flags in [
            "--seed 1",
            "--seed 2 --curve beginner..easy",
            "--seed 3 --shard 2/3",
            "--seed 4 --dates 2027-01-04",
            "--seed 5",
        ] {
            here.run(&format!("{SOKOBAN} --count 4 {flags} -o {name}")).exits(0);
        }
    }
    let lines = here.read("a.jsonl");
    here.write("a.jsonl", &lines[..lines.len() / 2 + 20]);
    here.run(&format!("{RUSH_HOUR} --seed 1 -o a.jsonl")).exits(0);
    here.write("a.jsonl", format!("{lines}{{\"board\": [\"#####\", "));
    here.refuses_to_replace("a.jsonl", &format!("{SOKOBAN} --seed 5 --count 4"));
    here.write("a.jsonl", lines.split_once('\n').unwrap().1);
    here.refuses_to_replace("a.jsonl", &format!("{SOKOBAN} --seed 5 --count 4"));

    for _ in 0..2 {
        here.run(&format!("{SOKOBAN} --seed 1 --count 3 -o a.xsb")).exits(0);
    }
    for other in ["--seed 2 --count 3", "--seed 1 --count 2", "--seed 1 --count 4", ""] {
        here.refuses_to_replace("a.xsb", &format!("{SOKOBAN} {other}"));
    }
}

#[test]
fn a_reroll_replaces_the_level_at_that_place_of_the_file_and_touches_nothing_else() {
    let here = Workspace::default();
    here.write(
        "r.yaml",
        "game: sokoban\nseed: 1\nsize: 8x8\nworlds: [{name: A, count: 2, boxes: 1}, {name: B, count: 2, boxes: 2}]\n",
    );
    here.run("generate --recipe r.yaml -o p.yaml").exits(0);
    let mine = "levels:\n  # The first lesson\n  - {id: intro, board: ['#####', '#@$.#', '#####']}\n";
    let before = here
        .read("p.yaml")
        .replace("levels:\n", mine)
        .replace("  - index: 3\n", "  - index: 3\n    title: Boss\n    price: 1.50\n");
    here.write("p.yaml", &before);
    let old = here.levels("p.yaml");
    here.run("generate --recipe p.yaml --reroll 4 -o p.yaml").exits(0);
    let (after, new) = (here.read("p.yaml"), here.levels("p.yaml"));
    assert!(after.starts_with(before.split_once("  - index: 3\n").unwrap().0), "{after}");
    assert!(
        after.ends_with(before.split_once("  - index: 4\n").unwrap().1) && after.contains("price: 1.50\n"),
        "{after}"
    );
    assert_ne!(new[3]["id"], old[3]["id"]);
    assert_eq!((&new[3]["title"], &new[3]["world"]), (&json!("Boss"), &json!("B")));
    assert_eq!(new[3]["board"].to_string().matches(['$', '*']).count(), 2);
    here.run("validate p.yaml").exits(0);
    here.run("generate --recipe p.yaml --reroll 6 -o p.yaml").exits(2);
}

#[test]
fn without_a_recipe_a_reroll_is_like_the_old_level() {
    let here = Workspace::default();
    let second = "########\n#  #   #\n# $  $ #\n#@ # ..#\n#      #\n#  #   #\n########\n";
    let (first, third) =
        (":: Mine\n\n; One\n\n#####\n#@$.#\n#####\n\n; Two\n\n", "\n; Three\n\n######\n#@$ .#\n######\n");
    here.write("mine.xsb", format!("{first}{second}{third}"));
    let rated = || here.run("rate mine.xsb --format jsonl").exits(0).records().remove(1);
    let old = rated();
    here.run("generate --recipe mine.xsb --reroll 2 -o mine.xsb").exits(0);
    let (text, new) = (here.read("mine.xsb"), rated());
    assert!(text.starts_with(first) && text.ends_with(third) && !text.contains(second), "{text}");
    let rows = new["board"].as_array().unwrap();
    assert_eq!((rows.len(), rows[0].as_str().unwrap().len(), &new["title"]), (7, 8, &json!("Two")));
    assert_eq!(new["board"].to_string().matches(['$', '*']).count(), 2);
    assert!((new["rating"]["score"].as_f64().unwrap() - old["rating"]["score"].as_f64().unwrap()).abs() < 8.0);
    here.run("generate --reroll 1 -o mine.xsb").exits(0);
}

#[test]
fn a_pack_that_was_only_rerolled_still_remakes_itself() {
    let here = Workspace::default();
    here.run(&format!("{SOKOBAN} --seed 3 --count 6 --curve beginner..easy -o p.yaml")).exits(0);
    for positions in ["2", "5,2"] {
        here.run(&format!("generate --recipe p.yaml --reroll {positions} -o p.yaml")).exits(0);
        assert_eq!(here.run("generate --recipe p.yaml").exits(0).stdout, here.read("p.yaml"));
    }
}

#[test]
fn append_adds_a_world_that_repeats_nothing_and_that_rerolls_follow() {
    for name in ["p.yaml", "p.json", "p.jsonl", "p.csv", "p.xsb"] {
        let here = Workspace::default();
        here.run(&format!("{SOKOBAN} --seed 1 --count 3 -o {name}")).exits(0);
        let old = here.levels(name);
        // The same request, which on its own makes the same levels.
        here.run(&format!("{SOKOBAN} --seed 1 --count 3 --append Attic -o {name}")).exits(0);
        let new = here.levels(name);
        assert_eq!((&new[..3], new.len()), (&old[..], 6), "{name}");
        assert!(
            new[3..]
                .iter()
                .all(|level| level["world"] == "Attic" || level["title"].as_str().unwrap().starts_with("Attic"))
        );
        let distinct = here.run(&format!("filter {name} --distinct-rooms --distinct-solutions --format jsonl"));
        assert_eq!(distinct.exits(0).records().len(), 6, "{name}");
    }
    let here = Workspace::default();
    here.run(&format!("{SOKOBAN} --append A -o p.json")).exits(2);
    here.run(&format!("{SOKOBAN} --seed 1 --count 2 --dates 2027-01-30 -o p.json")).exits(0);
    here.run("generate sokoban --count 2 --boxes 1 --min-moves 15 --append Long -o p.json").exits(0);
    here.run("generate sokoban --count 2 --append Long -o p.json").exits(2);
    here.run("generate --recipe p.json --reroll 1,4 -o p.json").exits(0);
    let levels = here.levels("p.json");
    assert_eq!(column(&levels, "date"), ["2027-01-30", "2027-01-31", "2027-02-01", "2027-02-02"]);
    assert_eq!(
        Vec::from_iter(levels.iter().map(|level| level["board"].to_string().matches(['$', '*']).count())),
        [2, 2, 1, 1]
    );
    assert!(levels[3]["min_moves"].as_u64() >= Some(15));

    let mut pack = here.json("p.json");
    pack["recipe"]["worlds"].as_array_mut().unwrap().push(json!({"name": "Written", "count": 1}));
    here.write("p.json", pack.to_string());
    here.refuses_to_replace("p.json", "generate --recipe p.json");
    here.run("generate --recipe p.json --append Written -o p.json").exits(0);
    here.run(&format!("{RUSH_HOUR} --count 1 --append Jams -o p.json")).exits(0);
    assert_eq!(column(&here.levels("p.json")[4..], "world"), ["Written", "Jams"]);
    here.run("validate p.json").exits(0);
}

#[test]
fn no_command_writes_over_a_map_that_was_worked_on() {
    let here = Workspace::default();
    here.write("a.xsb", CORRIDOR.join("\n"));
    for (name, end, layer) in [
        ("m.tmx", "</map>", "<objectgroup name=\"mine\"/></map>"),
        ("m.tmj", "\"layers\":[", "\"layers\":[{\"name\":\"mine\"},"),
    ] {
        here.run(&format!("convert a.xsb -o {name}")).exits(0);
        here.run(&format!("rate a.xsb -o {name}")).exits(0);
        here.write(name, here.read(name).replace(end, layer));
        for command in ["convert a.xsb", "solve a.xsb --format yaml", "generate sokoban --seed 1 --count 1"] {
            here.refuses_to_replace(name, command);
        }
        here.run(&format!("convert a.xsb -o {name} --force")).exits(0);
    }
}

#[test]
fn a_file_that_is_still_growing_is_not_replaced() {
    let here = Workspace::default();
    here.write("a.xsb", CORRIDOR.join("\n"));
    let growing = std::fs::File::create(here.path("t.jsonl")).unwrap();
    growing.lock().unwrap();
    assert!(here.run("convert a.xsb -o t.jsonl").exits(2).stderr.contains("another run is writing"));
}

#[test]
fn a_run_that_finds_no_level_leaves_a_partial_file() {
    let here = Workspace::default();
    here.run(&format!("{SOKOBAN} --seed 1 --count 2 -o t.jsonl")).exits(0);
    let partial = here.run(&format!("{SOKOBAN} --seed 2 --count 1 --format jsonl")).stdout;
    here.write("t.jsonl.partial", &partial);
    here.run("generate sokoban --seed 1 --size 6x6 --boxes 1 --min-moves 70 -o t.jsonl").exits(1);
    assert_eq!(here.read("t.jsonl.partial"), partial);
    let plain = here.read("t.jsonl");
    here.write("t.jsonl", plain.replacen("{", "{\"title\":\"Mine\",", 1));
    here.refuses_to_replace("t.jsonl", &format!("{SOKOBAN} --seed 2 --count 3 --resume"));
    here.write("t.jsonl", plain);
    here.run(&format!("{SOKOBAN} --seed 2 --count 3 --resume -o t.jsonl")).exits(0);
    assert!(here.read("t.jsonl").starts_with(&partial));
}

#[test]
fn generate_notices_dates_and_worlds_typed_into_a_file_without_a_recipe() {
    let here = Workspace::default();
    let first_day = "generate sokoban --size 6x6 --boxes 1 --seed 1 --count 4 --dates 2027-01-04";
    here.run(&format!("{first_day} --shard 2/2 -o p.jsonl")).exits(0);
    let edits: [fn(&mut [Value]); 3] = [
        |levels| levels[3]["date"] = json!("2027-12-24"),
        |levels| levels[0]["date"] = json!("2027-01-01"),
        |levels| levels[3]["world"] = json!("Bonus"),
    ];
    here.run(&format!("{first_day} -o p.jsonl")).exits(0);
    let plain = here.levels("p.jsonl");
    for edit in edits {
        let mut levels = plain.clone();
        edit(&mut levels);
        here.write("p.jsonl", String::from_iter(levels.iter().map(|level| format!("{level}\n"))));
        here.refuses_to_replace("p.jsonl", first_day);
    }
}

#[test]
fn a_pack_with_rules_keeps_its_decoration_and_gives_its_rules_to_a_new_world() {
    let (here, first_day) = (Workspace::default(), "generate sokoban --rules ice --size 7x7 --boxes 1 --count 2");
    here.run(&format!("{first_day} --seed 1 -o p.json")).exits(0);
    here.run(&format!("{first_day} --seed 2 -o p.json")).exits(0);
    let mut pack = here.json("p.json");
    for layer in ["board", "ground"] {
        pack["levels"][1][layer].as_array_mut().unwrap().push(json!("####"));
    }
    here.write("p.json", pack.to_string());
    here.refuses_to_replace("p.json", &format!("{first_day} --seed 2"));

    here.run("convert p.json -o p.csv").exits(0);
    here.run("generate --append Cellar --count 1 --boxes 1 --seed 1 -o p.csv").exits(0);
    assert_eq!(here.levels("p.csv")[2]["rules"], json!(["ice"]));
}

#[test]
fn a_new_world_repeats_no_date_of_a_sorted_pack() {
    let here = Workspace::default();
    let level = |date: &str| json!({"board": CORRIDOR, "date": date});
    here.write("p.json", json!([level("2027-01-05"), level("2027-01-04")]).to_string());
    here.run("generate --append Cellar --count 1 --boxes 1 --seed 1 -o p.json").exits(0);
    assert_eq!(here.levels("p.json")[2]["date"], "2027-01-06");
}
