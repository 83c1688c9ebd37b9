//! Whether levels are well-formed and solvable, and what is stored with them is true.

mod advice;

use serde::{Deserialize, Serialize};

use super::context::{Context, Listener};
use super::diagnostic::{Diagnostic, Severity};
use super::error::Error;
use super::input::{Entries, Input};
use super::labels::check_labels;
use super::output::{Output, Sink};
use super::parallel::{InOrder, Share, in_order};
use super::report::{Report, Statuses};
use super::run::{Conclusion, Operation, Run, Summary};
use crate::format::{Duplicates, Entry};
use crate::pack::fields::is_finding;
use crate::pack::{Check, Status};
use crate::search::{Cancel, Meter};
use advice::{Advice, Earlier};

/// A request for [`validate`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ValidateRequest {
    /// The levels.
    #[serde(flatten)]
    pub input: Input,
    /// Where to write them with their verdicts.
    #[serde(flatten)]
    pub output: Output,
    /// Whether a warning makes the conclusion `rejected`.
    pub strict: bool,
}

/// The totals of [`validate`].
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Validated {
    /// The levels by their status.
    #[serde(flatten)]
    pub statuses: Statuses,
    /// The warnings on all of them.
    pub warnings: usize,
    /// The remarks on all of them.
    pub remarks: usize,
}

/// Decides each level and tests all that it claims. A file that cannot be read hides no other.
pub fn validate(request: &ValidateRequest, mut context: Context) -> Result<Run<Report, Validated>, Error> {
    let mut entries = Entries::open(&request.input, &context.listener)?;
    (entries.refuses_any_empty, entries.told) = (true, None);
    let sink = Sink::open_for(&request.output, &entries, &entries.header, &mut context)?;
    let (summary, arrival, cancel) = (entries.summary(), entries.arrival, context.limits.cancel.clone());
    let check = |entry: Result<Entry, Error>, share: &Share| {
        let (entry, clock) = (entry.map_err(Error::going_on)?, Meter::new(&share.limits));
        let mut check = entry.check(&share.limits, share.threads);
        check_labels(&entry, &mut check, &clock.remaining());
        Ok((Advice::on(&entry, &mut check, &clock.remaining()), check, entry))
    };
    let validating = Validating {
        checks: in_order(entries.take_while(move |_| !cancel.is_requested()), arrival, &context, check),
        seen: Duplicates::default(),
        earlier: Earlier::default(),
        sink,
        writes_file: request.output.file.is_some(),
        strict: request.strict,
        cancel: context.limits.cancel,
        listener: context.listener,
    };
    Ok(Run::new(validating, summary))
}

struct Validating {
    checks: InOrder<Result<(Advice, Check, Entry), Error>>,
    seen: Duplicates,
    earlier: Earlier,
    sink: Sink,
    writes_file: bool,
    strict: bool,
    cancel: Cancel,
    listener: Listener,
}

impl Operation<Report, Validated> for Validating {
    fn step(&mut self, summary: &mut Summary<Validated>) -> Result<Option<Report>, Error> {
        let Some((advice, check, entry)) = self.checks.next().transpose()? else { return Ok(None) };
        let Check { record, reason, errors, mut warnings, unchecked, mut remarks } = check;
        let duplicate = self.seen.note(&entry);
        remarks.extend(advice.remarks(&entry, duplicate.is_some(), &mut self.earlier));
        warnings.extend(duplicate);
        let mut report = Report::new(&entry, record, ());
        report.record.warnings = warnings.iter().map(|warning| warning.message.clone()).collect();
        report.record.remarks = remarks.iter().map(|remark| remark.message.clone()).collect();
        let mut lines = report.record.warnings.iter().chain(&report.record.remarks);
        debug_assert!(lines.all(|line| is_finding(line)), "a finding would be read back as the user's own field");
        summary.totals.remarks += remarks.len();
        summary.totals.statuses.count(report.status());
        summary.totals.warnings += warnings.len();
        summary.worsen(match report.status() {
            _ if self.strict && !warnings.is_empty() => Conclusion::Rejected,
            Status::Solved if !unchecked.is_empty() => Conclusion::Undecided,
            status => status.into(),
        });
        let unsolved = if report.status() == Status::Unsolvable { Severity::Unsolvable } else { Severity::Undecided };
        let findings = (reason.into_iter().map(|reason| (unsolved, reason)))
            .chain(errors.into_iter().map(|error| (Severity::Invalid, error)))
            .chain(unchecked.into_iter().map(|claim| (Severity::Undecided, claim)))
            .chain(warnings.into_iter().map(|warning| (Severity::Warning, warning)))
            .chain(entry.choices_besides_target().map(|choice| (Severity::Remark, choice.clone())))
            .chain(remarks.into_iter().map(|remark| (Severity::Remark, remark)));
        report.diagnostics = findings.map(|(severity, finding)| Diagnostic::new(severity, &entry, finding)).collect();
        self.sink.update(&entry, &mut report.record)?;
        Ok(Some(report))
    }

    fn complete(self: Box<Self>, summary: &mut Summary<Validated>) -> Result<(), Error> {
        let is_cancelled = self.cancel.is_requested();
        if is_cancelled {
            summary.worsen(Conclusion::Undecided);
        }
        if self.writes_file && (is_cancelled || summary.conclusion == Conclusion::Usage) {
            self.listener.note("no file was written, since not all levels were read");
            return Ok(());
        }
        self.sink.finish().map(|text| summary.text = text)
    }
}
