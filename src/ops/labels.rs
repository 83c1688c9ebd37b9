//! What each action is worth along a solution, for supervised learning.

use super::diagnostic::{Diagnostic, Severity};
use super::report::Report;
use crate::format::Entry;
use crate::game::Finding;
use crate::pack::{Label, Puzzle};
use crate::play::{Action, Attempt, Oracle, Remaining};
use crate::search::{Limits, Meter};

/// Labels the solution of `report`, if it has one, or says why not.
pub(super) fn add_labels<D>(report: &mut Report<D>, entry: &Entry, limits: &Limits) {
    let (Ok(level), Some(solution)) = (&entry.puzzle, &report.record.solution) else { return };
    match labels(level, solution, limits) {
        Ok(labels) => report.record.labels = labels,
        Err(finding) => report.diagnostics.push(Diagnostic::new(Severity::Undecided, entry, finding)),
    }
}

/// A label for the position before each move of `solution`. A null has to mean a proved loss, so there
/// are none unless all are exact.
fn labels(level: &Puzzle, solution: &str, limits: &Limits) -> Result<Vec<Label>, Finding> {
    let (mut oracle, mut attempt, clock) =
        (Oracle::new(level.clone()), Attempt::new(level.clone()), Meter::new(limits));
    let mut labels = Vec::new();
    for played in Action::list(level, solution).expect("a solver's solution replays") {
        let mut label = Label::default();
        for (action, remaining) in oracle.remaining_after(&attempt, &clock.remaining()) {
            if remaining != Remaining::Lost && remaining.exact().is_none() {
                let finding = Finding::new("has no labels, since a limit was reached before all were proved");
                return Err(finding.help("raise the limits, such as `time_limit`"));
            }
            label.actions.push(action.notation(attempt.position()));
            label.remaining.push(remaining.exact());
        }
        labels.extend(attempt.play(played).map(|_| label));
    }
    Ok(labels)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_push_into_the_corner_is_null_and_a_spent_budget_is_not() {
        let level = Puzzle::Sokoban("######\n#-$@.#\n#----#\n######".parse().unwrap());
        let all = labels(&level, "dlluRR", &Limits::default()).unwrap();
        assert_eq!((all.len(), all[0].actions.concat()), (6, "Lrd".to_owned()));
        assert_eq!(all[0].remaining, [None, Some(7), Some(5)]);
        assert!(labels(&level, "dlluRR", &Limits::work(0)).is_err());
    }
}
