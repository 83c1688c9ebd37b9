//! A partial board in a text file, which no reader of levels would take.

use std::io::Read;

use super::error::{Fault, ReadError};
use super::text::{Lines, plain_spaces};
use crate::pack::{GameKind, Maker, Room};

/// More rows than any board has.
const MOST_ROWS: usize = 300;

/// The one block of rows in `input`, and the line of its first. Titles and comments are passed over.
pub(crate) fn read_room(
    input: impl Read + Send,
    file: &str,
    game: GameKind,
    maker: Maker,
) -> Result<(Room, usize), ReadError> {
    read(input, game, maker).map_err(|fault| fault.in_file(file))
}

fn read(input: impl Read + Send, game: GameKind, maker: Maker) -> Result<(Room, usize), Fault> {
    let (mut lines, mut rows, mut first) = (Lines::new(input, None)?, Vec::new(), None);
    for line in lines.by_ref().filter(|line| (maker.is_room_row)(&line.text)).take(MOST_ROWS) {
        let first = *first.get_or_insert(line.number);
        if line.number != first + rows.len() {
            let cause = format!("a second board begins here; a room is one block of rows, like that from line {first}");
            return Err(Fault::at(line.number, cause));
        }
        rows.push(plain_spaces(line.text));
    }
    lines.check()?;
    Ok((Room::new(rows), first.ok_or_else(|| Fault::new(format!("no rows of a {game} board found")))?))
}
