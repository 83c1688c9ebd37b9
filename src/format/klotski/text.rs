//! Klotski as text: a grid, or one line with `|` between the rows, and keys for its game, target and goal.

use super::{goal_of, has_goal, is_no_jam, read};
use crate::format::entry::{Entry, Place, Position, Source};
use crate::format::layout::Draft;
use crate::format::notes::{Item, add_note, credit, key_of, named, record_of, trim_notes, write_key};
use crate::format::options::ReadOptions;
use crate::format::pack::fields::Fields;
use crate::format::reader::Reader;
use crate::format::rush_hour::grid::cells;
use crate::format::rush_hour::line::DatabaseLine;
use crate::format::rush_hour::text::without_commas;
use crate::format::text::{Line, Lines, plain_spaces};
use crate::format::values::board::rows_of;
use crate::game::{Finding, Tier};
use crate::pack::{GameKind, Puzzle, Record};
use crate::tiles::klotski::Level;

/// How far below its first row the keys of a board are looked for.
const KEY_LINES: usize = Level::MAX_SIDE + 8;

/// Enough of a board that is too large for the level to say so.
const MOST_ROWS: usize = 4 * Level::MAX_SIDE;

/// The game that a line such as `Game: klotski` names.
pub fn game_in(text: &str) -> Option<GameKind> {
    key_of(text).filter(|&(key, _)| key == "game")?.1.parse().ok()
}

/// Whether `text` is a line such as `Goal: 3,1`.
pub fn is_goal(text: &str) -> bool {
    key_of(text).is_some_and(|(key, cell)| key == "goal" && goal_of(&cell.into()).is_some())
}

/// The line that `distance` others stand before, without a remark's mark.
fn bare<'a>(lines: &'a mut Lines, distance: usize) -> Option<&'a str> {
    Some(lines.peek(distance)?.text.trim_start_matches([';', '/', ' '])).filter(|text| !text.trim().is_empty())
}

/// The game and the height of the coming board, if its keys tell the game. `above` is the text before it, and `game`
/// that of a board which names none.
pub fn find(lines: &mut Lines, above: &[Item], game: Option<GameKind>) -> Option<(GameKind, usize)> {
    let has_key = |text: &str| text.contains(':') && (is_goal(text) || game_in(text).is_some());
    let above = above.iter().rev().take(KEY_LINES).take_while(|item| **item != Item::Blank);
    let mut keys = Vec::from_iter(above.filter(|item| item.key().is_some()).map(|item| item.text().to_owned()));
    let mut ahead = (1..KEY_LINES).map_while(|at| bare(lines, at).map(has_key));
    if game != Some(GameKind::Klotski) && !keys.iter().any(|key| has_key(key)) && !ahead.any(|is_key| is_key) {
        return None;
    }
    let rows = rows_ahead(lines)?;
    let below = (rows.len()..rows.len() + KEY_LINES).map_while(|at| bare(lines, at).map(str::to_owned));
    let mut in_comment = false;
    keys.extend(below.take_while(|text| DatabaseLine::barred(text).is_none()).filter(|text| {
        let is = |key: &str| text.trim().eq_ignore_ascii_case(key);
        in_comment = (in_comment || is("comment:")) && !is("comment-end:");
        !in_comment
    }));
    let cells = DatabaseLine::barred(&rows[0]).map_or_else(|| rows.clone(), |line| rows_of((*line.board).into()));
    let is_aimed = keys.iter().any(|key| is_goal(key)) && is_no_jam(&cells) && !cells.concat().contains(['@', '+']);
    let named = keys.iter().rev().find_map(|key| game_in(key)).or(game);
    Some((named.or(is_aimed.then_some(GameKind::Klotski))?, rows.len()))
}

/// `text` without commas between cells, and without spaces around bars.
fn plain(text: &str) -> String {
    let text = without_commas(plain_spaces(text.to_owned()));
    if text.contains('|') { Vec::from_iter(text.split('|').map(str::trim)).join("|") } else { text }
}

/// A board that is one word of `text`, with or without bars between its rows.
fn one_line(text: &str, is_alone: bool) -> Option<DatabaseLine<'_>> {
    let is_cells = |line: &DatabaseLine| {
        line.board.contains(['.', 'o', '0'])
            && line.board.chars().all(|c| c.is_ascii_alphanumeric() || ".#".contains(c))
    };
    let has_pair = |line: &DatabaseLine| line.board.as_bytes().windows(2).any(|pair| pair[0] == pair[1]);
    let word = || {
        let shortest = if is_alone { 9 } else { Level::MAX_SIDE + 1 };
        let is_board = |word: &str| word.len() >= shortest && word.contains(|c: char| c.is_ascii_uppercase());
        DatabaseLine::around(text, is_board).filter(|line| line.remark.is_empty() && is_cells(line) && has_pair(line))
    };
    DatabaseLine::barred(text).or_else(word)
}

/// The coming lines that are a board. A doubtful one at its edge counts, since a row that was passed over would leave
/// a well-formed level.
fn rows_ahead(lines: &mut Lines) -> Option<Vec<String>> {
    let mut rows: Vec<String> = Vec::new();
    while let Some(line) = lines.peek(rows.len()).filter(|line| !line.is_blank() && rows.len() < MOST_ROWS) {
        let row = plain(&String::from_iter(line.text.chars().take(1024))).trim().to_owned();
        if one_line(&row, false).is_some() {
            rows.extend(rows.is_empty().then_some(row));
            break;
        }
        let (width, first) = (rows.last().map(String::len), row.split(' ').next().unwrap_or(""));
        let is_text = row.contains(':') || row.starts_with([';', '/']) || cells(&row).iter().any(|cell| cell.len() > 3);
        if is_text && Some(first.len()) != width.filter(|_| first.contains('.') && !first.contains(':')) {
            break;
        }
        rows.push(row);
    }
    while matches!(&rows[..], [.., next, last] if is_word(last, next, &rows[..rows.len() - 1])) {
        rows.pop();
    }
    let is_board = match &rows[..] {
        [] => false,
        [only] => one_line(only, true).is_some(),
        [first, others @ ..] => {
            let alike = |row: &String| rows.iter().filter(|other| other.len() == row.len()).count();
            let (most, all) = (rows.iter().map(alike).max().unwrap_or(0), rows.concat());
            !is_word(first, &others[0], others)
                && all.contains(char::is_alphanumeric)
                && (most >= 3 || (most == 2 && (all.contains(['.', '_', '-']) || all.contains("AA"))))
        }
    };
    is_board.then_some(rows)
}

/// Whether `line` is a title, a number or a rule beside the `rows` of a board, of which it touches `next`.
fn is_word(line: &str, next: &str, rows: &[String]) -> bool {
    let (all, width) = (rows.concat(), rows[rows.len() / 2].len());
    let is_run = |pair: &[u8]| pair[1].wrapping_sub(pair[0]) <= 1;
    // Pieces that have run out of capitals go on in the order of the alphabet.
    let is_prose = line.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_lowercase) && !is_run(pair))
        && all.matches(char::is_lowercase).count() * 4 < all.matches(char::is_uppercase).count()
        && !line.trim_end_matches('.').contains('.')
        && !(line.len() == width && line.chars().zip(next.chars()).any(|(a, b)| a.is_lowercase() && a == b));
    let is_number = line.contains(|c: char| c.is_ascii_digit())
        && !line.contains(char::is_alphabetic)
        && !all.contains(|c: char| c.is_ascii_digit());
    let is_filled = |filler: &[char]| line.trim_matches(filler).is_empty();
    let is_of_other_width = line.len().abs_diff(width) > 1 && !line.trim_end_matches('.').contains('.');
    // Spaces for empty cells make a row short.
    let is_short_row =
        line.len() < width && line.chars().all(|c| c.is_ascii_uppercase() && (line.len() <= 2 || all.contains(c)));
    is_prose
        || is_filled(&['=', '*'])
        || (line.len() != width && (is_number || is_filled(&['-', '#'])))
        || (is_of_other_width && !line.ends_with("..") && !is_short_row)
}

/// Takes the keys for all Klotski boards from the text above the first. Those that touch it are its own.
pub fn take_shared(items: &mut Vec<Item>, heading: &mut Vec<Item>) -> Fields {
    let is_ours = |item: &Item| matches!(item.key(), Some(("target" | "goal", _)));
    let touching = items.iter().rposition(|item| *item == Item::Blank).map_or(0, |blank| blank + 1);
    let own = Vec::from_iter(items.extract_if(touching.., |item| is_ours(item)));
    heading.extend(own);
    // A first board with a slip in it must not pass for a note on the pack.
    let is_board =
        |word: &str| word.matches('|').count() >= 2 && word.contains('.') && word.contains(char::is_uppercase);
    heading.extend(items.extract_if(.., |item| matches!(item, Item::Text(text) if text.split(' ').any(is_board))));
    items.retain(|item| game_in(item.text()).is_none());
    let field = |item: Item| item.key().map(|(key, value)| (key.to_owned(), value.into()));
    items.extract_if(.., |item| is_ours(item)).filter_map(field).collect()
}

/// The level on the lines `rows`, between its `heading` and its `notes`.
pub fn entry(rows: &[Line], heading: &[Item], notes: &[Item], options: &ReadOptions) -> Entry {
    let is_key = |item: &&Item| matches!(item.key(), Some(("game" | "target" | "goal" | "exit" | "rules", _)));
    let mut record = record_of(&Vec::from_iter(heading.iter().filter(|item| !is_key(item)).cloned()));
    let (mut places, mut fault, mut remark) = (Vec::new(), None, None);
    record.game = Some(GameKind::Klotski);
    for Line { number, text } in rows {
        let (text, start) = (plain(text), Position::line_start(*number));
        match one_line(&text, true).filter(|_| rows.len() == 1) {
            Some(line) => {
                let stray = line.remark.iter().find(|word| may_be_row(word, &line.board));
                remark = Some(line.remark.join(" "));
                let stray =
                    stray.map(|word| beside_board(word, "join it to the board with |, or put it in a Title: line"));
                fault = line.fill(&text, start, &mut record, &mut places).err().or(stray);
            }
            None => {
                places.push(Place::row(start.after(&text[..text.len() - text.trim_start().len()])));
                record.board.push(text.trim_start().to_owned());
            }
        }
    }
    for item in heading.iter().filter(is_key).chain(notes) {
        let is_second = match item.key() {
            Some(("game", _)) => game_in(item.text()) != record.game,
            Some(("target", name)) => std::mem::replace(&mut record.target, named(name)).is_some_and(|old| old != name),
            Some(("goal", cell)) => record.own.0.insert("goal".to_owned(), cell.into()).is_some_and(|old| old != cell),
            Some(("exit", side)) => record.exit.replace(side.parse().unwrap_or(crate::Direction::Down)).is_some(),
            Some(("solution", moves)) if record.solution.is_none() => {
                record.solution = named(moves);
                false
            }
            _ if credit(&mut record, item) => false,
            _ => {
                add_note(&mut record.notes, item);
                false
            }
        };
        if is_second {
            let finding = Finding::new(format!("has the line {:?}, against an earlier one", item.text()));
            fault = Some(finding.help("keep one of them, or put a blank line before that of the next level"));
        }
    }
    trim_notes(&mut record.notes);
    let texts = heading.iter().chain(notes).filter(|item| matches!(item, Item::Text(_)) && item.key().is_none());
    let mut texts = texts.map(Item::text).chain(remark.as_deref());
    let fault = fault.or_else(|| texts.find_map(|text| unread_part(text, &record, rows.len() > 1, options)));
    let (mut choices, mut remarks) = (Vec::new(), Vec::new());
    let puzzle = read(&mut record, &mut places, [&mut choices, &mut remarks], options);
    let source = Source::new(Position::line_start(rows[0].number), places);
    Entry { choices, remarks, ..Entry::new(record, fault.map_or(puzzle, Err), source) }
}

/// A fault if `text`, which stands beside the board of `record`, may be meant as one of its rows, its target or its goal.
fn unread_part(text: &str, record: &Record, is_grid: bool, options: &ReadOptions) -> Option<Finding> {
    let lower = text.to_lowercase();
    let words = Vec::from_iter(lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
    let is_open = |key: &str, is_told: bool| !is_told && !options.of_pack.contains_key(key);
    let continues = |row: &String| row.bytes().zip(text.bytes()).filter(|(a, b)| a == b).count() >= 2;
    let is_in_capitals = text.bytes().all(|byte| byte.is_ascii_uppercase() || b".#".contains(&byte));
    // `Gate` and `easy` are titles, but `gate` may be four pieces.
    let is_title = !is_grid
        || text.parse::<Tier>().is_ok()
        || (text.starts_with(char::is_uppercase) && !text.chars().skip(1).any(char::is_uppercase));
    let is_row = record.board.first().is_some_and(|row| row.len() == text.len())
        && match is_in_capitals {
            true => text.contains('.') || record.board.first().into_iter().chain(record.board.last()).any(continues),
            false => !is_title && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".#".contains(&byte)),
        };
    let help = match words[..] {
        ["goal", .., last]
            if last.parse::<u8>().is_ok() && is_open("goal", has_goal(record) || options.goal.is_some()) =>
        {
            "write its goal on a line of its own, as in Goal: 3,1"
        }
        ["target", name, ..] | ["target", .., name]
            if name.len() == 1 && is_open("target", record.target.is_some() || options.target.is_some()) =>
        {
            "write its target on a line of its own, as in Target: B"
        }
        _ if is_row || text.matches('|').count() >= 2 => {
            "join it to the board, or put a ; before it if it is only text"
        }
        _ => return None,
    };
    Some(beside_board(text, help))
}

fn beside_board(text: &str, help: &str) -> Finding {
    Finding::new(format!("has {text:?} beside its board, which may be meant as a part of the level")).help(help)
}

/// Whether a `word` on the line of `board` may be a row that has lost its bar.
fn may_be_row(word: &str, board: &str) -> bool {
    let is_cell = |cell: char| cell.is_ascii_uppercase() || ".#".contains(cell) || board.contains(cell);
    board.find(['|', '/']) == Some(word.len()) && word.chars().all(is_cell) && word.parse::<Tier>().is_err()
}

fn level(record: &Record) -> Result<Level, String> {
    match record.checked_board().map_err(|finding| format!("it {finding}"))? {
        Puzzle::Klotski(level) => Ok(level),
        _ => Err("it is no Klotski".to_owned()),
    }
}

/// `MOVES BOARD CLUSTER`, with `|` between the rows.
pub fn write_line(record: &Record, draft: &mut Draft) -> Result<String, String> {
    let level = level(record)?;
    let board = draft.spelled(record)?.board.join("|");
    if !level.has_default_goal() || level.pieces()[level.target()].name != "A" {
        return Err(
            "a line has no place for a target other than A, or a goal other than the bottom middle; try grid".into()
        );
    } else if !is_no_jam(&record.board) || DatabaseLine::barred(&board).is_none() {
        return Err("on one line it would not be known for Klotski; try grid".to_owned());
    }
    draft.lose_all_but(&["min_moves", "cluster_size"], record);
    Ok(DatabaseLine::spelled(record, &board))
}

/// One row a line, and the keys that make it the same level for any reader.
pub fn write_grid(record: &Record, draft: &Draft) -> Result<String, String> {
    let level = level(record)?;
    let mut text = draft.spelled(record)?.board.join("\n") + "\n";
    write_key(&mut text, "Game", Some(GameKind::Klotski.name()));
    write_key(&mut text, "Target", Some(&level.pieces()[level.target()].name));
    write_key(&mut text, "Goal", Some(&format!("{},{}", level.goal().row, level.goal().column)));
    let options = ReadOptions { legend: draft.legend.clone(), ..ReadOptions::default() };
    let again = Reader::new(text.as_bytes(), "", &options).ok().and_then(|mut reader| reader.next()?.ok()?.puzzle.ok());
    if again != Some(level.into()) {
        return Err("its rows would be misread in a grid; try yaml".to_owned());
    }
    Ok(text)
}
