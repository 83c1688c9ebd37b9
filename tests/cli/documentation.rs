//! The commands in the docs work, the sample packs are what their commands make, and released
//! packs still open and remake.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Workspace;

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for path in files_in(from) {
        let copy = to.join(path.file_name().unwrap());
        if path.is_dir() { copy_folder(&path, &copy) } else { _ = fs::copy(&path, copy).unwrap() }
    }
}

/// Runs the `sh` blocks of a page in `workspace`, and tells whether it has any.
#[cfg(unix)]
fn run_page(page: &Path, workspace: &Workspace) -> bool {
    let text = fs::read_to_string(page).unwrap();
    let script: String = text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    let binaries = Path::new(env!("CARGO_BIN_EXE_levelsmith")).parent().unwrap();
    let output = std::process::Command::new("bash")
        .args(["-exc", &script.replace("cargo run --release --", "levelsmith")])
        .env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()))
        .current_dir(workspace.path(""))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}:\n{}", page.display(), String::from_utf8_lossy(&output.stderr));
    !script.is_empty()
}

#[cfg(unix)]
#[test]
fn the_commands_in_the_docs_work() {
    let pages =
        files_in(&in_project("docs")).into_iter().filter(|path| path.extension().is_some_and(|kind| kind == "md"));
    let ran = pages.chain([in_project("README.md")]).filter(|page| {
        let workspace = Workspace::default();
        for folder in ["levels", "generated"] {
            copy_folder(&in_project(folder), &workspace.path(folder));
        }
        run_page(page, &workspace)
    });
    assert!(ran.count() >= 6);
}

#[cfg(unix)]
#[test]
fn the_sample_packs_are_remade_byte_for_byte() {
    let workspace = Workspace::default();
    run_page(&in_project("generated/README.md"), &workspace);
    for sample in files_in(&in_project("generated")).iter().filter(|path| !path.ends_with("README.md")) {
        let remade = fs::read(workspace.path(sample.file_name().unwrap())).unwrap();
        assert!(remade == fs::read(sample).unwrap(), "{} has changed", sample.display());
    }
}

/// These files never change. If this fails, the change needs a migration.
#[test]
fn released_packs_open_whole_and_pass_validation() {
    let packs = ["8d4b1d8", "22eeaba", "0.2.0"].map(|release| files_in(&in_project("tests/fixtures").join(release)));
    assert!(packs.iter().all(|packs| packs.len() >= 4));
    for pack in packs.concat() {
        let (workspace, name) = (Workspace::default(), pack.file_name().unwrap().to_str().unwrap());
        fs::copy(&pack, workspace.path(name)).unwrap();
        let stored = workspace.run(&format!("convert {name} --format jsonl")).exits(0).records();
        let (text, is_table) = (workspace.read(name), name.ends_with(".csv"));
        assert_eq!(stored.len(), if is_table { text.lines().count() - 1 } else { text.matches("index").count() });
        workspace.run(&format!("convert {name} -o again-{name}")).exits(0);
        assert_eq!(workspace.run(&format!("convert again-{name} --format jsonl")).exits(0).records(), stored);
        // A table is written with today's columns.
        assert!(is_table || workspace.read(&format!("again-{name}")) == text, "{name} has changed");
        workspace.run(&format!("validate --time-limit 600 {name}")).exits(0);
    }
}

#[test]
fn an_estimate_of_another_revision_is_not_checked_until_it_is_renewed() {
    let workspace = Workspace::default();
    fs::copy(in_project("tests/fixtures/8d4b1d8/sokoban-estimated.jsonl"), workspace.path("old.jsonl")).unwrap();
    let remarks = || workspace.run("validate --time-limit 600 old.jsonl --format jsonl").exits(0).stdout;
    assert!(remarks().contains("rating of revision 1, which was not checked"));
    workspace.run("rate --time-limit 600 --state-limit 2000000 old.jsonl -o old.jsonl").exits(0);
    assert!(!remarks().contains("not checked"));
}

#[test]
fn every_command_has_an_example_a_completion_and_a_manual_page() {
    let workspace = Workspace::default();
    let (help, completions) =
        (workspace.run("--help").exits(0).stdout, workspace.run("completions fish").exits(0).stdout);
    workspace.run("man -o man").exits(0);
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<_> =
        listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.len() > 9);
    for command in commands.into_iter().filter(|&command| command != "help") {
        assert!(
            workspace.run(&format!("{command} --help")).exits(0).stdout.contains(&format!("  levelsmith {command}"))
        );
        assert!(completions.contains(command));
        assert!(workspace.read(&format!("man/levelsmith-{command}.1")).contains(".SH SYNOPSIS"));
    }
}
