//! Sets of cells, and the widths of word that Sokoban is compiled for.

pub(super) use crate::search::bits::{Bits, Cell, Wide, compact};

/// Calls `function::<W>(arguments)` with the smallest word `W` that holds `bits`.
macro_rules! in_smallest_word {
    ($bits:expr, $function:ident($($argument:expr),*)) => {{
        use $crate::sokoban::bits::Wide;
        match $bits {
            0..=64 => $function::<u64>($($argument),*),
            65..=128 => $function::<u128>($($argument),*),
            129..=192 => $function::<Wide<3>>($($argument),*),
            193..=256 => $function::<Wide<4>>($($argument),*),
            257..=512 => $function::<Wide<8>>($($argument),*),
            513..=2048 => $function::<Wide<32>>($($argument),*),
            _ => $function::<Wide<1024>>($($argument),*),
        }
    }};
}

pub(super) use in_smallest_word;
