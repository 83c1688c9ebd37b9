//! The solutions and saved games among the notes of a level.

use super::run_length::{MOVES_EXPANSION, Refusal, expand, expand_counts_after};
use crate::format::entry::Entry;
use crate::format::notes::{Item, add_note, credit, key_of, trim_notes};
use crate::game::Finding;
use crate::pack::{Puzzle, SavedGame};

/// No word has this many letters that are all moves.
const LONGER_THAN_WORDS: usize = 16;

fn is_move(c: char) -> bool {
    matches!(c.to_ascii_lowercase(), 'l' | 'u' | 'r' | 'd')
}

fn is_notation(text: &str) -> bool {
    text.chars().all(|c| is_move(c) || c.is_ascii_digit() || "()[]{}* ".contains(c))
}

/// LURD without white space, run-length encoding or the mark of the current position. Text that is
/// not well-formed stays as it is, for a replay to name the fault.
pub fn plain(text: &str, puzzle: Option<&Puzzle>) -> Result<String, Finding> {
    let words = || text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_direction = |word: &str| ["left", "up", "right", "down"].iter().any(|name| word.eq_ignore_ascii_case(name));
    if words().next().is_some() && words().all(is_direction) {
        return Ok(words().map(|word| word[..1].to_ascii_lowercase()).collect());
    }
    let joined: String = text.chars().filter(|&c| !c.is_whitespace() && c != '*').collect();
    let counted = joined.contains(|c: char| c.is_ascii_digit()).then_some(puzzle).flatten();
    match counted
        .and_then(|puzzle| solving(&joined, puzzle, MOVES_EXPANSION))
        .map_or_else(|| expand(&joined, MOVES_EXPANSION), Ok)
    {
        Ok(moves) => Ok(moves),
        Err(Refusal::Malformed) => Ok(joined),
        Err(refusal) => Err(Finding::new(format!("has a solution that {refusal}"))),
    }
}

/// Some programs put a count after its move. Only a replay can tell.
fn solving(moves: &str, puzzle: &Puzzle, limit: usize) -> Option<String> {
    let mut readings = [expand, expand_counts_after].into_iter().filter_map(|expand| expand(moves, limit).ok());
    readings.find(|plain| puzzle.replay(plain).is_ok())
}

/// Whether `title`, on the line above some moves, is read as their title.
pub fn can_head_game(title: &str) -> bool {
    match key_of(title) {
        Some(("solution", rest)) => !is_notation(rest) && !is_mistyped(rest),
        Some(_) => false,
        None => !is_notation(title) || !title.contains(is_move),
    }
}

fn is_label(item: &Item) -> bool {
    let text = item.text().to_ascii_lowercase();
    let words = ["solution", "savegame", "saved game", "save game", "snapshot"];
    !matches!(item, Item::Verbatim(_)) && words.iter().any(|word| text.contains(word))
}

/// Whether `item`, which is no saved game, stands where moves belong and nearly is some.
fn is_mistyped_game(item: &Item, above: Option<&Item>) -> bool {
    let text = match (item.key(), item) {
        (Some(("solution", moves)), _) => moves,
        (None, Item::Text(text)) if above.is_some_and(is_label) => text.as_str(),
        _ => return false,
    };
    is_mistyped(text)
}

fn is_mistyped(text: &str) -> bool {
    !is_notation(text) && !text.contains(' ') && text.matches(is_move).count() * 4 >= text.len() * 3
}

/// A saved game that begins at `items[0]`.
struct Found {
    title: Option<String>,
    /// As written, with its lines joined.
    moves: String,
    items: usize,
}

/// Words such as "dull" are moves too, so without a label moves must be long or solve the level.
fn game_at(items: &[Item], follows_blank: bool, entry: &Entry) -> Option<Found> {
    let is_moves = |item: &Item| matches!(item, Item::Text(text) if is_notation(text) && text.contains(is_move));
    let first = items.first()?;
    let (title, mut moves, skip) = match first.key() {
        Some(("solution", moves)) if is_notation(moves) => (Some("Solution"), moves.to_owned(), 1),
        Some(_) if can_head_game(first.text()) => (Some(first.text()), String::new(), 1),
        _ if is_moves(first) => (None, String::new(), 0),
        None if first.can_be_title() && (follows_blank || is_label(first)) => (Some(first.text()), String::new(), 1),
        _ => return None,
    };
    let mut end = skip;
    // A line may end within a count, or hold nothing but the closing brackets.
    while let Some(Item::Text(text)) = items.get(end)
        && is_notation(text)
        && (text.contains(is_move) || (!moves.is_empty() && (end + 1 < items.len() || text.contains(')'))))
    {
        moves += text;
        end += 1;
    }
    let solves = || entry.puzzle.as_ref().is_ok_and(|puzzle| solving(&moves, puzzle, LONGER_THAN_WORDS << 8).is_some());
    let is_game = moves.contains(is_move) && (is_label(first) || moves.len() >= LONGER_THAN_WORDS || solves());
    is_game.then(|| Found { title: title.map(str::to_owned), moves, items: end })
}

/// Whether what looks like the heading of the next level is a game of the level before it.
pub fn has_game(heading: &[Item], entry: &Entry) -> bool {
    game_at(heading, true, entry).is_some()
}

/// Adds the text after a board to its level. Notes belong to the saved game that they follow.
pub fn read_notes_and_games(items: &[Item], entry: &mut Entry) {
    let mut games: Vec<SavedGame> = Vec::new();
    let (mut at, mut expanded) = (0, 0);
    while let Some(item) = items.get(at) {
        let follows_blank = at > 0 && items[at - 1] == Item::Blank;
        let Some(found) = game_at(&items[at..], follows_blank, entry) else {
            if is_mistyped_game(item, items[..at].last()) {
                let finding =
                    Finding::new("has stored moves with a character that is no move, so they were not checked");
                entry.remarks.push(finding.help("moves are l, u, r and d; the line is kept as a note"));
            }
            if !credit(&mut entry.record, item) {
                add_note(games.last_mut().map_or(&mut entry.record.notes, |game| &mut game.notes), item);
            }
            at += 1;
            continue;
        };
        at += found.items;
        let moves = plain(&found.moves, entry.puzzle.as_ref().ok()).inspect(|moves| expanded += moves.len());
        match moves {
            Ok(moves) if expanded <= MOVES_EXPANSION => {
                games.push(SavedGame { title: found.title, moves, notes: Vec::new() });
            }
            refused => {
                let together = || Finding::new(format!("has more stored moves than the limit of {MOVES_EXPANSION}"));
                entry.puzzle = Err(refused.err().unwrap_or_else(together));
                break;
            }
        }
    }
    trim_notes(&mut entry.record.notes);
    games.iter_mut().for_each(|game| trim_notes(&mut game.notes));
    store(games, entry);
}

/// The shortest game that solves the level is its solution.
fn store(mut games: Vec<SavedGame>, entry: &mut Entry) {
    let solutions = games.iter().filter_map(|game| entry.puzzle.as_ref().ok()?.replay(&game.moves).ok());
    entry.record.solution = solutions.min_by_key(|solution| solution.moves).map(|solution| solution.text);
    if let [only] = &games[..]
        && only.title.as_deref() == Some("Solution")
        && only.notes.is_empty()
        && !only.moves.starts_with('[')
    {
        entry.record.solution.get_or_insert_with(|| only.moves.clone());
        games.clear();
    }
    entry.record.saved_games = games;
}
