//! The binary, run as a user would.

mod all_columns;
mod all_jams;
mod campaigns;
mod data_sets;
mod designing;
mod documentation;
mod files;
mod filter;
mod formats;
mod generate;
mod goldens;
mod grade;
mod hint;
mod ideas;
mod improve;
mod keeping;
mod klotski;
mod labels;
mod large_levels;
#[cfg(unix)]
mod play;
mod prompts;
mod rate;
mod recipes;
mod rooms;
mod rules;
mod rules_generate;
mod show;
#[cfg(unix)]
mod signals;
mod solve;
mod studio;
mod styles;

use std::path::{Path, PathBuf};

/// An empty folder to run commands in.
pub struct Workspace(tempfile::TempDir);

/// What a command did.
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Default for Workspace {
    fn default() -> Self {
        Self(tempfile::tempdir().unwrap())
    }
}

impl Workspace {
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `levelsmith` with `arguments`, which are split at spaces.
    pub fn command(&self, arguments: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_levelsmith"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.pipe("", arguments)
    }

    pub fn pipe(&self, stdin: &str, arguments: &str) -> Run {
        let output = assert_cmd::Command::from_std(self.command(arguments)).write_stdin(stdin).output().unwrap();
        Run {
            code: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self
    }

    /// Standard output, read as JSON Lines.
    pub fn records(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Under `nohup`, children would inherit that hang-ups are ignored. A handler is not inherited.
#[cfg(unix)]
fn let_children_hang_up() {
    extern "C" fn ignore(_: libc::c_int) {}
    // SAFETY: the handler does nothing.
    unsafe { libc::signal(libc::SIGHUP, ignore as *const () as libc::sighandler_t) };
}
