//! From connections to the page's files and the answers to its questions.

use std::io;
use std::net::TcpListener;
use std::sync::mpsc;
use std::thread;

use serde_json::{Value, json};

use super::api::{Api, Question};
use super::guard::{Guard, Strangers};
use super::http::{Connection, Head, Response};

macro_rules! embedded {
    ($folder:literal: $($name:literal),+ $(,)?) => { &[$(($name, include_str!(concat!($folder, $name)))),+] };
}

const OWN: &[(&str, &str)] = embedded!("web/":
    "index.html", "icon.svg", "studio.css", "board.css", "dialogs.css", "api.js", "curve.js",
    "dom.js", "drafts.js", "editor.js", "exporting.js", "games.js", "help.js", "keeping.js", "klotski.js",
    "main.js", "marks.js", "offers.js", "pack-list.js", "pictures.js", "pieces.js", "playtest.js", "records.js",
    "rules-dialog.js", "rush-hour.js", "saving.js", "sokoban.js", "store.js", "text.js", "toolbar.js",
    "verdict-panel.js", "verdicts.js",
);

/// The playable page's board and gestures.
const SHARED: &[(&str, &str)] = embedded!("../../draw/web/":
    "pack.js", "inputs.js", "pushing.js", "sliding.js", "gestures.js", "rules.js", "attempt.js", "board.js",
    "motion.css",
);

/// Answers for as long as the process runs.
pub fn serve(listener: &TcpListener, guard: &Guard, api: &Api) {
    let strangers = &Strangers::default();
    thread::scope(|scope| {
        for (number, stream) in listener.incoming().flatten().enumerate() {
            let Ok(handle) = stream.try_clone() else { continue };
            strangers.add(number, handle);
            scope.spawn(move || {
                // A browser that has hung up needs no answer.
                _ = attend(Connection::new(stream), guard, api, || strangers.remove(number));
                strangers.remove(number);
            });
        }
    });
}

fn attend(mut connection: Connection, guard: &Guard, api: &Api, on_admission: impl Fn()) -> io::Result<()> {
    if !connection.is_used() {
        return Ok(());
    }
    let admitted = connection.head().and_then(|head| Ok((guard.admit(&head)?.to_owned(), head)));
    let (path, head) = match admitted {
        Ok(admitted) => admitted,
        Err(refusal) => return connection.respond(refusal),
    };
    on_admission();
    let not_found = || Response::refusal("404 Not Found", "the studio has no such page");
    let response = match (head.method.as_str(), path.as_str()) {
        ("GET", path) => page_file(path).unwrap_or_else(not_found),
        ("POST", "ask" | "follow") => match question(&mut connection, &head) {
            Ok(question) if path == "follow" => return follow(&connection, question, api),
            Ok(question) => match api.answer(question, connection.watch_for_hang_up(), mpsc::channel().0) {
                Ok(answer) => Response::ok("application/json", answer.to_string()),
                Err(error) => Response::refusal("422 Unprocessable Content", error.to_string()),
            },
            Err(refusal) => refusal,
        },
        _ => not_found(),
    };
    connection.respond(response)
}

/// The files of the page are part of the binary.
fn page_file(path: &str) -> Option<Response> {
    let path = if path.is_empty() { "index.html" } else { path };
    let (name, text) = OWN.iter().chain(SHARED).find(|(name, _)| *name == path)?;
    let media_type = match name.rsplit('.').next()? {
        "html" => "text/html",
        "css" => "text/css",
        "svg" => "image/svg+xml",
        _ => "text/javascript",
    };
    Some(Response::ok(media_type, *text))
}

fn question(connection: &mut Connection, head: &Head) -> Result<Question, Response> {
    serde_json::from_slice(&connection.body(head)?)
        .map_err(|error| Response::refusal("400 Bad Request", format!("the question is malformed: {error}")))
}

/// Sends a line for each `interim` result as it is found, and last one with the `answer` or the `error`.
fn follow(connection: &Connection, question: Question, api: &Api) -> io::Result<()> {
    let send = |line: Value| connection.send(format!("{line}\n").as_bytes());
    connection.begin("200 OK", "application/jsonl", None)?;
    let (tell, told) = mpsc::channel();
    thread::scope(|scope| {
        let forwarding =
            scope.spawn(|| told.into_iter().try_for_each(|found: Value| send(json!({ "interim": found }))));
        let answer = api.answer(question, connection.watch_for_hang_up(), tell);
        _ = forwarding.join();
        send(answer.map_or_else(|error| json!({ "error": error.to_string() }), |answer| json!({ "answer": answer })))
    })
}
