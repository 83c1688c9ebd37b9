//! Writing Sokoban text.

use super::board::could_be_row;
use crate::format::notes::{write_credits, write_header, write_notes};
use crate::format::text::one_line;
use crate::format::writer::{Layout, Losses};
use crate::pack::{GameKind, Header, Record};
use crate::sokoban::{Level, Tile};

const MOVES_PER_LINE: usize = 70;

/// `.sok` and `.xsb`.
pub struct Sok;

impl Layout for Sok {
    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Sokoban)
    }

    fn begin(&self, header: &Header, losses: &mut Losses) -> String {
        losses.note("recipe", header.recipe.is_some());
        write_header(header)
    }

    fn level(&self, _: &Header, record: &Record, count: usize, losses: &mut Losses) -> Result<String, String> {
        let rows = spaced_rows(record);
        if rows.is_empty() || !rows.iter().all(|row| could_be_row(row) && !row.contains(char::is_control)) {
            return Err("its rows would not be read as a board".to_owned());
        }
        losses.all_but(&["title", "author", "notes", "solution", "saved_games"], record);
        let mut text = String::from(if count == 0 { "" } else { "\n" });
        // Other programs show this line, and some take any line with a `#` for a row.
        if let Some(title) = record.title.as_deref().filter(|title| is_tame(title)) {
            text += &format!("; {}\n", one_line(title));
        }
        text.extend(rows.iter().map(|row| format!("{row}\n")));
        write_credits(&mut text, record);
        let is_saved = |moves: &&str| record.saved_games.iter().any(|game| game.moves.eq_ignore_ascii_case(moves));
        if let Some(solution) = record.solution.as_deref().filter(|moves| !moves.is_empty() && !is_saved(moves)) {
            write_game(&mut text, "Solution", solution);
        }
        for game in &record.saved_games {
            let title = game.title.as_deref().map(one_line);
            write_game(&mut text, title.as_deref().filter(|title| is_tame(title)).unwrap_or("Saved game"), &game.moves);
            write_notes(&mut text, &game.notes);
        }
        Ok(text)
    }
}

/// Whether a title can have a line to itself and be taken for nothing else.
fn is_tame(title: &str) -> bool {
    title.starts_with(char::is_alphanumeric)
        && !title.contains(['#', ':'])
        && (title.bytes().all(|byte| byte.is_ascii_digit())
            || title.contains(|c: char| c.is_alphabetic() && !"lurdpb".contains(c.to_ascii_lowercase())))
}

fn write_game(text: &mut String, title: &str, moves: &str) {
    *text += &format!("\n{title}\n");
    let moves: Vec<char> = moves.chars().filter(|c| !c.is_control()).collect();
    for line in moves.chunks(MOVES_PER_LINE) {
        text.extend(line.iter().chain(&['\n']));
    }
}

/// The rows with spaces for floor, except where a row has no wall to make it visible.
pub fn spaced_rows(record: &Record) -> Vec<String> {
    let spaced = |row: &String| match row.contains('#') {
        true => row.replace(['-', '_'], " ").trim_end().to_owned(),
        false if row.is_empty() => "-".to_owned(),
        false => row.replace(' ', "-"),
    };
    record.board.iter().map(spaced).collect()
}

/// A `;` line and a full rectangle, with walls wherever the player cannot be.
pub struct Boxoban;

impl Layout for Boxoban {
    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Sokoban)
    }

    fn begin(&self, header: &Header, losses: &mut Losses) -> String {
        losses.header(header);
        String::new()
    }

    fn level(&self, _: &Header, record: &Record, count: usize, losses: &mut Losses) -> Result<String, String> {
        let level = Level::from_rows(&record.board).map_err(|finding| format!("it {finding}"))?;
        let title = record.title.as_deref().filter(|title| is_tame(title));
        losses.all_but(if title.is_some() { &["title"] } else { &[] }, record);
        let mut text = format!("; {}\n", title.map_or_else(|| count.to_string(), one_line));
        for (spot, symbol) in level.size().spots().zip(level.rows().concat().chars()) {
            text.push(match symbol {
                '-' if level.tile(spot) == Tile::Floor => ' ',
                '-' => '#',
                symbol => symbol,
            });
            if spot.column + 1 == level.size().width {
                text.push('\n');
            }
        }
        Ok(text + "\n")
    }
}
