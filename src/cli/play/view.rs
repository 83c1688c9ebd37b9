//! What the player sees.

use std::cmp::Ordering;
use std::ops::Range;

use levelsmith::draw::terminal::{self, Canvas, Marks, clipped};
use levelsmith::ops::counted;
use unicode_width::UnicodeWidthStr;

use super::round::Round;
use crate::cli::diagnostic::safe;
use crate::cli::show::listing::line;

/// Two above the board, and five below it.
const LINES_OF_TEXT: usize = 7;

const BOLD: &str = "1";
const FAINT: &str = "2";
const GOOD: &str = "1;32";
const BAD: &str = "1;31";

pub struct View {
    pub color: bool,
    pub dead_squares: bool,
    /// Whether the legend and the rules take the board's place.
    pub rules_first: bool,
}

impl View {
    /// A line for each row of the terminal.
    pub fn lines(&self, round: &Round, (width, height): (usize, usize)) -> Vec<String> {
        let text = |text: &str, style: &str| {
            let text = clipped(&safe(text), width);
            let indent = " ".repeat(width.saturating_sub(text.width()) / 2);
            if self.color { format!("{indent}\x1b[{style}m{text}\x1b[0m") } else { indent + &text }
        };
        let tier = round.card.rating().map(|rating| format!(" · {}", rating.tier)).unwrap_or_default();
        let par =
            round.card.par_label().unwrap_or_else(|| if round.is_rating() { "par …" } else { "par unknown" }.into());
        let score = format!("moves {} · {par}{tier}", round.attempt.moves());
        let world = round.card.world().map(|world| format!(" · {world}")).unwrap_or_default();
        let mut lines = vec![text(&(round.card.heading() + &world), BOLD), text(&score, "0")];

        let (middle, is_cramped) = self.board_and_guide(round, (width, height.saturating_sub(LINES_OF_TEXT).max(1)));
        lines.extend(middle);

        let (mut status, style) = status(round);
        status.resize(3, String::new());
        lines.extend(status.iter().enumerate().map(|(row, line)| text(line, if row == 0 { style } else { "0" })));
        lines.resize(height.saturating_sub(2).max(lines.len()), String::new());
        let moving = terminal::keys(round.attempt.level());
        let rules = if is_cramped { " · ? rules" } else { "" };
        let keys = format!("{moving} · h hint · s solve{rules}");
        lines.push(text(if self.rules_first { "any key shows the board" } else { &keys }, FAINT));
        lines.push(text("z undo · y redo · r restart · n next · p previous · q quit", FAINT));
        lines.truncate(height);
        lines
    }

    /// The board above its legend and rules, and whether `room` is too small for both.
    fn board_and_guide(&self, round: &Round, (width, height): (usize, usize)) -> (Vec<String>, bool) {
        let mut marks = Marks::default();
        marks.selected = round.cursor.piece();
        if self.dead_squares {
            marks.dead.clone_from(&round.dead_squares);
        }
        let fitted = |height| terminal::largest(round.attempt.position(), &marks, (width, height));
        let guide = terminal::guide(round.attempt.level(), width);
        let beside_guide = height.saturating_sub(guide.height() + 1);
        let shared = (guide.height() > 0).then(|| fitted(beside_guide));
        let is_cramped = shared.as_ref().is_some_and(|board| board.height() > beside_guide);
        let mut lines = match shared.filter(|_| !is_cramped) {
            _ if self.rules_first => self.centred(&guide, (width, height)),
            Some(board) => {
                [self.centred(&board, (width, height)), self.centred(&guide, (width, height))].join(&String::new())
            }
            None => self.centred(&fitted(height), (width, height)),
        };
        let spare = height - lines.len();
        lines.splice(..0, (spare > 0).then(String::new));
        lines.extend((spare > 1).then(String::new));
        (lines, is_cramped)
    }

    /// As much of `canvas` as there is room for, around its focus.
    fn centred(&self, canvas: &Canvas, (width, height): (usize, usize)) -> Vec<String> {
        let columns = window(canvas.width(), width, canvas.focus().0);
        let indent = " ".repeat((width - columns.len()) / 2);
        let rows = window(canvas.height(), height, canvas.focus().1);
        rows.map(|y| indent.clone() + &line(canvas, y, columns.clone(), self.color)).collect()
    }
}

/// As much of `0..length` as there is `room` for, around `focus`.
fn window(length: usize, room: usize, focus: usize) -> Range<usize> {
    let start = focus.saturating_sub(room / 2).min(length.saturating_sub(room));
    start..length.min(start + room)
}

fn status(round: &Round) -> (Vec<String>, &'static str) {
    if round.attempt.is_solved() {
        (verdict(round), GOOD)
    } else if round.lost && round.card.is_unsolvable() {
        (vec!["This level has no solution.".to_owned()], BAD)
    } else if round.lost {
        let advice = match round.last_chance.map(|moves| round.attempt.moves() - moves) {
            Some(undo) => format!("Take back {}.", counted(undo, "move", "moves")),
            None => round.message.clone(),
        };
        (vec!["This position can no longer be won: z undoes, r restarts.".to_owned(), advice], BAD)
    } else {
        (vec![round.message.clone()], BOLD)
    }
}

/// A win measured against the best solution, and both solutions.
pub fn verdict(round: &Round) -> Vec<String> {
    let (moves, best) = (round.attempt.moves(), round.card.solution());
    let (mark, label) = if round.card.par().is_some() { ("par", "Optimal") } else { ("the best known", "Best known") };
    let comparison = match best.map(|best| (moves.cmp(&(best.moves as usize)), best.moves as usize)) {
        Some((Ordering::Greater, best)) => format!(": {} more than {mark} ({best})", moves - best),
        Some((Ordering::Equal, _)) => format!(": that is {mark}"),
        Some((Ordering::Less, best)) => format!(": {} fewer than the solution on record ({best})", best - moves),
        None => String::new(),
    };
    let (length, help) = (counted(moves, "move", "moves"), if round.is_assisted() { " with help" } else { "" });
    let mut lines = vec![format!("Solved{help} in {length}{comparison}."), format!("Yours: {}", round.attempt.text())];
    lines.extend(best.filter(|best| best.moves as usize <= moves).map(|best| format!("{label}: {}", best.text)));
    lines
}
