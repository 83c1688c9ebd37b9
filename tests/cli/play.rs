//! `levelsmith play`, through a real pseudo-terminal.

use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use pty_process::blocking::{self, Pts, Pty};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

use crate::Workspace;

const LEFT: &str = "\x1b[D";
const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";

/// Won by uRR. The second is won by R.
const ROOMS: &str = "; Nook\n######\n#-$-.#\n#@---#\n######\n\n; Cell\n#####\n#@$.#\n#####\n";
/// Won by C-2 B+2 A+2.
const JAM: &str = "ooBoAABoooCCoooo\n";

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Terminal {
    pty: Pty,
    pts: Pts,
    child: Child,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    _workspace: Workspace,
}

fn spawn(workspace: &Workspace, levels: &str, flags: &[&str], no_color: &str) -> (Pty, Pts, Child) {
    crate::let_children_hang_up();
    workspace.write("levels.txt", levels);
    let (pty, pts) = blocking::open().unwrap();
    pty.resize(pty_process::Size::new(24, 80)).unwrap();
    let command = blocking::Command::new(env!("CARGO_BIN_EXE_levelsmith")).args(["play", "levels.txt"]).args(flags);
    let mut command =
        command.current_dir(workspace.path("")).env_clear().env("TERM", "xterm-256color").env("NO_COLOR", no_color);
    let child = command.spawn_borrowed(&pts).unwrap();
    (pty, pts, child)
}

fn wait_for_exit(child: &mut Child) -> Option<i32> {
    let deadline = Instant::now() + PATIENCE;
    while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(10));
    }
    let status = child.try_wait().unwrap();
    let _ = child.kill();
    status.expect("the game does not end").code()
}

impl Terminal {
    fn start(levels: &str) -> Self {
        Self::start_with(levels, &[], "")
    }

    fn start_with(levels: &str, flags: &[&str], no_color: &str) -> Self {
        let workspace = Workspace::default();
        let (pty, pts, child) = spawn(&workspace, levels, flags, no_color);
        let mut reader = std::fs::File::from(pty.as_fd().try_clone_to_owned().unwrap());
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let mut terminal = Self { pty, pts, child, output, parser, _workspace: workspace };
        terminal.sees("q quit");
        terminal
    }

    fn press(&mut self, keys: &[&str]) -> &mut Self {
        self.pty.write_all(keys.concat().as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn until(&mut self, what: &str, test: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !test(self.parser.screen()) {
            let Ok(bytes) = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) else {
                panic!("waited for {what:?}, but the screen is:\n{}", self.parser.screen().contents());
            };
            self.parser.process(&bytes);
        }
        self
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    fn is_raw(&self) -> bool {
        !tcgetattr(&self.pts).unwrap().local_modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG)
    }

    #[track_caller]
    fn ends_restored(&mut self) -> &mut Self {
        self.until("the shell's screen", |screen| !screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(wait_for_exit(&mut self.child), Some(0));
        assert!(!self.is_raw());
        self
    }

    fn has_color(&self) -> bool {
        let cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| self.parser.screen().cell(row, column)));
        cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]).any(|color| color != vt100::Color::Default)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_sokoban_win_is_compared_with_the_optimum_and_printed_on_leaving() {
    let mut game = Terminal::start(ROOMS);
    game.sees("1. Nook").sees("moves 0 · par 3");
    game.press(&[LEFT, RIGHT, LEFT, UP, RIGHT]).sees("moves 4");
    game.press(&["zzZ"]).sees("moves 1");
    game.press(&["ry", "y", "y"]).sees("moves 3");
    game.press(&["y", RIGHT]).sees("Solved in 5 moves: 2 more than par (3).").sees("Optimal: uRR");
    game.press(&["n"]).sees("2. Cell").press(&["n"]).sees("the last level").press(&["p"]).sees("1. Nook");
    game.press(&["q"]).ends_restored().sees("Yours: rluRR");
}

#[test]
fn rush_hour_pieces_are_selected_by_name_arrow_or_tab_and_slides_count_once() {
    let mut game = Terminal::start(JAM);
    game.sees("par 3").sees("EXIT");
    game.press(&[RIGHT, "C", LEFT, LEFT]).sees("moves 1");
    game.press(&["\t", DOWN, DOWN]).sees("moves 2");
    game.press(&["C", UP, RIGHT, RIGHT]).sees("Solved in 3 moves: that is par.").sees("Yours: C-2 B+2 A+2");
}

#[test]
fn hints_and_solutions_start_from_the_current_position() {
    let mut game = Terminal::start(ROOMS);
    game.sees("par 3").press(&[RIGHT, "h"]).sees("Hint: Walk left (4 to go)");
    game.press(&["s"]).sees("Solved with help in 5 moves").sees("Yours: rluRR");
    game.press(&["r", UP, RIGHT, RIGHT]).sees("Solved in 3 moves");
    let mut game = Terminal::start(JAM);
    game.press(&["C", LEFT, LEFT, "h"]).sees("Hint: B down 2 (2 to go)");
    game.press(&["s"]).sees("Yours: C-2 B+2 A+2");
}

#[test]
fn the_steps_of_one_block_are_one_move_and_a_blocked_arrow_selects() {
    let mut game = Terminal::start(r#"{"game": "klotski", "board": ["AA#", "A.#", "B.#", "..."], "goal": [2, 0]}"#);
    game.sees("par 2").sees("GOAL").press(&[DOWN, RIGHT, DOWN, RIGHT]).sees("moves 1");
    game.press(&["h"]).sees("Hint: A down 2 (1 to go)");
    game.press(&[DOWN, DOWN]).sees("Solved in 2 moves: that is par.").sees(" A:dd");
}

#[test]
fn further_rules_are_explained_and_played() {
    let board = ["########", "#O~@$=##", "####D###", "####E###", "########"];
    let level = serde_json::json!({ "game": "sokoban", "rules": ["exit", "holes", "ice", "doors"], "board": board });
    let has_open_door = |screen: &vt100::Screen| screen.contents().replace(' ', "").contains("█::█");
    let mut game = Terminal::start(&level.to_string());
    game.sees("par 3").sees("DD door").sees("doors: The doors are open");
    game.press(&[LEFT]).sees("Not that way: the player would fall into a hole.");
    game.press(&[RIGHT])
        .sees("moves 1")
        .until("an open door", has_open_door)
        .press(&["?"])
        .sees("any key shows the board");
    game.press(&[DOWN]).until("the board", has_open_door).sees("moves 1");
    game.press(&[DOWN, DOWN]).sees("Solved in 3 moves: that is par.");
}

#[test]
fn ctrl_h_undoes_and_ctrl_r_is_not_a_restart() {
    let mut game = Terminal::start(ROOMS);
    game.sees("par 3").press(&[RIGHT, "\x12", LEFT, RIGHT, "\x08", UP, RIGHT, RIGHT]).sees("Yours: rluRR");
}

#[test]
fn a_lost_position_is_announced_until_it_is_undone() {
    let mut game = Terminal::start(ROOMS);
    game.press(&[RIGHT, RIGHT, UP, LEFT]).sees("can no longer be won").sees("Take back 1 move.");
    game.press(&[DOWN, RIGHT]).sees("Take back 3 moves.").press(&["z"]).sees("Take back 2 moves.").press(&["z"]);
    game.press(&["z"]).sees("moves 3").until("no notice", |screen| !screen.contents().contains("no longer"));
}

#[test]
fn the_keys_work_during_a_hint_that_would_take_hours() {
    let rows = ["#------------------------------#", "#--$-$-$-$-$-$-$-$-$-$-$-$-$---#"].repeat(6).join("\n");
    let goals = ["#---.-.-.-.-.-.-.-.-.-.-.-.-.--#"; 6].join("\n");
    let wall = "#".repeat(32);
    let level = format!("{wall}\n#@-----------------------------#\n{rows}\n{goals}\n{wall}\n");
    let mut game = Terminal::start_with(&level, &["--time-limit", "36000"], "");
    game.press(&[RIGHT, "h"]).sees("Thinking");
    game.press(&[RIGHT]).sees("moves 2").press(&["hq"]).ends_restored();
}

#[test]
fn the_terminal_is_restored_after_ctrl_c_and_after_a_signal() {
    let mut game = Terminal::start(ROOMS);
    assert!(game.is_raw() && game.parser.screen().alternate_screen());
    game.press(&["\x03"]).ends_restored();
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut game = Terminal::start(ROOMS);
        kill_process(Pid::from_child(&game.child), signal).unwrap();
        game.ends_restored();
    }
}

#[test]
fn the_game_ends_when_its_terminal_is_closed() {
    let workspace = Workspace::default();
    let (mut pty, pts, mut child) = spawn(&workspace, ROOMS, &[], "");
    pty.read_exact(&mut [0; 100]).unwrap();
    drop((pty, pts));
    assert_ne!(wait_for_exit(&mut child), Some(101), "it panicked");
}

#[test]
fn the_game_ends_when_its_terminal_is_closed_without_a_signal() {
    let workspace = Workspace::default();
    workspace.write("levels.txt", ROOMS);
    let (mut pty, pts) = blocking::open().unwrap();
    pty.resize(pty_process::Size::new(24, 80)).unwrap();
    // Only a controlling terminal sends SIGHUP, and this is none.
    let end = || pts.as_fd().try_clone_to_owned().unwrap();
    let mut child = workspace.command("play levels.txt").stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
    drop(pts);
    let mut shown = Vec::new();
    while !String::from_utf8_lossy(&shown).contains("par 3") {
        let mut byte = [0];
        pty.read_exact(&mut byte).unwrap();
        shown.extend(byte);
    }
    drop(pty);
    assert_eq!(wait_for_exit(&mut child), Some(2));
}

#[test]
fn a_resize_redraws_everything_even_after_an_unknown_key() {
    let mut game = Terminal::start(ROOMS);
    game.sees("par 3").press(&["\x1b[E"]);
    // A terminal may spoil any row when it is resized.
    game.parser.process(b"\x1b[2J");
    game.pty.resize(pty_process::Size::new(22, 80)).unwrap();
    game.sees("1. Nook");
}

#[test]
fn a_tiny_terminal_keeps_the_player_in_sight() {
    let corridor = format!("{0}\n#.${1}@#\n{0}\n", "#".repeat(100), "-".repeat(95));
    let mut game = Terminal::start(&corridor);
    game.sees("@@██");
    for (rows, columns) in [(1, 1), (3, 5), (9, 20)] {
        game.pty.resize(pty_process::Size::new(rows, columns)).unwrap();
        game.press(&[LEFT]);
    }
    game.sees("moves 3").sees("@@      ██").press(&["q"]).ends_restored();
}

#[test]
fn a_key_that_comes_with_a_resize_is_obeyed() {
    let mut game = Terminal::start(ROOMS);
    // Whether the two arrive together is chance, so it is tried many times.
    for moves in 1..=200 {
        game.pty.resize(pty_process::Size::new(24, 80 - moves % 2)).unwrap();
        game.press(&[if moves % 2 == 1 { RIGHT } else { LEFT }]).sees(&format!("moves {moves} "));
    }
}

#[test]
fn a_long_paste_is_read_to_its_end() {
    let mut game = Terminal::start(ROOMS);
    game.press(&[&"z".repeat(3000), UP, RIGHT, RIGHT]).sees("Yours: uRR");
}

#[test]
fn no_color_is_honoured() {
    assert!(Terminal::start(JAM).has_color());
    assert!(!Terminal::start_with(JAM, &[], "1").has_color());
}

#[test]
fn without_a_terminal_play_says_so() {
    let run = Workspace::default().pipe(ROOMS, "play -").exits(2);
    assert!(run.stderr.contains("needs a terminal"));
}
