//! Levels as planning problems in PDDL, in STRIPS with types and action costs.

use super::layout::{Draft, Layout};
use crate::game::play::word;
use crate::game::{Direction, Spot};
use crate::pack::{Puzzle, Record};
use crate::tiles::klotski;
use crate::{rush_hour, sokoban};

const SOKOBAN: &str = "\
; Walking is free, so the least cost is the fewest pushes. With unit costs, it is the fewest moves.
(define (domain sokoban)
  (:requirements :strips :typing :action-costs)
  (:types cell direction)
  (:predicates
    (next ?from ?to - cell ?way - direction)
    (player ?c - cell)
    (box ?c - cell)
    (no-box ?c - cell))
  (:functions (total-cost) - number)
  (:action walk
    :parameters (?from ?to - cell ?way - direction)
    :precondition (and (player ?from) (next ?from ?to ?way) (no-box ?to))
    :effect (and (not (player ?from)) (player ?to)))
  (:action push
    :parameters (?from ?to ?beyond - cell ?way - direction)
    :precondition (and (player ?from) (next ?from ?to ?way) (box ?to) (next ?to ?beyond ?way) (no-box ?beyond))
    :effect (and (not (player ?from)) (player ?to)
                 (not (box ?to)) (no-box ?to) (not (no-box ?beyond)) (box ?beyond)
                 (increase (total-cost) 1))))
";

const RUSH_HOUR: &str = "\
; Taking a piece costs 1 and sliding it is free, so the least cost is the fewest moves.
(define (domain rush-hour)
  (:requirements :strips :typing :action-costs)
  (:types cell piece)
  (:predicates
    ; When the piece's top or left cell goes from ?from to ?to, it enters one cell and leaves another.
    (track ?p - piece ?from ?to ?entered ?left - cell)
    (at ?p - piece ?c - cell)
    (empty ?c - cell)
    (held ?p - piece)
    (hand-free))
  (:functions (total-cost) - number)
  (:action take
    :parameters (?p - piece)
    :precondition (hand-free)
    :effect (and (not (hand-free)) (held ?p) (increase (total-cost) 1)))
  (:action slide
    :parameters (?p - piece ?from ?to ?entered ?left - cell)
    :precondition (and (held ?p) (at ?p ?from) (track ?p ?from ?to ?entered ?left) (empty ?entered))
    :effect (and (not (at ?p ?from)) (at ?p ?to) (not (empty ?entered)) (empty ?left)))
  (:action release
    :parameters (?p - piece)
    :precondition (held ?p)
    :effect (and (not (held ?p)) (hand-free))))
";

const KLOTSKI: &str = "\
; Taking a piece costs 1 and sliding it is free, so the least cost is the fewest moves.
(define (domain klotski)
  (:requirements :strips :typing :action-costs)
  (:types cell piece)
  (:predicates
    ; When the piece's top left corner goes from ?from to ?to, it enters some cells and leaves as many.
    ; If they are fewer than three, the last is repeated.
    (track ?p - piece ?from ?to ?in1 ?in2 ?in3 ?out1 ?out2 ?out3 - cell)
    (at ?p - piece ?c - cell)
    (empty ?c - cell)
    (held ?p - piece)
    (hand-free))
  (:functions (total-cost) - number)
  (:action take
    :parameters (?p - piece)
    :precondition (hand-free)
    :effect (and (not (hand-free)) (held ?p) (increase (total-cost) 1)))
  (:action slide
    :parameters (?p - piece ?from ?to ?in1 ?in2 ?in3 ?out1 ?out2 ?out3 - cell)
    :precondition (and (held ?p) (at ?p ?from) (track ?p ?from ?to ?in1 ?in2 ?in3 ?out1 ?out2 ?out3)
                       (empty ?in1) (empty ?in2) (empty ?in3))
    :effect (and (not (at ?p ?from)) (at ?p ?to) (not (empty ?in1)) (not (empty ?in2)) (not (empty ?in3))
                 (empty ?out1) (empty ?out2) (empty ?out3)))
  (:action release
    :parameters (?p - piece)
    :precondition (held ?p)
    :effect (and (not (held ?p)) (hand-free))))
";

/// The most cells that a step of a piece enters, in that domain.
const MOST_ENTERED: usize = 3;

/// The text of each level starts with one of these, and its problem follows.
pub(crate) const DOMAINS: [&str; 3] = [SOKOBAN, RUSH_HOUR, KLOTSKI];

pub struct Pddl;

/// What a problem states. Each of `objects` is a list with its type.
struct Problem {
    objects: [String; 2],
    facts: Vec<String>,
    goals: Vec<String>,
}

impl Layout for Pddl {
    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String> {
        if draft.legend.is_some() {
            return Err("it has no symbols to take from `output_legend`".to_owned());
        }
        let level = record.checked_board().map_err(|finding| format!("it {finding}"))?;
        let (domain, Problem { objects, facts, goals }) = match &level {
            Puzzle::Sokoban(room) => (SOKOBAN, room_problem(room)),
            Puzzle::RushHour(jam) => (RUSH_HOUR, jam_problem(jam)),
            Puzzle::Klotski(blocks) => (KLOTSKI, klotski_problem(blocks)?),
            Puzzle::Pushing(_) => {
                return Err(format!("it has the rules {:#}, and the domain is classic", level.rules()));
            }
        };
        draft.lose_header();
        draft.lose_all_but(&[], record);
        let board: String = level.rows().iter().map(|row| format!("; {}\n", ascii(row))).collect();
        Ok(format!(
            "{domain}{board}(define (problem level-{})\n  (:domain {})\n  (:objects\n    {})\n  (:init\n    {}\n    \
             (= (total-cost) 0))\n  (:goal (and {}))\n  (:metric minimize (total-cost)))\n",
            level.id(),
            level.kind(),
            objects.join("\n    "),
            facts.join("\n    "),
            goals.join(" "),
        ))
    }
}

/// Planners read no other text, even in a comment.
fn ascii(text: &str) -> String {
    text.replace(|symbol: char| !symbol.is_ascii(), "?")
}

/// By its row and column, from 0.
fn cell(spot: Spot) -> String {
    format!("c-{}-{}", spot.row, spot.column)
}

/// PDDL has few symbols and no letter case, so only a plain name stays as it is.
fn piece_name(name: &str, index: usize) -> String {
    match name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit()) {
        true => format!("piece-{name}"),
        false => format!("piece-no-{}", index + 1),
    }
}

fn typed(names: impl Iterator<Item = String>, kind: &str) -> String {
    format!("{} - {kind}", Vec::from_iter(names).join(" "))
}

fn room_problem(level: &sokoban::Level) -> Problem {
    let is_floor = |spot: &Spot| level.tile(*spot) == sokoban::Tile::Floor;
    let cells = || level.size().spots().filter(|spot| is_floor(spot) || level.is_goal(*spot) || level.has_box(*spot));
    let mut facts = vec![format!("(player {})", cell(level.player()))];
    facts
        .extend(cells().map(|spot| format!("({} {})", if level.has_box(spot) { "box" } else { "no-box" }, cell(spot))));
    for from in level.size().spots().filter(is_floor) {
        for &way in Direction::ALL {
            let to = level.size().neighbour(from, way).filter(is_floor);
            facts.extend(to.map(|to| format!("(next {} {} {})", cell(from), cell(to), word(way))));
        }
    }
    let ways = Direction::ALL.iter().map(|&way| word(way).to_owned());
    let goals = level.goals().map(|goal| format!("(box {})", cell(goal))).collect();
    Problem { objects: [typed(cells().map(cell), "cell"), typed(ways, "direction")], facts, goals }
}

fn jam_problem(level: &rush_hour::Level) -> Problem {
    let (size, pieces) = (level.size(), level.pieces());
    let name = |index: usize| piece_name(&pieces[index].name, index);
    let is_empty = |spot: &Spot| level.piece_at(*spot).is_none() && !level.walls().contains(spot);
    let (mut facts, mut goals) = (vec!["(hand-free)".to_owned()], Vec::new());
    facts.extend(size.spots().filter(is_empty).map(|spot| format!("(empty {})", cell(spot))));
    for (index, piece) in pieces.iter().enumerate() {
        let (name, Spot { row, column }) = (name(index), piece.spot);
        let along = |offset| cell(if piece.horizontal { Spot::new(row, offset) } else { Spot::new(offset, column) });
        let last = if piece.horizontal { size.width } else { size.height } - piece.length;
        facts.push(format!("(at {name} {})", cell(piece.spot)));
        for offset in 0..last {
            let [back, forth, end] = [offset, offset + 1, offset + piece.length].map(along);
            facts.push(format!("(track {name} {back} {forth} {end} {back})"));
            facts.push(format!("(track {name} {forth} {back} {back} {end})"));
        }
        if index == level.target() {
            let offset = if matches!(level.exit(), Direction::Left | Direction::Up) { 0 } else { last };
            goals.push(format!("(at {name} {})", along(offset)));
        }
    }
    Problem {
        objects: [typed(size.spots().map(cell), "cell"), typed((0..pieces.len()).map(name), "piece")],
        facts,
        goals,
    }
}

fn klotski_problem(level: &klotski::Level) -> Result<Problem, String> {
    let (size, pieces, walls) = (level.size(), level.pieces(), level.walls());
    let name = |index: usize| piece_name(&pieces[index].name, index);
    let is_empty = |spot: &Spot| !walls.contains(spot) && pieces.iter().all(|piece| !piece.spots.contains(spot));
    let mut facts = vec!["(hand-free)".to_owned()];
    facts.extend(size.spots().filter(is_empty).map(|spot| format!("(empty {})", cell(spot))));
    for (index, klotski::Piece { corner, spots, .. }) in pieces.iter().enumerate() {
        let covered = |at: Spot| {
            let moved = spots
                .iter()
                .map(|spot| Spot::new(spot.row - corner.row + at.row, spot.column - corner.column + at.column));
            let is_free = |spot: &Spot| spot.row < size.height && spot.column < size.width && !walls.contains(spot);
            Some(Vec::from_iter(moved)).filter(|spots| spots.iter().all(is_free))
        };
        let beyond = |spots: &[Spot], others: &[Spot]| {
            let only = Vec::from_iter(spots.iter().filter(|spot| !others.contains(spot)).copied());
            let filled = (0..MOST_ENTERED).map(|at| cell(only[at.min(only.len() - 1)]));
            (only.len() <= MOST_ENTERED).then(|| Vec::from_iter(filled).join(" ")).ok_or_else(|| {
                format!("a step of its piece {} enters more than {MOST_ENTERED} cells", pieces[index].name)
            })
        };
        facts.push(format!("(at {} {})", name(index), cell(*corner)));
        for (from, old) in size.spots().filter_map(|from| Some((from, covered(from)?))) {
            for (to, new) in size.neighbours(from).filter_map(|to| Some((to, covered(to)?))) {
                let (entered, left) = (beyond(&new, &old)?, beyond(&old, &new)?);
                facts.push(format!("(track {} {} {} {entered} {left})", name(index), cell(from), cell(to)));
            }
        }
    }
    Ok(Problem {
        objects: [typed(size.spots().map(cell), "cell"), typed((0..pieces.len()).map(name), "piece")],
        facts,
        goals: vec![format!("(at {} {})", name(level.target()), cell(level.goal()))],
    })
}
