//! JSON values as JavaScript's. `JSON.parse` would round large numbers.

use js_sys::{Array, Object};
use serde_json::Value;
use wasm_bindgen::prelude::*;

/// From here on, a JavaScript number stands for several whole numbers.
const UNSAFE_INTEGER: u128 = 1 << 53;

/// A whole number becomes a `BigInt` only if a number cannot hold it.
pub fn value(json: &Value) -> JsValue {
    match json {
        Value::Null => JsValue::NULL,
        Value::Bool(flag) => (*flag).into(),
        Value::String(text) => text.into(),
        Value::Number(number) => match number.as_i128() {
            Some(whole) if whole.unsigned_abs() >= UNSAFE_INTEGER => whole.into(),
            _ => number.as_f64().into(),
        },
        Value::Array(items) => Array::from_iter(items.iter().map(value)).into(),
        Value::Object(fields) => {
            let entries = Array::from_iter(fields.iter().map(|(key, field)| Array::of2(&key.into(), &value(field))));
            Object::from_entries(&entries).unwrap_throw().into()
        }
    }
}
