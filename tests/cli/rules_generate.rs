//! `generate --rules`: its promises are checked on the text of the levels, with none of its own tests.

use std::collections::HashSet;

use levelsmith::tiles::pushing::{Level, Rule, RuleSet};
use levelsmith::{Direction, Outcome, SolveOptions, Spot};
use serde_json::Value;

use crate::Workspace;

const BOXES: &str = "$RGB";

fn levels(arguments: &str) -> Vec<Value> {
    Workspace::default().run(&format!("generate sokoban {arguments} --seed 1 --format jsonl")).exits(0).records()
}

fn level_of(record: &Value) -> Level {
    let rows = |key: &str| serde_json::from_value::<Vec<String>>(record[key].clone()).unwrap();
    Level::new(serde_json::from_value(record["rules"].clone()).unwrap(), &rows("board"), Some(&rows("ground"))).unwrap()
}

fn spots(level: &Level, symbols: &str) -> Vec<Spot> {
    symbols.chars().flat_map(|symbol| level.grid().find(symbol)).collect()
}

/// The fewest moves under `rules` once each of `spots` has had its ground and its thing replaced.
fn moves_after(
    level: &Level,
    rules: RuleSet,
    spots: &[Spot],
    replace: impl Fn(char, Option<char>) -> (char, Option<char>),
) -> Option<u32> {
    let mut grid = level.grid().clone();
    for &spot in spots {
        let (ground, thing) = replace(grid.ground(spot), grid.thing(spot));
        grid.set_ground(spot, ground);
        grid.set_thing(spot, thing);
    }
    match Level::from_grid(rules, grid).ok()?.solve(&SolveOptions::default()).unwrap().outcome {
        Outcome::Optimal(solution) => Some(solution.moves),
        Outcome::Unsolvable => None,
        outcome => panic!("{outcome:?}"),
    }
}

/// The level before each move of the stored solution, and at its end.
fn course(record: &Value) -> Vec<Level> {
    let mut course = vec![level_of(record)];
    for letter in record["solution"].as_str().unwrap().to_lowercase().chars() {
        let mut next = course.last().unwrap().clone();
        next.step(Direction::ALL["lurd".find(letter).unwrap()]).unwrap();
        course.push(next);
    }
    course
}

fn distance(one: Spot, other: Spot) -> usize {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column)
}

/// Whether the move from `before` to `after` shows the `rule` at work.
fn shows(rule: Rule, before: &Level, after: &Level) -> bool {
    let (boxes, later) = (spots(before, BOXES), spots(after, BOXES));
    let jumps = |steps| later.iter().any(|to| !boxes.contains(to) && distance(*to, before.player()) > steps);
    match rule {
        Rule::Exit => after.is_solved() && spots(after, "E").contains(&after.player()),
        Rule::Holes => later.len() < boxes.len(),
        Rule::Ice => distance(before.player(), after.player()) > 1 || jumps(2),
        Rule::Doors => spots(after, "D").iter().any(|&door| {
            after.grid().thing(door).is_some() || {
                distance(before.player(), door) + distance(door, after.player())
                    == distance(before.player(), after.player())
            }
        }),
        Rule::Cracks => spots(after, "%").len() < spots(before, "%").len(),
        Rule::Colours => after.is_solved() && !spots(after, "rgb").is_empty(),
        Rule::Chains => {
            let direction = Direction::ALL.iter().find(|&&way| {
                let mut moved = before.clone();
                moved.step(way).is_ok() && moved == *after
            });
            let ahead = |spot| before.size().neighbour(spot, *direction.unwrap()).filter(|spot| boxes.contains(spot));
            ahead(before.player()).and_then(ahead).is_some()
        }
        Rule::SpareBoxes => after.is_solved() && later.len() > spots(after, ".rgb").len(),
        _ => unreachable!(),
    }
}

fn assert_every_rule_matters(record: &Value) {
    let (level, moves, course) = (level_of(record), record["min_moves"].as_u64().unwrap() as u32, course(record));
    let rules = level.rules();
    assert_eq!(moves_after(&level, rules, &[], |ground, thing| (ground, thing)), Some(moves));
    for rule in rules.iter() {
        assert!(course.windows(2).any(|pair| shows(rule, &pair[0], &pair[1])), "{rule} is not used in {level:?}");
        let as_floor = |symbols| moves_after(&level, rules, &spots(&level, symbols), |_, thing| ('-', thing));
        let plain = |symbol: char| {
            if "rgb".contains(symbol) {
                '.'
            } else if "RGB".contains(symbol) {
                '$'
            } else {
                symbol
            }
        };
        let without = match rule {
            Rule::Exit => as_floor("E"),
            Rule::Holes => as_floor("O"),
            Rule::Ice => as_floor("~"),
            Rule::Doors => as_floor("D="),
            Rule::Cracks => as_floor("%"),
            Rule::Colours => {
                moves_after(&level, rules, &spots(&level, "rgbRGB"), |ground, thing| (plain(ground), thing.map(plain)))
            }
            Rule::Chains => moves_after(&level, rules.without(rule), &[], |ground, thing| (ground, thing)),
            _ => None,
        };
        assert_ne!(without, Some(moves), "{rule} does not matter in {level:?}");
    }
}

fn assert_nothing_is_idle(record: &Value) {
    let (level, moves) = (level_of(record), record["min_moves"].as_u64().map(|moves| moves as u32));
    for spot in spots(&level, BOXES) {
        assert_ne!(
            moves_after(&level, level.rules(), &[spot], |ground, _| (ground, None)),
            moves,
            "{spot:?} of {level:?}"
        );
    }
    for spot in spots(&level, "OD=%") {
        assert_ne!(
            moves_after(&level, level.rules(), &[spot], |_, thing| ('-', thing)),
            moves,
            "{spot:?} of {level:?}"
        );
    }
    // What moves in a line from the player's cell passes all the cells up to where it stops.
    let mut unreached: HashSet<Spot> = spots(&level, "~").into_iter().collect();
    for before in course(record) {
        for &direction in Direction::ALL {
            let mut after = before.clone();
            if after.step(direction).is_ok() {
                let line = Vec::from_iter(std::iter::successors(Some(before.player()), |&at| {
                    level.size().neighbour(at, direction)
                }));
                let has_changed = |&spot: &Spot| {
                    let [old, new] =
                        [&before, &after].map(|level| (level.grid().ground(spot), level.grid().thing(spot)));
                    old != new
                };
                line[..=line.iter().rposition(has_changed).unwrap()].iter().for_each(|spot| _ = unreached.remove(spot));
            }
        }
    }
    assert!(unreached.is_empty(), "{unreached:?} of {level:?}");
}

fn assert_promises(arguments: &str) -> Vec<Value> {
    let workspace = Workspace::default();
    let made = workspace.run(&format!("generate sokoban {arguments} --seed 1 --format jsonl")).exits(0);
    made.records().iter().for_each(assert_every_rule_matters);
    made.records().iter().for_each(assert_nothing_is_idle);
    let checked = workspace.pipe(&made.stdout, "validate - --strict").exits(0);
    assert!(!(checked.stdout + &checked.stderr).contains("does not need"), "{}", made.stdout);
    made.records()
}

fn assert_puzzles(rules: &str, boxes: u64) {
    for record in assert_promises(&format!("--rules {rules} --size 8x8 --boxes {boxes} --min-moves 20 --count 2")) {
        let (level, rating) = (level_of(&record), &record["rating"]);
        assert_eq!((level.rules(), spots(&level, BOXES).len() as u64), (rules.parse().unwrap(), boxes));
        assert!(level.size().width.max(level.size().height) <= 8 && record["min_moves"].as_u64() >= Some(20));
        assert!(rating["box_changes"].as_u64() > Some(boxes), "{record}");
        assert!(rating["traps"].as_u64() > Some(0) || rating["dead_ends"].as_f64() > Some(0.0), "{record}");
    }
}

fn assert_lesson(rules: &str) {
    let record = &assert_promises(&format!("--rules {rules} --difficulty beginner --count 1"))[0];
    let level = level_of(record);
    assert_eq!(record["rating"]["tier"], "beginner");
    assert!(spots(&level, BOXES).len() <= 2 && level.inside().iter().filter(|&&cell| cell).count() <= 22, "{level}");
}

macro_rules! each_rule {
    ($($name:ident: $rules:literal;)+) => {
        $(mod $name {
            #[test]
            fn in_a_puzzle() {
                super::assert_puzzles($rules, 2);
            }

            #[test]
            fn in_a_small_level_for_beginners() {
                super::assert_lesson($rules);
            }
        })+
    };
}

each_rule! {
an_exit_matters: "exit";
holes_matter: "holes";
ice_matters: "ice";
doors_matter: "doors";
cracks_matter: "cracks";
colours_matter: "colours";
chains_matter: "chains";
spare_boxes_matter: "spare-boxes";
}

#[test]
fn a_lesson_on_the_exit_does_not_bring_in_spare_boxes() {
    for record in assert_promises("--rules exit --difficulty beginner --boxes 2 --count 2") {
        let ground = level_of(&record).ground().concat();
        assert_eq!(ground.matches('.').count(), 2, "{record}");
    }
}

#[test]
fn a_lesson_gets_the_boxes_that_its_idea_needs_and_no_other_idea() {
    for (idea, other) in [("make-way", "detour"), ("leave-goal", "make-way")] {
        let record = &assert_promises(&format!("--rules ice --idea {idea} --difficulty beginner --count 1"))[0];
        let ideas = record["ideas"].to_string();
        assert!(ideas.contains(idea) && !ideas.contains(other), "{record}");
    }
}

#[test]
fn several_rules_matter_together() {
    assert_puzzles("exit,holes,ice,doors", 2);
    assert_puzzles("cracks,colours,chains", 2);
}

#[test]
fn filters_and_splits_hold() {
    let filters = "--min-moves 14 --max-moves 18 --min-pushes 5 --min-box-changes 3 --max-walk 4 --min-traps 1";
    for record in levels(&format!("--rules holes --boxes 2 {filters} --split train --count 2")) {
        let number = |value: &Value| value.as_u64().unwrap();
        assert!((14..=18).contains(&number(&record["min_moves"])) && number(&record["min_pushes"]) >= 5);
        assert!(number(&record["rating"]["box_changes"]) >= 3 && number(&record["rating"]["traps"]) >= 1);
        let solution = record["solution"].as_str().unwrap().trim_matches(char::is_lowercase);
        assert!(solution.split(char::is_uppercase).all(|walk| walk.len() <= 4) && record["split"] == "train");
    }
}

#[test]
fn a_curve_rises_and_is_the_same_on_any_threads() {
    let request = "--rules ice --curve 8..24 --count 4";
    let records = levels(&format!("{request} --threads 1"));
    let scores = Vec::from_iter(records.iter().map(|record| record["rating"]["score"].as_f64().unwrap()));
    assert!(scores.is_sorted() && scores[0] < 14.0 && scores[3] > 18.0, "{scores:?}");
    assert_eq!(levels(&format!("{request} --threads 3")), records);
}

#[test]
fn a_room_keeps_what_it_shows_and_gets_the_tiles_that_it_lacks() {
    let (workspace, room) = (Workspace::default(), ["#######", "#-----#", "#-~~--#", "#--#?.#", "#@--??#", "#######"]);
    workspace.write("room.txt", room.join("\n"));
    let request = "generate sokoban --room room.txt --seed 1 --count 2 --format jsonl";
    for record in workspace.run(&format!("{request} --rules ice,holes")).exits(0).records() {
        assert_every_rule_matters(&record);
        for (shown, made) in room.concat().chars().zip(level_of(&record).rows().concat().chars()) {
            assert!(
                shown == made || shown == '?' || shown == '-' && made != '#' || (shown, made) == ('.', '*'),
                "{record}"
            );
        }
    }
    for (rules, needed) in [("", "ice"), (" --rules holes", "holes,ice")] {
        let said = workspace.run(&format!("{request}{rules}")).exits(1).stderr;
        assert!(said.contains("room.txt:3:3:") && said.contains(&format!("give --rules as {needed}")), "{said}");
    }
}

#[test]
fn a_room_keeps_what_its_things_stand_on_under_the_rules_of_a_world() {
    let workspace = Workspace::default();
    let board = "#######\n#-----#\n#-$~--#\n#---?-#\n#-----#\n#######\n";
    let run = |ground: &str| {
        workspace.write("room.txt", format!("{board}Ground:\n{}", board.replace('$', ground)));
        workspace.run("generate --recipe game.yaml --room room.txt --format jsonl")
    };
    workspace.write("game.yaml", "game: sokoban\nseed: 1\nworlds:\n  - {count: 1, rules: [ice]}\n");
    let made = run("~").exits(0).records().remove(0);
    assert_every_rule_matters(&made);
    let level = level_of(&made);
    assert_eq!((&level.rows()[2][2..3], &level.ground()[2][2..3]), ("$", "~"));

    workspace.write("game.yaml", "game: sokoban\nrules: [ice, holes]\n");
    let said = run("O").exits(1).stderr;
    assert!(said.contains("room.txt:3:3: the room has something standing in a hole"), "{said}");
}

#[test]
fn a_room_that_leaves_only_the_start_open_gives_many_levels() {
    let workspace = Workspace::default();
    workspace.write("room.txt", "########\n#------#\n#--~-.-#\n#--~---#\n#---.--#\n#------#\n########\n");
    let made = workspace.run("generate sokoban --room room.txt --rules ice --seed 1 --count 4 --format jsonl").exits(0);
    made.records().iter().for_each(assert_every_rule_matters);
}

#[test]
fn hopeless_requests_are_refused_with_the_reason() {
    for (request, reason) in [
        ("colours --boxes 1", "at least 2 boxes"),
        ("holes,spare-boxes --boxes 2", "at least 3 boxes"),
        ("ice --boxes 2-9", "at most 6 boxes"),
        ("exit,holes,doors --size 5x5", "needs more room than 5x5"),
        ("ice --size 40x40", "24x24"),
        ("ice --size 20x20 --fill", "12x12"),
        ("ice --style warehouse", "the style crafted"),
        ("ice --strategy random", "the strategy climb"),
        ("ice --boxes 3 --max-pushes 2", "every box must move"),
        ("ice --boxes 1 --min-box-changes 2", "one box"),
        ("ice --boxes 1 --idea leave-goal", "one box never"),
        ("ice --size 7x7 --boxes 2 --min-moves 9000", "9000 is"),
    ] {
        let said = Workspace::default().run(&format!("generate sokoban --rules {request}")).exits(1).stderr;
        assert!(said.contains(reason), "{request}: {said}");
    }
}
