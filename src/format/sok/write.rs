//! Writing Sokoban text.

use std::borrow::Cow;

use super::look::could_be_row;
use super::moves::can_head_game;
use crate::format::layout::{Draft, Layout};
use crate::format::notes::{write_credits, write_header, write_key, write_notes};
use crate::format::text::one_line;
use crate::format::{Format, ReadOptions, Reader};
use crate::pack::{GameKind, Record};
use crate::sokoban::{Level, Tile};

const MOVES_PER_LINE: usize = 70;

/// `.sok` and `.xsb`.
pub struct Sok;

impl Layout for Sok {
    fn games(&self) -> &'static [GameKind] {
        &[GameKind::Sokoban]
    }

    fn holds_rules(&self) -> bool {
        true
    }

    fn begin(&self, draft: &mut Draft) -> String {
        draft.lose_all_but_credits();
        write_header(&draft.header)
    }

    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String> {
        let record = &*titled(record, draft);
        let rules = record.rules.filter(|rules| !rules.is_classic());
        let is_row = |row: &String| (rules.is_some() || could_be_row(row)) && !row.contains(char::is_control);
        if record.board.is_empty() || !spaced(&record.board).iter().all(is_row) {
            return Err("its rows would not be read as a board".to_owned());
        }
        let mut board = drawn(&record.board, draft)?;
        if !record.ground.is_empty() {
            board += &format!("Ground:\n{}", drawn(&record.ground, draft)?);
        }
        write_key(&mut board, "Rules", rules.map(|rules| format!("{rules:#}")).as_deref());
        // A well-formed level is always recognised.
        if record.id.is_none() && !is_recognised(&board, record, draft) {
            return Err("it would not be read back as a board; draw more of its walls, or use yaml".to_owned());
        }
        draft.lose_all_but(&["title", "author", "notes", "solution", "saved_games"], record);
        let mut text = String::from(if draft.count == 0 { "" } else { "\n" });
        // Other programs show this line, and some take any line with a `#` for a row.
        match record.title.as_deref().filter(|title| is_tame(title)) {
            Some(title) => text += &format!("; {}\n", one_line(title)),
            // Without it, they take the last line of text above a board for its title.
            None if draft.ends_in_credit || draft.count == 0 && ends_in_credit(&write_header(&draft.header)) => {
                text += ";\n";
            }
            None => {}
        }
        let start = text.len();
        text += &board;
        write_credits(&mut text, record);
        let is_saved = |moves: &&str| record.saved_games.iter().any(|game| game.moves.eq_ignore_ascii_case(moves));
        if let Some(solution) = record.solution.as_deref().filter(|moves| !moves.is_empty() && !is_saved(moves)) {
            write_game(&mut text, "Solution", solution);
        }
        for game in &record.saved_games {
            write_game(&mut text, &game_title(game.title.as_deref()), &game.moves);
            write_notes(&mut text, &game.notes);
        }
        draft.ends_in_credit = ends_in_credit(&text[start..]);
        Ok(text)
    }
}

/// Whether the last line of `text` is a credit or a note, and not moves.
fn ends_in_credit(text: &str) -> bool {
    text.trim_end().lines().next_back().is_some_and(|line| line.contains(':'))
}

/// The lines of a board or its ground.
fn drawn(rows: &[String], draft: &Draft) -> Result<String, String> {
    let rows = match draft.legend.as_ref().filter(|legend| !legend.is_xsb()) {
        Some(legend) => legend.spell(rows)?,
        None => spaced(rows),
    };
    match rows.iter().any(|row| row.trim().is_empty()) {
        true => Err("an empty row would end its board; give `output_legend` a symbol for floor".to_owned()),
        false => Ok(rows.iter().flat_map(|row| [row, "\n"]).collect()),
    }
}

/// Text is searched for boards by their looks, which an unfinished one may lack.
fn is_recognised(text: &str, record: &Record, draft: &Draft) -> bool {
    let options = ReadOptions { format: Some(Format::Sok), legend: draft.legend.clone(), ..ReadOptions::default() };
    let first = Reader::new(text.as_bytes(), "", &options).ok().and_then(|mut reader| reader.next()?.ok());
    let marked = |record: &Record| record.board.iter().filter(|row| row.contains(|c| !" -_".contains(c))).count();
    first.is_some_and(|entry| entry.puzzle.is_ok() || marked(&entry.record) >= marked(record))
}

/// Other programs list levels by title, so a generated level gets one.
fn titled<'a>(record: &'a Record, draft: &mut Draft) -> Cow<'a, Record> {
    if draft.header.recipe.is_none() {
        return Cow::Borrowed(record);
    }
    draft.world = (record.world.clone(), if record.world == draft.world.0 { draft.world.1 + 1 } else { 1 });
    let mut titled = record.clone();
    titled.title.get_or_insert_with(|| match &record.world {
        Some(world) => format!("{world} {}", draft.world.1),
        None => format!("Level {}", record.index),
    });
    Cow::Owned(titled)
}

/// Whether a title can have a line to itself and be taken for nothing else.
fn is_tame(title: &str) -> bool {
    title.starts_with(char::is_alphanumeric)
        && !title.contains(['#', ':'])
        && (title.bytes().all(|byte| byte.is_ascii_digit())
            || title.contains(|c: char| c.is_alphabetic() && !"lurdpb".contains(c.to_ascii_lowercase())))
}

/// A title that would be taken for something else follows words that make it none of that.
fn game_title(title: Option<&str>) -> String {
    match title.map(one_line).filter(|title| !title.is_empty()) {
        Some(title) if title.starts_with(char::is_alphanumeric) && can_head_game(&title) && !could_be_row(&title) => {
            title
        }
        Some(title) => format!("Saved game {title}"),
        None => "Saved game".to_owned(),
    }
}

fn write_game(text: &mut String, title: &str, moves: &str) {
    *text += &format!("\n{title}\n");
    let moves: Vec<char> = moves.chars().filter(|c| !c.is_control()).collect();
    for line in moves.chunks(MOVES_PER_LINE) {
        text.extend(line.iter().chain(&['\n']));
    }
}

/// The rows with spaces for floor, except where a row has no wall to make it visible.
pub fn spaced(rows: &[String]) -> Vec<String> {
    let spaced = |row: &String| match row.contains('#') {
        true => row.replace(['-', '_'], " ").trim_end().to_owned(),
        false if row.is_empty() => "-".to_owned(),
        false => row.replace(' ', "-"),
    };
    rows.iter().map(spaced).collect()
}

/// A `;` line and a full rectangle, with walls wherever the player cannot be.
pub struct Boxoban;

impl Layout for Boxoban {
    fn games(&self) -> &'static [GameKind] {
        &[GameKind::Sokoban]
    }

    fn begin(&self, draft: &mut Draft) -> String {
        draft.lose_header();
        String::new()
    }

    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String> {
        let level = Level::from_rows(&record.board).map_err(|finding| format!("it {finding}"))?;
        let title = record.title.as_deref().filter(|title| is_tame(title));
        draft.lose_all_but(if title.is_some() { &["title"] } else { &[] }, record);
        let cell = |(spot, symbol)| if symbol == '-' && level.tile(spot) != Tile::Floor { '#' } else { symbol };
        let cells: Vec<char> = level.size().spots().zip(level.rows().concat().chars()).map(cell).collect();
        let rows: Vec<String> = cells.chunks(level.size().width).map(String::from_iter).collect();
        let rows = match &draft.legend {
            Some(legend) => legend.spell(&rows)?.join("\n"),
            None => rows.join("\n").replace('-', " "),
        };
        Ok(format!("; {}\n{rows}\n\n", title.map_or_else(|| draft.count.to_string(), one_line)))
    }
}
