//! Grading answers to many levels.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::grade::{Grade, GradeOptions, Grader};
use crate::pack::Puzzle;
use crate::search::Limits;

/// What is kept in all before starting afresh: the tables of a thousand levels of four boxes.
const MOST_BYTES: usize = 400 << 20;
/// What a grader of a usual level holds before its first answer.
const GRADER_BYTES: usize = 4 << 10;

/// A [`Grader`] for each level that it has seen, within a bound on memory. Threads can share it.
#[derive(Debug, Default)]
pub struct Graders(Mutex<Kept>);

#[derive(Debug, Default)]
struct Kept {
    graders: FxHashMap<Puzzle, Arc<Mutex<Grader>>>,
    bytes: usize,
}

impl Graders {
    /// [`Grader::grade`] for `level`. What is kept also stays within the memory of `limits`.
    pub fn grade(&self, level: &Puzzle, answer: &str, options: impl Into<GradeOptions>, limits: &Limits) -> Grade {
        let grader = locked(&self.0).grader_of(level, MOST_BYTES.min(limits.memory));
        let mut grader = locked(&grader);
        let before = grader.memory();
        let grade = grader.grade(answer, options, limits);
        let mut kept = locked(&self.0);
        kept.bytes = (kept.bytes + grader.memory()).saturating_sub(before);
        grade
    }
}

impl Kept {
    fn grader_of(&mut self, level: &Puzzle, most_bytes: usize) -> Arc<Mutex<Grader>> {
        if self.bytes > most_bytes {
            *self = Self::default();
        }
        if !self.graders.contains_key(level) {
            self.graders.insert(level.clone(), Arc::new(Mutex::new(Grader::new(level.clone()))));
            self.bytes += GRADER_BYTES;
        }
        Arc::clone(&self.graders[level])
    }
}

/// A grader only ever notes finished results, so one that another thread panicked with is still right.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Blocked;
    use crate::play::testing::random_levels;

    #[test]
    fn forgetting_bounds_the_memory_and_changes_no_grade() {
        let (graders, limits) = (Graders::default(), Limits { memory: 256 << 10, ..Limits::work(u64::MAX) });
        for level in random_levels(100) {
            let answer = if matches!(level, Puzzle::RushHour(_)) { "A+1" } else { "urdl" };
            let alone = Grader::new(level.clone()).grade(answer, Blocked::Stay, &limits);
            assert_eq!(graders.grade(&level, answer, Blocked::Stay, &limits), alone);
            assert!(locked(&graders.0).graders.len() <= 1 + limits.memory / GRADER_BYTES);
        }
    }
}
