//! From connections to the page's files and the answers to its questions.

use std::net::TcpListener;
use std::thread;

use super::api::Api;
use super::assets;
use super::guard::Guard;
use super::http::{Connection, Response};
use super::turns::Turns;

/// Each has a thread. A browser opens six.
const MOST_CONNECTIONS: usize = 64;

/// Answers for as long as the process runs.
pub fn serve(listener: &TcpListener, guard: &Guard, api: &Api) {
    let turns = Turns::new(MOST_CONNECTIONS);
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            let (turn, mut connection) = (turns.take(), Connection::new(stream));
            scope.spawn(move || {
                if connection.is_used() {
                    let response = answer(&mut connection, guard, api).unwrap_or_else(|refusal| refusal);
                    // A browser that has hung up needs no answer.
                    _ = connection.respond(response);
                }
                drop(turn);
            });
        }
    });
}

fn answer(connection: &mut Connection, guard: &Guard, api: &Api) -> Result<Response, Response> {
    let head = connection.head()?;
    let not_found = || Response::refusal("404 Not Found", "the studio has no such page");
    match (head.method.as_str(), guard.admit(&head)?) {
        ("GET", path) => assets::find(path).ok_or_else(not_found),
        ("POST", "ask") => {
            let question = serde_json::from_slice(&connection.body(&head)?)
                .map_err(|error| Response::refusal("400 Bad Request", format!("the question is malformed: {error}")))?;
            match api.answer(question, connection.watch_for_hang_up()) {
                Ok(answer) => Ok(Response::ok("application/json", answer.to_string())),
                Err(error) => Err(Response::refusal("422 Unprocessable Content", error.to_string())),
            }
        }
        _ => Err(not_found()),
    }
}
