//! Any operation by its name, with JSON in and out: what the bindings share.

use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::context::{Budget, Context, Event};
use super::error::{Error, ErrorKind};
use super::play::play;
use super::report::Report;
use super::run::Run;
use super::{convert, filter, generate, grade, hint, improve, rate, solve, validate};
use crate::format::fields_of;
use crate::pack::with_recipe_keys;
use crate::pack::{Header, Record};
use crate::search::Cancel;
use crate::target::IS_DOWNLOADED;

type Fields = Map<String, Value>;
type Start = fn(Fields, Context) -> Result<Box<dyn JsonRun>, Error>;

/// Enough to show why an operation failed, however many levels were passed over before.
const MOST_MESSAGES_IN_ERROR: usize = 10;

/// Rust's names for numbers, which serde gives and no caller knows.
const NUMBER_TYPES: [(&str, &str); 4] =
    [("usize", "a whole number"), ("u32", "a whole number"), ("u64", "a whole number"), ("f64", "a number")];

/// The keys of a [`Budget`] that end a search.
const LIMITS: [&str; 3] = ["time_limit", "memory_limit", "state_limit"];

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
    ("show", |request, context| start(super::show, whole, request, context)),
];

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
/// another thread. Unlike a [`Run`], it ends at any error.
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
    messages: Arc<Mutex<Vec<String>>>,
    failure: Option<Error>,
}

impl Call {
    /// `request` has the keys of the operation's request and of a [`Budget`]. A key that is `null`
    /// counts as not given.
    pub fn start(operation: &str, request: Value, cancel: Cancel) -> Result<Self, Error> {
        let operations = OPERATIONS.iter().chain(if IS_DOWNLOADED { &[] } else { FURTHER_OPERATIONS });
        let Some((_, start)) = operations.clone().find(|(name, _)| *name == operation) else {
            let names = Vec::from_iter(operations.map(|(name, _)| *name)).join(" | ");
            return Err(Error::usage(format_args!("{operation:?} is not one of the operations: {names}")));
        };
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
        Ok(Self { run, makes_pack: operation == "generate", messages, failure: None })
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
        let report = self.failure.is_none().then(|| self.run.report())??;
        Some(report.map_err(|error| self.failure.insert(explained(error, &self.messages)).clone()))
    }
}

/// A caller that gets only the error has no flags to go by, and has seen none of the `messages`.
fn explained(error: Error, messages: &Mutex<Vec<String>>) -> Error {
    let messages = messages.lock().unwrap_or_else(PoisonError::into_inner);
    error.with_keys().above(&messages[..messages.len().min(MOST_MESSAGES_IN_ERROR)])
}

/// A [`Run`] of any operation.
trait JsonRun: Send {
    fn header(&self) -> &Header;

    fn report(&mut self) -> Option<Result<Value, Error>>;

    fn summary(&mut self) -> Result<Value, Error>;
}

impl<R, T: Serialize + Send> JsonRun for (Run<R, T>, fn(R) -> Value) {
    fn header(&self) -> &Header {
        &self.0.summary().header
    }

    fn report(&mut self) -> Option<Result<Value, Error>> {
        Some(self.0.next()?.map(self.1))
    }

    fn summary(&mut self) -> Result<Value, Error> {
        self.0.finish().map(|summary| json!(summary))
    }
}

type Operation<Q, R, T> = fn(&Q, Context) -> Result<Run<R, T>, Error>;

fn start<Q: DeserializeOwned, R: 'static, T: Serialize + Send + 'static>(
    operation: Operation<Q, R, T>,
    as_json: fn(R) -> Value,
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

fn whole(report: impl Serialize) -> Value {
    json!(report)
}

fn record<D>(report: Report<D>) -> Value {
    let mut record = json!(report.record);
    if !report.diagnostics.is_empty() {
        record["diagnostics"] = json!(report.diagnostics);
    }
    record
}

fn record_with_details<D: Serialize>(report: Report<D>) -> Value {
    let (details, mut record) = (fields_of(&report.details), record(report));
    details.into_iter().for_each(|(key, value)| record[key] = value);
    record
}

/// The keys that a request gives.
pub(super) fn object(request: Value) -> Result<Fields, Error> {
    let Value::Object(mut fields) = request else { return Err(Error::usage("the request is not a JSON object")) };
    fields.retain(|_, value| !value.is_null());
    Ok(fields)
}

/// The operation's own keys, and the context that the others ask for.
pub(super) fn split_request(request: Value, cancel: Cancel) -> Result<(Fields, Context), Error> {
    let mut own = object(request)?;
    let budget: Fields = LIMITS.into_iter().chain(["threads"]).filter_map(|key| own.shift_remove_entry(key)).collect();
    let mut context = Context::within(&settings::<Budget>(&budget)?)?;
    context.limits.cancel = cancel;
    Ok((own, context))
}

/// serde does not say which key it stumbled over. Every key is optional, so each is tried alone.
pub(super) fn settings<Q: DeserializeOwned>(fields: &Fields) -> Result<Q, Error> {
    Q::deserialize(fields).map_err(|error| {
        let fault_in = |(key, value): (&String, &Value)| {
            let cause = Q::deserialize(&Fields::from_iter([(key.clone(), value.clone())])).err()?.to_string();
            let cause = NUMBER_TYPES.iter().fold(cause, |cause, (name, words)| match cause.strip_suffix(name) {
                Some(start) if start.ends_with("expected ") => format!("{start}{words}"),
                _ => cause,
            });
            let is_unknown = cause.starts_with(&format!("unknown field `{key}`"));
            Some(if is_unknown { format!("there is no setting `{key}`") } else { format!("`{key}`: {cause}") })
        };
        Error::usage(fields.iter().find_map(fault_in).unwrap_or_else(|| error.to_string()))
    })
}

fn message_of(event: Event) -> Option<String> {
    match event {
        Event::Note(note) => Some(note),
        Event::Diagnostic(fault) => Some(format!("{}:{}: {} {}", fault.file, fault.line, fault.level, fault.finding)),
        Event::Progress(_) | Event::Seed(_) | Event::Resumed(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reply(operation: &str, request: Value) -> Value {
        call(operation, &request.to_string(), Cancel::default())
    }

    #[test]
    fn generating_replies_with_the_pack_that_a_file_would_hold() {
        let mut pack =
            reply("generate", json!({"game": "sokoban", "seed": 7, "count": 2, "boxes": 2, "format": "json"}));
        let text = pack.as_object_mut().unwrap().remove("text").unwrap();
        assert_eq!(pack, serde_json::from_str::<Value>(text.as_str().unwrap()).unwrap());
    }

    #[test]
    fn a_cancelled_pack_has_an_error_beside_it() {
        let pack = call("generate", r#"{"game": "sokoban", "seed": 7}"#, Cancel::when(|| true));
        assert_eq!((&pack["error"]["kind"], &pack["levels"]), (&json!("interrupted"), &json!([])));
    }

    #[test]
    fn the_budget_stands_among_the_settings() {
        let solve = |limit| {
            reply(
                "solve",
                json!({"levels": ["#######\n#-----#\n#@$--.#\n#######"], "state_limit": limit, "algorithm": "bfs"}),
            )
        };
        assert_eq!(solve(json!(null))["levels"][0]["min_moves"], 3);
        assert_eq!(solve(json!(1))["summary"]["conclusion"], "undecided");
    }

    const ROOM: &str = "######\n#-$-.#\n#@---#\n######";

    #[test]
    fn answers_may_be_a_bare_list() {
        let graded = reply("grade", json!({"answers": [{"board": ROOM, "answer": "uRR"}]}));
        assert_eq!(graded["levels"][0]["verdict"], "optimal");
    }

    #[test]
    fn a_game_is_stepped_by_the_text_of_its_moves() {
        let play =
            |after, undo| reply("play", json!({"levels": [ROOM], "after": after, "undo": undo}))["levels"][0].take();
        assert_eq!(play("", 0)["legal"], json!(["u", "r"]));
        assert_eq!((&play("u right", 0)["board"][1], &play("uR r", 0)["solved"]), (&json!("#-@$.#"), &json!(true)));
        assert_eq!((&play("uRR", 1)["played"], &play("uRR", 9)["played"]), (&json!("uR"), &json!("")));
        assert_eq!((&play("rrul", 0)["deadlocked"], &play("rrul", 1)["deadlocked"]), (&json!(true), &json!(false)));
        let blocked = play("uu", 0);
        assert_eq!(blocked["played"], "u");
        assert_eq!(blocked["illegal"], "move 2 (u) is illegal: the player walks into a wall");
        assert_eq!(reply("play", json!({"levels": ["#####\n#@$-#\n#####"]}))["error"]["kind"], "unreadable");
    }

    #[test]
    fn a_refusal_begins_with_the_settings_at_fault() {
        for (operation, mut request, keys) in [
            ("generate", json!({"count": 0, "boxes": 2}), "`count`: the count"),
            ("generate", json!({"count": 0, "boxes": 99}), "`count`: the count"),
            ("generate", json!({"count": 2, "boxes": 99, "size": "7x7"}), "`boxes`: a 7x7"),
            ("generate", json!({"boxes": 99, "style": "crafted"}), "`boxes`: "),
            ("generate", json!({"boxes": 5, "max_boxes": 3}), "`max_boxes`: "),
            ("generate", json!({"size": "3x3"}), "`size`: "),
            ("generate", json!({"style": "boxoban", "boxes": 3}), "`style`, `boxes`: "),
            ("generate", json!({"curve": "hard..easy"}), "`curve`: "),
            ("generate", json!({"revision": 9}), "`revision`: "),
            ("generate", json!({"shard": "3/2"}), "`shard`: "),
            ("generate", json!({"rerolls": [11]}), "`rerolls`: "),
            ("generate", json!({"worlds": [{"count": 0}]}), "`worlds`: "),
            ("generate", json!({"room": ["###", "#!#", "###"]}), "`room`: "),
            ("generate", json!({"draw": 5}), "`draw`: "),
            ("generate", json!({"draw": 5, "world": "Moon"}), "`world`: "),
            ("generate", json!({"recipe": {"game": "rush-hour"}}), "`game`: "),
            ("generate", json!({"recipe": {"game": "sokoban", "box": 3}}), "`recipe`: "),
            ("generate", json!({"game": "rush-hour", "walls": 99}), "`walls`: "),
            ("generate", json!({"min_moves": 9, "max_moves": 3}), "`min_moves` 9 is"),
            ("solve", json!({"optimize": "steps", "algorithm": "astar"}), "`optimize`: "),
            ("solve", json!({"algorithm": "astar", "variant": "best"}), "`variant`: "),
            ("solve", json!({"level": 2}), "`level`: "),
            ("solve", json!({"format": "cars"}), "`format`: "),
            ("solve", json!({"files": ["Cargo.toml"], "levels": [], "encoding": "morse"}), "`encoding`: "),
        ] {
            let usual =
                if operation == "generate" { json!({"game": "sokoban", "seed": 1}) } else { json!({"levels": [ROOM]}) };
            for (key, value) in usual.as_object().unwrap() {
                request.as_object_mut().unwrap().entry(key).or_insert(value.clone());
            }
            let reply = reply(operation, request);
            assert!(reply["error"]["message"].as_str().is_some_and(|text| text.starts_with(keys)), "{keys} {reply}");
        }
    }

    #[test]
    fn settings_may_be_written_as_their_flags_are() {
        let recipe = |request| Call::start("generate", request, Cancel::default()).map(|call| json!(call.header()));
        assert_eq!(
            recipe(json!({"game": "sokoban", "seed": 1, "boxes": "3-5", "no_boxes_on_goals": true, "curve": "10..35"})).unwrap(),
            recipe(json!({"game": "sokoban", "seed": 1, "boxes": 3, "max_boxes": 5, "boxes_on_goals": false, "scores": "10..35"})).unwrap(),
        );
        assert_eq!(recipe(json!({"game": "sokoban", "boxes": "3"})).unwrap()["recipe"]["revision"], 2);
        assert!(recipe(json!({"game": "sokoban", "boxes": "3-5", "max_boxes": 6})).is_err());
        assert!(recipe(json!({"game": "sokoban", "boxes_on_goals": true, "no_boxes_on_goals": true})).is_err());
    }

    #[test]
    fn a_level_may_be_a_line_of_the_rush_hour_database() {
        let line = "02 ooBoAABooooooooo 7";
        let from_text = reply("convert", json!({ "text": line }))["levels"].take();
        assert_eq!((&from_text[0]["min_moves"], &from_text[0]["cluster_size"]), (&json!(2), &json!(7)));
        for level in [json!(line), json!([line]), json!(format!("{line}\n")), json!({ "board": line })] {
            assert_eq!(reply("convert", json!({ "levels": [level] }))["levels"], from_text);
        }
    }

    #[cfg(feature = "draw")]
    #[test]
    fn an_error_has_what_was_said_of_the_levels_before_it() {
        let message = reply("show", json!({"levels": vec!["#####\n#@$-#\n#####"; 50]}))["error"]["message"].take();
        let lines = Vec::from_iter(message.as_str().unwrap().lines());
        assert_eq!(lines.len(), 1 + MOST_MESSAGES_IN_ERROR);
        assert!(lines[1].contains("level 1 has 1 box but 0 goals"), "{message}");
    }

    #[test]
    fn an_error_names_its_cause() {
        for (operation, request, cause) in [
            ("generate", r#"{"game": "sokoban", "boxes": "many"}"#, "`boxes`: invalid type"),
            ("generate", r#"{"game": "sokoban", "box": 3}"#, "there is no setting `box`"),
            ("generate", r#"{"game": "sokoban", "time_limit": 1}"#, "`time_limit` does not go with generating"),
            ("solve", r#"{"threads": -1}"#, "`threads`: invalid value"),
            ("solve", r#"{"files": ["no such file.xsb"]}"#, "no such file.xsb"),
            ("solve", "[]", "not a JSON object"),
            ("solve", r#"{"time_limit": "2s"}"#, "expected a number"),
            ("hint", r#"{"after": "u"}"#, "the request has no `levels`"),
            ("grade", r#"{"levels": []}"#, "the request has no `answers`"),
            ("solve", "{", "not JSON"),
            ("dance", "{}", "\"dance\" is not one of"),
        ] {
            let reply = call(operation, request, Cancel::default());
            assert!(reply["error"]["message"].as_str().is_some_and(|message| message.contains(cause)), "{reply}");
        }
    }
}
