//! Ctrl-C, kills and hang-ups: what they leave behind, and what the next run makes of it.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::Workspace;
use crate::generate::SOKOBAN;

/// The files in the folder, with their sizes.
fn files(here: &Workspace) -> Vec<(String, u64)> {
    let all = std::fs::read_dir(here.path("")).unwrap().flatten();
    let mut files = Vec::from_iter(
        all.filter_map(|file| Some((file.file_name().into_string().ok()?, file.metadata().ok()?.len()))),
    );
    files.sort();
    files
}

fn names(here: &Workspace) -> Vec<String> {
    files(here).into_iter().map(|(name, _)| name).collect()
}

/// Waits, while `child` runs, until a file has at least `bytes` bytes.
fn wait_for_file(here: &Workspace, child: &mut Child, bytes: u64) {
    while files(here).iter().all(|&(_, size)| size < bytes) {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn send(child: &Child, signal: &str) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap().success());
}

/// Runs an endless `command`, and sends it `signal` once it has written levels.
fn stop(here: &Workspace, command: &str, signal: &str) -> Option<i32> {
    let mut child = here.command(command).stderr(Stdio::null()).spawn().unwrap();
    wait_for_file(here, &mut child, 5000);
    send(&child, signal);
    child.wait().unwrap().code()
}

/// A command that has begun `out.yaml`, and waits for a second level that never comes.
fn waiting_conversion(here: &Workspace) -> Child {
    let mut child = here.command("convert - -o out.yaml").stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"{\"board\":\"#####|#@$.#|#####\"}\n").unwrap();
    wait_for_file(here, &mut child, 0);
    child
}

#[test]
fn ctrl_c_leaves_a_valid_pack_that_its_recipe_remakes() {
    for (flags, name) in [("", "pack.yaml"), ("--shard 2/3", "pack.json")] {
        let here = Workspace::default();
        assert_eq!(stop(&here, &format!("{SOKOBAN} --seed 7 --count 1000000 {flags} -o {name}"), "INT"), Some(1));
        here.run(&format!("validate {name} --time-limit 600")).exits(0);
        here.run(&format!("generate --recipe {name} -o again-{name}")).exits(0);
        assert_eq!(here.read(name), here.read(&format!("again-{name}")));
    }
}

#[test]
fn a_killed_run_is_resumed() {
    let here = Workspace::default();
    assert_eq!(stop(&here, &format!("{SOKOBAN} --seed 7 --count 1000000 -o set.jsonl"), "KILL"), None);
    let request = format!("{SOKOBAN} --seed 7 --count {}", here.read("set.jsonl").lines().count() + 3);
    here.run(&format!("{request} --resume -o set.jsonl")).exits(0);
    assert_eq!(here.read("set.jsonl"), here.run(&format!("{request} --format jsonl")).stdout);
}

#[test]
fn a_finished_file_outlives_a_killed_run_that_was_to_replace_it() {
    let here = Workspace::default();
    here.write("set.jsonl", "the old levels");
    assert_eq!(stop(&here, &format!("{SOKOBAN} --seed 7 --count 1000000 -o set.jsonl --force"), "KILL"), None);
    let request = format!("{SOKOBAN} --count {}", here.read("set.jsonl.partial").lines().count() + 3);
    here.run(&format!("{request} --seed 8 --resume -o set.jsonl --force")).exits(2);
    assert_eq!(here.read("set.jsonl"), "the old levels");
    let resumed = here.run(&format!("{request} --seed 7 --resume -o set.jsonl --force")).exits(0);
    assert!(resumed.stderr.contains("resuming after level"), "{}", resumed.stderr);
    assert_eq!(here.read("set.jsonl"), here.run(&format!("{request} --seed 7 --format jsonl")).stdout);
    assert_eq!(names(&here), ["set.jsonl"]);
}

#[test]
fn ctrl_c_replaces_a_file_by_the_levels_found() {
    let here = Workspace::default();
    here.write("set.jsonl", "the old levels");
    assert_eq!(stop(&here, &format!("{SOKOBAN} --seed 7 --count 1000000 -o set.jsonl --force"), "INT"), Some(1));
    assert!(
        here.read("set.jsonl").starts_with(&here.run(&format!("{SOKOBAN} --seed 7 --count 3 --format jsonl")).stdout)
    );
    assert_eq!(names(&here), ["set.jsonl"]);
}

#[test]
fn a_hang_up_stops_a_run_unless_it_is_ignored() {
    crate::let_children_hang_up();
    let request = format!("{SOKOBAN} --seed 7 --count 1000000 --threads 1 -o set.jsonl");
    assert_eq!(stop(&Workspace::default(), &request, "HUP"), Some(1));

    let (here, script) = (Workspace::default(), format!("trap '' HUP; exec \"$0\" {request} --quiet"));
    let mut shell = Command::new("sh");
    let mut child =
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_levelsmith")]).current_dir(here.path("")).spawn().unwrap();
    wait_for_file(&here, &mut child, 1);
    send(&child, "HUP");
    wait_for_file(&here, &mut child, files(&here)[0].1 + 20_000);
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().code(), None);
}

#[test]
fn a_second_ctrl_c_leaves_no_temporary_file() {
    let here = Workspace::default();
    let mut child = waiting_conversion(&here);
    let status = loop {
        send(&child, "INT");
        std::thread::sleep(Duration::from_millis(20));
        if let Some(status) = child.try_wait().unwrap() {
            break status;
        }
    };
    // The first may come before the command waits, and then ends it in good order.
    assert!(matches!(status.code(), Some(1 | 130)), "{status}");
    assert_eq!(names(&here), [""; 0]);
}

#[test]
fn the_next_run_clears_the_temporary_file_of_a_killed_run_and_of_no_other() {
    let here = Workspace::default();
    let mut child = waiting_conversion(&here);
    let write = |file: &str| here.run(&format!("{SOKOBAN} --seed 7 --count 1 -o {file}")).exits(0);
    write("out.yaml");
    assert_eq!(names(&here).len(), 2);
    child.kill().unwrap();
    child.wait().unwrap();
    write("other.yaml");
    assert_eq!(names(&here).len(), 3);
    write("out.yaml");
    assert_eq!(names(&here), ["other.yaml", "out.yaml"]);
}
