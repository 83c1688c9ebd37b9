//! The playable web page: the files in web/, and the levels as data. The page's art is drawn here,
//! like that of every picture, and its scripts only move it.

use serde_json::{Value, json};

use super::Options;
use super::card::Card;
use super::sheet::{games, ground, pack_title};
use super::svg::{self, Sprites};
use super::theme::SCREEN;
use crate::game::Tier;
use crate::pack::Header;
use crate::tiles::pushing::Rule;

const TEMPLATE: &str = include_str!("web/page.html");
const STYLE: &str = concat!(include_str!("web/motion.css"), include_str!("web/page.css"));
/// Plain scripts that share one scope, each after those that it needs.
const SCRIPTS: [&str; 14] = [
    include_str!("web/pack.js"),
    include_str!("web/inputs.js"),
    include_str!("web/pushing.js"),
    include_str!("web/sliding.js"),
    include_str!("web/gestures.js"),
    include_str!("web/rules.js"),
    include_str!("web/attempt.js"),
    include_str!("web/progress.js"),
    include_str!("web/address.js"),
    include_str!("web/camera.js"),
    include_str!("web/board.js"),
    include_str!("web/player.js"),
    include_str!("web/gallery.js"),
    include_str!("web/main.js"),
];

pub fn document(header: &Header, cards: &[Card], options: &Options) -> String {
    let title = pack_title(header.title.as_deref(), cards);
    let mut sprites = Sprites::default();
    // As text, a level takes a fraction of the memory that it does as a tree of values.
    let levels: Vec<String> = cards.iter().map(|card| embedded(&level(card, options, &mut sprites))).collect();
    let tiers = Tier::ALL.iter().map(|&tier| json!({ "name": tier, "color": SCREEN.tier(tier).to_string() }));
    let mut pack = json!({
        "title": title,
        "author": header.author,
        "notes": header.notes,
        "tiers": tiers.collect::<Vec<_>>(),
        "rules": Value::from_iter(Rule::ALL.iter().map(|rule| (rule.name(), rule.explanation()))),
    });
    for (name, value) in games(cards).into_iter().flat_map(|game| game.page_shared(&mut sprites)) {
        pack[name] = value;
    }
    pack["sprites"] = sprites.markup.into();
    let (pack, levels) = (embedded(&pack), levels.join(","));
    let fields = pack.strip_suffix('}').expect("it is an object");
    let scripts: String = SCRIPTS.iter().map(|script| format!("<script>\n{script}</script>\n")).collect();
    // The template is filled in one pass, so that a title is never searched for slots.
    let fill = |line: &str| match line.trim() {
        "<!-- title -->" => format!("<title>{}</title>\n", svg::escaped(title)),
        "<!-- style -->" => format!("<style>\n{STYLE}</style>\n"),
        "<!-- pack -->" => {
            ["<script id=\"pack\" type=\"application/json\">", fields, ",\"levels\":[", &levels, "]}</script>\n"]
                .concat()
        }
        "<!-- scripts -->" => scripts.clone(),
        _ => format!("{line}\n"),
    };
    TEMPLATE.lines().map(fill).collect()
}

/// JSON for a script element, in which only `</` and `<!` can end the data or change how it is read.
fn embedded(value: &Value) -> String {
    value.to_string().replace("</", "<\\/").replace("<!", "\\u003c!")
}

/// A `Level` of web/pack.js.
fn level(card: &Card, options: &Options, sprites: &mut Sprites) -> Value {
    let (puzzle, bounds) = (card.puzzle(), card.puzzle().art().bounds());
    json!({
        "id": puzzle.id().to_string(),
        "heading": card.heading(),
        "author": card.author(),
        "world": card.world(),
        "tier": card.rating().map(|rating| rating.tier as usize),
        "score": card.rating().map(|rating| rating.score),
        "par": card.par(),
        "parLabel": card.par_label(),
        "solution": card.solution().map(|solution| &solution.text),
        "rules": puzzle.art().rules_in_use(),
        "viewBox": format!("{} {} {} {}", bounds.x, bounds.y, bounds.width, bounds.height),
        "ground": svg::fragment(&ground(card, &SCREEN, options)),
        "setup": puzzle.art().page_setup(sprites),
    })
}
