//! Any operation by its name, with JSON in and out: what the bindings share.

mod operations;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::{Value, json};

use super::context::Event;
use super::error::{Error, ErrorKind};
use super::keywords::{Fields, LIMITS, split_request};
use crate::pack::{Header, Record, own};
use crate::search::Cancel;
use operations::JsonRun;

/// Enough to show why an operation failed, however many levels were passed over before.
const MOST_MESSAGES_IN_ERROR: usize = 10;

/// Does a whole `operation`, and never fails: the reply is one of these JSON objects.
///
/// | reply | when |
/// |---|---|
/// | a pack: `{"format": 1, "recipe": {…}, "levels": […]}` | `generate` |
/// | `{"levels": […], "summary": {…}}` | any other operation; see [`Call`] |
/// | `{"error": {"kind": "usage", "message": "…"}}` | it failed; see [`ErrorKind`] |
///
/// Where `generate` falls short or is cancelled, the pack of the levels that it did make stands
/// beside the `error`. It refuses a limit such as `time_limit`, which it would not heed.
///
/// ```
/// let reply = levelsmith::ops::call("generate", r#"{"game": "rush-hour", "seed": 7, "count": 2}"#, Default::default());
/// assert_eq!(reply["levels"][1]["index"], 2);
/// ```
pub fn call(operation: &str, request: &str, cancel: Cancel) -> Value {
    let reply = parsed(operation, request).and_then(|request| Call::start(operation, request, cancel)?.reply());
    reply.unwrap_or_else(|error| json!({ "error": error }))
}

fn parsed(operation: &str, request: &str) -> Result<Value, Error> {
    let request: Value = serde_json::from_str(request)
        .map_err(|error| Error::usage(format_args!("the request is not JSON: {error}")))?;
    match LIMITS.into_iter().find(|&key| operation == "generate" && !request[key].is_null()) {
        Some(limit) => {
            let why = "which counts its own work, so that a seed gives the same levels on every device";
            Err(Error::usage(format_args!("`{limit}` does not go with generating, {why}")))
        }
        None => Ok(request),
    }
}

/// An operation that was started by its name: an iterator of its reports, which can be sent to
/// another thread. Unlike a [`Run`](super::Run), it ends at any error.
///
/// A report has the fields of the command's JSON Lines, and `diagnostics` if there are any. That of
/// `filter` adds a [`Placing`](super::Placing), and that of `improve` an [`Improvement`](super::Improvement).
///
/// `play` has no command. It plays the moves `after` on each level and takes `undo` of them back. Its
/// report is a [`Snapshot`](crate::play::Snapshot) with `illegal` if a move was.
///
/// An error names the settings at fault, and has below it the first of the `messages` so far.
pub struct Call {
    run: Box<dyn JsonRun>,
    makes_pack: bool,
    keeps_digits: bool,
    messages: Arc<Mutex<Vec<String>>>,
    failure: Option<Error>,
}

impl Call {
    /// `request` has the keys of the operation's request and of a [`Budget`](super::Budget). A key that is
    /// `null` counts as not given.
    pub fn start(operation: &str, request: Value, cancel: Cancel) -> Result<Self, Error> {
        let start = operations::named(operation)?;
        let (request, context) = split_request(request, cancel)?;
        let inputs: &[&str] = if operation == "grade" { &["answers"] } else { &["levels", "text", "files"] };
        let lacks_input = operation != "generate" && !inputs.iter().any(|&key| request.contains_key(key));
        let messages = Arc::new(Mutex::new(Vec::new()));
        let heard = Arc::clone(&messages);
        let listener = move |event| heard.lock().unwrap_or_else(PoisonError::into_inner).extend(message_of(event));
        let run = start(request, context.on_event(listener)).map_err(|error| explained(error, &messages))?;
        if lacks_input {
            return Err(Error::usage(format_args!("the request has no `{}`", inputs[0])));
        }
        Ok(Self { run, makes_pack: operation == "generate", keeps_digits: false, messages, failure: None })
    }

    /// For a language whose integers have no bound. One beyond 64 bits in a user's own field is then
    /// not rounded, but reported as a value that [`digits`](Self::digits) reads.
    pub fn keeping_digits(self) -> Self {
        Self { keeps_digits: true, ..self }
    }

    /// The number that `value` stands for, if it is one that was kept as its digits.
    pub fn digits(value: &Value) -> Option<&str> {
        own::digits(value)
    }

    /// The value that stands for a number with all its `digits`, in an own field of a request's level.
    pub fn number(digits: &str) -> Option<Value> {
        own::exact_number(digits)
    }

    /// The credits of the levels as a pack, and the recipe of generated ones.
    pub fn header(&self) -> &Header {
        self.run.header()
    }

    /// Does the rest of the work, completes the output and gives the [`Summary`](super::Summary).
    /// Its `messages`, if any, tell what was skipped or left out. Generating fails if it fell short.
    pub fn finish(&mut self) -> Result<Value, Error> {
        let summary = self.summary()?;
        self.shortfall(&summary).map_or(Ok(summary), Err)
    }

    /// The whole reply, as [`call()`] gives it. A failure that leaves no levels is an `Err`.
    pub fn reply(mut self) -> Result<Value, Error> {
        let levels = Value::Array(self.by_ref().collect::<Result<_, _>>()?);
        let mut summary = self.summary()?;
        let mut reply = Fields::new();
        if self.makes_pack {
            reply.extend(self.shortfall(&summary).map(|error| ("error".to_owned(), json!(error))));
            let version = |level: &Value| {
                let kind = json!({ "game": level["game"], "rules": level["rules"] });
                serde_json::from_value(kind).map_or(1, |record: Record| record.format_version())
            };
            let versions = levels.as_array().into_iter().flatten().map(version);
            reply.insert("format".to_owned(), versions.fold(1, u32::max).into());
            reply.extend(summary["header"].as_object_mut().map(std::mem::take).unwrap_or_default());
            reply.extend(summary.get_mut("text").map(|text| ("text".to_owned(), text.take())));
        } else {
            reply.insert("summary".to_owned(), summary);
        }
        reply.insert("levels".to_owned(), levels);
        Ok(reply.into())
    }

    fn summary(&mut self) -> Result<Value, Error> {
        self.for_each(drop);
        self.failure.clone().map_or(Ok(()), Err)?;
        let mut summary = self.run.summary().map_err(|error| explained(error, &self.messages))?;
        let messages = self.messages.lock().unwrap_or_else(PoisonError::into_inner);
        if !messages.is_empty() {
            summary["messages"] = json!(*messages);
        }
        Ok(summary)
    }

    fn shortfall(&self, summary: &Value) -> Option<Error> {
        let shortfalls = summary["shortfalls"].as_array().filter(|_| self.makes_pack)?;
        if summary["cancelled"] == true {
            return Some(Error::new(ErrorKind::Interrupted, "interrupted"));
        }
        let messages = Vec::from_iter(shortfalls.iter().filter_map(|shortfall| shortfall["message"].as_str()));
        (!messages.is_empty()).then(|| Error::new(ErrorKind::NoneFound, messages.join("\n")))
    }
}

impl Iterator for Call {
    type Item = Result<Value, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let report = self.failure.is_none().then(|| self.run.report(self.keeps_digits))??;
        Some(report.map_err(|error| self.failure.insert(explained(error, &self.messages)).clone()))
    }
}

/// A caller that gets only the error has no flags to go by, and has seen none of the `messages`.
fn explained(error: Error, messages: &Mutex<Vec<String>>) -> Error {
    let messages = messages.lock().unwrap_or_else(PoisonError::into_inner);
    error.with_keys().above(&messages[..messages.len().min(MOST_MESSAGES_IN_ERROR)])
}

fn message_of(event: Event) -> Option<String> {
    match event {
        Event::Note(note) => Some(note),
        Event::Diagnostic(fault) => Some(format!("{}:{}: {} {}", fault.file, fault.line, fault.level, fault.finding)),
        Event::Progress(_) | Event::Seed(_) | Event::Resumed(_) => None,
    }
}
