//! The part of the npm package that is WebAssembly. `js/index.js` is its only caller.

mod game;
mod json;

use levelsmith::{Cancel, ops};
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
    json::value(&ops::call(operation, request, Cancel::default()))
}
