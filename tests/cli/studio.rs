//! The studio's server, asked as its page asks it. The page itself is tested in tests/web.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::process::{Child, Stdio};

use base64::Engine;
use serde_json::{Value, json};

use crate::Workspace;

const NOOK: [&str; 4] = ["######", "#-$-.#", "#@---#", "######"];
const WIDER: [&str; 4] = ["#######", "#-$--.#", "#@----#", "#######"];

/// A running `levelsmith studio`.
struct Studio {
    child: Child,
    host: String,
    token: String,
}

impl Drop for Studio {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Studio {
    fn start(workspace: &Workspace, arguments: &str) -> Self {
        let mut command = workspace.command(&format!("studio {arguments} --port 0 --no-open --time-limit 600"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let parts: Vec<&str> = address.split('/').collect();
        Self { child, host: parts[2].to_owned(), token: parts[3].to_owned() }
    }

    fn send(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let port = self.host.split_once(':').unwrap().1;
        let request = request.replace("HOST", &self.host).replace("PORT", port).replace("TOKEN", &self.token);
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn status(&self, head: &str) -> u16 {
        response(self.send(&format!("{}\r\n\r\n", head.replace('\n', "\r\n")))).0
    }

    fn post(&self, question: &Value) -> TcpStream {
        self.post_to("ask", question)
    }

    fn post_to(&self, path: &str, question: &Value) -> TcpStream {
        let (head, body) =
            (format!("POST /TOKEN/{path} HTTP/1.1\r\nHost: HOST\r\nOrigin: http://HOST"), question.to_string());
        self.send(&format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()))
    }

    #[track_caller]
    fn ask(&self, question: Value) -> Value {
        let (status, body) = response(self.post(&question));
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }

    /// A request to save the file as it is now.
    fn open(&self) -> Value {
        let opened = self.ask(json!({ "ask": "open" }));
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let levels = opened["levels"].as_array().unwrap().iter().map(|it| {
            let draft = json!({ "game": it["game"], "board": it["board"], "target": it["target"], "exit": it["exit"] });
            json!({ "title": text(&it["title"]), "draft": draft, "stored": it["text"] })
        });
        let (title, author, levels) = (text(&opened["title"]), text(&opened["author"]), Vec::from_iter(levels));
        let pack = json!({ "title": title, "author": author, "stored": opened["stored"], "levels": levels });
        json!({ "ask": "save", "pack": pack, "version": opened["version"], "accepts_loss": false })
    }
}

fn response(mut stream: TcpStream) -> (u16, String) {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    (text[9..12].parse().unwrap(), text.split_once("\r\n\r\n").unwrap().1.to_owned())
}

fn room(rows: &[&str]) -> Value {
    json!({ "game": "sokoban", "board": rows })
}

fn with_levels(mut save: Value, boards: &[&[&str]]) -> Value {
    save["pack"]["levels"] = boards.iter().map(|rows| json!({ "title": "Mine", "draft": room(rows) })).collect();
    save
}

#[test]
fn only_requests_with_the_token_the_host_and_the_origin_are_answered() {
    let workspace = Workspace::default();
    let (studio, other) = (Studio::start(&workspace, ""), Studio::start(&workspace, ""));
    assert!(studio.host.starts_with("127.0.0.1:"));
    assert_ne!(studio.token, other.token);
    for (status, head) in [
        (200, "GET /TOKEN/ HTTP/1.1\nHost: HOST"),
        (200, "GET /TOKEN/main.js HTTP/1.1\nHost: localhost:PORT\nOrigin: http://localhost:PORT"),
        (200, "GET /TOKEN/?from=chat HTTP/1.1\nHost: HOST"),
        (403, "GET / HTTP/1.1\nHost: HOST"),
        (403, "GET //main.js HTTP/1.1\nHost: HOST"),
        (403, "GET /TOKEN0/ HTTP/1.1\nHost: HOST"),
        (403, &format!("GET /{}/ HTTP/1.1\nHost: HOST", other.token)),
        (403, "GET /TOKEN/ HTTP/1.1"),
        (403, "GET /TOKEN/ HTTP/1.1\nHost: other.example:PORT"),
        (403, "GET /TOKEN/ HTTP/1.1\nHost: 127.0.0.1"),
        (403, "GET /TOKEN/ HTTP/1.1\nHost: HOST\nOrigin: http://other.example"),
        (403, "POST /TOKEN/ask HTTP/1.1\nHost: HOST\nContent-Length: 0"),
        (403, "POST /TOKEN/ask HTTP/1.1\nHost: HOST\nOrigin: null\nContent-Length: 0"),
        (404, "GET /TOKEN/../Cargo.toml HTTP/1.1\nHost: HOST"),
        (411, "POST /TOKEN/ask HTTP/1.1\nHost: HOST\nOrigin: http://HOST"),
        (413, "POST /TOKEN/ask HTTP/1.1\nHost: HOST\nOrigin: http://HOST\nContent-Length: 99999999999999"),
        (400, &format!("GET /TOKEN/ HTTP/1.1\nHost: HOST\nCookie: {}", "a".repeat(100_000))),
        (400, "hello"),
    ] {
        assert_eq!(studio.status(head), status, "{head:.200}");
    }
}

#[test]
fn a_forwarded_port_is_told_which_port_is_answered() {
    let studio = Studio::start(&Workspace::default(), "");
    let (status, body) = response(studio.send("GET /TOKEN/ HTTP/1.1\r\nHost: localhost:81\r\n\r\n"));
    let own = format!("only at port {}", studio.host.split_once(':').unwrap().1);
    assert!(status == 403 && body.contains(&own) && body.contains("--port 81"), "{body}");
}

#[test]
fn idle_connections_make_room_for_the_user() {
    let studio = Studio::start(&Workspace::default(), "");
    let mut idle = Vec::from_iter((0..100).map(|_| studio.send("")));
    assert_eq!(studio.status("GET /TOKEN/ HTTP/1.1\nHost: HOST"), 200);
    // The answer did not wait for their time to run out: the newest can still ask.
    let mut newest = idle.pop().unwrap();
    newest.write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
    assert_eq!(response(newest).0, 403);
    idle[60].write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
    assert_eq!(response(idle.swap_remove(60)).0, 403);
}

#[test]
fn klotski_is_drawn_rated_varied_and_generated_with_its_own_goal() {
    let studio = Studio::start(&Workspace::default(), "");
    let level = json!({ "game": "klotski", "board": ["..B", ".CC", "..D"], "target": "D", "goal": [0, 2] });
    let goal = &studio.ask(json!({ "ask": "sketch", "level": level }))["setup"]["goal"];
    assert_eq!((&goal["x"], &goal["y"]), (&json!(2), &json!(0)));
    let rated = &studio.ask(json!({ "ask": "rate", "level": level }))["record"];
    assert_eq!(rated["min_moves"], 3);
    let harder = &studio.ask(json!({ "ask": "improve", "level": level, "seed": 1 }))["offers"][0];
    assert!(harder["rating"]["score"].as_f64() > rated["rating"]["score"].as_f64(), "{harder}");
    assert_eq!((&harder["game"], &harder["target"]), (&level["game"], &level["target"]));
    let choices = studio.ask(json!({ "ask": "choices", "wish": { "game": "klotski" } }));
    assert_eq!((&choices["width"], &choices["boxes"]), (&json!([3, 4, 5, 6]), &json!([])));
    let wish = json!({ "game": "klotski", "width": 4, "height": 3, "difficulty": "beginner" });
    let made = &studio.ask(json!({ "ask": "generate", "wish": wish }))["offers"][0];
    assert!(made["goal"].is_array() && made["board"].as_array().unwrap().len() == 3, "{made}");
}

#[test]
fn offers_are_sent_as_they_are_found() {
    let studio = Studio::start(&Workspace::default(), "");
    for question in [
        json!({ "ask": "generate", "wish": { "game": "rush-hour", "width": 4, "difficulty": "beginner" } }),
        json!({ "ask": "improve", "level": room(&["#####", "#$-.#", "#@--#", "#####"]), "seed": 1 }),
    ] {
        let (_, body) = response(studio.post_to("follow", &question));
        let lines = Vec::from_iter(body.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
        let [first, .., best, last] = &lines[..] else { panic!("{body}") };
        assert_eq!(first["interim"].as_array().unwrap().len(), 1);
        let boards =
            |offers: &Value| Value::from_iter(offers.as_array().unwrap().iter().map(|offer| offer["board"].clone()));
        assert_eq!(boards(&best["interim"]), boards(&last["answer"]["offers"]));
    }
}

#[test]
fn every_file_of_the_page_is_served() {
    let studio = Studio::start(&Workspace::default(), "");
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/cli/studio/web")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let status = if name == "tsconfig.json" || name.ends_with(".d.ts") { 404 } else { 200 };
        assert_eq!(studio.status(&format!("GET /TOKEN/{name} HTTP/1.1\nHost: HOST")), status, "{name}");
    }
}

#[test]
fn no_question_can_name_a_file() {
    let workspace = Workspace::default();
    workspace.write("other.xsb", NOOK.join("\n"));
    let studio = Studio::start(&workspace, "");
    for question in [
        json!({ "ask": "open", "files": ["other.xsb"] }),
        json!({ "ask": "rate", "level": room(&NOOK), "output": "out.yaml" }),
        json!({ "ask": "generate", "wish": { "game": "sokoban", "recipe": "other.xsb" } }),
        json!({ "ask": "generate", "wish": { "game": "sokoban", "room": "other.xsb" } }),
    ] {
        assert_eq!(response(studio.post(&question)).0, 400, "{question}");
    }
    assert_eq!(response(studio.post(&with_levels(studio.open(), &[&NOOK]))).0, 422);
    assert_eq!(std::fs::read_dir(workspace.path("")).unwrap().count(), 1);
}

#[test]
fn a_verdict_has_the_optima_or_the_cell_at_fault() {
    let studio = Studio::start(&Workspace::default(), "");
    let rate = |rows: &[&str]| studio.ask(json!({ "ask": "rate", "level": room(rows) }));
    let nook = &rate(&NOOK)["record"];
    assert_eq!((&nook["min_moves"], &nook["min_pushes"]), (&json!(3), &json!(2)));
    assert_eq!(rate(&["#####", "#$-.#", "#@--#", "#####"])["obstacle"]["spots"], json!([{ "row": 1, "column": 1 }]));
    assert_eq!(rate(&["#####", "#-$.#", "#####"])["obstacle"]["message"], "has no player");
    for rows in [&[][..], &[""], &[&"#".repeat(300)]] {
        assert_eq!(studio.ask(json!({ "ask": "sketch", "level": room(rows) })), Value::Null);
    }
}

#[test]
fn hanging_up_stops_a_search() {
    let studio = Studio::start(&Workspace::default(), "");
    let (wall, floor) = ("#".repeat(30), format!("#{}#", "-".repeat(28)));
    let (boxes, goals) = (format!("#-{}-#", "-$".repeat(13)), format!("#@{}-#", "-.".repeat(13)));
    let hall = [&wall, &floor, &boxes, &floor, &floor, &floor, &floor, &goals, &floor, &wall].map(String::as_str);
    let stream = studio.post(&json!({ "ask": "improve", "level": room(&hall), "seed": 1 }));
    stream.shutdown(Shutdown::Write).unwrap();
    let (status, body) = response(stream);
    assert!(status == 422 && body.contains("interrupted"), "{body}");
}

#[test]
fn saving_an_untouched_pack_keeps_every_byte() {
    let workspace = Workspace::default();
    workspace.run("generate rush-hour --seed 18446744073709551615 --count 2 --size 4x4 -o pack.yaml").exits(0);
    let (before, studio) = (workspace.read("pack.yaml"), Studio::start(&workspace, "pack.yaml"));
    assert_eq!(studio.ask(studio.open())["outcome"], "saved");
    assert_eq!(workspace.read("pack.yaml"), before);
}

#[test]
fn an_edited_level_keeps_its_credits_and_loses_its_stale_claims() {
    let workspace = Workspace::default();
    let games = json!([{ "title": "Start", "moves": "uR" }, { "title": "My solution", "moves": "uRR" }]);
    let level = json!({ "title": "Nook", "author": "Me", "notes": ["Keep this"], "board": NOOK, "solution": "uRR",
        "min_moves": 3, "saved_games": games });
    workspace.write("pack.json", json!({ "format": 1, "notes": ["A licence"], "levels": [level, level] }).to_string());
    let studio = Studio::start(&workspace, "pack.json");
    let mut save = studio.open();
    (0..2).for_each(|place| save["pack"]["levels"][place]["draft"] = room(&WIDER));
    save["pack"]["levels"][1]["rated"] = studio.ask(json!({ "ask": "rate", "level": room(&WIDER) }))["text"].take();
    assert_eq!(studio.ask(save)["outcome"], "saved");

    let pack: Value = serde_json::from_str(&workspace.read("pack.json")).unwrap();
    assert_eq!(pack["notes"], json!(["A licence"]));
    for (level, solution) in pack["levels"].as_array().unwrap().iter().zip([Value::Null, json!("uRRR")]) {
        assert_eq!((&level["author"], &level["solution"]), (&json!("Me"), &solution));
        assert_eq!(level["notes"], json!(["Keep this", "For an earlier board, My solution was uRR"]));
        assert_eq!(level["saved_games"], json!([games[0]]));
    }
    workspace.run("validate pack.json").exits(0);
}

#[test]
fn unfinished_levels_are_saved_and_come_back() {
    let sketches: [&[&str]; 3] =
        [&["#####", "#---#", "#####"], &["##-##", "#$$-#", "#####"], &["######", "#?--?#", "#-??-#", "######"]];
    for name in ["new.yaml", "new.xsb", "new.slc", "new.jsonl", "new.csv", "new"] {
        let workspace = Workspace::default();
        let studio = Studio::start(&workspace, name);
        assert_eq!(studio.ask(with_levels(studio.open(), &sketches))["outcome"], "saved", "{name}");
        let levels = studio.open()["pack"]["levels"].take();
        for (place, rows) in sketches.iter().enumerate() {
            assert_eq!(levels[place]["draft"]["board"].to_string().replace(' ', "-"), json!(rows).to_string());
            assert_eq!(levels[place]["title"], "Mine", "{name}");
        }
    }
}

#[test]
fn a_change_made_meanwhile_is_overwritten_only_when_asked() {
    let workspace = Workspace::default();
    let studio = Studio::start(&workspace, "mine.xsb");
    let mut save = with_levels(studio.open(), &[&WIDER]);
    workspace.write("mine.xsb", NOOK.join("\n"));
    let refusal = studio.ask(save.clone());
    assert_eq!((&refusal["outcome"], workspace.read("mine.xsb")), (&json!("changed"), NOOK.join("\n")));
    save["version"] = refusal["version"].clone();
    assert_eq!(studio.ask(save.clone())["outcome"], "saved");
    assert!(workspace.read("mine.xsb").contains("# $  .#"));
    // So another tab that opened the earlier version is stopped too.
    assert_eq!(studio.ask(save)["outcome"], "changed");
    assert_eq!(std::fs::read_dir(workspace.path("")).unwrap().count(), 1);
}

#[test]
fn nothing_that_was_typed_is_lost_unasked() {
    let workspace = Workspace::default();
    let commented = format!("format: 1\n# To do: a third box\nlevels: [{{board: {}}}]\n", json!(NOOK));
    let garbled = format!("{}\n{{\"board\": [\"#\n", room(&NOOK));
    for (name, text, loss) in [
        ("pack.yaml", commented.as_str(), "the file's comments"),
        ("pack.jsonl", &garbled, "what cannot be read of level 2"),
        ("jams.txt", "oooooooooBooAAoBoooooooooooooooooooo\n", "title"),
    ] {
        workspace.write(name, text);
        let studio = Studio::start(&workspace, name);
        let mut save = studio.open();
        save["pack"]["levels"][0]["title"] = json!("Mine");
        assert!(studio.ask(save.clone())["what"].to_string().contains(loss), "{name}");
        assert_eq!(workspace.read(name), text);
        save["accepts_loss"] = json!(true);
        assert_eq!(studio.ask(save)["outcome"], "saved");
    }
}

#[test]
fn a_level_that_the_format_would_drop_leaves_the_file_alone() {
    let workspace = Workspace::default();
    workspace.write("mine.xsb", NOOK.join("\n"));
    let studio = Studio::start(&workspace, "mine.xsb");
    let (status, body) = response(studio.post(&with_levels(studio.open(), &[&NOOK, &["---", "-.-"]])));
    assert!(status == 422 && body.starts_with("level 2 \"Mine\"") && body.contains("not be read back"), "{body}");
    assert_eq!(workspace.read("mine.xsb"), NOOK.join("\n"));
}

#[test]
fn an_export_names_what_it_leaves_out() {
    let studio = Studio::start(&Workspace::default(), "");
    let export = |format: &str, boards: &[&[&str]]| {
        let pack = with_levels(studio.open(), boards)["pack"].take();
        let export = studio.ask(json!({ "ask": "export", "pack": pack, "format": format }));
        let bytes = base64::engine::general_purpose::STANDARD.decode(export["base64"].as_str().unwrap()).unwrap();
        (String::from_utf8_lossy(&bytes).into_owned(), export)
    };
    for (format, start) in [("pdf", "%PDF"), ("html", "<!doctype html>"), ("boxoban", "; Mine")] {
        let (text, export) = export(format, &[&NOOK, &["####", "#--#", "####"]]);
        assert!(text.starts_with(start), "{format}");
        assert_eq!(export["notes"][0], "level 2 \"Mine\" is left out: it has no player");
    }
    let (map, export) = export("tiled", &[&NOOK]);
    assert!(map.contains(export["beside"][0]["name"].as_str().unwrap()));
}

#[test]
fn a_file_that_cannot_be_edited_or_a_taken_port_is_refused_at_once() {
    let workspace = Workspace::default();
    workspace.write("letter.txt", "Dear all,\n");
    let studio = Studio::start(&workspace, "");
    let taken = format!("--port {}", studio.host.split_once(':').unwrap().1);
    for (arguments, cause) in [
        ("letter.txt", "no levels found"),
        ("new.docx", "the extension names no format"),
        (".", "is not a plain file"),
        (&taken, "cannot listen on port"),
    ] {
        assert!(workspace.run(&format!("studio --no-open {arguments}")).exits(2).stderr.contains(cause));
    }
}
