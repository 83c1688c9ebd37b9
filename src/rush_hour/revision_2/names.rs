//! The names of generated pieces.

use crate::rush_hour::Level;

/// Without `o` and `x`, which files use for an empty cell and a wall.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnpqrstuvwyz";

/// The target is `A`, and the others take the next names in reading order: letters, then `AA`, `AB`, …
pub(super) fn rename(level: &mut Level) {
    let capitals = || 'A'..='Z';
    let pairs = capitals().flat_map(|first| capitals().map(move |second| format!("{first}{second}")));
    let others = (0..level.pieces.len()).filter(|&piece| piece != level.target);
    for (piece, name) in std::iter::once(level.target).chain(others).zip(LETTERS.chars().map(String::from).chain(pairs))
    {
        level.pieces[piece].name = name;
    }
}
