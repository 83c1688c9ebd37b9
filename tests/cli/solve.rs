//! `solve` and `compare`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::Workspace;

/// Two steps around the box, then two pushes down.
const CORRIDOR: &str = "#####\n#---#\n#@$-#\n#---#\n#-.-#\n#####\n";
/// C leaves to the left by one, B goes down by two, and A leaves by three.
const JAM: &str = "...x.\n...B.\nAA.B.\n..CC.\n.....\n";
/// B waits for C, and C for D, which is walled in.
const STUCK: &str = "...x.\nAA.B.\n.x.B.\nDDCCx\n.....\n";
/// Three boxes in an open room.
const HALL: &str = "#########\n#@------#\n#-$-$-$-#\n#-------#\n#-------#\n#-------#\n#.--.--.#\n#########\n";

fn workspace() -> Workspace {
    let workspace = Workspace::default();
    for (name, level) in [("corridor.xsb", CORRIDOR), ("jam.txt", JAM), ("stuck.txt", STUCK), ("hall.xsb", HALL)] {
        workspace.write(name, level);
    }
    workspace
}

#[test]
fn the_report_gives_the_counts_the_claim_and_the_solution() {
    let run = workspace().run("solve corridor.xsb").exits(0);
    assert_eq!(run.stdout, "level 1: 4 moves, 2 pushes (optimal: moves)\n  urDD\n");
    assert!(run.stderr.starts_with("1 solved (1 optimal), 0 unsolvable, 0 unknown, 0 invalid"), "{}", run.stderr);
    assert_eq!(workspace().run("solve corridor.xsb --quiet").exits(0).stderr, "");
}

#[test]
fn a_record_carries_the_optimum_of_its_objective_and_no_other() {
    let cases = [
        ("corridor.xsb", "moves", vec![("min_moves", 4)]),
        ("corridor.xsb", "pushes,moves", vec![("min_pushes", 2)]),
        ("jam.txt", "moves", vec![("min_moves", 3)]),
        ("jam.txt", "steps", vec![("min_steps", 6)]),
        ("jam.txt", "target-moves", vec![("min_target_moves", 1)]),
        ("jam.txt", "none", vec![]),
    ];
    for (file, goal, expected) in cases {
        let records = workspace().run(&format!("solve {file} --optimize {goal} --format jsonl")).exits(0).records();
        let optima = records[0].as_object().unwrap().iter().filter(|(name, _)| name.starts_with("min_"));
        assert_eq!(optima.map(|(name, value)| (name.as_str(), value.as_u64().unwrap())).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn senseless_requests_are_refused_with_those_that_work() {
    let cases = [
        ("jam.txt --optimize pushes", "\"moves\", \"steps\", \"target-moves\" or \"none\""),
        ("corridor.xsb --algorithm bfs --optimize moves,pushes", "\"dijkstra\", \"astar\" or \"idastar\""),
        ("corridor.xsb --algorithm dfs --optimize moves", "the objective \"none\""),
        ("corridor.xsb --depth-limit 3", "--algorithm dfs"),
        ("corridor.xsb --shorten --algorithm astar", "--shorten has a method of its own"),
        ("corridor.xsb --shorten --optimize none", "--shorten needs something to minimise"),
        ("jam.txt --algorithm astar --variant magic", "\"blockers\""),
    ];
    for (arguments, advice) in cases {
        let run = workspace().run(&format!("solve {arguments}")).exits(2);
        assert!(run.stderr.contains(advice) && run.stdout.is_empty(), "{}", run.stderr);
    }
}

#[test]
fn dfs_needs_no_objective_and_keeps_to_its_depth() {
    let workspace = workspace();
    assert_eq!(workspace.run("solve jam.txt --algorithm dfs --format jsonl").exits(0).records()[0]["status"], "solved");
    assert!(workspace.run("solve jam.txt --algorithm dfs --depth-limit 3").exits(0).stdout.contains("3 moves"));
    assert!(workspace.run("solve jam.txt --algorithm dfs --depth-limit 2").exits(3).stdout.contains("depth limit"));
}

#[test]
fn a_spent_budget_gives_a_bound_and_no_optimum() {
    let workspace = workspace();
    let optimum = workspace.run("solve hall.xsb --format jsonl").exits(0).records()[0]["min_moves"].as_u64().unwrap();
    for (limit, reason) in [("--state-limit 50", "state limit reached"), ("--memory-limit 20K", "memory limit reached")]
    {
        let record =
            &workspace.run(&format!("solve hall.xsb --algorithm bfs {limit} --format jsonl")).exits(3).records()[0];
        assert!(record["status"] == "unknown" && record["reason"] == reason && record["min_moves"].is_null());
        assert!((1..optimum).contains(&record["lower_bound"].as_u64().unwrap()));
    }
    let record = &workspace.run("solve hall.xsb --state-limit 400 --format jsonl").exits(0).records()[0];
    assert!(record["solution"].is_string() && record["min_moves"].is_null(), "{record}");
    assert!((1..optimum).contains(&record["lower_bound"].as_u64().unwrap()));
}

#[test]
fn levels_come_in_order_and_a_broken_one_hides_no_other() {
    let levels = [HALL, "#####\n#@$-#\n#####\n", CORRIDOR, "#####\n#$@.#\n#####\n"].join("\n");
    let run = workspace().pipe(&levels, "solve - --threads 3 --format jsonl").exits(1);
    let statuses: Vec<_> = run.records().iter().map(|record| record["status"].clone()).collect();
    assert_eq!(statuses, ["solved", "invalid", "solved", "unsolvable"]);
}

#[test]
fn solving_in_place_keeps_a_file_with_a_malformed_level() {
    let (workspace, levels) = (workspace(), format!("{CORRIDOR}\n#####\n#@$-#\n#####\n"));
    workspace.write("mixed.xsb", &levels);
    workspace.run("solve mixed.xsb -o mixed.xsb").exits(1);
    assert_eq!(workspace.read("mixed.xsb"), levels);
    workspace.run("solve corridor.xsb -o corridor.xsb").exits(0);
    assert!(workspace.read("corridor.xsb").contains("urDD"));
}

#[test]
fn an_unsolvable_level_says_why() {
    let workspace = workspace();
    assert!(workspace.run("solve stuck.txt").exits(1).stdout.contains("can never be cleared"));
    // Each box can be pushed alone, but the player can pass neither. There are three ways to have
    // pushed the near box: not at all, once, and twice.
    let run = workspace
        .pipe("##########\n#@$--$-..#\n##########\n", "solve - --algorithm bfs --optimize pushes --variant no-pruning");
    assert_eq!(run.exits(1).stdout, "level 1: unsolvable: all 3 positions searched\n");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_search_like_a_spent_budget() {
    let workspace = workspace();
    let rows = ["#-$-$-$-$-$-$-#", "#-------------#", "#-.-.-.-.-.-.-#", "#-------------#"].repeat(3).join("\n");
    workspace.write("two.xsb", format!("{CORRIDOR}\n###############\n#@------------#\n{rows}\n###############\n"));
    let mut command = workspace.command("solve two.xsb --algorithm iddfs --time-limit 600 --threads 1");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().starts_with("level 1: 4 moves"));
    assert!(
        std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
    assert!(lines.last().unwrap().starts_with("level 2: unknown: interrupted"));
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn compare_runs_every_algorithm_and_every_variant() {
    for (file, optimum, variants) in [("corridor.xsb", 4, 4), ("jam.txt", 3, 3)] {
        let runs = workspace().run(&format!("compare {file} --format jsonl")).exits(0).records();
        let algorithms: Vec<_> = runs.iter().map(|run| run["algorithm"].as_str().unwrap()).collect();
        assert_eq!(algorithms[..7], ["auto", "bfs", "dfs", "iddfs", "dijkstra", "astar", "idastar"]);
        assert_eq!(runs.len(), 7 + variants - 1);
        for run in runs {
            assert_eq!(run["optimal"], run["algorithm"] != "dfs");
            assert!(run["algorithm"] == "dfs" || run["cost"] == optimum, "{run}");
        }
    }
}

#[test]
fn compare_shows_what_pruning_saves() {
    let room = "######\n#@---#\n#-$$-#\n#----#\n#.--.#\n######\n";
    let table = workspace().pipe(room, "compare - --optimize pushes,moves").exits(0).stdout;
    let row = table.lines().find(|row| row.starts_with("dead squares and freeze")).unwrap();
    let saved: f64 = row.rsplit(' ').next().unwrap().trim_end_matches('%').parse().unwrap();
    assert!(saved > 10.0 && !table.contains("\nbfs"), "{table}");
}

/// The moves in the solution that `solve` gives for the first level.
fn moves_found(workspace: &Workspace, arguments: &str) -> usize {
    let records = workspace.run(&format!("solve {arguments} --format jsonl")).exits(0).records();
    let solution = records[0]["solution"].as_str().unwrap();
    if records[0]["game"] == "sokoban" { solution.len() } else { solution.split(' ').count() }
}

#[test]
fn no_solution_is_longer_than_the_valid_one_in_the_file() {
    let workspace = workspace();
    let fewest = moves_found(&workspace, "hall.xsb");
    assert!(moves_found(&workspace, "hall.xsb --algorithm dfs") > fewest);
    for file in ["best.sok", "best.yaml"] {
        workspace.run(&format!("solve hall.xsb -o {file}")).exits(0);
        for arguments in ["--state-limit 1", "--optimize none", "--algorithm dfs"] {
            assert_eq!(moves_found(&workspace, &format!("{file} {arguments}")), fewest, "{file} {arguments}");
        }
    }
    workspace.write("wrong.sok", format!("{CORRIDOR}\nSolution\nR\n"));
    assert_eq!(moves_found(&workspace, "wrong.sok --optimize none"), 4);
}

#[test]
fn a_wandering_solution_is_shortened_where_the_budget_allows_no_proof() {
    let workspace = workspace();
    // Each box needs one push, and they are taken from alternate ends.
    let row = "##############\n#@-----------#\n#$$$$$$$$$$$$#\n#............#\n##############\n";
    let hauls: Vec<_> = (1..12).rev().map(|steps| format!("u{}D", ["l", "r"][steps % 2].repeat(steps))).collect();
    workspace.write("row.sok", format!("{row}\nSolution\nD{}\n", hauls.concat()));
    workspace.write("jam.txt", "BB.C..\n...C.E\nDAAC.E\nD....E\nF.GGG.\nF..HH.\n");
    workspace.run("solve jam.txt --algorithm dfs -o jam.jsonl").exits(0);
    for (file, states) in [("row.sok", 2000), ("jam.jsonl", 400)] {
        let moves = |flags: &str| moves_found(&workspace, &format!("{file} {flags} --state-limit {states}"));
        let [stored, plain, shortened] = ["--optimize none", "--optimize moves", "--shorten"].map(moves);
        assert!(stored > plain && plain >= shortened, "{file}: {stored}, {plain}, {shortened}");
    }
}
