//! Recognising a format from the first lines of a file.

use super::pack::{csv, yaml};
use super::rush_hour::cars;
use super::rush_hour::text::{Shape, shape};
use super::table::Table;
use super::text::Lines;
use super::{Format, ReadOptions, sok};
use crate::pack::GameKind;

/// How much is looked at. Notices before the first board can be long.
const LINES: usize = 4096;
const BYTES: usize = 1 << 20;

pub fn format(lines: &mut Lines, name: &str, options: &ReadOptions) -> Format {
    match options.format {
        Some(Format::Text) => text(lines, options),
        Some(Format::Csv) => table(lines).unwrap_or(Format::Csv),
        Some(format) => format,
        None => structured(lines, name).or_else(|| table(lines)).unwrap_or_else(|| text(lines, options)),
    }
}

fn table(lines: &mut Lines) -> Option<Format> {
    // `moves,board,cluster` above database lines names no field of a pack.
    let is_pack = |columns: &[String]| csv::is_header(columns) && columns[0] != "moves";
    let cars = Table::find(lines, cars::is_header).map(|_| Format::Cars);
    cars.or_else(|| Table::find(lines, is_pack).map(|_| Format::Csv))
}

fn structured(lines: &mut Lines, name: &str) -> Option<Format> {
    let named = Format::of_path(name);
    let window: Vec<&str> = lines.window(LINES, BYTES).map(|line| line.text.as_str()).collect();
    let is_comment = |text: &&str| text.is_empty() || text.starts_with("//") || text.starts_with("# ");
    let mut content = window.iter().map(|text| text.trim()).filter(|text| !is_comment(text));
    let Some(first) = content.next() else { return named.filter(|&format| format == Format::JsonLines) };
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
        inside.starts_with("/*") || (inside != text && goes_on)
    };
    if opens_json(first) && !(named == Some(Format::Yaml) && first.starts_with('[')) {
        let is_object = |text: &str| text.starts_with('{') && text.trim_end_matches(',').ends_with('}');
        let is_pack = first.to_ascii_lowercase().contains("\"levels\":") || first.contains("\"levels\" :");
        let is_lines = first.starts_with('{')
            && !is_pack
            && first.len() > 1
            && (is_object(first) || content.next().is_some_and(is_object));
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
    let is_named_yaml = named == Some(Format::Yaml)
        && window.iter().any(|text| yaml::key_of(text).is_some_and(|(name, _)| name == "format" || name == "levels"));
    (is_yaml || is_named_yaml).then_some(Format::Yaml)
}

/// The game whose board comes first.
fn text(lines: &mut Lines, options: &ReadOptions) -> Format {
    let mut in_comment = false;
    for at in 0..lines.window(LINES, BYTES).len() {
        let text = lines.peek(at).map_or("", |line| line.text.trim());
        in_comment =
            (in_comment || text.eq_ignore_ascii_case("comment:")) && !text.eq_ignore_ascii_case("comment-end:");
        let is_wall_row = sok::is_wall_row(text);
        let is_sokoban = is_wall_row && (text.contains(['@', '$']) || text.matches('#').count() >= 3);
        let is_rule = text.len() > 16 && text.bytes().all(|byte| byte == b'#');
        match options.game {
            Some(GameKind::Sokoban) => break,
            _ if in_comment || is_rule => continue,
            None if is_sokoban => break,
            _ if cars::is_jam_car(text) => return Format::Jams,
            _ => {}
        }
        match shape(lines, at, options) {
            // `#---…---#` below a long top wall.
            Shape::Line if options.game.is_none() && is_wall_row => {}
            Shape::Line => return Format::Lines,
            Shape::Grid { .. } => return Format::Grid,
            Shape::Text => {}
        }
    }
    if options.game == Some(GameKind::RushHour) { Format::Grid } else { Format::Sok }
}
