//! The rules that a file names, and the symbols that need one. Rules are never guessed.

use serde_json::Value;

use super::notes::Item;
use super::pack::fields::text;
use crate::game::Finding;
use crate::tiles::Tile;
use crate::tiles::pushing::{Rule, RuleSet};

/// What people call the game without further rules.
const CLASSIC: [&str; 6] = ["none", "classic", "standard", "normal", "default", "sokoban"];

/// The rules that `value` lists. `None` if it is no list of names, like a sentence on how to play.
pub fn listed(value: &Value) -> Option<Result<RuleSet, Finding>> {
    let all = text(value.clone()).to_lowercase().replace("spare boxes", "spare-boxes");
    let words = all.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '_');
    let words = Vec::from_iter(words.filter(|word| !word.is_empty() && *word != "and" && !CLASSIC.contains(word)));
    let known = words.iter().filter(|word| word.parse::<RuleSet>().is_ok()).count();
    let is_short = words.len() <= 2 && (value.is_string() || value.is_array());
    (is_short || known * 2 >= words.len().max(1)).then(|| {
        words.join(",").parse().map_err(|error| {
            Finding::new(format!("has an unknown rule: {error}")).help("name only the rules that `rules` takes")
        })
    })
}

/// The tiles that rules add, each with the first rule that has it.
pub fn tiles() -> impl Iterator<Item = (Rule, Tile)> + Clone {
    Rule::ALL.iter().flat_map(|&rule| rule.tiles().iter().map(move |&tile| (rule, tile)))
}

/// The tile of a rule that is called `name`, such as `red-box` or `Red Box`.
pub fn tile_named(name: &str) -> Option<Tile> {
    tiles().map(|(_, tile)| tile).find(|tile| crate::names::is_spelling(name, tile.name))
}

pub fn is_symbol(symbol: char) -> bool {
    Rule::of_symbol(symbol).is_some()
}

/// Whether one of `rules` has a tile with this symbol.
pub fn allow(rules: RuleSet, symbol: char) -> bool {
    rules.iter().flat_map(Rule::tiles).any(|tile| tile.symbol == symbol)
}

/// `rules` and those that `symbols` need besides.
pub fn needed(rules: RuleSet, symbols: impl Iterator<Item = char>) -> RuleSet {
    symbols.filter(|&symbol| !allow(rules, symbol)).filter_map(Rule::of_symbol).fold(rules, RuleSet::with)
}

/// What the symbols of rules among `symbols` stand for, as in `O=hole, ~=ice`.
pub fn meanings(symbols: impl Iterator<Item = char>) -> String {
    let symbols = std::collections::BTreeSet::from_iter(symbols.filter(|&symbol| is_symbol(symbol)));
    let tiles = symbols.into_iter().filter_map(|symbol| tiles().find(|(_, tile)| tile.symbol == symbol));
    Vec::from_iter(tiles.map(|(_, tile)| format!("{}={}", tile.symbol, tile.name.replace(' ', "-")))).join(", ")
}

/// Whether a word of `text` is the name of a rule, or a slip or two away from one.
fn resembles_rule(text: &str) -> bool {
    let is_near = |word: &str, name: &str| {
        word.len().abs_diff(name.len()) <= 2 && strsim::osa_distance(word, name) <= 1 + name.len() / 6
    };
    let text = text.to_lowercase().replace("spare boxes", "spare-boxes");
    let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '_');
    words.any(|word| Rule::ALL.iter().any(|rule| is_near(word, rule.name())))
}

/// Removes the lines that name rules from `items`, and returns those rules. One that names none, such as
/// `Rules: no undo`, stays as a note.
pub fn take_from(items: &mut Vec<Item>) -> Option<Result<RuleSet, Finding>> {
    let mut all: Option<Result<RuleSet, Finding>> = None;
    items.retain(|item| {
        let listed = item.key().filter(|&(key, names)| key.starts_with("rule") && !names.is_empty());
        let rules_in = |names: &str| self::listed(&names.into()).filter(|rules| rules.is_ok() || resembles_rule(names));
        let Some(listed) = listed.and_then(|(_, names)| rules_in(names)) else { return true };
        let is_classic = listed.as_ref().is_ok_and(RuleSet::is_classic);
        let earlier = all.take().unwrap_or(Ok(RuleSet::default()));
        all = Some(earlier.and_then(|earlier| Ok(listed?.iter().fold(earlier, RuleSet::with))));
        is_classic
    });
    all
}
