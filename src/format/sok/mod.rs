//! Sokoban text: `.sok`, `.xsb`, `.txt` and Boxoban.

mod advice;
mod blanks;
pub mod board;
pub mod finder;
pub mod look;
pub mod moves;
pub mod rows;
mod run_length;
pub mod walled;
pub mod write;
