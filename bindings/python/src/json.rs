//! Python's objects as JSON values, and back.

use std::path::PathBuf;

use levelsmith::ops::Call;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple};
use serde_json::{Map, Number, Value};

use crate::value_error;

/// Deeper than any request, and shallow enough for the stack. A list that holds itself ends here.
const MOST_DEPTH: usize = 64;

/// Where the fields of a record lie, in the list of a keyword.
const DEPTH_OF_FIELDS: usize = 2;

/// Keyword arguments as a request. An error names its keyword.
pub fn request(keywords: &Bound<'_, PyDict>) -> PyResult<Value> {
    let mut fields = Map::with_capacity(keywords.len());
    for (key, object) in keywords {
        let key: String = key.extract()?;
        let value =
            value(&object, 0).map_err(|error| value_error(format_args!("`{key}`: {}", error.value(object.py()))))?;
        fields.insert(key, value);
    }
    Ok(fields.into())
}

/// Any object at all, such as a model's answer. What JSON cannot hold becomes U+FFFD or the name of
/// its type, neither of which is a move.
pub fn lossy(object: &Bound<'_, PyAny>) -> Value {
    fn within(object: &Bound<'_, PyAny>, depth: usize) -> Value {
        let mend = || -> PyResult<Value> {
            if let Ok(text) = object.cast::<PyString>() {
                Ok(text.to_string_lossy().into())
            } else if let (Ok(mapping), 0) = (object.cast::<PyMapping>(), depth) {
                let field = |pair: Bound<'_, PyAny>| -> PyResult<(String, Value)> {
                    Ok((pair.get_item(0)?.str()?.to_string_lossy().into(), within(&pair.get_item(1)?, 1)))
                };
                mapping.items()?.into_iter().map(field).collect()
            } else {
                Ok(format!("<{}>", object.get_type().name()?).into())
            }
        };
        value(object, 1).or_else(|_| mend()).unwrap_or_default()
    }
    within(object, 0)
}

fn value(object: &Bound<'_, PyAny>, depth: usize) -> PyResult<Value> {
    let inner = |object: &Bound<'_, PyAny>| value(object, depth + 1);
    if depth > MOST_DEPTH {
        Err(value_error("it is nested too deeply"))
    } else if let Ok(text) = object.cast::<PyString>() {
        Ok(text.to_str()?.into())
    } else if object.is_none() {
        Ok(Value::Null)
    } else if let Ok(flag) = object.cast::<PyBool>() {
        Ok(flag.is_true().into())
    } else if object.is_instance_of::<PyInt>() {
        let small = object.extract::<i64>().map(Value::from).or_else(|_| object.extract::<u64>().map(Value::from));
        small.or_else(|_| {
            // A seed may have any number of digits, as on the command line, and is then text.
            let digits = object.str()?.to_str()?.to_owned();
            Ok(Call::number(&digits).filter(|_| depth >= DEPTH_OF_FIELDS).unwrap_or_else(|| digits.into()))
        })
    } else if let Ok(number) = object.cast::<PyFloat>() {
        match Number::from_f64(number.value()) {
            Some(number) => Ok(number.into()),
            // What a data frame has in an empty cell of a record.
            None if number.value().is_nan() && depth > 0 => Ok(Value::Null),
            None => Err(value_error(format_args!("{number} is not a finite number"))),
        }
    } else if object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>() {
        object.try_iter()?.map(|item| inner(&item?)).collect()
    } else if let Ok(fields) = object.cast::<PyDict>() {
        let field = |(key, item): (Bound<'_, PyAny>, Bound<'_, PyAny>)| -> PyResult<(String, Value)> {
            let key = key.str()?.to_str()?.to_owned();
            let item = if key == "seed" && item.is_instance_of::<PyInt>() { value(&item, 0) } else { inner(&item) }?;
            Ok((key, item))
        };
        fields.iter().map(field).collect()
    } else if let Ok(mapping) = object.cast::<PyMapping>() {
        let fields = PyDict::new(object.py());
        fields.update(mapping).and_then(|()| inner(&fields))
    } else if let Ok(path) = object.extract::<PathBuf>() {
        path.to_str().map(Value::from).ok_or_else(|| value_error(format_args!("{path:?} is not Unicode")))
    } else if object.hasattr("isoformat")? {
        // A date.
        inner(&object.call_method0("isoformat")?)
    } else if object.hasattr("tolist")? {
        // NumPy's arrays and numbers.
        inner(&object.call_method0("tolist")?)
    } else {
        Err(value_error(format_args!("a {} is no text, number, list or dict", object.get_type().name()?)))
    }
}

pub fn object<'py>(py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    if let Some(digits) = Call::digits(value) {
        let kind = if digits.contains(['.', 'e', 'E']) { py.get_type::<PyFloat>() } else { py.get_type::<PyInt>() };
        return kind.call1((digits,));
    }
    match value {
        Value::Null => Ok(py.None().into_bound(py)),
        Value::Bool(flag) => flag.into_bound_py_any(py),
        Value::String(text) => text.into_bound_py_any(py),
        Value::Number(number) => match (number.as_i64(), number.as_u64()) {
            (Some(whole), _) => whole.into_bound_py_any(py),
            (_, Some(large)) => large.into_bound_py_any(py),
            _ => number.as_f64().into_bound_py_any(py),
        },
        Value::Array(items) => {
            items.iter().map(|item| object(py, item)).collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
        }
        Value::Object(fields) => {
            let dict = PyDict::new(py);
            fields.iter().try_for_each(|(key, item)| dict.set_item(key, object(py, item)?))?;
            Ok(dict.into_any())
        }
    }
}
