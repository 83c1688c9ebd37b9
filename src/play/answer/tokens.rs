//! An answer as moves, counts, arrows, brackets and breaks. Markup and the numbers of a list end here.

use super::slides::leading_slide;
use super::ways::leading_way;
use super::{Meant, Unreadable};
use crate::game::Direction;
use crate::game::play::{Action, Movable, Play, direction_of, word};
use crate::pack::{GameKind, Puzzle};

/// Words that begin a move or stand between two.
const JOINING_WORDS: [&str; 16] = [
    "and", "then", "next", "finally", "move", "moves", "step", "steps", "go", "walk", "push", "slide", "car", "truck",
    "piece", "block",
];
const NUMBER_WORDS: [&str; 10] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const REPEAT_WORDS: [&str; 3] = ["once", "twice", "thrice"];
/// What a count may count, with or without an `s`.
const UNITS: [&str; 6] = ["time", "step", "cell", "square", "space", "tile"];
const TIMES_SIGNS: [&str; 3] = ["x", "×", "\\times"];
/// In the order of [`Direction::ALL`].
const ARROWS: [[&str; 3]; 4] =
    [["←", "⬅", "\\leftarrow"], ["↑", "⬆", "\\uparrow"], ["→", "➡", "\\rightarrow"], ["↓", "⬇", "\\downarrow"]];
const LINKS: [&str; 6] = ["->", "-->", "=>", ">", "⇒", "\\to"];
const SEPARATORS: [char; 12] = ['\n', '\r', ',', ';', '.', '!', '|', '/', '…', '，', '、', '。'];
const MARKS: [char; 16] = ['*', '_', '`', '"', '\'', '‘', '’', '“', '”', '$', '#', '•', '-', '–', '—', '\u{fe0f}'];
const DASHES: [char; 3] = ['-', '–', '—'];
/// LaTeX that only styles what follows in braces.
const STYLES: [&str; 10] =
    ["boxed", "text", "textrm", "textbf", "textit", "texttt", "mathrm", "mathbf", "mathtt", "mathsf"];
const LATEX_SPACES: [&str; 10] = ["\\,", "\\;", "\\ ", "\\!", "\\(", "\\)", "\\[", "\\]", "\\quad", "\\qquad"];
const HTML_TAGS: [&str; 11] = ["b", "i", "em", "strong", "code", "pre", "p", "br", "ol", "ul", "li"];
const FENCE_LANGUAGES: [&str; 6] = ["text", "txt", "plaintext", "json", "python", "markdown"];
/// Each is compared with what stands before it, and reading must stay linear.
const MOST_OPEN_BRACKETS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Letter,
    Word,
    Arrow,
    Slide,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Kind {
    /// `None` if no position has it.
    Move(Option<Meant>, Spelling),
    /// With `follows`, it is written as only a count after its move is: `x3`.
    Count {
        times: usize,
        follows: bool,
    },
    /// `->`, which leads from one move to the next.
    Link,
    Opens,
    Closes,
    /// Punctuation or a joining word, across which nothing belongs together.
    Break,
}

pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Whether nothing stands between the token before and this.
    pub is_glued: bool,
}

/// The tokens of an answer that is in several `parts`.
pub fn of<'a>(level: &Puzzle, parts: &[&'a str]) -> Result<Vec<Token<'a>>, Unreadable> {
    let (tokens, moves, is_glued, brackets, last_label) = Default::default();
    let (game, has_ways) = (level.game(), level.kind() == GameKind::Klotski);
    let mut cutter = Cutter { game, has_ways, pieces: game.movables(), tokens, moves, is_glued, brackets, last_label };
    for mut text in parts.iter().copied() {
        while !text.is_empty() {
            text = cutter.cut(text).map_err(|(text, fault)| Unreadable::new(text, fault, cutter.moves))?;
        }
        cutter.push(Kind::Break, "\n", "");
    }
    match cutter.brackets.pop() {
        Some(bracket) => Err(Unreadable::new(bracket, "is never closed", cutter.moves)),
        None => Ok(cutter.tokens),
    }
}

/// A part of the answer, and what is wrong with it.
type Fault<'a> = (&'a str, &'static str);

struct Cutter<'a, 'g> {
    game: &'g dyn Play,
    /// Whether pieces go round corners.
    has_ways: bool,
    pieces: Vec<Movable<'g>>,
    tokens: Vec<Token<'a>>,
    moves: usize,
    is_glued: bool,
    /// Those that are open. One of a LaTeX style has its command before it.
    brackets: Vec<&'a str>,
    last_label: Option<usize>,
}

impl<'a> Cutter<'a, '_> {
    /// Takes what `text` starts with, and gives the rest.
    fn cut(&mut self, text: &'a str) -> Result<&'a str, Fault<'a>> {
        let first = text.chars().next().expect("there is text left");
        let (symbol, after) = text.split_at(first.len_utf8());
        if first.is_whitespace() && !SEPARATORS.contains(&first) {
            return Ok(self.skip(after));
        } else if !self.is_numbered_piece(text)
            && let Some(rest) = self.label(text)
        {
            return Ok(self.push(Kind::Break, text, rest));
        } else if let Some((meant, rest)) = self.move_of_piece(text) {
            return Ok(self.push(Kind::Move(meant, Spelling::Slide), text, rest));
        } else if matches!(first, ',' | '\n') {
            // Every other token is one of these, and none of the tests below is quick to fail.
            return Ok(self.push(Kind::Break, text, after));
        } else if let Some(rest) = self.steps(text) {
            return Ok(rest);
        } else if let Some((times, follows, rest)) = leading_count(text).or_else(|| bracketed_count(text)) {
            if after_digits(text).len() == rest.len()
                && rest.trim_start_matches(' ').starts_with(DASHES)
                && self.starts_item()
            {
                return Err((before(text, rest), "may be a count or the number of an item"));
            }
            return Ok(self.push(Kind::Count { times, follows }, text, rest));
        } else if let Some((direction, rest)) = leading_arrow(text) {
            return match direction {
                _ if self.pieces.is_empty() => Ok(self.push(Kind::Move(step(direction), Spelling::Arrow), text, rest)),
                Direction::Right => Ok(self.push(Kind::Link, text, rest)),
                _ => Err((before(text, rest), "needs a piece and a distance")),
            };
        } else if let Some(rest) = self.markup(text) {
            return Ok(rest);
        } else if let Some(rest) = after_any(text, &LINKS) {
            return Ok(self.push(Kind::Link, text, rest));
        }
        let is_after_move = matches!(self.tokens.last(), Some(Token { kind: Kind::Move(..), .. }));
        match first {
            '-' | '.' if after.starts_with(|next: char| next.is_ascii_digit()) => {
                Err((before(text, after_digits(after)), "is not a count"))
            }
            // `#2` numbers an item, `r_2` may too, and `u r r - 3 moves` may give the length.
            '#' | '_' | '-' | '–' | '—' if is_after_move || first == '#' => {
                match leading_count(after.trim_start_matches([' ', '*'])) {
                    Some((_, false, rest)) if self.label_due(after.trim_start_matches([' ', '*'])).is_none() => {
                        Err((before(text, rest), "may be a count or some other number"))
                    }
                    _ => Ok(self.skip(after)),
                }
            }
            // In `U: up`, what follows may explain the move, or be the next.
            ':' if !is_after_move => Ok(self.push(Kind::Break, text, after)),
            '(' | '[' | '{' if self.brackets.len() >= MOST_OPEN_BRACKETS => Err((symbol, "is nested too deeply")),
            '(' | '[' | '{' => {
                self.brackets.push(symbol);
                Ok(self.push(Kind::Opens, text, after))
            }
            ')' | ']' | '}' => match (self.brackets.pop(), first) {
                (Some("("), ')') | (Some("["), ']') | (Some("{"), '}') => Ok(self.push(Kind::Closes, text, after)),
                (Some(style), '}') if style.starts_with('\\') => Ok(self.skip(after)),
                _ => Err((symbol, "closes no bracket")),
            },
            _ if SEPARATORS.contains(&first) => Ok(self.push(Kind::Break, text, after)),
            _ if MARKS.contains(&first) => Ok(self.skip(after)),
            _ => self.other_word(text, symbol),
        }
    }

    fn other_word(&mut self, text: &'a str, symbol: &'a str) -> Result<&'a str, Fault<'a>> {
        if let Some(rest) = after_any(text, &JOINING_WORDS) {
            Ok(self.push(Kind::Break, text, rest))
        } else if let Some(rest) = after_any(text, &["by", "to the"]) {
            Ok(self.skip(rest))
        } else {
            let word = Some(before(text, after_word(text))).filter(|word| !word.is_empty()).unwrap_or(symbol);
            let example = if self.has_ways { "is not a move such as B:dl" } else { "is not a move such as B+2" };
            Err((word, if self.pieces.is_empty() { "is not a move" } else { example }))
        }
    }

    fn move_of_piece(&self, text: &'a str) -> Option<(Option<Meant>, &'a str)> {
        if !self.has_ways {
            return leading_slide(self.game, &self.pieces, text)
                .map(|(action, rest)| (action.map(Meant::Action), rest));
        }
        let has_item = |(_, rest): (usize, &str)| {
            !rest.trim_start_matches(' ').chars().take(1).all(|next| SEPARATORS.contains(&next))
        };
        let is_label = |text: &'a str| self.last_label.is_some() && self.label_due(text).is_some_and(has_item);
        leading_way(&self.pieces, text, &is_label).map(|(way, rest)| (way.map(|way| Meant::Way(way.into())), rest))
    }

    /// Whether `text` starts as `1:dl` does, with a digit that names a piece and numbers no item.
    fn is_numbered_piece(&self, text: &'a str) -> bool {
        self.has_ways
            && matches!(text.as_bytes(), [b'0'..=b'9', b':', b'A'..=b'z', ..])
            && self.move_of_piece(text).is_some_and(|(_, rest)| !rest.starts_with(':'))
    }

    fn push(&mut self, kind: Kind, text: &'a str, rest: &'a str) -> &'a str {
        self.moves += usize::from(matches!(kind, Kind::Move(..)));
        self.tokens.push(Token { kind, text: before(text, rest), is_glued: self.is_glued });
        self.is_glued = true;
        rest
    }

    fn skip(&mut self, rest: &'a str) -> &'a str {
        self.is_glued = false;
        rest
    }

    /// Takes the word that `text` starts with if all of it is steps, so that neither `idea` nor `I'd` is one.
    fn steps(&mut self, text: &'a str) -> Option<&'a str> {
        let word = before(text, after_word(text));
        // The x of `rightx3` starts the count.
        let is_counted = text[word.len()..].starts_with(|next: char| next.is_ascii_digit());
        let word = word.strip_suffix(['x', 'X']).filter(|_| is_counted).unwrap_or(word);
        if word.is_empty() || !self.pieces.is_empty() {
            return None;
        }
        let spells = |leading: Leading| {
            let mut rests = std::iter::successors(Some(word), |rest| Some(leading(rest)?.1));
            rests.any(str::is_empty)
        };
        let (leading, spelling) = [(leading_word as Leading, Spelling::Word), (leading_letter, Spelling::Letter)]
            .into_iter()
            .find(|&(leading, _)| spells(leading))?;
        let mut left = word;
        while let Some((direction, rest)) = leading(left) {
            left = self.push(Kind::Move(step(direction), spelling), left, rest);
        }
        Some(&text[word.len()..])
    }

    /// Takes `2.`, `2)`, `(2)`, `2:` or `2 - ` if it is the number that a list has come to.
    fn label(&mut self, text: &'a str) -> Option<&'a str> {
        let (number, rest) = self.label_due(text)?;
        self.last_label = Some(number);
        Some(rest)
    }

    fn label_due(&self, text: &'a str) -> Option<(usize, &'a str)> {
        let (number, rest) = leading_number(text.strip_prefix('(').unwrap_or(text))?;
        let marks: &[&str] = if text.starts_with('(') { &[")"] } else { &[".", ")", ":", " - ", " – "] };
        let rest = after_any(rest.trim_start_matches('*'), marks)?;
        let is_due = match self.last_label {
            None => self.moves == 0 && number <= 1,
            // Markdown lets every item be the first.
            Some(last) => number == last + 1 || (number == 1 && last == 1 && self.starts_line()),
        };
        // In `1. right 2.`, no item follows, so the 2 counts.
        let ends_item = !self.starts_item()
            && !rest
                .trim_start_matches([' ', '*'])
                .starts_with(|next: char| !next.is_whitespace() && !SEPARATORS.contains(&next));
        let is_fraction = before(text, rest).ends_with('.') && rest.starts_with(|next: char| next.is_ascii_digit());
        (is_due && !ends_item && !is_fraction).then_some((number, rest))
    }

    fn starts_item(&self) -> bool {
        self.tokens.last().is_none_or(|token| token.kind == Kind::Break)
    }

    fn starts_line(&self) -> bool {
        self.tokens.last().is_none_or(|token| token.text == "\n")
    }

    /// Takes markup of more than one character, or the mark of a quotation.
    fn markup(&mut self, text: &'a str) -> Option<&'a str> {
        if let Some(tag) = text.strip_prefix('<') {
            let rest = after_any(after_any(tag.strip_prefix('/').unwrap_or(tag), &HTML_TAGS)?, &[">", "/>", " />"])?;
            return Some(self.push(Kind::Break, text, rest));
        } else if let Some(command) = text.strip_prefix('\\') {
            if let Some(rest) = after_any(command, &STYLES).and_then(|rest| rest.trim_start().strip_prefix('{')) {
                self.brackets.push(before(text, rest));
                return Some(self.skip(rest));
            } else if let Some(rest) = command.strip_prefix('\\') {
                return Some(self.push(Kind::Break, text, rest));
            }
            let sized = after_any(command, &["left", "right"]).filter(|rest| rest.starts_with(['(', ')', '[', ']']));
            let escaped = Some(command).filter(|rest| rest.starts_with(['{', '}']));
            return after_any(text, &LATEX_SPACES).or(sized).or(escaped).map(|rest| self.skip(rest));
        }
        let quoted = text.strip_prefix("> ").filter(|_| self.starts_line());
        quoted.or_else(|| after_any(text.strip_prefix("```")?, &FENCE_LANGUAGES)).map(|rest| self.skip(rest))
    }
}

pub fn step(direction: Direction) -> Option<Meant> {
    Some(Meant::Action(Action::Step(direction)))
}

/// Finds a direction at the start of a text, and gives the rest with it.
type Leading = fn(&str) -> Option<(Direction, &str)>;

pub fn leading_word(text: &str) -> Option<(Direction, &str)> {
    Direction::ALL.iter().find_map(|&direction| Some((direction, after_ignoring_case(text, word(direction))?)))
}

pub fn leading_letter(text: &str) -> Option<(Direction, &str)> {
    Some((direction_of(text.chars().next()?)?, &text[1..]))
}

pub fn leading_arrow(text: &str) -> Option<(Direction, &str)> {
    let (&direction, rest) =
        Direction::ALL.iter().zip(&ARROWS).find_map(|(to, all)| Some((to, after_any(text, all)?)))?;
    Some((direction, rest.strip_prefix('\u{fe0f}').unwrap_or(rest)))
}

/// A number that is too large stands as the largest.
pub fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = after_digits(text);
    (rest.len() < text.len()).then(|| (before(text, rest).parse().unwrap_or(usize::MAX), rest))
}

/// `3`, `x3`, `3x`, `3 times`, `three steps` or `twice`; whether it can only follow its move; and the rest.
pub fn leading_count(text: &str) -> Option<(usize, bool, &str)> {
    let among = |words: &[&str]| (1..).zip(words).find_map(|(number, word)| Some((number, after_any(text, &[word])?)));
    if let Some((times, rest)) = among(&REPEAT_WORDS) {
        return Some((times, false, rest));
    } else if let Some(number) = after_any(text, &TIMES_SIGNS) {
        return leading_number(number.trim_start_matches(' ')).map(|(times, rest)| (times, true, rest));
    }
    let (times, rest) = leading_number(text).or_else(|| among(&NUMBER_WORDS))?;
    Some((
        times,
        false,
        after_unit(rest).or_else(|| after_any(rest.trim_start_matches(' '), &TIMES_SIGNS)).unwrap_or(rest),
    ))
}

/// `(x3)` or `(3 times)`. `(3)` and `(3 steps)` may as well be the length of the answer.
fn bracketed_count(text: &str) -> Option<(usize, bool, &str)> {
    let inner = text.strip_prefix('(')?;
    let (times, follows, rest) = leading_count(inner)?;
    let repeats = follows || ["x", "×", "times", "ce"].iter().any(|end| before(inner, rest).ends_with(end));
    Some((times, true, rest.strip_prefix(')').filter(|_| repeats)?))
}

pub fn after_unit(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(' ');
    let rest = UNITS.iter().find_map(|unit| after_ignoring_case(text, unit))?;
    Some(rest.strip_prefix(['s', 'S']).unwrap_or(rest)).filter(|rest| !rest.starts_with(char::is_alphabetic))
}

/// What follows one of `starts` in `text`, in either case, unless that cuts a word in two.
pub fn after_any<'a>(text: &'a str, starts: &[&str]) -> Option<&'a str> {
    starts.iter().find_map(|start| {
        let rest = after_ignoring_case(text, start)?;
        (!start.ends_with(char::is_alphabetic) || !rest.starts_with(char::is_alphabetic)).then_some(rest)
    })
}

pub fn after_ignoring_case<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    text.split_at_checked(start.len()).filter(|(head, _)| head.eq_ignore_ascii_case(start)).map(|(_, rest)| rest)
}

fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|symbol: char| symbol.is_ascii_digit())
}

/// What follows the letters that `text` starts with. An apostrophe between letters is one of them.
fn after_word(text: &str) -> &str {
    let rest = text.trim_start_matches(char::is_alphabetic);
    match rest.strip_prefix(['\'', '’']) {
        Some(tail) if rest.len() < text.len() && tail.starts_with(char::is_alphabetic) => {
            tail.trim_start_matches(char::is_alphabetic)
        }
        _ => rest,
    }
}

/// The start of `text`, up to its end `rest`.
fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..text.len() - rest.len()]
}
