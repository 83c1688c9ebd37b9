//! The pages of a booklet, in points: puzzles first, then solutions and notices.

use super::art::Wording;
use super::card::Card;
use super::options::{Options, Paper};
use super::shape::{Area, Drawing, Picture, area};
use super::sheet::{Panel, games, heading, masthead, typical_board};
use super::text::{Anchor, Font};
use super::theme::PAPER;
use crate::pack::Header;

const MARGIN: f32 = 42.0;
const GAP: f32 = 14.0;
const LINE: f32 = 13.0;

/// A piece of running text.
type Line = (Font, String);

struct Booklet<'a> {
    header: &'a Header,
    cards: &'a [Card],
    options: &'a Options,
    sheet: Area,
}

/// Pages are drawn as they are asked for, so a thick booklet needs little memory.
pub fn pages<'a>(header: &'a Header, cards: &'a [Card], options: &'a Options) -> impl Iterator<Item = Picture> + 'a {
    let sheet = match options.paper {
        Paper::A4 => area(0.0, 0.0, 595.28, 841.89),
        Paper::Letter => area(0.0, 0.0, 612.0, 792.0),
    };
    let booklet = Booklet { header, cards, options, sheet };
    let per_page = options.per_page.unwrap_or_else(|| booklet.comfortable_count()).max(1);
    let front = cards.len().div_ceil(per_page);
    let columns = booklet.back_columns();
    (0..front + columns.len().div_ceil(2)).map(move |page| match page.checked_sub(front) {
        None => booklet.puzzle_page(page, per_page),
        Some(back) => booklet.solution_page(page, columns.iter().skip(2 * back).take(2)),
    })
}

impl Booklet<'_> {
    /// As many puzzles as leave their cells large enough for a pencil.
    fn comfortable_count(&self) -> usize {
        let (wide, high) = typical_board(self.cards);
        let fitting = match wide.max(high) as u32 {
            0..=14 => 6,
            15..=24 if wide > high => 3,
            15..=24 => 4,
            25..=36 => 2,
            _ => 1,
        };
        fitting.min(self.cards.len())
    }

    /// What is left of a page below its title and above its number.
    fn body(&self) -> Area {
        let inside = self.sheet.inset(MARGIN);
        Area { y: inside.y + 62.0, height: inside.height - 70.0, ..inside }
    }

    /// A page with a title, a line of help for each game, and a number.
    fn blank_page(&self, page: usize, title: &str, help: fn(&Wording) -> &'static str) -> Picture {
        let (body, mut drawing) = (self.body(), Drawing::default());
        let (large, small) = (Font::bold(21.0, PAPER.ink), Font::regular(9.0, PAPER.faint_ink));
        large.draw(&mut drawing, &large.clipped(title, body.width), Anchor::Start, (body.x, MARGIN + 8.0));
        for (row, text) in games(self.cards).iter().map(|game| help(game.wording())).enumerate() {
            let at = (body.x, MARGIN + 33.0 + LINE * row as f32);
            small.shrunk(text, body.width).draw(&mut drawing, text, Anchor::Start, at);
        }
        let ((pack, byline), y) = (masthead(self.header, self.cards), self.sheet.height - MARGIN + 10.0);
        small.draw(
            &mut drawing,
            &small.clipped(&format!("{pack} · {byline}"), body.width - 40.0),
            Anchor::Start,
            (body.x, y),
        );
        small.draw(&mut drawing, &(page + 1).to_string(), Anchor::End, (body.right(), y));
        Picture { width: self.sheet.width, height: self.sheet.height, description: String::new(), drawing }
    }

    fn puzzle_page(&self, page: usize, per_page: usize) -> Picture {
        let mut picture = self.blank_page(page, masthead(self.header, self.cards).0, |game| game.rules);
        let (body, columns) = (self.body(), per_page.isqrt());
        let step_x = (body.width + GAP) / columns as f32;
        let step_y = (body.height + GAP) / per_page.div_ceil(columns) as f32;
        let frame = Area { width: step_x - GAP, height: step_y - GAP, ..body };
        let panel =
            Panel { theme: &PAPER, options: self.options, letters: (frame.width.min(frame.height) / 21.0).min(13.0) };
        for (place, card) in self.cards.iter().skip(page * per_page).take(per_page).enumerate() {
            let frame = frame.shifted((place % columns) as f32 * step_x, (place / columns) as f32 * step_y);
            panel.draw(&mut picture.drawing, card, frame, self.header.author.as_deref());
        }
        picture
    }

    fn column_width(&self) -> f32 {
        self.body().width / 2.0 - GAP
    }

    /// The solutions and the pack's notices, cut into columns. No column ends with a heading.
    fn back_columns(&self) -> Vec<Vec<Line>> {
        let (width, room) = (self.column_width(), (self.body().height / LINE) as usize);
        let (bold, plain) = (Font::bold(10.0, PAPER.ink), Font::regular(9.0, PAPER.faint_ink));
        let solutions = self.cards.iter().map(|card| {
            let (label, moves) = solution_text(card);
            (heading(card), vec![(plain, label), (Font::mono(9.0, PAPER.ink), moves)])
        });
        let notes: Vec<Line> = self.header.notes.iter().map(|note| (plain, note.clone())).collect();
        let mut columns: Vec<Vec<Line>> = Vec::new();
        for (title, paragraphs) in solutions.chain((!notes.is_empty()).then(|| ("About this pack".to_owned(), notes))) {
            let title = (bold, bold.clipped(&title, width));
            match columns.last_mut() {
                Some(column) if column.len() + 4 <= room => column.extend([(plain, String::new()), title]),
                _ => columns.push(vec![title]),
            }
            for (font, paragraph) in paragraphs {
                for text in font.wrapped(&paragraph, width) {
                    match columns.last_mut() {
                        Some(column) if column.len() < room => column.push((font, text)),
                        _ => columns.push(vec![(font, text)]),
                    }
                }
            }
        }
        columns
    }

    fn solution_page<'a>(&self, page: usize, columns: impl Iterator<Item = &'a Vec<Line>>) -> Picture {
        let mut picture = self.blank_page(page, "Solutions", |game| game.notation);
        for (place, column) in columns.enumerate() {
            let x = self.body().x + place as f32 * (self.column_width() + 2.0 * GAP);
            for (row, (font, text)) in column.iter().enumerate() {
                let at = (x, self.body().y + LINE * (row as f32 + 0.5));
                font.draw(&mut picture.drawing, text, Anchor::Start, at);
            }
        }
        picture
    }
}

/// How long the solution is, and its moves.
fn solution_text(card: &Card) -> (String, String) {
    let Some((solution, label)) = card.solution().zip(card.solution_label()) else {
        let label = if card.is_unsolvable() { "It has no solution." } else { "No solution is known." };
        return (label.to_owned(), String::new());
    };
    (label, card.puzzle().art().printed(&solution.text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::{Puzzle, Record};

    #[test]
    fn a_solution_longer_than_a_page_is_printed_in_full() {
        let puzzle = Puzzle::Sokoban("######\n#-@$.#\n######".parse().unwrap());
        let moves = "lr".repeat(5000) + "R";
        let cards = [Card::new(puzzle, &Record { solution: Some(moves.clone()), ..Record::default() }, None)];
        let (header, options) = (Header::default(), Options::default());
        let booklet =
            Booklet { header: &header, cards: &cards, options: &options, sheet: area(0.0, 0.0, 612.0, 792.0) };
        let columns = booklet.back_columns();
        assert!(columns.len() > 2);
        let printed: String = columns.iter().flatten().skip(2).map(|line| line.1.replace(' ', "")).collect();
        assert_eq!(printed, moves);
    }
}
