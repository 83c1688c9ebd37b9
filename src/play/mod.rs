//! A game in progress: actions, undo and redo, hints and grading.
//!
//! An [`Attempt`] is what every front end steps. An [`Oracle`] knows how far its position is from
//! the win, and gives a [`Hint`]. A [`Grader`] plays whole answers and says how good they are.
//! An [`environment`] lets an agent play for rewards.
//!
//! ```
//! use levelsmith::play::{Attempt, Oracle};
//! use levelsmith::{Limits, Puzzle};
//!
//! let level = Puzzle::Sokoban("######\n#-$-.#\n#@---#\n######".parse()?);
//! let (mut oracle, mut attempt) = (Oracle::new(level.clone()), Attempt::new(level));
//! attempt.play_text("rrul d")?;
//! assert_eq!(oracle.hint(&attempt, &Limits::default()).undo, Some(2));
//! attempt.restart();
//! assert_eq!(oracle.hint(&attempt, &Limits::default()).next.as_deref(), Some("u"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod answer;
mod attempt;
mod cursor;
pub mod environment;
mod grade;
mod graders;
mod hint;
mod knowledge;
mod oracle;
#[cfg(test)]
mod testing;

pub use answer::text_of_answer;
pub(crate) use answer::{listed_solution, text_of_field};
pub use attempt::{Attempt, Snapshot};
pub use cursor::Cursor;
pub use grade::{Blocked, Grade, GradeOptions, Grader, Verdict};
pub use graders::Graders;
pub use hint::Hint;
pub use knowledge::Remaining;
pub use oracle::Oracle;

pub use crate::game::play::{Action, Played, Shift};
