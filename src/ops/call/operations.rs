//! The operations by their names, and their reports as JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::format::fields_of;
use crate::ops::keywords::{Fields, settings};
use crate::ops::play::play;
use crate::ops::{Context, Error, Report, Run, convert, filter, generate, grade, hint, improve, rate, solve, validate};
use crate::pack::own::restore_digits;
use crate::pack::{Header, with_recipe_keys};
use crate::target::IS_DOWNLOADED;

type Start = fn(Fields, Context) -> Result<Box<dyn JsonRun>, Error>;

const OPERATIONS: &[(&str, Start)] = &[
    ("generate", |request, context| start(generate, whole, with_recipe_keys(request).map_err(Error::usage)?, context)),
    ("solve", |request, context| start(solve, record, request, context)),
    ("rate", |request, context| start(rate, record, request, context)),
    ("validate", |request, context| start(validate, record, request, context)),
    ("hint", |request, context| start(hint, whole, request, context)),
    ("grade", |request, context| start(grade, whole, with_lists_as_inputs(request), context)),
];

/// Those that JavaScript does without.
const FURTHER_OPERATIONS: &[(&str, Start)] = &[
    ("improve", |request, context| start(improve, record_with_details, request, context)),
    ("filter", |request, context| start(filter, record_with_details, request, context)),
    ("convert", |request, context| start(convert, record, request, context)),
    ("play", |request, context| start(play, whole, request, context)),
    #[cfg(feature = "draw")]
    ("show", |request, context| start(crate::ops::show, whole, request, context)),
];

pub fn named(operation: &str) -> Result<Start, Error> {
    let operations = OPERATIONS.iter().chain(if IS_DOWNLOADED { &[] } else { FURTHER_OPERATIONS });
    let Some((_, start)) = operations.clone().find(|(name, _)| *name == operation) else {
        let names = Vec::from_iter(operations.map(|(name, _)| *name)).join(" | ");
        return Err(Error::usage(format_args!("{operation:?} is not one of the operations: {names}")));
    };
    Ok(*start)
}

/// A [`Run`] of any operation.
pub trait JsonRun: Send {
    fn header(&self) -> &Header;

    fn report(&mut self, keeps_digits: bool) -> Option<Result<Value, Error>>;

    fn summary(&mut self) -> Result<Value, Error>;
}

impl<R, T: Serialize + Send> JsonRun for (Run<R, T>, fn(R, bool) -> Value) {
    fn header(&self) -> &Header {
        &self.0.summary().header
    }

    fn report(&mut self, keeps_digits: bool) -> Option<Result<Value, Error>> {
        Some(self.0.next()?.map(|report| self.1(report, keeps_digits)))
    }

    fn summary(&mut self) -> Result<Value, Error> {
        self.0.finish().map(|summary| json!(summary))
    }
}

type Operation<Q, R, T> = fn(&Q, Context) -> Result<Run<R, T>, Error>;

fn start<Q: DeserializeOwned, R: 'static, T: Serialize + Send + 'static>(
    operation: Operation<Q, R, T>,
    as_json: fn(R, bool) -> Value,
    request: Fields,
    context: Context,
) -> Result<Box<dyn JsonRun>, Error> {
    Ok(Box::new((operation(&settings(&request)?, context)?, as_json)))
}

/// The inputs of `grade` may be bare lists of records.
fn with_lists_as_inputs(mut request: Fields) -> Fields {
    for (_, list) in
        request.iter_mut().filter(|(key, value)| ["answers", "levels"].contains(&key.as_str()) && value.is_array())
    {
        *list = json!({ "levels": list.take() });
    }
    request
}

fn whole(report: impl Serialize, keeps_digits: bool) -> Value {
    let mut value = json!(report);
    if !IS_DOWNLOADED && keeps_digits && may_be_rounded(&value) {
        restore_digits(&mut value, &serde_json::to_string(&report).unwrap_or_default());
    }
    value
}

/// Whether a number in `value` may stand for an integer beyond 64 bits.
fn may_be_rounded(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.is_f64() && number.as_f64().is_some_and(|float| float.abs() >= i64::MAX as f64),
        Value::Array(items) => items.iter().any(may_be_rounded),
        Value::Object(fields) => fields.values().any(may_be_rounded),
        Value::Null | Value::Bool(_) | Value::String(_) => false,
    }
}

fn record<D>(report: Report<D>, keeps_digits: bool) -> Value {
    let mut record = whole(&report.record, keeps_digits);
    if !report.diagnostics.is_empty() {
        record["diagnostics"] = json!(report.diagnostics);
    }
    record
}

fn record_with_details<D: Serialize>(report: Report<D>, keeps_digits: bool) -> Value {
    let (details, mut record) = (fields_of(&report.details), record(report, keeps_digits));
    details.into_iter().for_each(|(key, value)| record[key] = value);
    record
}
