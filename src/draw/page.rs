//! The playable web page: the files in web/, and the levels as data. The page's art is drawn here,
//! like that of every picture, and its scripts only move it.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::shape::Drawing;
use super::sheet::pack_title;
use super::theme::SCREEN;
use super::{Card, Options, board, rush_hour, sokoban, svg};
use crate::game::{Direction, Tier};
use crate::pack::{Header, Puzzle};

const TEMPLATE: &str = include_str!("web/page.html");
const STYLE: &str = include_str!("web/page.css");
/// Plain scripts that share one scope, each after those that it needs.
const SCRIPTS: [&str; 8] = [
    include_str!("web/pack.js"),
    include_str!("web/rules.js"),
    include_str!("web/progress.js"),
    include_str!("web/board.js"),
    include_str!("web/gestures.js"),
    include_str!("web/player.js"),
    include_str!("web/gallery.js"),
    include_str!("web/main.js"),
];

pub fn document(header: &Header, cards: &[Card], options: &Options) -> String {
    let title = pack_title(header.title.as_deref(), cards);
    let mut sprites = Sprites::default();
    let levels: Vec<Value> = cards.iter().map(|card| level(card, options, &mut sprites)).collect();
    let tiers = Tier::ALL.iter().map(|&tier| json!({ "name": tier, "color": SCREEN.tier(tier).to_string() }));
    let pack = json!({
        "title": title,
        "author": header.author,
        "notes": header.notes,
        "tiers": tiers.collect::<Vec<_>>(),
        "boxSprites": ([false, true].map(|on_goal| sprites.number(&sokoban::wooden_box(on_goal)))),
        "keeperSprites": Direction::ALL.iter().map(|&facing| sprites.number(&sokoban::keeper(facing))).collect::<Vec<_>>(),
        "ramp": rush_hour::RAMP,
        "sprites": sprites.markup,
        "levels": levels,
    });
    // Inside a script element, only `</` and `<!` can end the data or change how it is read.
    let data = pack.to_string().replace("</", "<\\/").replace("<!", "\\u003c!");
    let scripts: String = SCRIPTS.iter().map(|script| format!("<script>\n{script}</script>\n")).collect();
    // The template is filled in one pass, so that a title is never searched for slots.
    let fill = |line: &str| match line.trim() {
        "<!-- title -->" => format!("<title>{}</title>\n", svg::escaped(title)),
        "<!-- style -->" => format!("<style>\n{STYLE}</style>\n"),
        "<!-- pack -->" => format!("<script id=\"pack\" type=\"application/json\">{data}</script>\n"),
        "<!-- scripts -->" => scripts.clone(),
        _ => format!("{line}\n"),
    };
    TEMPLATE.lines().map(fill).collect()
}

/// The drawings of things that move, each stored once.
#[derive(Default)]
struct Sprites {
    markup: Vec<String>,
    numbers: HashMap<String, usize>,
}

impl Sprites {
    fn number(&mut self, drawing: &Drawing) -> usize {
        *self.numbers.entry(svg::fragment(drawing)).or_insert_with_key(|markup| {
            self.markup.push(markup.clone());
            self.markup.len() - 1
        })
    }
}

/// A `Level` of web/pack.js.
fn level(card: &Card, options: &Options, sprites: &mut Sprites) -> Value {
    let (puzzle, bounds) = (card.puzzle(), board::bounds(card.puzzle()));
    let setup = match puzzle {
        Puzzle::Sokoban(level) => json!({ "game": puzzle.kind(), "rows": level.rows() }),
        Puzzle::RushHour(level) => {
            let pieces = level.pieces().iter().enumerate().map(|(index, piece)| {
                json!({
                    "name": piece.name,
                    "x": piece.spot.column,
                    "y": piece.spot.row,
                    "length": piece.length,
                    "horizontal": piece.horizontal,
                    "sprite": sprites.number(&rush_hour::vehicle(level, index)),
                })
            });
            json!({
                "game": puzzle.kind(),
                "width": level.size().width,
                "height": level.size().height,
                "walls": level.walls().iter().map(|wall| [wall.column, wall.row]).collect::<Vec<_>>(),
                "pieces": pieces.collect::<Vec<_>>(),
                "target": level.target(),
                "exit": level.exit() as usize,
            })
        }
    };
    json!({
        "id": puzzle.id().to_string(),
        "heading": card.heading(),
        "author": card.author(),
        "tier": card.rating().map(|rating| rating.tier as usize),
        "score": card.rating().map(|rating| rating.score),
        "par": card.par(),
        "parLabel": card.par_label(),
        "solution": card.solution().map(|solution| &solution.text),
        "viewBox": format!("{} {} {} {}", bounds.x, bounds.y, bounds.width, bounds.height),
        "ground": svg::fragment(&board::ground(puzzle, &SCREEN, options)),
        "setup": setup,
    })
}
