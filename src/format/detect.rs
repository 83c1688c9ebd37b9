//! Recognising a format from the first lines of a file.

use super::kind::Format;
use super::klotski;
use super::options::ReadOptions;
use super::pack::csv;
use super::pack::yaml::look as yaml;
use super::rush_hour::line::DatabaseLine;
use super::rush_hour::text::{Shape, shape};
use super::rush_hour::{cars, frame};
use super::sok::{look as sok, walled};
use super::table::Table;
use super::text::{LOOK_AHEAD_BYTES, LOOK_AHEAD_LINES, Lines};
use crate::pack::GameKind;

pub fn format(lines: &mut Lines, name: &str, options: &ReadOptions) -> Format {
    match options.format {
        Some(Format::Text) => text(lines, options),
        Some(Format::Csv) => table(lines).unwrap_or(Format::Csv),
        Some(format) => format,
        None => structured(lines, name, options).or_else(|| table(lines)).unwrap_or_else(|| text(lines, options)),
    }
}

fn table(lines: &mut Lines) -> Option<Format> {
    // `moves,board,cluster` above database lines names no field of a pack.
    let is_pack = |columns: &[String]| csv::is_header(columns) && columns[0] != "moves";
    let cars = Table::find(lines, cars::is_header).map(|_| Format::Cars);
    cars.or_else(|| Table::find(lines, is_pack).map(|_| Format::Csv))
}

fn is_object(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(|inside| inside.trim_start().starts_with(['"', '}']))
        && text.trim_end_matches(',').ends_with('}')
}

fn is_pack(text: &str) -> bool {
    text.to_ascii_lowercase().contains("\"levels\":") || text.contains("\"levels\" :")
}

fn is_map(text: &str) -> bool {
    text.contains("\"tilesets\":")
}

fn structured(lines: &mut Lines, name: &str, options: &ReadOptions) -> Option<Format> {
    let named = Format::of_path(name);
    // Before any look ahead, so that a pipe is answered line by line.
    if named != Some(Format::Json)
        && lines.peek(0).is_some_and(|line| is_object(line.text.trim()) && !is_pack(&line.text) && !is_map(&line.text))
    {
        return Some(Format::JsonLines);
    }
    let window: Vec<&str> = lines.window(LOOK_AHEAD_LINES, LOOK_AHEAD_BYTES).map(|line| line.text.as_str()).collect();
    let is_comment = |text: &&str| text.is_empty() || text.starts_with("//") || text.starts_with("# ");
    let mut content = window.iter().map(|text| text.trim()).filter(|text| !is_comment(text));
    let Some(first) = content.next() else { return named.filter(|&format| format == Format::JsonLines) };
    if std::iter::once(first)
        .chain(content.clone().take(2))
        .any(|text| text.starts_with("<map ") || text.contains("?><map "))
    {
        return Some(Format::Tiled);
    } else if first.starts_with('{') && window.iter().any(|text| is_map(text)) {
        return Some(Format::TiledJson);
    }
    let is_xml = |text: &&str| text.starts_with("<?xml") || text.starts_with("<SokobanLevels");
    if std::iter::once(first).chain(content.clone().take(2)).any(|text| is_xml(&text))
        || first.starts_with("<!")
        || first.starts_with("<Level")
    {
        return Some(Format::Slc);
    }
    let opens_json = |text: &str| {
        let inside = text.trim_start_matches(['{', '[', ' ']);
        let goes_on = inside.is_empty() || inside.starts_with(['"', ']', '}']) || inside.starts_with("//");
        let is_matrix = text.starts_with("[[[") && text.contains(',');
        inside.starts_with("/*") || (inside != text && (goes_on || is_matrix || named == Some(Format::Json)))
    };
    if opens_json(first) && !(named == Some(Format::Yaml) && first.starts_with('[')) {
        let is_lines = first.starts_with('{')
            && !is_pack(first)
            && first.len() > 1
            && content
                .next()
                .map_or(is_object(first) && named != Some(Format::Json), |next| is_object(first) || is_object(next));
        return Some(if is_lines { Format::JsonLines } else { Format::Json });
    }
    let is_yaml_key = |text: &str| {
        yaml::key_of(text).is_some_and(|(name, value)| {
            matches!(name.as_str(), "levels" | "board")
                && (yaml::is_void(value) || value.starts_with(['[', '|', '"', '\'', '&']))
                || (name == "board" && yaml::is_item(text))
        })
    };
    // Notes may say anything, so only what comes before a bare board counts.
    let is_quoted_row =
        |text: &str| yaml::is_item(text) && text.trim_start_matches([' ', '-']).starts_with(['"', '|', '[']);
    let mut head = window.iter().take_while(|text| {
        !(text.trim().eq_ignore_ascii_case("comment:") || (sok::is_wall_row(text) && text.contains(['@', '$'])))
    });
    let is_yaml = is_quoted_row(first) || head.any(|text| is_yaml_key(text) && !text.starts_with(';'));
    let is_key = |text: &&str| yaml::key_of(text).is_some() && !yaml::is_void(text) && !text.starts_with(';');
    let has_bare_board =
        window.iter().any(|text| text.starts_with('#') && sok::is_wall_row(text) && text.contains('@'));
    let has_our_keys =
        || window.iter().filter_map(|text| yaml::key_of(text)).any(|(name, _)| name == "format" || name == "levels");
    let is_named_yaml = (named == Some(Format::Yaml) || options.boards_at.is_some())
        && (has_our_keys() || (!has_bare_board && (yaml::is_item(first) || window.iter().any(is_key))));
    (is_yaml || is_named_yaml).then_some(Format::Yaml)
}

/// The game whose board comes first.
fn text(lines: &mut Lines, options: &ReadOptions) -> Format {
    if options.game == Some(GameKind::Sokoban) || options.edge_is_wall || options.has_rules() {
        return Format::Sok;
    }
    let mut game = options.game;
    let (mut in_comment, is_open) = (false, options.game.is_none());
    // A word with bars or slashes may be a board, but above Sokoban levels it is a title or a note.
    let mut if_no_sokoban = None;
    for at in 0..lines.window(LOOK_AHEAD_LINES, LOOK_AHEAD_BYTES).len() {
        let text = lines.peek(at).map_or("", |line| line.text.trim());
        in_comment =
            (in_comment || text.eq_ignore_ascii_case("comment:")) && !text.eq_ignore_ascii_case("comment-end:");
        let is_wall_row = sok::is_wall_row(text);
        let is_sokoban = is_wall_row && (text.contains(['@', '$']) || text.matches('#').count() >= 3);
        let is_rule = text.len() > 16 && text.bytes().all(|byte| byte == b'#');
        let is_barred = DatabaseLine::parse(text, false).is_some_and(|line| line.is_barred());
        game = klotski::text::game_in(text).or(game);
        if in_comment || is_rule || (is_barred && if_no_sokoban.is_some()) {
            continue;
        } else if game == Some(GameKind::Klotski) {
            let is_lines = (0..=at + 8).any(|at| lines.peek(at).is_some_and(|line| line.text.contains('|')));
            return if is_lines { Format::Lines } else { Format::Grid };
        } else if cars::is_jam_car(text) {
            return Format::Jams;
        } else if cars::is_csv_car(text) {
            return Format::Cars;
        } else if is_open && (is_sokoban || walled::find(lines, at).1) {
            if frame::is_ahead(lines, at) {
                return Format::Grid;
            }
            if_no_sokoban = None;
            break;
        }
        match shape(lines, at, options) {
            // `#---…---#` below a long top wall.
            Shape::Line if is_open && is_wall_row => {}
            Shape::Line if is_open && is_barred => if_no_sokoban = Some(Format::Lines),
            Shape::Line => return Format::Lines,
            Shape::Grid { .. } => return if_no_sokoban.unwrap_or(Format::Grid),
            Shape::Text => {}
        }
    }
    let is_klotski = matches!(klotski::text::find(lines, &[], None), Some((GameKind::Klotski, _)));
    if_no_sokoban.unwrap_or(if options.game.is_some() || is_klotski { Format::Grid } else { Format::Sok })
}
