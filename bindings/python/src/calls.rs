//! The operations.

use std::sync::{Mutex, PoisonError};

use levelsmith::format::{self, Legend};
use levelsmith::play::GradeOptions;
use levelsmith::{Cancel, Limits, Puzzle, ops, play};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde_json::{Value, json};

use crate::{Interrupt, json, value_error};

/// The whole reply of an operation.
#[pyfunction]
pub fn call<'py>(operation: &str, request: &Bound<'py, PyDict>) -> PyResult<Bound<'py, PyAny>> {
    let (py, request) = (request.py(), json::request(request)?);
    let reply = Interrupt::once(py, |cancel| ops::Call::start(operation, request, cancel)?.keeping_digits().reply())?;
    json::object(py, &reply.map_err(value_error)?)
}

/// The levels that `request` reads.
pub fn levels(request: &Bound<'_, PyDict>) -> PyResult<Vec<Puzzle>> {
    let (py, request) = (request.py(), json::request(request)?);
    Ok(Interrupt::once(py, |cancel| ops::playable(request, cancel))?.map_err(value_error)?.0)
}

/// The only level that `request` reads, which is what `subject` is for.
pub fn one_level(request: Value, cancel: Cancel, subject: &str) -> PyResult<(Puzzle, Limits)> {
    match ops::playable(request, cancel).map_err(value_error)? {
        (mut levels, limits) if levels.len() == 1 => Ok((levels.remove(0), limits)),
        (levels, _) => Err(value_error(format_args!("{subject} is for one level, not for {}", levels.len()))),
    }
}

/// A prompt for each level that `request` reads.
#[pyfunction]
pub fn prompts(legend: Option<&str>, request: &Bound<'_, PyDict>) -> PyResult<Vec<String>> {
    let legend = legend.map(str::parse::<Legend>).transpose();
    let legend = legend.map_err(|error| value_error(format_args!("`output_legend`: {error}")))?;
    levels(request)?.iter().map(|level| format::prompt(level, legend.as_ref()).map_err(value_error)).collect()
}

/// As much of `object` as a request can hold.
#[pyfunction]
pub fn plain<'py>(object: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    json::object(object.py(), &json::lossy(object))
}

/// An operation under way.
#[pyclass(module = "levelsmith._native")]
pub struct Call {
    call: Mutex<Option<ops::Call>>,
    interrupt: Interrupt,
    /// The process that has its threads.
    #[pyo3(get)]
    process: u32,
}

#[pymethods]
impl Call {
    #[new]
    fn new(operation: &str, request: &Bound<'_, PyDict>) -> PyResult<Self> {
        let (py, request, interrupt) = (request.py(), json::request(request)?, Interrupt::default());
        let call = interrupt.during(py, || ops::Call::start(operation, request, interrupt.cancel()))?;
        Ok(Self { call: Mutex::new(Some(call.map_err(value_error)?)), interrupt, process: std::process::id() })
    }

    fn header<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        json::object(py, &json!(self.call().as_ref().map(ops::Call::header)))
    }

    /// The next report, or `None` once the operation is finished.
    fn report<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let interrupt = self.interrupt.clone();
        let Some(call) = self.call() else { return json::object(py, &Value::Null) };
        let report = interrupt.during(py, || call.next().unwrap_or_else(|| call.finish().map(|_| Value::Null)))?;
        json::object(py, &report.map_err(value_error)?)
    }
}

impl Call {
    fn call(&mut self) -> &mut Option<ops::Call> {
        self.call.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        // After a fork, its threads are gone and would be waited for in vain.
        if self.process != std::process::id() {
            std::mem::forget(self.call().take());
        }
    }
}

/// What has been found out about the levels that were graded.
#[pyclass(frozen, module = "levelsmith._native")]
#[derive(Default)]
pub struct Graders(play::Graders);

#[pymethods]
impl Graders {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// Grades an `answer` to the one level that `request` reads.
    fn grade<'py>(
        &self,
        request: &Bound<'py, PyDict>,
        answer: &Bound<'py, PyAny>,
        blocked: &str,
        max_moves: Option<usize>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let mut options = GradeOptions::default();
        options.blocked = blocked.parse().map_err(|error| value_error(format_args!("`blocked`: {error}")))?;
        options.max_moves = max_moves;
        let (py, request, answer) = (request.py(), json::request(request)?, json::lossy(answer));
        let grade = Interrupt::once(py, |cancel| {
            let (level, limits) = one_level(request, cancel, "an answer")?;
            PyResult::Ok(self.0.grade(&level, &play::text_of_answer(&answer), options, &limits))
        })??;
        json::object(py, &json!(grade))
    }
}
