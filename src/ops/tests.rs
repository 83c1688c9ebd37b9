//! The operations as a binding uses them: JSON in, JSON out, and no file.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::*;
use crate::search::Cancel;

/// Two pushes.
const CORRIDOR: &str = "######\n#@$-.#\n######";
/// One push.
const NUDGE: &str = "#####\n#@$.#\n#####";
const GOALLESS: &str = "#####\n#@$-#\n#####";

type Call<Q, R, T> = fn(&Q, Context) -> Result<Run<R, T>, Error>;

/// The reports and the summary, from a run that is read on another thread.
fn call<Q: DeserializeOwned, R: Serialize + 'static, T: Serialize + Send + 'static>(
    operation: Call<Q, R, T>,
    request: Value,
) -> (Vec<Value>, Value) {
    let mut run = operation(&serde_json::from_value(request).unwrap(), Context::default()).unwrap();
    let read = move || (run.by_ref().map(|report| json!(report.unwrap())).collect(), json!(run.finish().unwrap()));
    std::thread::spawn(read).join().unwrap()
}

fn column(reports: &[Value], field: &str) -> Value {
    reports.iter().map(|report| report[field].clone()).collect()
}

#[test]
fn a_level_in_memory_is_a_board_its_rows_or_a_record() {
    let levels = json!([CORRIDOR, NUDGE.lines().collect::<Vec<_>>(), {"board": GOALLESS}, "..B.\nAAB.\n....\n...."]);
    let (reports, summary) = call(solve, json!({ "levels": levels }));
    assert_eq!(column(&reports, "min_moves"), json!([2, 1, null, 2]));
    assert_eq!(reports[2]["diagnostics"][0]["severity"], "invalid");
    assert_eq!((&summary["solved"], &summary["conclusion"]), (&json!(3), &json!("rejected")));
}

#[test]
fn a_misspelled_setting_is_refused_by_name() {
    let error = serde_json::from_value::<FilterRequest>(json!({"min_move": 3})).unwrap_err();
    assert!(error.to_string().contains("min_move"), "{error}");
    assert!(serde_json::from_value::<GenerateRequest>(json!({"game": "sokoban", "box": 3})).is_err());
}

#[test]
fn output_without_a_file_is_a_text() {
    let (_, summary) = call(convert, json!({"text": format!("{NUDGE}\n\n{CORRIDOR}"), "level": 2, "format": "xsb"}));
    assert_eq!(summary["text"], "######\n#@$ .#\n######\n");
}

#[test]
fn filter_reports_every_level_and_the_kept_ones_in_their_new_order() {
    let far = "#######\n#@$--.#\n#######";
    let request =
        json!({"levels": [CORRIDOR, far, CORRIDOR, NUDGE], "dedupe": true, "sort": "moves", "exclude_levels": [far]});
    let (reports, summary) = call(filter, request);
    assert_eq!(column(&reports, "left_out"), json!(["excluded", "duplicate", null, null]));
    assert_eq!((column(&reports[2..], "min_moves"), &summary["kept"]), (json!([1, 2]), &json!(2)));
}

#[test]
fn generated_levels_pass_validation_and_rate_as_they_were_made() {
    let (levels, summary) =
        call(generate, json!({"game": "sokoban", "seed": "7", "count": 3, "size": "7x7", "boxes": 2}));
    assert_eq!(call(validate, json!({ "levels": levels })).1["conclusion"], "success");
    let (rated, overview) = call(rate, json!({"levels": levels, "overview": true}));
    assert_eq!(column(&rated, "rating"), column(&levels, "rating"));
    assert_eq!(overview["overviews"][0]["curve"][2]["score"], levels[2]["rating"]["score"]);

    let recipe = &summary["header"]["recipe"];
    assert_eq!(call(generate, recipe.clone()).0, levels);
    assert_eq!(call(generate, json!({"recipe": recipe, "count": 2})).0, levels[..2]);
    let others = call(generate, json!({"recipe": recipe, "exclude_levels": [levels[0]]})).0;
    assert!(others[0]["id"] != levels[0]["id"] && others[1..] == levels[1..]);
}

#[test]
fn a_revision_is_a_pin_and_a_pack_has_the_highest_of_its_generators() {
    let revision = |request| {
        let run = generate(&serde_json::from_value(request).unwrap(), Context::default());
        run.map(|run| run.summary().totals.recipe.revision).map_err(|error| error.kind())
    };
    assert_eq!(revision(json!({"game": "sokoban"})), Ok(2));
    assert_eq!(revision(json!({"game": "sokoban", "revision": 2})), Ok(2));
    assert_eq!(revision(json!({"game": "rush-hour", "revision": 3})), Ok(2));
    assert_eq!(revision(json!({"game": "sokoban", "worlds": [{}, {"strategy": "random"}]})), Ok(3));
    assert_eq!(revision(json!({"recipe": {"game": "sokoban", "revision": 2}, "strategy": "random"})), Ok(3));
    assert_eq!(revision(json!({"recipe": {"game": "sokoban", "revision": 1}, "revision": 2})), Ok(2));
    for refused in [
        json!({"game": "sokoban", "revision": 1}),
        json!({"game": "sokoban", "revision": 2, "strategy": "random"}),
        json!({"recipe": {"game": "rush-hour", "revision": 1}}),
        json!({"recipe": {"game": "sokoban", "revision": 2, "strategy": "random"}}),
    ] {
        assert_eq!(revision(refused), Err(ErrorKind::Usage));
    }
}

#[test]
fn a_cancelled_pack_in_memory_has_the_recipe_of_its_levels() {
    let stop = std::sync::Arc::new(std::sync::OnceLock::new());
    let (mut context, stopped) = (Context::default(), stop.clone());
    context.limits.cancel = Cancel::when(move || stopped.get().is_some());
    let request = json!({"game": "sokoban", "seed": 7, "count": 1000, "size": "7x7", "boxes": 2, "format": "json"});
    let mut run = generate(&serde_json::from_value(request).unwrap(), context).unwrap();
    assert!(run.nth(1).is_some());
    stop.set(()).unwrap();
    let pack: Value = serde_json::from_str(run.finish().unwrap().text.as_ref().unwrap()).unwrap();
    assert_eq!((&pack["recipe"]["count"], pack["levels"].as_array().unwrap().len()), (&json!(2), 2));
}
