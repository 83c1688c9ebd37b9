//! Rush Hour boards as text: database lines and grids.

use super::conventions::{self, is_numbered};
use super::frame::Gate;
use super::grid::cells;
use super::line::{DatabaseLine, are_sure_cells, is_sure_board};
use super::target;
use crate::format::entry::{Entry, Place, Position, Source};
use crate::format::klotski::doubt_of_game;
use crate::format::klotski::text::{game_in, is_goal};
use crate::format::notes::{Item, add_note, credit, key_of, named, record_of, trim_notes};
use crate::format::options::ReadOptions;
use crate::format::text::{Line, Lines, plain_spaces};
use crate::game::{Direction, Finding, Size, Spot};
use crate::pack::{GameKind, Puzzle, Record};
use crate::rush_hour::Level;

/// Whether a line could be a row of a grid, and whether it could hardly be anything else.
fn row_look(text: &str) -> Option<bool> {
    let cells = cells(text.get(..text.len().min(1024)).unwrap_or(""));
    let is_cell = |cell: &&str| cell.len() <= 3 && !cell.contains([':', ';', '/', ',']);
    let is_plain = |cell: &&str| cell.chars().all(|c| c.is_ascii_uppercase() || ".ox#_".contains(c));
    let is_rule = cells.iter().all(|cell| matches!(*cell, "=" | "*"));
    let is_remark = text.trim_start().starts_with("# ") && !cells.iter().all(is_plain);
    let has_blanks = cells.split_last().is_some_and(|(_, rest)| rest.contains(&"."))
        && cells.iter().filter(|cell| !is_plain(cell)).count() * 2 <= cells.len() + 2;
    (cells.len() >= 2 && cells.iter().all(is_cell) && !is_rule && !is_remark)
        .then(|| has_blanks || cells.iter().all(is_plain))
}

/// `text` with spaces for the commas, brackets and quotes of a table or a printed list, if it is a row of short cells.
pub fn without_commas(text: String) -> String {
    let is_frame = |c: char| c.is_whitespace() || "[]\"'".contains(c);
    let mut cells = text.trim_end_matches(|c| is_frame(c) || c == ',').split([',', ';']);
    let is_row =
        cells.clone().nth(2).is_some() && cells.all(|cell| (1..=3).contains(&cell.trim_matches(is_frame).len()));
    if is_row { text.replace(|c| is_frame(c) || c == ',' || c == ';', " ").trim_end().to_owned() } else { text }
}

/// Blanks an arrow or the word "exit" beside a row, and returns its side.
fn take_arrow(row: &mut String) -> Option<Direction> {
    let is_mark = |word: &&str| {
        let head = word.trim_matches(['-', '=', '(', ')']);
        ["<", ">", "→", "←"].contains(&head) || head.eq_ignore_ascii_case("exit")
    };
    let words = || row.split(' ');
    let length = |marks: &mut dyn Iterator<Item = &str>| {
        marks.take_while(|word| word.is_empty() || is_mark(word)).map(|word| word.len() + 1).sum::<usize>()
    };
    let (start, end) = (length(&mut words()), row.len().checked_sub(length(&mut words().rev()))?);
    row.get(start..end).filter(|cells| cells.len() >= 3 && !cells.contains(['<', '>']))?;
    match (row[..start].trim().is_empty(), row[end..].trim().is_empty()) {
        (true, false) => row.truncate(end),
        (false, true) => {
            row.replace_range(..start, &" ".repeat(row[..start].chars().count()));
            return Some(Direction::Left);
        }
        _ => return None,
    }
    Some(Direction::Right)
}

fn two_numbers(text: &str) -> Option<Size> {
    let (rows, columns) = text.trim().split_once([' ', '\t', 'x'])?;
    Some(Size::new(columns.trim().parse().ok()?, rows.parse().ok()?))
}

/// What the coming lines are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Text,
    Line,
    /// So many lines of a grid, after so many that give its size and number of pieces.
    Grid {
        numbers: usize,
        rows: usize,
    },
}

/// Looks at the lines from the one that `skip` others stand before.
pub fn shape(lines: &mut Lines, skip: usize, options: &ReadOptions) -> Shape {
    let legend = options.legend_of(GameKind::RushHour);
    let usual = |c: char| legend.and_then(|legend| legend.meaning(c)).unwrap_or(c);
    let mut text = |at: usize| {
        let text = lines.peek(skip + at).map_or("", |line| &line.text);
        if two_numbers(text).is_some() {
            return plain_spaces(text.to_owned());
        }
        let mut text = without_commas(plain_spaces(text.chars().take(1024).collect()));
        take_arrow(&mut text);
        legend.map_or(text.clone(), |legend| legend.shortened(&text).chars().map(usual).collect())
    };
    let first = text(0);
    if DatabaseLine::parse(&first, false).is_some() {
        return Shape::Line;
    }
    let has_target = |text: &str| {
        DatabaseLine::parse(text, true).is_some() && (text.matches('A').count() >= 2 || text.matches('X').count() >= 2)
    };
    let fills = |length: usize| options.size.map_or(length == 9 || length == 16, |size| size.area() == length);
    let lacks_a_cell = first.trim().len() == 15 && first.contains('o');
    if (fills(first.trim().len()) || lacks_a_cell)
        && has_target(&first)
        && Some(text(1)).is_none_or(|next| next.len() != first.len() || has_target(&next))
    {
        return Shape::Line;
    }
    if let Some(rows) = square_with_blank_lines(&mut text) {
        return Shape::Grid { numbers: 0, rows };
    }
    let numbers =
        if two_numbers(&first).is_some() { 1 + usize::from(text(1).trim().parse::<u16>().is_ok()) } else { 0 };
    let mut rows: Vec<(String, bool)> = Vec::new();
    while rows.len() < 4 * Level::MAX_SIDE
        && let row = text(numbers + rows.len())
        && let Some(is_sure) = row_look(&row).or((row.trim() == "K").then_some(true))
    {
        rows.push((row, is_sure));
    }
    // A word above or below a grid is a title or a note, unless it fits the row beside it.
    let is_stray = |(row, is_sure): &(String, bool), (beside, _): &(String, bool)| {
        let (own, other) = (cells(row), cells(beside));
        let continues = own.iter().zip(&other).any(|(a, b)| a == b) || own.windows(2).any(|pair| pair[0] == pair[1]);
        row.trim() != "K"
            && beside.trim() != "K"
            && !(continues && (*is_sure || own.len() == other.len()))
            && !(*is_sure && own.contains(&"."))
    };
    while matches!(&rows[..], [.., beside, last] if is_stray(last, beside)) {
        rows.pop();
    }
    // Zeros and dashes are numbers and rules too, so only several rows with pieces make them empty cells.
    let has_other_blanks = || {
        rows.len() >= 3 && are_sure_cells(&rows.iter().map(|(row, _)| row.replace(['0', '-'], ".")).collect::<String>())
    };
    if rows.len() >= 3 && is_numbered(&Vec::from_iter(rows.iter().map(|(row, _)| row.clone()))) {
        return Shape::Grid { numbers, rows: rows.len() };
    }
    match &rows[..] {
        [first, second, ..]
            if (numbers > 0 || !is_stray(first, second)) && (rows.iter().any(|row| row.1) || has_other_blanks()) =>
        {
            let has_pieces = rows.iter().any(|(row, _)| row.contains(char::is_alphabetic));
            if has_pieces { Shape::Grid { numbers, rows: rows.len() } } else { Shape::Text }
        }
        _ => Shape::Text,
    }
}

/// The shape of the coming lines, if they are a board that stands out even among Sokoban notes.
pub fn sure_shape(lines: &mut Lines, options: &ReadOptions) -> Option<Shape> {
    // Nearly all text between Sokoban boards ends here.
    lines.peek(0).filter(|line| !line.is_blank() && !line.text.starts_with(';') && key_of(&line.text).is_none())?;
    let shape = shape(lines, 0, options);
    let is_sure = match shape {
        Shape::Text => false,
        Shape::Line => DatabaseLine::parse(&lines.peek(0)?.text, true).is_some_and(|line| is_sure_board(&line.board)),
        Shape::Grid { numbers, rows } => {
            let grid = lines.window(numbers + rows, usize::MAX).skip(numbers).map(|line| line.text.as_str());
            rows >= 3 && are_sure_cells(&grid.collect::<String>())
        }
    };
    is_sure.then_some(shape)
}

/// The lines of a grid that a paste has left single blank lines in. Its rows must make a square with
/// one target between them, so that two flat boards are never taken for one.
fn square_with_blank_lines(text: &mut impl FnMut(usize) -> String) -> Option<usize> {
    let side = Some(cells(&text(0)).len()).filter(|side| (3..=Level::MAX_SIDE).contains(side))?;
    let (mut rows, mut lines) = (Vec::new(), 0);
    while rows.len() < side {
        lines += usize::from(lines > 0 && text(lines).trim().is_empty());
        rows.push(Some(text(lines)).filter(|row| row_look(row) == Some(true) && cells(row).len() == side)?);
        lines += 1;
    }
    let rows_with = |name: &str| rows.iter().filter(|row| cells(row).contains(&name)).count();
    let has_one_target = rows_with("X") == 1 || (rows_with("X"), rows_with("A")) == (0, 1);
    // A row right below, or a lone one after a blank line, would make the grid taller than it is wide.
    let [below, after_blank, next] = [0, 1, 2].map(|skip| row_look(&text(lines + skip)) == Some(true));
    (lines > side && has_one_target && !below && (next || !after_blank)).then_some(lines)
}

/// A board as written, not yet checked, since keys after it may name its target.
pub struct WrittenJam {
    record: Record,
    start: Position,
    places: Vec<Place>,
    /// The side of a `K` or an arrow outside the grid, and its row or column.
    gate: Option<Gate>,
    /// The piece that the mark of the exit makes the target.
    marked_target: Option<String>,
    has_k: bool,
    needs_gate: bool,
    /// What its keys say that could make it Klotski. A comment block says nothing.
    game: Option<GameKind>,
    has_goal: bool,
    fault: Option<Finding>,
}

impl WrittenJam {
    /// Takes the coming lines, which have this `shape`.
    pub fn take(lines: &mut Lines, shape: Shape, heading: &[Item]) -> Self {
        let mut board = Self::new(Position::line_start(lines.peek(0).map_or(1, |line| line.number)), heading);
        match shape {
            Shape::Grid { numbers, rows } => board.read_grid(lines, numbers, rows),
            _ => lines.next().into_iter().for_each(|line| board.read_line(line)),
        }
        board
    }

    fn new(start: Position, heading: &[Item]) -> Self {
        let mut board = Self {
            record: Record::default(),
            start,
            places: Vec::new(),
            gate: None,
            marked_target: None,
            has_k: false,
            needs_gate: false,
            game: None,
            has_goal: false,
            fault: None,
        };
        let rest: Vec<Item> = heading.iter().filter(|item| !board.take_key(item)).cloned().collect();
        let Record { target, exit, solution, .. } = board.record;
        board.record = Record { game: Some(GameKind::RushHour), target, exit, solution, ..record_of(&rest) };
        board
    }

    fn take_key(&mut self, item: &Item) -> bool {
        if item.key().is_some() {
            self.game = self.game.or(game_in(item.text()));
            self.has_goal |= is_goal(item.text());
        }
        match item.key() {
            Some(("target", name)) => self.record.target = named(name),
            Some(("solution", moves)) if self.record.solution.is_none() => self.record.solution = named(moves),
            Some(("exit", side)) => match side.parse() {
                Ok(side) => self.record.exit = Some(side),
                Err(error) => self.fault = Some(Finding::new(format!("has an unknown exit: {error}"))),
            },
            _ => return false,
        }
        true
    }

    fn read_line(&mut self, line: Line) {
        let text = plain_spaces(line.text);
        let Some(line) = DatabaseLine::parse(&text, true) else { return };
        self.fault = line.fill(&text, self.start, &mut self.record, &mut self.places).err().or(self.fault.take());
    }

    fn read_grid(&mut self, lines: &mut Lines, numbers: usize, rows: usize) {
        let stated = lines.take(numbers).fold(None, |size, line| size.or(two_numbers(&plain_spaces(line.text))));
        let mut rows: Vec<Line> =
            lines.take(rows).map(|line| Line { text: without_commas(plain_spaces(line.text)), ..line }).collect();
        rows.retain(|row| !row.text.trim().is_empty());
        let arrows =
            Vec::from_iter(rows.iter_mut().enumerate().filter_map(|(at, row)| Some((take_arrow(&mut row.text)?, at))));
        if arrows.len() > 1 {
            self.fault = Some(Finding::new("has more than one exit").help("leave the mark in the target's row"));
        }
        let exit = take_exit(&mut rows);
        self.has_k = exit.is_some();
        for line in &rows {
            let row = line.text.trim_start();
            self.places
                .push(Place::row(Position::line_start(line.number).after(&line.text[..line.text.len() - row.len()])));
            self.record.board.push(row.to_owned());
        }
        let grid: Vec<Vec<&str>> = self.record.board.iter().map(|row| cells(row)).collect();
        let size = Size::new(grid.first().map_or(0, Vec::len), grid.len());
        let has_p = grid.iter().any(|row| row.contains(&"P"));
        if let Some(stated) = stated.filter(|&stated| stated != size && Size::new(stated.height, stated.width) != size)
        {
            let message = format!(
                "says it has {} rows of {}, but has {} of {}",
                stated.height, stated.width, size.height, size.width
            );
            self.fault = Some(Finding::new(message).help("correct the first line or the grid"));
        }
        if has_p && (exit.is_some() || numbers == 2) {
            self.marked_target = Some("P".to_owned());
        } else if let [(_, row)] = arrows[..] {
            let is_name = |cell: &str| cell.starts_with(|c: char| c.is_ascii_uppercase());
            let mut lying = grid[row].chunk_by(|a, b| a == b).filter(|run| run.len() >= 2 && is_name(run[0]));
            self.marked_target = lying.next().filter(|_| lying.next().is_none()).map(|run| run[0].to_owned());
        }
        self.gate = exit.or(arrows.first().copied());
        self.needs_gate = has_p && numbers == 2;
    }

    pub fn into_entry(mut self, notes: &[Item], options: &ReadOptions) -> Entry {
        for item in notes {
            if !self.take_key(item) && !credit(&mut self.record, item) {
                add_note(&mut self.record.notes, item);
            }
        }
        trim_notes(&mut self.record.notes);
        self.record.exit = self.record.exit.or(self.gate.map(|(side, _)| side));
        let is_exit_stated = self.record.exit.is_some();
        if self.needs_gate && self.record.exit.or(options.exit).is_none() {
            let help = "put a K outside the grid, in line with the target, or name the side with `exit`";
            self.fault.get_or_insert(Finding::new("has no exit").help(help));
        }
        let mut remarks = if self.has_k { fix_single_cells(&mut self.record.board) } else { Vec::new() };
        remarks.extend(unread_board(&self.record));
        let mut choices = Vec::new();
        if let Some(name) = self.marked_target.filter(|_| self.record.target.is_none() && options.target.is_none()) {
            choices.push(target::choice(&name, options.exit.or(self.record.exit).unwrap_or(Direction::Right)));
            self.record.target = Some(name);
        }
        let mut puzzle = conventions::read(&mut self.record, &mut self.places, &mut choices, options);
        if let (Ok(Puzzle::RushHour(level)), Some(gate), None) = (&puzzle, self.gate, options.exit) {
            puzzle = target::check_gate(level, gate, if self.has_k { "exit K" } else { "exit mark" }).and(puzzle);
        }
        let stated = is_exit_stated.then_some(GameKind::RushHour);
        if self.game.or(options.game).or(stated).map_or(self.has_goal, |game| game == GameKind::Klotski) {
            puzzle = puzzle.and(Err(doubt_of_game()));
        }
        Entry {
            remarks,
            choices,
            ..Entry::new(self.record, self.fault.map_or(puzzle, Err), Source::new(self.start, self.places))
        }
    }
}

/// A warning if the text of a level names another board, which may have been meant as a level.
fn unread_board(record: &Record) -> Option<Finding> {
    let is_separator = |c: char| !c.is_alphanumeric() && c != '.' && c != '#';
    let mut words = record.title.iter().chain(&record.notes).flat_map(|text| text.split(is_separator));
    let board = words.find(|word| is_sure_board(word) && *word != record.board.concat().replace('.', "o"))?;
    let finding = Finding::new(format!("has the board {board} in its title or notes, which was not read as a level"));
    Some(finding.help("if it is one, begin a line with it"))
}

/// Grids with an exit may have pieces of one cell. With no lane to slide in, they are walls.
fn fix_single_cells(rows: &mut [String]) -> Vec<Finding> {
    let all = rows.concat();
    let is_single = |c: char| c.is_ascii_uppercase() && c != 'P' && all.matches(c).count() == 1;
    let mut remarks = Vec::new();
    for (row, text) in rows.iter_mut().enumerate().filter(|(_, text)| !text.contains(' ')) {
        remarks.extend(text.chars().enumerate().filter(|&(_, c)| is_single(c)).map(|(column, name)| {
            Finding::new(format!("has a piece {name} of one cell, which was taken for a wall"))
                .at([Spot::new(row, column)])
                .help("lengthen it, or write x for a wall")
        }));
        *text = text.replace(is_single, "x");
    }
    remarks
}

/// Removes a `K` that stands outside the grid. Returns its side, and its row or column.
fn take_exit(rows: &mut Vec<Line>) -> Option<(Direction, usize)> {
    if rows.iter().map(|row| row.text.matches('K').count()).sum::<usize>() != 1 {
        return None;
    }
    let at = rows.iter().position(|row| row.text.contains('K'))?;
    let other = &rows[if at == 0 { 1 } else { 0 }].text;
    let (margin, width) = (other.len() - other.trim_start().len(), cells(other).len());
    let stride = if other.trim().contains(' ') { 2 } else { 1 };
    let (row, column) = (rows[at].text.trim(), rows[at].text.find('K')?);
    let side = match row {
        "K" if at == 0 => Direction::Up,
        "K" if at + 1 == rows.len() => Direction::Down,
        _ if cells(row).len() != width + 1 => return None,
        _ if row.starts_with('K') => Direction::Left,
        _ if row.ends_with('K') => Direction::Right,
        _ => return None,
    };
    if side.is_horizontal() {
        rows[at].text = rows[at].text.replace('K', " ");
        return Some((side, at));
    }
    rows.remove(at);
    Some((side, column.saturating_sub(margin) / stride))
}
