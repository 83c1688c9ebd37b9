//! Which piece must get out, where a file does not say.
//!
//! Programs tell it by its name, or by its place in the middle lane. A piece is taken only if these do not disagree.
//!
//! ```text
//! AA....
//! ...B..
//! RR.B.C    A by its name, but R by its place
//! ```

use super::frame::Gate;
use super::grid::Grid;
use crate::format::entry::CHOSEN_TARGET;
use crate::format::pack::fields::{Fields, text};
use crate::game::{Direction, Finding};
use crate::pack::Puzzle;
use crate::rush_hour::Level;

/// What programs call the piece that must get out.
pub const TARGET_WORDS: [&str; 6] = ["target", "red", "main", "primary", "player", "goal"];

/// What a reader says when it has taken `name`.
pub fn choice(name: &str, exit: Direction) -> Finding {
    Finding::new(format!("{CHOSEN_TARGET} {name} and the {exit} exit")).help("name others with `target` and `exit`")
}

/// `candidates` are the pieces in line with the exit.
pub fn no_target(candidates: &[&str]) -> Finding {
    let among = if candidates.is_empty() { String::new() } else { format!("; it could be {}", candidates.join(", ")) };
    Finding::new("has no target")
        .help(format!("call the piece that must get out A or X, or name it with `target`{among}"))
}

/// Whether `name` was picked to stand out, and is not just the next letter: X as ThinkFun has it, R for red, P for primary.
fn stands_out(grid: &Grid, name: &str) -> bool {
    let is_car_after_gap = |before: u8| grid.spots(name).count() == 2 && !grid.has(&char::from(before).to_string());
    match name.as_bytes() {
        b"#" | b"*" => true,
        b"X" => !grid.has("W") || !grid.has("V"),
        &[letter @ (b'R' | b'P' | b'Z' | b'r' | b'p' | b'z')] => is_car_after_gap(letter - 1),
        _ => false,
    }
}

/// Whether `name` slides in the lane where programs put the exit. Of two middle lanes, a turned board may have either.
fn is_in_exit_lane(grid: &Grid, name: &str, exit: Direction) -> bool {
    let Some(spot) = grid.spots(name).next().filter(|_| grid.is_in_line(name, exit)) else { return false };
    let (lane, lanes) =
        if exit.is_horizontal() { (spot.row, grid.size().height) } else { (spot.column, grid.size().width) };
    lane == (lanes - 1) / 2 || (exit != Direction::Right && lane == lanes / 2)
}

/// The symbol of a wall that could as well be the red car, in a grid that has not been normalised.
pub fn wall_as_car(grid: &Grid, exit: Direction) -> Option<&'static str> {
    let is_car =
        |name: &&str| grid.spots(name).count() == 2 && is_in_exit_lane(grid, name, exit) && !grid.is_at(name, exit);
    ["x", "#"].into_iter().find(is_car)
}

/// The piece with a target's name. That of a database line is `A`.
pub fn by_name(grid: &Grid, is_database: bool, exit: Direction) -> Result<&'static str, Finding> {
    let a = if grid.has("a") && !grid.has("A") { "a" } else { "A" };
    match (grid.has(a), grid.has("X")) {
        _ if grid.has("#") => Ok("#"),
        (true, true) if is_database => Ok(a),
        (true, true) if stands_out(grid, "X") || (grid.is_in_line("X", exit) && !grid.is_in_line(a, exit)) => Ok("X"),
        (true, true) if grid.is_in_line("X", exit) => Err(in_doubt(grid, a, &["X"])),
        (true, _) => Ok(a),
        (false, true) => Ok("X"),
        (false, false) => Err(no_target(&grid.candidates(exit))),
    }
}

/// A piece that is already out makes no puzzle, so its name is hardly what marks the target.
pub fn check_is_inside(grid: &Grid, target: &str, exit: Direction) -> Result<(), Finding> {
    let is_out = grid.is_at(target, exit) && grid.is_in_line(target, exit);
    match is_out.then(|| grid.candidates(exit)).filter(|others| !others.is_empty()) {
        Some(others) => Err(Finding::new(format!("has no clear target, since {target} is already at the exit"))
            .at(grid.spots(target))
            .help(format!(
                "if {target} leaves by the other side, set `exit` {}; else name the piece that must get out with `target`; it could be {}",
                exit.opposite(),
                others.join(", ")
            ))),
        None => Ok(()),
    }
}

/// Fails if another convention would take another piece than `target`, which has a target's name.
pub fn check_rivals(
    grid: &Grid,
    target: &str,
    exit: Direction,
    is_database: bool,
    wall_as_car: Option<&str>,
) -> Result<(), Finding> {
    let (is_placed, is_named) = (is_in_exit_lane(grid, target, exit), stands_out(grid, target));
    if !grid.is_in_line(target, exit) || (is_placed && (is_named || is_database)) {
        return Ok(());
    }
    let is_rival = |name: &&str| match !is_placed && is_in_exit_lane(grid, name, exit) {
        _ if *name == target => false,
        true => stands_out(grid, name) || (!is_database && (!is_named || name.eq_ignore_ascii_case("a"))),
        false => !is_database && !is_named && stands_out(grid, name),
    };
    let wall = wall_as_car.filter(|_| !is_placed && !is_database && !is_named);
    let rivals = Vec::from_iter(grid.candidates(exit).into_iter().filter(is_rival).chain(wall));
    if rivals.is_empty() { Ok(()) } else { Err(in_doubt(grid, target, &rivals)) }
}

/// Fails unless the target of `level` is in the lane of the `mark` that shows its exit.
pub fn check_gate(level: &Level, (side, lane): Gate, mark: &str) -> Result<(), Finding> {
    let target = &level.pieces()[level.target()];
    if lane == if side.is_horizontal() { target.spot.row } else { target.spot.column } {
        return Ok(());
    }
    Err(Finding::new(format!("has its target {} out of line with the {mark}", target.name))
        .at(target.spots())
        .help("move that to the target's row or column, or name another piece with `target`"))
}

/// Fails if a field of the user's own, such as `redCar`, `exit_side` or `goal_row`, seems to name another target, exit or
/// goal than `level` has. Only what the reader chose can be in doubt.
pub fn check_fields(own: &Fields, level: &Puzzle, chose_target: bool, chose_way_out: bool) -> Result<(), Finding> {
    let (game, exit) = (level.game(), level.game().target_and_exit().map(|(_, exit)| exit));
    let pieces = if own.is_empty() { Vec::new() } else { game.movables() };
    let is_other_piece =
        |name: &str| (0..pieces.len()).any(|at| pieces[at].name == name && Some(at) != game.first_choice());
    for (key, value) in own.iter().filter(|(_, value)| !value.is_null() && !value.is_boolean()) {
        let (lower, value) = (key.to_lowercase(), text(value.clone()));
        let lower = lower.trim_start_matches('_');
        let is_piece = is_other_piece(&value);
        let role = TARGET_WORDS.iter().find_map(|word| lower.strip_prefix(word));
        let role = role.map(|rest| rest.trim_end_matches("id").trim_matches(['_', '-', ' ']));
        let flag = match value.parse::<Direction>() {
            Ok(side) if chose_way_out && lower.contains("exit") && exit.is_some_and(|exit| exit != side) => "exit",
            _ if chose_target && is_piece && matches!(role, Some("" | "car" | "piece" | "vehicle" | "block")) => {
                "target"
            }
            _ if chose_way_out && exit.is_none() && names_place(lower) && value.contains(char::is_numeric) => {
                let finding = Finding::new(format!("has no clear goal, since its field {key:?} says {value}"));
                return Err(finding.help("give the row and the column in a field goal, as in [3, 1], or with `goal`"));
            }
            _ => continue,
        };
        let finding = Finding::new(format!("has no clear {flag}, since its field {key:?} says {value:?}"));
        return Err(finding.help(format!("if that is its {flag}, call the field {flag}, or set `{flag}` {value}")));
    }
    Ok(())
}

/// Whether `key` is one such as `goal_row`, `targetPos` or `destination`.
fn names_place(key: &str) -> bool {
    let rest = ["goal", "target", "exit", "destination", "escape"].iter().find_map(|word| key.strip_prefix(word));
    rest.map(|rest| rest.trim_matches(['_', '-', ' '])).is_some_and(|rest| {
        ["", "x", "y"].contains(&rest) || ["row", "col", "pos", "cell", "point"].iter().any(|end| rest.starts_with(end))
    })
}

fn in_doubt(grid: &Grid, target: &str, rivals: &[&str]) -> Finding {
    let names = || rivals.iter().copied().chain([target]);
    let quoted =
        |name: &str| if name.starts_with(char::is_alphanumeric) { name.to_owned() } else { format!("'{name}'") };
    let settings = Vec::from_iter(names().map(|name| format!("`target` {}", quoted(name))));
    Finding::new(format!("has no clear target: it could be {} or {target}", rivals.join(", ")))
        .at(names().flat_map(|name| grid.spots(name)))
        .help(format!("choose the piece that must get out with {}", settings.join(" or ")))
}
