//! A generator gives the same levels for as long as it keeps its revision.

use std::path::Path;

use crate::Workspace;

/// Runs the commands of a revision whose files are named `prefix…`, and compares the bytes.
fn remakes(revision: &str, prefix: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/goldens").join(revision);
    let workspace = Workspace::default();
    for file in std::fs::read_dir(&folder).unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), workspace.path(file.file_name())).unwrap();
    }
    let commands = workspace.read("commands.txt");
    let commands: Vec<_> = commands.lines().filter(|line| line.starts_with(prefix)).collect();
    assert!(!commands.is_empty());
    for (file, arguments) in commands.iter().map(|line| line.split_once(' ').unwrap()) {
        let again = format!("again-{file}");
        workspace.run(&format!("{arguments} --quiet -o {again}")).exits(0);
        assert_eq!(workspace.read(&again), workspace.read(file), "levelsmith {arguments}");
    }
}

#[test]
fn revision_2_of_the_designed_styles() {
    remakes("revision-2", "styles-");
}

#[test]
fn revision_2_of_small_compact_levels() {
    remakes("revision-2", "compact-");
}

#[test]
fn revision_2_of_large_levels() {
    remakes("revision-2", "large-");
}

#[test]
fn revision_2_in_drawn_rooms() {
    remakes("revision-2", "rooms-");
}

#[test]
fn revision_2_of_rush_hour() {
    remakes("revision-2", "rush-hour-");
}

#[test]
fn revision_3_of_random_layouts() {
    remakes("revision-3", "random-");
}

#[test]
fn revision_3_of_warehouses() {
    remakes("revision-3", "warehouse");
}

#[test]
fn revision_3_of_further_rules() {
    remakes("revision-3", "rules-");
}

#[test]
fn lessons_and_rhythms() {
    remakes("revision-3", "campaign-");
}

#[test]
fn revision_3_of_klotski() {
    remakes("revision-3", "klotski-");
}

#[test]
fn the_list_of_all_jams() {
    remakes("revision-3", "all-");
}
