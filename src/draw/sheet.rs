//! A level on a panel with its title, tier and par, alone or on a contact sheet.

use tiny_skia::Transform;

use super::Options;
use super::art::Art;
use super::card::Card;
use super::shape::{Area, Drawing, Picture, area};
use super::text::{Anchor, Font, is_legible};
use super::theme::{SCREEN, Theme};
use crate::game::{Tier, counted};
use crate::pack::Header;

/// The panel's margin, and the height of the lines above and below its board, in letter sizes.
const MARGIN: f32 = 1.1;
const BAND: f32 = 2.9;
/// A lone board spans from 7 to 32 cells of its side, so that tiny levels are not blown up and large
/// ones stay legible. A huge one grows to at most four sides.
const FEWEST_CELLS: f32 = 7.0;
const MOST_CELLS: f32 = 32.0;
const MOST_SIDES: f32 = 4.0;
/// The narrowest board's room, in letter sizes: enough for a title, or a tier beside par.
const NARROWEST: f32 = 18.0;

/// The look of a panel. Everything on it is in proportion to the size of its letters.
pub struct Panel<'a> {
    pub theme: &'a Theme,
    pub options: &'a Options,
    pub letters: f32,
}

impl Panel<'_> {
    /// The panel that holds a board of `width` and `height`.
    pub fn around(&self, width: f32, height: f32) -> Area {
        area(0.0, 0.0, width + 2.0 * MARGIN * self.letters, height + 2.0 * BAND * self.letters)
    }

    /// A panel for `card` alone, whose board is about `side` long and has cells of a useful size.
    pub fn alone(&self, card: &Card, side: f32) -> Area {
        let bounds = card.puzzle().art().bounds();
        let longer = bounds.width.max(bounds.height);
        let cell =
            (side / longer).clamp(side / MOST_CELLS, side / FEWEST_CELLS).min(MOST_SIDES * side / longer).floor();
        self.around((bounds.width * cell).max(NARROWEST * self.letters), bounds.height * cell)
    }

    /// Where the cells of `card` go on a panel that fills `frame`.
    pub fn board_place(&self, card: &Card, frame: Area) -> Transform {
        let (margin, band) = (MARGIN * self.letters, BAND * self.letters);
        let room = area(frame.x + margin, frame.y + band, frame.width - 2.0 * margin, frame.height - 2.0 * band);
        card.puzzle().art().bounds().fitted(room, room.width.max(room.height) / 5.0)
    }

    /// The two ends of the line below the board.
    pub fn foot(&self, frame: Area) -> [(f32, f32); 2] {
        let (margin, y) = (MARGIN * self.letters, frame.bottom() - BAND * self.letters / 2.0);
        [(frame.x + margin, y), (frame.right() - margin, y)]
    }

    /// The panel, the title with `aside` at the end of its line, and the board without its pieces.
    pub fn draw_stage(&self, drawing: &mut Drawing, card: &Card, frame: Area, aside: &str) {
        let Self { theme, letters, .. } = *self;
        drawing.slab(frame, 0.8 * letters, theme.panel);
        let ([(left, _), (right, _)], y) = (self.foot(frame), frame.y + BAND * letters / 2.0);
        let (bold, faint) = (Font::bold(letters, theme.ink), Font::regular(0.8 * letters, theme.faint_ink));
        let aside = faint.clipped(aside, (right - left) * 0.45);
        faint.draw(drawing, &aside, Anchor::End, (right, y));
        let title = bold.clipped(&heading(card), right - left - faint.width(&aside) - 0.5 * letters);
        bold.draw(drawing, &title, Anchor::Start, (left, y));
        drawing.place(&ground(card, theme, self.options), self.board_place(card, frame));
    }

    /// All of `card`. Its author is named unless that is `credited` elsewhere.
    pub fn draw(&self, drawing: &mut Drawing, card: &Card, frame: Area, credited: Option<&str>) {
        let aside = [card.date(), card.world(), card.author().filter(|&author| Some(author) != credited)];
        self.draw_stage(drawing, card, frame, &joined(aside));
        drawing.place(&card.puzzle().art().pieces(None), self.board_place(card, frame));
        let [start, end] = self.foot(frame);
        let tier_width = card.rating().map_or(0.0, |rating| self.draw_tier(drawing, rating.tier, start));
        let (font, par) = (Font::bold(0.85 * self.letters, self.theme.faint_ink), card.par_label().unwrap_or_default());
        font.draw(drawing, &par, Anchor::End, end);
        self.draw_rules(drawing, card, (start.0 + tier_width, end.0 - font.width(&par)), start.1);
    }

    /// The names of the rules that `card` uses, on up to two lines between `left` and `right`.
    fn draw_rules(&self, drawing: &mut Drawing, card: &Card, (left, right): (f32, f32), y: f32) {
        let names = format!("{:#}", card.twists());
        let (font, width) = (Font::regular(0.75 * self.letters, self.theme.faint_ink), right - left - self.letters);
        let middle = names.match_indices(' ').map(|(at, _)| at).min_by_key(|at| at.abs_diff(names.len() / 2));
        let lines = match middle.filter(|_| font.width(&names) > width) {
            Some(at) => vec![(&names[..at], -0.45), (&names[at + 1..], 0.45)],
            None => vec![(&names[..], 0.0)],
        };
        let font = lines.iter().fold(font, |font, (text, _)| font.shrunk(text, width.max(self.letters)));
        for (text, down) in lines {
            font.draw(drawing, text, Anchor::Middle, ((left + right) / 2.0, y + down * self.letters));
        }
    }

    /// Rising bars, as many lit as the tier is high, and its name. Returns their width.
    fn draw_tier(&self, drawing: &mut Drawing, tier: Tier, (x, y): (f32, f32)) -> f32 {
        let (unit, color) = (self.letters, self.theme.tier(tier));
        for (rank, &bar) in Tier::ALL.iter().enumerate() {
            let height = (0.34 + 0.14 * rank as f32) * unit;
            let shade = if bar <= tier { color } else { self.theme.panel.toward(self.theme.faint_ink, 25) };
            drawing.slab(
                area(x + 0.32 * unit * rank as f32, y + 0.38 * unit - height, 0.22 * unit, height),
                0.06 * unit,
                shade,
            );
        }
        let (font, bars) = (Font::bold(0.85 * unit, color), 1.95 * unit);
        font.draw(drawing, tier.name(), Anchor::Start, (x + bars, y));
        bars + font.width(tier.name())
    }
}

/// Those of `facts` that the font can draw, in a line.
pub fn joined<'a>(facts: impl IntoIterator<Item = Option<&'a str>>) -> String {
    facts.into_iter().flatten().filter(|fact| is_legible(fact)).collect::<Vec<_>>().join(" · ")
}

/// The heading of `card`, or only its number if the font lacks the title's script.
pub fn heading(card: &Card) -> String {
    if card.title().is_none_or(is_legible) { card.heading() } else { format!("Level {}", card.index()) }
}

/// The pack's title, or else what kind of puzzles it holds.
pub fn pack_title<'a>(title: Option<&'a str>, cards: &[Card]) -> &'a str {
    let games = games(cards);
    match (title, games.first().map(|game| game.wording().name)) {
        (Some(title), _) if !title.trim().is_empty() => title,
        (_, Some(name)) if games.iter().all(|game| game.wording().name == name) => name,
        _ => "Puzzles",
    }
}

/// A level of each game that `cards` hold. Further rules make a game of their own.
pub fn games(cards: &[Card]) -> Vec<&dyn Art> {
    let mut games: Vec<&dyn Art> = Vec::new();
    for art in cards.iter().map(|card| card.puzzle().art()) {
        if games.iter().all(|known| known.wording() != art.wording()) {
            games.push(art);
        }
    }
    games
}

/// What never moves on the board of `card`.
pub fn ground(card: &Card, theme: &Theme, options: &Options) -> Drawing {
    let art = card.puzzle().art();
    art.ground(theme, &if options.dead_squares { art.dead_squares() } else { Vec::new() })
}

/// The pack's title and the line below it, as far as the font can draw them.
pub fn masthead<'a>(header: &'a Header, cards: &[Card]) -> (&'a str, String) {
    let legible = |text: &'a Option<String>| text.as_deref().filter(|text| is_legible(text));
    let author = legible(&header.author).map(|author| format!(" by {author}")).unwrap_or_default();
    (pack_title(legible(&header.title), cards), counted(cards.len(), "level", "levels") + &author)
}

pub fn picture(header: &Header, cards: &[Card], options: &Options) -> Picture {
    match cards {
        [card] => single(card, options),
        _ => contact_sheet(header, cards, options),
    }
}

/// `card` in one line of words.
fn description(card: &Card) -> String {
    let facts = [
        Some(card.heading()),
        card.date().map(str::to_owned),
        card.world().map(str::to_owned),
        card.rules_label(),
        card.rating().map(|rating| rating.tier.to_string()),
        card.par_label(),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn backdrop(width: f32, height: f32, description: String) -> Picture {
    let (width, height, mut drawing) = (width.ceil(), height.ceil(), Drawing::default());
    drawing.slab(area(0.0, 0.0, width, height).inset(-1.0), 0.0, SCREEN.backdrop);
    Picture { width, height, description, drawing }
}

/// The backdrop for one `frame` alone, and where the frame lies on it.
pub fn mounted(card: &Card, frame: Area) -> (Picture, Area) {
    const BORDER: f32 = 14.0;
    let picture = backdrop(frame.width + 2.0 * BORDER, frame.height + 2.0 * BORDER, description(card));
    (picture, frame.shifted(BORDER, BORDER))
}

fn single(card: &Card, options: &Options) -> Picture {
    let panel = Panel { theme: &SCREEN, options, letters: 26.0 };
    let (mut picture, frame) = mounted(card, panel.alone(card, 720.0));
    panel.draw(&mut picture.drawing, card, frame, None);
    picture
}

fn contact_sheet(header: &Header, cards: &[Card], options: &Options) -> Picture {
    const GAP: f32 = 16.0;
    const EDGE: f32 = 28.0;
    const TOP: f32 = 104.0;
    let panel = Panel { theme: &SCREEN, options, letters: 17.0 };
    let (wide, high) = typical_board(cards);
    let width = (wide * 18.0).clamp(260.0, 520.0);
    let frame = panel.around(width, (width * high / wide).clamp(0.6 * width, 1.3 * width).round());
    let columns = options.columns.unwrap_or_else(|| columns_for(cards.len())).clamp(1, cards.len().max(1));
    let (step_x, step_y) = (frame.width + GAP, frame.height + GAP);
    let width = columns as f32 * step_x - GAP + 2.0 * EDGE;
    let height = TOP + cards.len().div_ceil(columns) as f32 * step_y - GAP + EDGE;

    let lines =
        [pack_title(header.title.as_deref(), cards).to_owned()].into_iter().chain(cards.iter().map(description));
    let mut picture = backdrop(width, height, lines.collect::<Vec<_>>().join("\n"));
    let (title, byline) = masthead(header, cards);
    for (font, text, y) in
        [(Font::bold(32.0, SCREEN.ink), title, 42.0), (Font::regular(17.0, SCREEN.faint_ink), &byline, 77.0)]
    {
        font.draw(&mut picture.drawing, &font.clipped(text, width - 2.0 * EDGE), Anchor::Start, (EDGE + 2.0, y));
    }
    for (place, card) in cards.iter().enumerate() {
        let frame = frame.shifted(EDGE + (place % columns) as f32 * step_x, TOP + (place / columns) as f32 * step_y);
        panel.draw(&mut picture.drawing, card, frame, header.author.as_deref());
    }
    picture
}

/// A width and a height, in cells, that three quarters of the boards stay within.
pub fn typical_board(cards: &[Card]) -> (f32, f32) {
    let quartile = |side: fn(Area) -> f32| {
        let mut sides: Vec<f32> = cards.iter().map(|card| side(card.puzzle().art().bounds())).collect();
        sides.sort_by(f32::total_cmp);
        sides.get(sides.len() * 3 / 4).copied().unwrap_or(1.0)
    };
    (quartile(|bounds| bounds.width), quartile(|bounds| bounds.height))
}

/// A little wider than high, with the last row as full as it can be.
fn columns_for(count: usize) -> usize {
    let least = if count <= 3 { count.max(1) } else { (count - 1).isqrt() + 1 };
    (least..=least + 1).min_by_key(|&columns| count.next_multiple_of(columns)).unwrap_or(least)
}
