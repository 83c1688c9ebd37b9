//! The names of the rules, and sets of them.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};
use serde::{Serialize, Serializer};

use super::{colours, cracks, doors, exit, holes, ice};
use crate::names::{UnknownName, named_enum};
use crate::tiles::Tile;

named_enum! {
    /// A rule beyond the classic ones.
    #[non_exhaustive]
    pub enum Rule {
        /// The player must end on an exit, and goals are optional.
        Exit = "exit",
        /// The player cannot enter a hole, and a box fills it.
        Holes = "holes",
        /// Whatever enters ice slides on.
        Ice = "ice",
        /// The doors are open while every plate bears a box or the player.
        Doors = "doors",
        /// A crack becomes a hole when the player leaves it.
        Cracks = "cracks",
        /// A coloured goal takes only a box of its colour.
        Colours = "colours",
        /// The player pushes a whole row of boxes.
        Chains = "chains",
        /// The classic game with more boxes than goals.
        SpareBoxes = "spare-boxes",
    }
}

impl Rule {
    /// The tiles that it adds.
    pub fn tiles(self) -> &'static [Tile] {
        match self {
            Self::Exit => exit::TILES,
            Self::Holes => holes::TILES,
            Self::Ice => ice::TILES,
            Self::Doors => doors::TILES,
            Self::Cracks => cracks::TILES,
            Self::Colours => colours::TILES,
            Self::Chains | Self::SpareBoxes => &[],
        }
    }

    /// The rule in a sentence for players.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Exit => "Finish on the exit, with a box on every goal if there are any.",
            Self::Holes => "You cannot enter a hole, but a box that falls in fills it.",
            Self::Ice => "On ice, you and the boxes slide on until it ends or something is in the way.",
            Self::Doors => "The doors are open while you or a box stand on every plate.",
            Self::Cracks => "A crack becomes a hole when you step off it, and a box can fill that.",
            Self::Colours => "A coloured goal takes only a box of its colour, and a plain one takes any.",
            Self::Chains => "You can push a whole row of boxes at once.",
            Self::SpareBoxes => "There are more boxes than goals, and the spare ones may end anywhere.",
        }
    }

    /// The first rule that has a tile with this symbol.
    pub(crate) fn of_symbol(symbol: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.tiles().iter().any(|tile| tile.symbol == symbol))
    }
}

/// Any combination of rules. The default has none, which is classic Sokoban.
///
/// ```
/// use levelsmith::tiles::pushing::{Rule, RuleSet};
///
/// let rules: RuleSet = "Colors, ice".parse()?;
/// assert!(rules.has(Rule::Ice));
/// assert_eq!(rules.to_string(), "ice,colours");
/// # Ok::<(), levelsmith::UnknownName>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleSet(u16);

impl RuleSet {
    /// Whether it has no rule.
    pub fn is_classic(&self) -> bool {
        self.0 == 0
    }

    /// Whether it has `rule`.
    pub fn has(self, rule: Rule) -> bool {
        self.with(rule) == self
    }

    /// These rules and `rule`.
    pub fn with(self, rule: Rule) -> Self {
        Self(self.0 | 1 << rule as u8)
    }

    /// These rules, less `rule`.
    pub fn without(self, rule: Rule) -> Self {
        Self(self.0 & !(1 << rule as u8))
    }

    /// Its rules, in the order of [`Rule::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Rule> + Clone {
        Rule::ALL.iter().copied().filter(move |&rule| self.has(rule))
    }
}

impl From<Rule> for RuleSet {
    fn from(rule: Rule) -> Self {
        Self::default().with(rule)
    }
}

impl FromIterator<Rule> for RuleSet {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        rules.into_iter().fold(Self::default(), Self::with)
    }
}

/// Names in any order and letter case, between commas or spaces. `colors` is read as `colours`.
impl FromStr for RuleSet {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let names = text.split(|symbol: char| symbol == ',' || symbol.is_whitespace()).filter(|name| !name.is_empty());
        names.map(|name| if name.eq_ignore_ascii_case("colors") { Ok(Rule::Colours) } else { name.parse() }).collect()
    }
}

/// `holes,ice`, or with `{:#}`, `holes, ice`.
impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.iter().map(Rule::name).collect();
        f.pad(&names.join(if f.alternate() { ", " } else { "," }))
    }
}

impl fmt::Debug for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self:#}]")
    }
}

impl Serialize for RuleSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Vec::from_iter(self.iter()).serialize(serializer)
    }
}

/// A list of names, or one text of them.
impl<'de> Deserialize<'de> for RuleSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Names)
    }
}

struct Names;

impl<'de> Visitor<'de> for Names {
    type Value = RuleSet;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("names of rules, such as [holes, ice]")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<RuleSet, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut names: A) -> Result<RuleSet, A::Error> {
        let mut rules = RuleSet::default();
        while let Some(name) = names.next_element::<String>()? {
            rules.0 |= Self.visit_str::<A::Error>(&name)?.0;
        }
        Ok(rules)
    }
}

impl JsonSchema for RuleSet {
    fn schema_name() -> Cow<'static, str> {
        "RuleSet".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<Rule>::json_schema(generator)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_are_read_as_people_write_them_and_written_in_one_order() {
        for json in [r#"["ICE", "colors", "exit"]"#, r#""ice, Colours,exit,""#, r#"["exit,ice", "colours", "ice"]"#] {
            let rules: RuleSet = serde_json::from_str(json).unwrap();
            assert_eq!(serde_json::to_string(&rules).unwrap(), r#"["exit","ice","colours"]"#);
        }
        assert!("".parse::<RuleSet>().unwrap().is_classic());
        assert!("ice,lava".parse::<RuleSet>().unwrap_err().to_string().starts_with("\"lava\" is not one of: exit"));
    }
}
