//! The operations.

use std::collections::HashMap;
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
pub struct Graders {
    graders: play::Graders,
    /// By the text of their request, since reading a level takes longer than grading an answer.
    levels: Mutex<HashMap<String, (Puzzle, Limits)>>,
}

impl Graders {
    const MOST_LEVELS: usize = 20_000;
    /// A longer request is a record with more than a level, and is unlikely to come again.
    const MOST_REQUEST_BYTES: usize = 1 << 10;

    fn level(&self, request: Value, cancel: Cancel) -> PyResult<(Puzzle, Limits)> {
        let kept = || self.levels.lock().unwrap_or_else(PoisonError::into_inner);
        let (key, is_in_request) = (request.to_string(), request.get("files").is_none());
        let known = kept().get(&key).cloned();
        if let Some((level, mut limits)) = known {
            limits.cancel = cancel;
            return Ok((level, limits));
        }
        let read = one_level(request, cancel, "an answer")?;
        if is_in_request && key.len() <= Self::MOST_REQUEST_BYTES {
            let mut kept = kept();
            if kept.len() >= Self::MOST_LEVELS {
                kept.clear();
            }
            kept.insert(key, read.clone());
        }
        Ok(read)
    }
}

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
            let (level, limits) = self.level(request, cancel)?;
            PyResult::Ok(self.graders.grade(&level, &play::text_of_answer(&answer), options, &limits))
        })??;
        json::object(py, &json!(grade))
    }
}
