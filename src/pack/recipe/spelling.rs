//! Settings that are written as on the command line, brought to the keys of a recipe.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{PieceCount, Scores};

/// Reads a range in `boxes`, scores in `curve`, a list in `cycle`, and `no_boxes_on_goals`, also in each world.
pub fn with_recipe_keys(mut request: Map<String, Value>) -> Result<Map<String, Value>, String> {
    let text = |request: &Map<String, Value>, key| request.get(key).and_then(Value::as_str).map(str::to_owned);
    if let Some(Ok(PieceCount { min, max })) = text(&request, "boxes").map(|boxes| boxes.parse()) {
        request["boxes"] = min.into();
        if min != max && request.insert("max_boxes".to_owned(), max.into()).is_some() {
            return Err("give either a range in `boxes` or `max_boxes`".to_owned());
        }
    }
    if let Some(scores) = text(&request, "curve").filter(|curve| curve.parse::<Scores>().is_ok()) {
        request.shift_remove("curve");
        if request.insert("scores".to_owned(), scores.into()).is_some() {
            return Err("give scores either in `curve` or in `scores`".to_owned());
        }
    }
    if let Some(tiers) = request.get("cycle").and_then(|tiers| Vec::<String>::deserialize(tiers).ok()) {
        request["cycle"] = tiers.join(",").into();
    }
    match request.shift_remove("no_boxes_on_goals") {
        None | Some(Value::Bool(false)) => {}
        Some(Value::Bool(true)) => {
            if request.insert("boxes_on_goals".to_owned(), false.into()).is_some_and(|given| given != false) {
                return Err("give either `boxes_on_goals` or `no_boxes_on_goals`".to_owned());
            }
        }
        Some(other) => return Err(format!("`no_boxes_on_goals`: expected a boolean, not {other}")),
    }
    for world in request.get_mut("worlds").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Value::Object(settings) = world {
            *settings = with_recipe_keys(std::mem::take(settings))?;
        }
    }
    Ok(request)
}
