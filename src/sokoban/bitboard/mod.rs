//! What every search is made of: a level as sets of cells, in the smallest word that holds them.

mod board;
mod matching;
mod moves;
mod ranks;
pub(super) mod simd;

pub(super) use board::{Board, Floor, Frame, Push, by_direction, closure};
pub(super) use matching::Matching;
pub(super) use moves::{Batch, Mover, Puller, Pusher};
pub(super) use ranks::{Ranks, placements};

pub(super) use crate::search::bits::{Bits, Cell, Wide, array_of, compact};

/// The work of one move on this word, for the meter: on the widest it can take milliseconds.
pub(super) fn move_work<W: Bits>() -> u64 {
    (W::WORDS * W::WORDS / 64) as u64
}

/// Calls `function::<W>(arguments)` with the smallest word `W` that holds `bits`.
macro_rules! in_smallest_word {
    ($bits:expr, $function:ident($($argument:expr),*)) => {{
        use $crate::sokoban::bitboard::Wide;
        match $bits {
            0..=64 => $function::<u64>($($argument),*),
            65..=128 => $function::<u128>($($argument),*),
            129..=192 if !$crate::target::IS_DOWNLOADED => $function::<Wide<3>>($($argument),*),
            129..=256 => $function::<Wide<4>>($($argument),*),
            257..=512 => $function::<Wide<8>>($($argument),*),
            513..=2048 => $function::<Wide<32>>($($argument),*),
            _ => $function::<Wide<1024>>($($argument),*),
        }
    }};
}

/// The same among fewer words, for a room that a generator searches whole. It has at most 512 cells.
macro_rules! in_room_word {
    ($bits:expr, $function:ident($($argument:expr),*)) => {
        match $bits {
            ..=64 => $function::<u64>($($argument),*),
            65..=128 => $function::<u128>($($argument),*),
            _ => $function::<$crate::sokoban::bitboard::Wide<8>>($($argument),*),
        }
    };
}

/// The same for a generated level that is too large for that.
macro_rules! in_large_word {
    ($bits:expr, $function:ident($($argument:expr),*)) => {
        match $bits {
            ..=128 => $function::<u128>($($argument),*),
            129..=256 => $function::<$crate::sokoban::bitboard::Wide<4>>($($argument),*),
            _ => $function::<$crate::sokoban::bitboard::Wide<8>>($($argument),*),
        }
    };
}

pub(super) use {in_large_word, in_room_word, in_smallest_word};
