//! What levelsmith does, for any front end: a serde request in, serde reports out.
//!
//! Each operation takes a request and a [`Context`], and gives a [`Run`]: an iterator of reports, in
//! the order of the levels, that can be sent to another thread. A request reads levels from files or
//! from memory ([`Input`]), and may write them to a file, a stream or a text ([`Output`]).
//!
//! ```
//! use levelsmith::ops::{self, Context};
//!
//! let request = serde_json::from_str(r#######"{"levels": ["######\n#@$-.#\n######"], "optimize": "pushes"}"#######)?;
//! let mut run = ops::solve(&request, Context::default())?;
//! assert_eq!(run.next().unwrap()?.record.min_pushes, Some(2));
//! assert_eq!(run.finish()?.totals.statuses.solved, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`call()`] and [`Call`] do the same by the operation's name, with JSON in and out.
//!
//! A message names a setting by its key in backticks, such as `time_limit`, and has the user's own
//! text in double quotes, so that a front end can spell the setting in its own way.

mod call;
mod compare;
mod context;
mod convert;
mod diagnostic;
mod error;
mod filter;
mod generate;
mod grade;
mod hint;
mod improve;
mod input;
mod keywords;
mod labels;
mod output;
mod pack_file;
mod parallel;
mod play;
mod rate;
mod renewal;
mod report;
mod run;
#[cfg(feature = "draw")]
mod show;
mod solve;
#[cfg(test)]
mod tests;
mod validate;

pub use crate::game::counted;
pub use call::{Call, call};
pub use compare::{CompareRequest, Comparison, Savings, Trial, compare};
pub use context::{Budget, Context, Event};
pub use convert::{ConvertRequest, Converted, Orientation, convert};
pub use diagnostic::{Diagnostic, Severity, level_name};
pub use error::{Error, ErrorKind};
pub use filter::{FilterRequest, Filtered, LeftOut, Placing, SortKey, filter};
pub use generate::{GenerateRequest, RecipeSource, generate};
pub use grade::{GradeRequest, Graded, Verdicts, grade};
pub use hint::{HintRequest, Hinted, hint};
pub use improve::{ImproveRequest, Improved, Improvement, improve};
pub use input::{Input, Selection};
pub use output::{Output, discard_unfinished_files, write_file};
pub use pack_file::{Contents, PackFile, Saving};
pub use play::{environments, playable};
pub use rate::{Jump, Overview, Point, RateRequest, Rated, rate};
pub use report::{Report, Statuses};
pub use run::{Conclusion, Run, Summary};
#[cfg(feature = "draw")]
pub use show::{Picture, ShowRequest, Showing, Shown, show};
pub use solve::{Search, SolveRequest, Solved, solve};
pub use validate::{ValidateRequest, Validated, validate};
