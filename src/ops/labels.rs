//! What each action is worth along a solution, for supervised learning.

use serde_json::json;

use super::diagnostic::{Diagnostic, Severity};
use super::report::Report;
use crate::format::Entry;
use crate::game::{Finding, counted};
use crate::pack::{Check, Label, Puzzle};
use crate::play::{Action, Attempt, Oracle, Remaining};
use crate::search::{Limits, Meter, sort};

/// Labels the solution of `report`, if it has one, or says why not.
pub(super) fn add_labels<D>(report: &mut Report<D>, entry: &Entry, limits: &Limits) {
    let (Ok(level), Some(solution)) = (&entry.puzzle, &report.record.solution) else { return };
    match labels(level, solution, limits) {
        Ok(labels) => report.record.labels = labels,
        Err(finding) => report.diagnostics.push(Diagnostic::new(Severity::Undecided, entry, finding)),
    }
}

/// Works the labels of `entry` out again, if it has any, and keeps in `check` those that are true.
pub(super) fn check_labels(entry: &Entry, check: &mut Check, limits: &Limits) {
    let (claimed, solution) = (&entry.record.labels, entry.record.solution.as_deref());
    let Some(level) = entry.puzzle.as_ref().ok().filter(|_| !claimed.is_empty()) else { return };
    let refutation =
        |message: String| Finding::new(message).help("remove the labels, or solve the level anew with them");
    let Some(solution) = solution else { return check.reject(refutation("has labels, but no solution".to_owned())) };
    // Moves that are no solution have their own finding.
    let Ok(solution) = level.replay(solution) else { return };
    let Ok(proved) = labels(level, &solution.text, limits) else {
        let finding = Finding::new("its labels could not be checked within the budget");
        return check.unchecked.push(finding.help("raise `time_limit` or `memory_limit`"));
    };
    match claimed.iter().zip(&proved).position(|(claimed, proved)| pairs(claimed) != pairs(proved)) {
        Some(at) => {
            let (claimed, proved) = (json!(claimed[at]), json!(proved[at]));
            check.reject(refutation(format!("claims the label {claimed} before move {}, but has {proved}", at + 1)));
        }
        None if claimed.len() != proved.len() => {
            let (labels, moves) = (counted(claimed.len(), "label", "labels"), counted(proved.len(), "move", "moves"));
            check.reject(refutation(format!("has {labels} for a solution of {moves}")));
        }
        // They hold only along their own solution, which a shorter one may have replaced.
        None if check.record.solution == Some(solution.text) => check.record.labels = proved,
        None => {}
    }
}

/// What a label says, in whatever order it has its actions; `None` if its two lists differ in length.
fn pairs(label: &Label) -> Option<Vec<(&String, &Option<u32>)>> {
    let mut pairs = Vec::from_iter(label.actions.iter().zip(&label.remaining));
    sort::ascending(&mut pairs);
    (label.actions.len() == label.remaining.len()).then_some(pairs)
}

/// A label for the position before each move of `solution`. A null has to mean a proved loss, so there
/// are none unless all are exact.
pub(super) fn labels(level: &Puzzle, solution: &str, limits: &Limits) -> Result<Vec<Label>, Finding> {
    let (mut oracle, mut attempt, clock) =
        (Oracle::new(level.clone()), Attempt::new(level.clone()), Meter::new(limits));
    let mut labels = Vec::new();
    for played in Action::list(level, solution).expect("a solution replays") {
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
