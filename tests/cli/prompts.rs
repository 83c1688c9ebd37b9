//! `--format prompts` and `--format pddl`. `.ci/planner` gives the latter to a planner.

use serde_json::{Value, json};

use crate::Workspace;

const ROOM: [&str; 4] = ["######", "#-$-.#", "#@---#", "######"];

fn lines(records: &[Value]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

fn jam() -> Value {
    json!({ "board": ["BB..", ".X..", ".X.."], "target": "X", "exit": "top" })
}

fn twist() -> Value {
    json!({ "rules": ["ice"], "board": ["#######", "#@$~~.#", "#######"], "ground": ["#######", "#-~~~.#", "#######"] })
}

#[test]
fn prompts_are_graded_as_they_are_and_their_answers_are_optimal() {
    let workspace = Workspace::default();
    let room = json!({ "id": "own-7", "board": ROOM, "solution": "rluRR", "topic": "corners" });
    let run = workspace.pipe(&lines(&[room, jam(), twist()]), "convert - --format prompts").exits(0);
    let mut tasks = run.records();
    assert_eq!([&tasks[0]["id"], &tasks[0]["topic"], &tasks[0]["answer"]], ["own-7", "corners", "uRR"]);
    let graded = workspace.pipe(&run.stdout, "grade -").exits(0).records();
    assert_eq!(Vec::from_iter(graded.iter().map(|record| &record["verdict"])), ["optimal"; 3]);

    tasks.iter_mut().for_each(|task| task["answer"] = task["prompt"].clone());
    assert_eq!(workspace.pipe(&lines(&tasks), "grade -").exits(0).stderr, "3 unreadable\n");
}

#[test]
fn a_prompt_states_the_board_its_symbols_and_only_its_own_rules() {
    let prompts = |levels: &[Value], flags: &str| {
        let records = Workspace::default()
            .pipe(&lines(levels), &format!("convert - --format prompts {flags}"))
            .exits(0)
            .records();
        Vec::from_iter(records.iter().map(|record| record["prompt"].as_str().unwrap().to_owned()))
    };
    let all = prompts(&[json!({ "board": ROOM }), jam(), twist()], "");
    assert!(all.iter().all(|prompt| prompt.ends_with("<answer>…</answer>")));
    assert!(all[0].contains(&ROOM.join("\n")) && all[0].contains("\n$ box\n") && !all[0].contains("ice"));
    assert!(all[1].contains("piece X has gone all the way up"));
    assert!(
        ["\n~ ice\n", "enters ice slides", "#-~~~.#"].iter().all(|part| all[2].contains(part))
            && !all[2].contains("hole")
    );
    let ragen = &prompts(&[json!({ "board": ROOM })], "--output-legend ragen")[0];
    assert!(ragen.contains("\nX box\n") && ragen.contains("#_X_O#") && !ragen.contains('$'));
}

#[test]
fn pddl_is_a_folder_with_one_domain_and_a_problem_for_each_level() {
    let (workspace, room) = (Workspace::default(), json!({ "board": ROOM }));
    workspace.pipe(&lines(&[room.clone(), room.clone()]), "convert - --format pddl -o tasks").exits(0);
    assert_eq!(std::fs::read_dir(workspace.path("tasks")).unwrap().count(), 3);
    let (domain, problem) = (workspace.read("tasks/domain.pddl"), workspace.read("tasks/level-2.pddl"));
    assert!(["(player c-2-1)", "(box c-1-2)", "(:goal (and (box c-1-4)))"].iter().all(|fact| problem.contains(fact)));
    assert_eq!(
        workspace.pipe(&lines(std::slice::from_ref(&room)), "convert - --format pddl").exits(0).stdout,
        domain + &problem
    );

    workspace.pipe(&lines(&[jam()]), "convert - --format pddl -o tasks").exits(0);
    assert!(workspace.read("tasks/domain.pddl").contains("(domain rush-hour)"));
    workspace.write("tasks/domain.pddl", "; my own");
    assert!(workspace.pipe(&lines(&[room]), "convert - --format pddl -o tasks").exits(2).stderr.contains("--force"));
    assert_eq!(workspace.read("tasks/domain.pddl"), "; my own");
    workspace.pipe(&lines(&[jam()]), "convert - --format pddl -o tasks --force").exits(0);
    assert!(workspace.read("tasks/domain.pddl").contains("(domain rush-hour)"));
}

#[test]
fn pddl_refuses_further_rules_and_two_games_in_one_folder() {
    let workspace = Workspace::default();
    for (levels, cause) in [([twist(), twist()], "the rules ice"), ([json!({ "board": ROOM }), jam()], "one game")] {
        let run = workspace.pipe(&lines(&levels), "convert - --format pddl -o tasks");
        assert!(run.code != 0 && run.stderr.contains(cause) && !workspace.path("tasks").exists(), "{}", run.stderr);
    }
}
