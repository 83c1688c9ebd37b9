//! Writing database lines and grids.

use super::conventions;
use super::line::DatabaseLine;
use super::text::{Shape, WrittenJam, shape};
use crate::format::klotski;
use crate::format::layout::{Draft, Layout};
use crate::format::notes::{Gap, write_credits, write_header, write_key};
use crate::format::options::ReadOptions;
use crate::format::text::Lines;
use crate::game::Direction;
use crate::pack::{GameKind, Puzzle, Record};
use crate::rush_hour::Level;

fn level(record: &Record) -> Result<Level, String> {
    let (target, exit) = (record.target.as_deref().unwrap_or("A"), record.exit.unwrap_or(Direction::Right));
    Level::from_rows(&record.board, target, exit).map_err(|finding| format!("it {finding}"))
}

/// `MOVES BOARD CLUSTER`, with `o` for an empty cell and `A` for the target.
pub struct DatabaseLines;

impl Layout for DatabaseLines {
    fn games(&self) -> &'static [GameKind] {
        &[GameKind::RushHour, GameKind::Klotski]
    }

    fn begin(&self, draft: &mut Draft) -> String {
        draft.lose_header();
        String::new()
    }

    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String> {
        if record.game == Some(GameKind::Klotski) {
            return klotski::text::write_line(record, draft);
        }
        let level = level(record)?;
        let (size, pieces) = (level.size(), level.pieces());
        if size.width != size.height || size.width < 3 || level.exit() != Direction::Right || pieces.len() > 26 {
            return Err(
                "a line holds a square board of up to 26 pieces with the exit on the right; try grid".to_owned()
            );
        }
        let is_letter = |name: &str| matches!(name.as_bytes(), [b'A'..=b'Z']);
        let keeps_names = pieces[level.target()].name == "A" && pieces.iter().all(|piece| is_letter(&piece.name));
        draft.lose("piece names", !keeps_names);
        draft.lose_all_but(&["min_moves", "cluster_size"], record);
        let mut board = vec!['.'; size.area()];
        level.walls().iter().for_each(|&wall| board[size.index(wall)] = 'x');
        for (index, piece) in pieces.iter().enumerate() {
            let letter = match index {
                _ if keeps_names => piece.name.as_bytes()[0],
                _ if index == level.target() => b'A',
                _ => b'A' + (index + usize::from(index < level.target())) as u8,
            };
            piece.spots().for_each(|spot| board[size.index(spot)] = char::from(letter));
        }
        let board = match &draft.legend {
            Some(legend) => legend.spell(&[String::from_iter(board)])?.concat().replace(' ', ""),
            None => String::from_iter(board).replace('.', "o"),
        };
        Ok(DatabaseLine::spelled(record, &board))
    }
}

fn read_back(text: &str, options: &ReadOptions) -> Option<Puzzle> {
    let (mut lines, mut keys) = (Lines::new(text.as_bytes(), None).ok()?, Gap::default());
    let shape = Some(shape(&mut lines, 0, options)).filter(|&shape| shape != Shape::Text)?;
    let jam = WrittenJam::take(&mut lines, shape, &[]);
    while lines.peek(0).is_some() {
        keys.read(&mut lines).ok()?;
    }
    jam.into_entry(&keys.items, options).puzzle.ok()
}

fn grid(record: &Record, draft: &Draft) -> Result<String, String> {
    let level = level(record)?;
    let options = ReadOptions { legend: draft.legend.clone(), ..ReadOptions::default() };
    let board = draft.legend.as_ref().map_or(Ok(level.rows()), |legend| legend.spell(&level.rows()))?;
    let mut text: String = board.iter().map(|row| format!("{row}\n")).collect();
    let mut bare = Record { board, exit: Some(level.exit()), ..Record::default() };
    let puzzle = Puzzle::from(level.clone());
    if conventions::read(&mut bare, &mut Vec::new(), &mut Vec::new(), &options).as_ref() != Ok(&puzzle) {
        write_key(&mut text, "Target", Some(&level.pieces()[level.target()].name));
    }
    write_key(&mut text, "Exit", Some(level.exit().name()).filter(|_| level.exit() != Direction::Right));
    if read_back(&text, &options) != Some(puzzle) {
        return Err("the names of its pieces would be misread in a grid; try yaml".to_owned());
    }
    Ok(text)
}

/// One row a line, then keys for whatever a reader could not assume.
pub struct Grids;

impl Layout for Grids {
    fn games(&self) -> &'static [GameKind] {
        &[GameKind::RushHour, GameKind::Klotski]
    }

    fn begin(&self, draft: &mut Draft) -> String {
        draft.lose_all_but_credits();
        write_header(&draft.header)
    }

    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String> {
        let is_klotski = record.game == Some(GameKind::Klotski);
        let mut text = if is_klotski { klotski::text::write_grid(record, draft) } else { grid(record, draft) }?;
        draft.lose_all_but(&["title", "author", "notes", "solution"], record);
        write_key(&mut text, "Solution", record.solution.as_deref().filter(|moves| !moves.is_empty()));
        write_credits(&mut text, record);
        Ok(if draft.count == 0 { text } else { format!("\n{text}") })
    }
}
