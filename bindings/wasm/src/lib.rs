//! The part of the npm package that is WebAssembly. `js/index.js` is its only caller.

mod game;

use js_sys::{Array, Object};
use levelsmith::{Cancel, ops};
use serde_json::Value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn error(message: &str);
}

/// A panic reaches JavaScript as a bare trap, so its message goes to the console.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| error(&format!("levelsmith {panic}"))));
}

/// The reply of [`ops::call`], which may hold an `error`.
#[wasm_bindgen]
pub fn call(operation: &str, request: &str) -> JsValue {
    value(&ops::call(operation, request, Cancel::default()))
}

/// From here on, a JavaScript number stands for several whole numbers.
const UNSAFE_INTEGER: u128 = 1 << 53;

/// JSON as JavaScript's values. `JSON.parse` would round a large whole number, which here becomes a `BigInt`.
fn value(json: &Value) -> JsValue {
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
