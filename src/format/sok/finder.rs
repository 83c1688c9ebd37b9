//! Finding Sokoban boards among lines of text.

use super::blanks::Blanks;
use super::board::Drawing;
use super::look::{could_be_row, is_of_any_rules, is_wall_row};
use super::{rows, walled};
use crate::format::legend::Legend;
use crate::format::options::ReadOptions;
use crate::format::text::{Line, Lines};
use crate::pack::GameKind;
use crate::sokoban::Level;

/// It remembers how far it has looked, so that reading stays linear.
#[derive(Default)]
pub struct Finder {
    blanks: Blanks,
    /// No board in known symbols begins before this line.
    text_until: usize,
    /// No room in other symbols begins before this line.
    no_room_until: usize,
    /// No unmistakable board begins before this line.
    unsure_until: usize,
}

/// How many of the coming lines could be rows, with or without walls.
fn height_of(lines: &mut Lines, legend: Option<&Legend>) -> usize {
    let is_row = |line: &Line| !line.is_blank() && (could_be_row(&line.text) || is_of_any_rules(&line.text));
    match legend {
        Some(legend) => rows::find(lines, legend, true).0,
        None => (0..=Level::MAX_SIDE).take_while(|&at| lines.peek(at).is_some_and(is_row)).count(),
    }
}

/// Takes the line `Ground:` and the rows below it, if they come next.
pub fn take_ground(lines: &mut Lines, options: &ReadOptions) -> Option<Drawing> {
    let key = lines.next_if(|line| {
        line.text.trim().trim_end_matches(':').trim_end().eq_ignore_ascii_case("ground") && line.text.contains(':')
    })?;
    let passed = Vec::from_iter([key].into_iter().chain(lines.next_if(Line::is_blank)));
    let height = height_of(lines, options.legend_of(GameKind::Sokoban));
    if height < 2 {
        lines.put_back(passed);
        return None;
    }
    Some(Drawing::new(lines.take(height)))
}

/// Takes the coming rows if they have a player. With no wall to show where a board begins, every row counts.
fn take_unwalled(lines: &mut Lines) -> Option<Drawing> {
    let height = height_of(lines, None);
    let has_player = lines.window(height, usize::MAX).any(|line| line.text.contains(['@', '+']));
    has_player.then(|| Drawing::new(lines.take(height)))
}

impl Finder {
    /// Takes the board that begins with the next line, if one does.
    pub fn take(&mut self, lines: &mut Lines, options: &ReadOptions) -> Option<Drawing> {
        let number = lines.peek(0)?.number;
        let known = match options.legend_of(GameKind::Sokoban) {
            _ if number < self.text_until => None,
            Some(legend) => self.take_spelled(lines, number, legend, options.edge_is_wall),
            None if options.edge_is_wall => take_unwalled(lines).or_else(|| self.take_xsb(lines, number)),
            None => self.take_xsb(lines, number),
        };
        known.or_else(|| self.take_room(lines, number))
    }

    fn take_xsb(&mut self, lines: &mut Lines, number: usize) -> Option<Drawing> {
        if let Some(drawing) = self.blanks.join(lines) {
            return Some(drawing);
        }
        let (text_lines, height) = Drawing::find(lines);
        self.text_until = number + text_lines;
        let height = height.filter(|_| text_lines == 0)?;
        // A row in other symbols can look like a word, and so cut its board short.
        let goes_on = lines.peek(height).is_some_and(|line| line.text.trim_start().starts_with('#'));
        let room = goes_on.then(|| walled::find(lines, 0));
        let height = room.filter(|&(_, is_room)| is_room).map_or(height, |(whole, _)| whole.max(height));
        let mut drawing = Drawing::new(lines.take(height));
        drawing.blank_beside = self.blanks.beside(&drawing, lines);
        Some(drawing)
    }

    fn take_spelled(
        &mut self,
        lines: &mut Lines,
        number: usize,
        legend: &Legend,
        edge_is_wall: bool,
    ) -> Option<Drawing> {
        let (height, is_board) = rows::find(lines, legend, edge_is_wall);
        self.text_until = number + height;
        is_board.then(|| Drawing::new(lines.take(height)))
    }

    fn take_room(&mut self, lines: &mut Lines, number: usize) -> Option<Drawing> {
        if number < self.no_room_until {
            return None;
        }
        let (height, is_room) = walled::find(lines, 0);
        self.no_room_until = number + height;
        is_room.then(|| Drawing::new(lines.take(height)))
    }

    /// Whether the next line begins a board that no banner or Rush Hour grid with walls could be taken for.
    pub fn is_sure(&mut self, lines: &mut Lines) -> bool {
        let Some(line) = lines.peek(0).filter(|line| line.number >= self.unsure_until && is_wall_row(&line.text))
        else {
            return false;
        };
        let (number, (text_lines, height)) = (line.number, Drawing::find(lines));
        let rows = height.unwrap_or(0);
        self.unsure_until = number + text_lines + rows;
        let text: String = lines.window(rows, usize::MAX).map(|row| row.text.as_str()).collect();
        let has_boxes = text.contains(['$', '*']) && text.matches(char::is_alphabetic).count() <= 2;
        text.contains(['@', '+']) && (has_boxes || (rows >= 3 && is_of_any_rules(&text)))
    }

    /// Looks at the next line, which is about to be read as text.
    pub fn pass(&mut self, lines: &mut Lines) {
        self.blanks.pass(lines.peek(0));
    }
}
