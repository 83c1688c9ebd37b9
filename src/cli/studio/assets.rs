//! The files of the page, which are part of the binary.

use super::http::Response;

macro_rules! embedded {
    ($folder:literal: $($name:literal),+ $(,)?) => { &[$(($name, include_str!(concat!($folder, $name)))),+] };
}

const OWN: &[(&str, &str)] = embedded!("web/":
    "index.html", "icon.svg", "studio.css", "board.css", "dialogs.css", "api.js", "curve.js",
    "dom.js", "drafts.js", "editor.js", "exporting.js", "games.js", "ideas.js", "keeping.js",
    "main.js", "marks.js", "pack-list.js", "pictures.js", "playtest.js", "rush-hour.js", "saving.js",
    "sokoban.js", "store.js", "text.js", "toolbar.js", "verdict-panel.js", "verdicts.js",
);

/// The playable page's board and gestures.
const SHARED: &[(&str, &str)] =
    embedded!("../../draw/web/": "pack.js", "rules.js", "attempt.js", "board.js", "gestures.js");

pub fn find(path: &str) -> Option<Response> {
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
