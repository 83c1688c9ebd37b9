//! Levels as tasks for a language model: JSON Lines whose records also have a `prompt` and an `answer`.

use super::layout::{Draft, Layout};
use super::legend::Legend;
use super::pack::json_lines::JsonLines;
use crate::game::play::word;
use crate::pack::{Puzzle, Record};
use crate::rush_hour;
use crate::search::{Limits, Meter, Objective};
use crate::tiles::klotski;
use crate::tiles::pushing::Rule;

/// The states to search for the answer to a level that comes without one. A count gives the same file everywhere.
const ANSWER_STATES: u64 = 2_000_000;

const CLASSIC_SYMBOLS: [(char, &str); 7] = [
    ('#', "wall"),
    ('-', "floor"),
    ('.', "goal"),
    ('$', "box"),
    ('*', "box on a goal"),
    ('@', "player"),
    ('+', "player on a goal"),
];

/// It shows no moves, so a reply that only repeats the prompt earns nothing.
const REQUEST: &str = "Win in as few moves as you can. End your reply with all the moves, and nothing else, \
    between these tags: <answer>…</answer>";

pub struct Prompts;

impl Layout for Prompts {
    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String> {
        let level = record.checked_board().map_err(|finding| format!("it {finding}"))?;
        let mut task = record.clone();
        for (name, text) in [("prompt", prompt(&level, draft.legend.as_ref())?), ("answer", answer(record, &level))] {
            draft.lose("own prompt or answer", record.own.get(name).is_some_and(|own| own != text));
            task.own.insert(name, text);
        }
        JsonLines.level(&task, draft)
    }
}

/// The stored solution if it is proved shortest, else the best of that and a short search; empty if there is none.
fn answer(record: &Record, level: &Puzzle) -> String {
    let stored = record.solution.as_ref().and_then(|solution| level.replay(solution).ok());
    let is_shortest = stored.as_ref().is_some_and(|solution| Some(solution.moves) == record.min_moves);
    let searched = (!is_shortest && level.obstacle().is_none()).then(|| {
        let outcome = level.game().search_best(Objective::Moves, None, &mut Meter::new(&Limits::work(ANSWER_STATES)));
        level.replay(outcome.solution()?).ok()
    });
    let best = stored.into_iter().chain(searched.flatten()).min_by_key(|solution| solution.moves);
    best.map(|solution| solution.text).unwrap_or_default()
}

/// The rules, symbols, board and notation of `level`, with a request for the form of answer that a
/// [`Grader`](crate::play::Grader) reads. Fails if `legend` cannot spell the board.
pub fn prompt(level: &Puzzle, legend: Option<&Legend>) -> Result<String, String> {
    let suited = legend.map(|legend| legend.clone().suited_to(Some(level.kind())));
    let legend = suited.as_ref();
    if let Some(game) = legend.map(Legend::game).filter(|&game| game != level.kind()) {
        return Err(format!("`output_legend` has the symbols of {game}"));
    }
    let task = match level {
        Puzzle::RushHour(jam) => jam_task(jam, &level.rows(), legend)?,
        Puzzle::Klotski(blocks) => klotski_task(blocks, legend)?,
        Puzzle::Sokoban(_) | Puzzle::Pushing(_) => room_task(level, legend)?,
    };
    Ok(format!("{task}\n\n{REQUEST}"))
}

fn spelled(rows: &[String], legend: Option<&Legend>) -> Result<String, String> {
    Ok(legend.map_or_else(|| Ok(rows.to_vec()), |legend| legend.spell(rows))?.join("\n"))
}

/// A line for each of the `symbols` that `legend` has.
fn key(symbols: impl IntoIterator<Item = (char, &'static str)>, legend: Option<&Legend>) -> String {
    let line = |(symbol, name): (char, &str)| {
        let shown = spelled(&[symbol.to_string()], legend).ok()?;
        Some(format!("{} {name}", if shown.trim().is_empty() { "(space)" } else { &shown }))
    };
    Vec::from_iter(symbols.into_iter().filter_map(line)).join("\n")
}

fn room_task(level: &Puzzle, legend: Option<&Legend>) -> Result<String, String> {
    let rules = level.rules();
    let mut symbols = CLASSIC_SYMBOLS.to_vec();
    for tile in rules.iter().flat_map(Rule::tiles) {
        if !symbols.contains(&(tile.symbol, tile.name)) {
            symbols.push((tile.symbol, tile.name));
        }
    }
    let pushing = match rules.has(Rule::Chains) {
        true => "Moving into a box pushes it one cell. Boxes cannot be pulled.",
        false => {
            "Moving into a box pushes it one cell, unless a wall or another box is behind it. Boxes cannot be pulled."
        }
    };
    let mut sentences = vec![
        "The player moves one cell up, down, left or right, and cannot enter a wall.",
        pushing,
        "The puzzle is won when every goal holds a box.",
    ];
    sentences.extend(rules.iter().map(statement));
    if !rules.is_classic() {
        sentences.push("There may be more boxes than goals. Those left over may end anywhere.");
    }
    sentences.retain(|sentence| !sentence.is_empty());
    let (board, mut ground) = (spelled(&level.rows(), legend)?, String::new());
    if !rules.is_classic() {
        let rows = spelled(&level.ground(), legend)?;
        ground = format!("\n\nThe same board without the player and the boxes, to show what they stand on:\n{rows}");
    }
    Ok(format!(
        "Solve this Sokoban puzzle.\n\nRules:\n{}\n\nSymbols:\n{}\n\nBoard:\n{board}{ground}\n\n\
         Write each move as one letter: U (up), D (down), L (left) or R (right). A push is written like any other move.",
        sentences.join("\n"),
        key(symbols, legend),
    ))
}

/// All that a reader needs to play by `rule`, who cannot try it out as a player can.
fn statement(rule: Rule) -> &'static str {
    match rule {
        Rule::Exit => {
            "If there is an exit, the player must also stand on one to win, and there need be no goals. Boxes pass \
             over an exit like floor."
        }
        Rule::Holes => {
            "A move that would bring the player into a hole is not allowed. A box that enters a hole fills it: the \
             box is gone, and the cell is floor."
        }
        Rule::Ice => {
            "A box or the player that enters ice slides on the same way, until it leaves the ice or the next cell is \
             blocked. What slides pushes nothing. A pushed box comes to rest first, and then the player moves and may \
             slide too. All of that is one move."
        }
        Rule::Doors => {
            "The doors are open for a whole move if, at its start, every plate bears a box or the player. A door that \
             something stands in at the start of a move is open too. A closed door blocks like a wall."
        }
        Rule::Cracks => {
            "When the player starts a move on a crack, it becomes a hole after that move. Boxes do not crack it. The \
             player cannot enter a hole, and a box that enters one fills it, leaving floor."
        }
        Rule::Colours => "A coloured goal counts only with a box of its colour. A plain goal takes any box.",
        Rule::Chains => {
            "The player can push a whole row of boxes at once, if the cell behind the last is not blocked. The \
             farthest box moves first."
        }
        // Every rule allows that.
        Rule::SpareBoxes => "",
    }
}

fn jam_task(jam: &rush_hour::Level, rows: &[String], legend: Option<&Legend>) -> Result<String, String> {
    let (target, way) = (&jam.pieces()[jam.target()].name, word(jam.exit()));
    Ok(format!(
        "Solve this Rush Hour puzzle.\n\nRules:\n\
         Cells with the same name are one piece. A horizontal piece slides only left and right, and a vertical one only \
         up and down.\n\
         A move slides one piece any number of cells, over empty cells only and within the board.\n\
         The puzzle is won when piece {target} has gone all the way {way}, and touches that edge of the board.\n\n\
         Symbols:\n{}\n\nBoard:\n{}\n\n\
         Write each move as the name of the piece, + for right or down or - for left or up, and the number of cells. \
         So Q+2 would slide a piece Q two cells right or down. Put a space between moves.",
        key([('.', "empty"), ('x', "wall")], legend),
        spelled(rows, legend)?,
    ))
}

fn klotski_task(level: &klotski::Level, legend: Option<&Legend>) -> Result<String, String> {
    let pieces = level.pieces();
    let goal = Vec::from_iter(level.goal_spots().iter().map(|spot| format!("({}, {})", spot.row, spot.column)));
    Ok(format!(
        "Solve this Klotski puzzle.\n\nRules:\n\
         Cells with the same name are one piece. Every piece slides up, down, left and right, and never turns.\n\
         A move slides one piece any number of cells, round corners too, over empty cells only and within the board.\n\
         The puzzle is won when piece {} covers the cells {}. Each is (row, column), and (0, 0) is the top left cell.\n\n\
         Symbols:\n{}\n\nBoard:\n{}\n\n\
         Write each move as the name of the piece, a colon, and a letter for each cell that it goes: u (up), d (down), \
         l (left) or r (right). So Z:ddl would slide a piece Z two cells down and then one to the left. \
         Put a space between moves.",
        pieces[level.target()].name,
        goal.join(", "),
        key([('.', "empty"), ('#', "wall")], legend),
        spelled(&level.rows(), legend)?,
    ))
}
