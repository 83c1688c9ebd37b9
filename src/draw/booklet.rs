//! The pages of a booklet, in points: puzzles first, then solutions and notices.

use std::collections::HashSet;

use tiny_skia::Transform;

use super::art::Wording;
use super::card::Card;
use super::shape::{Area, Drawing, Picture, area};
use super::sheet::{Panel, games, heading, joined, masthead, typical_board};
use super::sokoban::icon;
use super::text::{Anchor, Font};
use super::theme::PAPER;
use super::{Options, Paper};
use crate::pack::Header;
use crate::tiles::pushing::RuleSet;

const MARGIN: f32 = 42.0;
const GAP: f32 = 14.0;
const LINE: f32 = 13.0;
/// The middle of the first line below a title.
const HELP_TOP: f32 = MARGIN + 33.0;
/// The side of a tile in the key to the rules, and the height of a line of it.
const ICON: f32 = 15.0;
const KEY_LINE: f32 = 18.0;

/// A piece of running text.
type Line = (Font, String);

struct Booklet<'a> {
    header: &'a Header,
    cards: &'a [Card],
    options: &'a Options,
    sheet: Area,
    /// The pack's title, and the line below it.
    masthead: (&'a str, String),
}

/// Pages are drawn as they are asked for, so a thick booklet needs little memory.
pub fn pages<'a>(header: &'a Header, cards: &'a [Card], options: &'a Options) -> impl Iterator<Item = Picture> + 'a {
    let booklet = Booklet::new(header, cards, options);
    let per_page = options.per_page.unwrap_or_else(|| booklet.comfortable_count()).max(1);
    let (front, columns) = (puzzle_pages(cards, per_page), booklet.back_columns());
    let notations = help(cards, |game| game.notation);
    (0..front.len() + columns.len().div_ceil(2)).map(move |page| match page.checked_sub(front.len()) {
        None => booklet.puzzle_page(page, front[page], per_page),
        Some(back) => booklet.solution_page(page, &notations, columns.iter().skip(2 * back).take(2)),
    })
}

/// The cards of each page. A world starts a page where it first appears, so shuffled worlds waste no paper.
fn puzzle_pages(cards: &[Card], per_page: usize) -> Vec<&[Card]> {
    let mut seen: HashSet<_> = cards.first().map(|card| card.world().map(str::to_owned)).into_iter().collect();
    cards
        .chunk_by(|_, next| !seen.insert(next.world().map(str::to_owned)))
        .flat_map(|world| world.chunks(per_page))
        .collect()
}

/// What the games of `cards` say on one `topic`, each text once.
fn help(cards: &[Card], topic: fn(&Wording) -> &'static str) -> Vec<&'static str> {
    let mut seen = HashSet::new();
    games(cards).iter().map(|game| topic(game.wording())).filter(|&text| seen.insert(text)).collect()
}

impl<'a> Booklet<'a> {
    fn new(header: &'a Header, cards: &'a [Card], options: &'a Options) -> Self {
        let sheet = match options.paper {
            Paper::A4 => area(0.0, 0.0, 595.28, 841.89),
            Paper::Letter => area(0.0, 0.0, 612.0, 792.0),
        };
        Self { header, cards, options, sheet, masthead: masthead(header, cards) }
    }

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

    /// A page with a title, lines of `help`, and a number.
    fn blank_page(&self, page: usize, title: &str, help: &[&str]) -> Picture {
        let (body, mut drawing) = (self.body(), Drawing::default());
        let (large, small) = (Font::bold(21.0, PAPER.ink), Font::regular(9.0, PAPER.faint_ink));
        large.draw(&mut drawing, &large.clipped(title, body.width), Anchor::Start, (body.x, MARGIN + 8.0));
        for (row, text) in help.iter().enumerate() {
            let at = (body.x, HELP_TOP + LINE * row as f32);
            small.shrunk(text, body.width).draw(&mut drawing, text, Anchor::Start, at);
        }
        let ((pack, byline), y) = (&self.masthead, self.sheet.height - MARGIN + 10.0);
        small.draw(
            &mut drawing,
            &small.clipped(&format!("{pack} · {byline}"), body.width - 40.0),
            Anchor::Start,
            (body.x, y),
        );
        small.draw(&mut drawing, &(page + 1).to_string(), Anchor::End, (body.right(), y));
        Picture { width: self.sheet.width, height: self.sheet.height, description: String::new(), drawing }
    }

    /// Explains the further rules that `cards` use, from `top` down, and returns where that ends.
    fn draw_key(&self, drawing: &mut Drawing, cards: &[Card], mut top: f32) -> f32 {
        let rules: RuleSet = cards.iter().flat_map(|card| card.puzzle().art().rules_in_use().iter()).collect();
        let (body, bold, plain) = (self.body(), Font::bold(9.0, PAPER.ink), Font::regular(9.0, PAPER.faint_ink));
        let name_x = body.x + 2.5 * ICON;
        let text_x = name_x + rules.iter().map(|rule| bold.width(rule.name())).fold(0.0, f32::max) + ICON / 2.0;
        for rule in rules.iter() {
            let (text, y) = (rule.explanation(), top + ICON / 2.0);
            drawing.place(&icon(rule), Transform::from_row(ICON, 0.0, 0.0, ICON, body.x, top));
            bold.draw(drawing, rule.name(), Anchor::Start, (name_x, y));
            plain.shrunk(text, body.right() - text_x).draw(drawing, text, Anchor::Start, (text_x, y));
            top += KEY_LINE;
        }
        top
    }

    fn puzzle_page(&self, page: usize, cards: &[Card], per_page: usize) -> Picture {
        let world = cards[0].world().filter(|&world| cards.iter().all(|card| card.world() == Some(world)));
        // The foot of each page has the pack's title too.
        let title = match joined([world]) {
            world if page > 0 && !world.is_empty() => world,
            _ => joined([Some(self.masthead.0), world]),
        };
        let lines = help(cards, |game| game.rules);
        let (mut picture, body) = (self.blank_page(page, &title, &lines), self.body());
        let end = self.draw_key(&mut picture.drawing, cards, HELP_TOP + LINE * (lines.len() as f32 - 0.2));
        let top = body.y.max(end + GAP / 2.0);
        let (body, columns) = (Area { y: top, height: body.bottom() - top, ..body }, per_page.isqrt());
        let step_x = (body.width + GAP) / columns as f32;
        let step_y = (body.height + GAP) / per_page.div_ceil(columns) as f32;
        let frame = Area { width: step_x - GAP, height: step_y - GAP, ..body };
        let panel =
            Panel { theme: &PAPER, options: self.options, letters: (frame.width.min(frame.height) / 21.0).min(13.0) };
        for (place, card) in cards.iter().enumerate() {
            let frame = frame.shifted((place % columns) as f32 * step_x, (place / columns) as f32 * step_y);
            panel.draw(&mut picture.drawing, card, frame, self.header.author.as_deref());
        }
        picture
    }

    fn column_width(&self) -> f32 {
        self.body().width / 2.0 - GAP
    }

    /// The solutions and the pack's notices, cut into columns. Each stays in one column, or if it is
    /// too long for that, starts a page.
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
            let mut lines = vec![(bold, bold.clipped(&title, width))];
            for (font, paragraph) in paragraphs {
                lines.extend(font.wrapped(&paragraph, width).into_iter().map(|text| (font, text)));
            }
            let is_right_next = columns.len() % 2 == 1;
            match columns.last_mut() {
                Some(column) if column.len() + lines.len() < room => {
                    column.push((plain, String::new()));
                    column.extend(lines);
                }
                _ => {
                    columns.extend((lines.len() > room && is_right_next).then(Vec::new));
                    columns.extend(lines.chunks(room).map(<[Line]>::to_vec));
                }
            }
        }
        columns
    }

    fn solution_page<'b>(&self, page: usize, help: &[&str], columns: impl Iterator<Item = &'b Vec<Line>>) -> Picture {
        let mut picture = self.blank_page(page, "Solutions", help);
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
        let columns = Booklet::new(&header, &cards, &options).back_columns();
        assert!(columns.len() > 2);
        let printed: String = columns.iter().flatten().skip(2).map(|line| line.1.replace(' ', "")).collect();
        assert_eq!(printed, moves);
    }

    fn card(index: usize, world: &str, detours: usize) -> Card {
        let puzzle = Puzzle::Sokoban("######\n#-@$.#\n######".parse().unwrap());
        let (world, solution) = (Some(world.to_owned()), Some("lr".repeat(detours) + "R"));
        Card::new(puzzle, &Record { index, world, solution, ..Record::default() }, None)
    }

    #[test]
    fn a_solution_that_fits_on_a_page_is_on_one() {
        let lengths = [3, 400, 90, 1200, 20, 700, 700, 1500, 1, 1300, 300, 300, 300];
        let cards: Vec<Card> = (1..).zip(lengths).map(|(index, detours)| card(index, "", detours)).collect();
        let (header, options) = (Header::default(), Options::default());
        let columns = Booklet::new(&header, &cards, &options).back_columns();
        assert!(columns.len() > 8);
        for page in columns.chunks(2) {
            let lines = page.concat();
            assert!(lines[0].1.starts_with("Level ") && lines[lines.len() - 1].1.ends_with('R'));
        }
    }

    #[test]
    fn each_world_starts_a_page() {
        let pages = |worlds: &str| {
            let cards: Vec<Card> = worlds.chars().map(|world| card(1, &world.to_string(), 0)).collect();
            let page = |cards: &[Card]| cards.iter().filter_map(Card::world).collect::<String>();
            puzzle_pages(&cards, 3).into_iter().map(page).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(pages("aaaabccc"), "aaa a b ccc");
        assert_eq!(pages("abababa"), "a bab aba");
    }
}
