//! Levels that are too large to search whole. Their boxes are pulled off the goals, so the pulls in
//! reverse are a solution.

mod assess;
mod build;
mod compact;
mod scatter;
mod shorten;
#[cfg(test)]
mod tests;

pub(super) use assess::unprovable;
pub(super) use build::{Builder, Ground};
pub(super) use compact::pulled_apart;

/// Calls `function::<W>(arguments)` with a word `W` that holds `bits`, of the few widths that large
/// levels are compiled for.
macro_rules! in_large_word {
    ($bits:expr, $function:ident($($argument:expr),*)) => {{
        use $crate::sokoban::bitboard::Wide;
        match $bits {
            ..=128 => $function::<u128>($($argument),*),
            129..=256 => $function::<Wide<4>>($($argument),*),
            _ => $function::<Wide<8>>($($argument),*),
        }
    }};
}

pub(super) use in_large_word;
