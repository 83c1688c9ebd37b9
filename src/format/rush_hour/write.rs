//! Writing Rush Hour database lines and grids.

use super::level_of;
use crate::format::ReadOptions;
use crate::format::notes::{write_credits, write_header, write_key};
use crate::format::writer::{Layout, Losses};
use crate::game::Direction;
use crate::pack::{GameKind, Header, Puzzle, Record};
use crate::rush_hour::Level;

fn level(record: &Record) -> Result<Level, String> {
    let (target, exit) = (record.target.as_deref().unwrap_or("A"), record.exit.unwrap_or(Direction::Right));
    Level::from_rows(&record.board, target, exit).map_err(|finding| format!("it {finding}"))
}

/// `MOVES BOARD CLUSTER`, with `o` for an empty cell and `A` for the target.
pub struct DatabaseLines;

impl Layout for DatabaseLines {
    fn game(&self) -> Option<GameKind> {
        Some(GameKind::RushHour)
    }

    fn begin(&self, header: &Header, losses: &mut Losses) -> String {
        losses.header(header);
        String::new()
    }

    fn level(&self, _: &Header, record: &Record, _: usize, losses: &mut Losses) -> Result<String, String> {
        let level = level(record)?;
        let (size, pieces) = (level.size(), level.pieces());
        if size.width != size.height || size.width < 3 || level.exit() != Direction::Right || pieces.len() > 26 {
            return Err(
                "a line holds a square board of up to 26 pieces with the exit on the right; try grid".to_owned()
            );
        }
        let is_letter = |name: &str| matches!(name.as_bytes(), [b'A'..=b'Z']);
        let keeps_names = pieces[level.target()].name == "A" && pieces.iter().all(|piece| is_letter(&piece.name));
        losses.note("piece names", !keeps_names);
        losses.all_but(&["min_moves", "cluster_size"], record);
        let mut board = vec!['o'; size.area()];
        level.walls().iter().for_each(|&wall| board[size.index(wall)] = 'x');
        for (index, piece) in pieces.iter().enumerate() {
            let letter = match index {
                _ if keeps_names => piece.name.as_bytes()[0],
                _ if index == level.target() => b'A',
                _ => b'A' + (index + usize::from(index < level.target())) as u8,
            };
            piece.spots().for_each(|spot| board[size.index(spot)] = char::from(letter));
        }
        let rated = || Some(record.rating.as_ref().filter(|rating| !rating.estimated)?.measure("cluster_size")? as u64);
        let moves = record.min_moves.map(|moves| format!("{moves:02} ")).unwrap_or_default();
        let cluster = record.cluster_size.or_else(rated).map(|size| format!(" {size}")).unwrap_or_default();
        Ok(format!("{moves}{}{cluster}\n", String::from_iter(board)))
    }
}

/// One row a line, then keys for whatever a reader could not assume.
pub struct Grids;

impl Layout for Grids {
    fn game(&self) -> Option<GameKind> {
        Some(GameKind::RushHour)
    }

    fn begin(&self, header: &Header, losses: &mut Losses) -> String {
        losses.note("recipe", header.recipe.is_some());
        write_header(header)
    }

    fn level(&self, _: &Header, record: &Record, count: usize, losses: &mut Losses) -> Result<String, String> {
        let level = level(record)?;
        let options = ReadOptions { format: Some(crate::format::Format::Grid), ..ReadOptions::default() };
        let mut text: String = level.rows().iter().map(|row| format!("{row}\n")).collect();
        let mut bare = Record { board: level.rows(), exit: Some(level.exit()), ..Record::default() };
        let puzzle = Puzzle::from(level.clone());
        if level_of(&mut bare, &mut Vec::new(), &options).as_ref() != Ok(&puzzle) {
            write_key(&mut text, "Target", Some(&level.pieces()[level.target()].name));
        }
        write_key(&mut text, "Exit", Some(level.exit().name()).filter(|_| level.exit() != Direction::Right));
        let read_back =
            crate::format::Reader::new(text.as_bytes(), "", &options).ok().and_then(|mut reader| reader.next()?.ok());
        if read_back.is_none_or(|entry| entry.puzzle != Ok(puzzle)) {
            return Err("the names of its pieces would be misread in a grid; try yaml".to_owned());
        }
        losses.all_but(&["title", "author", "notes", "solution"], record);
        write_key(&mut text, "Solution", record.solution.as_deref().filter(|moves| !moves.is_empty()));
        write_credits(&mut text, record);
        Ok(if count == 0 { text } else { format!("\n{text}") })
    }
}
