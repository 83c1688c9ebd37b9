//! Checks against public levels and their published results: `cargo test --release --test corpus`.

mod formats;
mod jams;
mod klotski;
mod large_levels;
mod rules;
mod solve;

mod sokoban_exact;

use std::path::{Path, PathBuf};

/// A file of the corpus, which lies at `LEVELSMITH_CORPUS` or in `../shared/corpus`.
pub fn corpus(name: &str) -> PathBuf {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus");
    let path = std::env::var_os("LEVELSMITH_CORPUS").map_or_else(beside, PathBuf::from).join(name);
    assert!(path.exists(), "{} is missing; set LEVELSMITH_CORPUS to the corpus folder", path.display());
    path
}

/// The exit code and the records of `levelsmith ARGUMENTS --format jsonl FILE`.
pub fn records(arguments: &str, file: &str) -> (i32, Vec<serde_json::Value>) {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_levelsmith"));
    let output = command.args(arguments.split(' ')).args(["--format", "jsonl"]).arg(corpus(file)).output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    (output.status.code().unwrap(), lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}
