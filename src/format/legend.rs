//! Boards in the symbols of other programs.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::rules;
use crate::pack::GameKind;
use crate::tiles::pushing::Rule;

/// Wall, floor, goal, box, box on goal, player, player on goal, as packs store them.
const SOKOBAN: [char; 7] = ['#', '-', '.', '$', '*', '@', '+'];

/// Empty and wall, as packs store them.
const RUSH_HOUR: [char; 2] = ['.', 'x'];

/// What a pair can name, and its symbol in packs.
const THINGS: [(&str, char); 8] = [
    ("wall", '#'),
    ("floor", '-'),
    ("goal", '.'),
    ("box", '$'),
    ("box-on-goal", '*'),
    ("player", '@'),
    ("player-on-goal", '+'),
    ("outside", '-'),
];
const THINGS_OF_JAMS: [(&str, char); 2] = [("empty", '.'), ("wall", 'x')];

/// A number that takes several characters stands in a row as one character of this private plane.
const NUMBERS: u32 = 0xf8000;

/// Each as its program writes it. PuzzleScript's Sokoban has no symbol for the player on a goal.
const NAMED: [(&str, &str); 5] = [
    ("xsb", "# .$*@+"),
    ("puzzlescript", "#.O*@P"),
    ("reasoning-gym", "+ - X @ $ * %"),
    ("ragen", "#_OX√PS"),
    ("gym-sokoban", "0 1 2 4 3 5 6"),
];

/// The symbols of a board.
///
/// For Sokoban it is `xsb`, `puzzlescript`, `reasoning-gym`, `ragen`, `gym-sokoban`, or seven
/// characters: wall, floor, goal, box, box on goal, player, player on goal. For Rush Hour it is two:
/// empty, wall. With spaces between its characters, it writes spaces between cells.
///
/// It may also be pairs, such as `0=outside,1=wall,?=goal` or `-1=empty`. Several symbols can then mean one thing,
/// and what no pair names keeps its usual symbol. The tiles of rules go by their names, as in `I=ice,1=red-box`.
///
/// ```
/// use levelsmith::format::{ReadOptions, Reader};
///
/// let mut options = ReadOptions::default();
/// options.legend = Some("ragen".parse()?);
/// let entry = Reader::new("#####\n#PXO#\n#####\n".as_bytes(), "state.txt", &options)?.next().unwrap()?;
/// assert_eq!(entry.record.board[1], "#@$.#");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Legend {
    /// Its name, or else how it was given.
    text: String,
    game: GameKind,
    /// Each symbol, and what it is in packs. The first for a thing is the one that is written.
    meanings: Vec<(char, char)>,
    is_spaced: bool,
}

/// The one character for a cell that is written as `word`.
fn symbol_of(word: &str) -> Option<char> {
    let number = || word.parse::<i16>().ok().filter(|number| number.to_string() == word);
    word.parse().ok().or_else(|| char::from_u32(NUMBERS.checked_add_signed(number()?.into())?))
}

fn word_of(symbol: char) -> String {
    i16::try_from(i64::from(u32::from(symbol)) - i64::from(NUMBERS)).map_or(symbol.into(), |number| number.to_string())
}

/// The name of what `usual` stands for on a Sokoban board.
pub(super) fn thing_of(usual: char) -> &'static str {
    THINGS.iter().find(|&&(_, own)| own == usual).map_or("", |&(name, _)| name)
}

fn names_of_things() -> Vec<String> {
    let of_rules = rules::tiles().filter(|&(rule, tile)| Rule::of_symbol(tile.symbol) == Some(rule));
    THINGS
        .iter()
        .map(|&(name, _)| name)
        .chain(of_rules.map(|(_, tile)| tile.name))
        .map(|name| name.replace(' ', "-"))
        .collect()
}

impl Legend {
    /// The game whose boards it spells.
    pub fn game(&self) -> GameKind {
        self.game
    }

    /// The same for `game`, if it can be: the two symbols of a jam also spell Klotski, whose wall is `#`.
    pub(super) fn suited_to(mut self, game: Option<GameKind>) -> Self {
        if (self.game, game) == (GameKind::RushHour, Some(GameKind::Klotski)) {
            let names_x = self.text.contains('x');
            self.meanings.retain(|&(symbol, _)| symbol != 'x' || names_x);
            self.meanings.iter_mut().filter(|(_, usual)| *usual == 'x').for_each(|(_, usual)| *usual = '#');
            self.game = GameKind::Klotski;
        }
        self
    }

    pub(super) fn named() -> impl Iterator<Item = Self> {
        NAMED.iter().map(|&(name, symbols)| Self { text: name.to_owned(), ..Self::in_order(symbols).0 })
    }

    /// From its symbols in the order of packs, and how many there are.
    fn in_order(text: &str) -> (Self, usize) {
        let all: Vec<char> = text.chars().collect();
        let is_spaced = all.len() > 2 && all.iter().skip(1).step_by(2).all(|&between| between == ' ');
        let symbols = all.into_iter().step_by(1 + usize::from(is_spaced));
        let (game, usual) = if symbols.len() == RUSH_HOUR.len() {
            (GameKind::RushHour, &RUSH_HOUR[..])
        } else {
            (GameKind::Sokoban, &SOKOBAN[..])
        };
        let meanings = symbols.clone().zip(usual.iter().copied()).collect();
        (Self { text: text.to_owned(), game, meanings, is_spaced }, symbols.len())
    }

    /// From `SYMBOLS=THING` or `THING=SYMBOLS`, with commas or spaces between the pairs.
    fn of_pairs(text: &str) -> Option<Self> {
        let pairs = text.split([',', ' ']).filter(|pair| !pair.is_empty()).map(|pair| {
            let at = pair.char_indices().skip(1).find(|&(_, c)| c == '=')?.0;
            Some((&pair[..at], &pair[at + 1..]))
        });
        let pairs: Vec<(&str, &str)> = pairs.collect::<Option<_>>().filter(|pairs: &Vec<_>| !pairs.is_empty())?;
        let is_jam = pairs.iter().any(|&(left, right)| [left, right].contains(&"empty"));
        let (game, things) =
            if is_jam { (GameKind::RushHour, &THINGS_OF_JAMS[..]) } else { (GameKind::Sokoban, &THINGS[..]) };
        let thing = |word: &str| {
            let classic = things.iter().find(|(name, _)| *name == word.replace('_', "-")).map(|&(_, usual)| usual);
            classic.or_else(|| Some(rules::tile_named(word).filter(|_| !is_jam)?.symbol))
        };
        let mut meanings = Vec::new();
        for (left, right) in pairs {
            let (symbols, usual) = thing(right).map(|usual| (left, usual)).or_else(|| Some((right, thing(left)?)))?;
            let symbols = symbol_of(symbols).map_or_else(|| symbols.chars().collect(), |symbol| vec![symbol]);
            meanings.extend(symbols.into_iter().map(|symbol| (symbol, usual)));
        }
        let is_spaced = meanings.iter().any(|&(symbol, _)| word_of(symbol).chars().count() > 1);
        let kept = things.iter().map(|&(_, usual)| (usual, usual)).chain((!is_jam).then_some(('_', '-')));
        for (symbol, usual) in kept {
            if meanings.iter().all(|&(own, _)| own != symbol) {
                meanings.push((symbol, usual));
            }
        }
        Some(Self { text: text.to_owned(), game, meanings, is_spaced })
    }

    pub(super) fn is_xsb(&self) -> bool {
        self.text == "xsb"
    }

    /// What `symbol` stands for, in the symbols of packs.
    pub(super) fn meaning(&self, symbol: char) -> Option<char> {
        let symbol = if self.text == "puzzlescript" { symbol.to_ascii_uppercase() } else { symbol };
        self.meanings.iter().find(|&&(own, _)| own == symbol).map(|&(_, usual)| usual)
    }

    /// The same for a whole cell, which may be a number.
    pub(super) fn meaning_of_cell(&self, cell: &str) -> Option<char> {
        self.meaning(symbol_of(cell)?)
    }

    /// Whether `text` has only its symbols and spaces.
    pub(super) fn spells(&self, text: &str) -> bool {
        self.shortened(text).chars().all(|symbol| symbol == ' ' || self.meaning(symbol).is_some())
    }

    /// `row` with one character for each number of the legend.
    pub(super) fn shortened<'a>(&self, row: &'a str) -> Cow<'a, str> {
        if self.meanings.iter().all(|&(symbol, _)| u32::from(symbol) < NUMBERS - (1 << 15)) {
            return row.into();
        }
        let is_gap = |c: char| c != '-' && !c.is_ascii_digit();
        let shortened = |part: &str| {
            let word = part.trim_end_matches(is_gap);
            let symbol = symbol_of(word).filter(|&symbol| self.meaning(symbol).is_some());
            symbol.map_or_else(|| part.to_owned(), |symbol| format!("{symbol}{}", &part[word.len()..]))
        };
        row.split_inclusive(is_gap).map(shortened).collect::<String>().into()
    }

    /// The rows of a pack's board in these symbols, or why there are none. Pieces keep their names.
    pub(super) fn spell(&self, rows: &[String]) -> Result<Vec<String>, String> {
        let is_sokoban = self.game == GameKind::Sokoban;
        let word = |cell: &str| match self.meanings.iter().find(|&&(_, usual)| cell.parse() == Ok(usual)) {
            Some(&(symbol, _)) => Ok(word_of(symbol)),
            None if is_sokoban && let Some(usual) = SOKOBAN.into_iter().find(|&usual| cell.parse() == Ok(usual)) => {
                let thing = thing_of(usual).replace("-on-", " on a ");
                Err(format!("{self} has no symbol for the {thing}; give `output_legend` seven characters"))
            }
            None if self.meaning_of_cell(cell).is_some() => Err(format!("its {cell} is a symbol of the legend")),
            None => Ok(cell.to_owned()),
        };
        let row = |row: &String| {
            let has_long_names = !is_sokoban && row.contains(' ');
            let cells: Vec<&str> =
                if has_long_names { row.split(' ').collect() } else { row.matches(|_| true).collect() };
            let words = cells.into_iter().map(word).collect::<Result<Vec<_>, String>>()?;
            Ok(words.join(if self.is_spaced || has_long_names { " " } else { "" }))
        };
        rows.iter().map(row).collect()
    }
}

impl FromStr for Legend {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim().to_lowercase().replace('_', "-");
        if let Some(named) = Self::named().find(|named| named.text == name || (named.is_xsb() && text == NAMED[0].1)) {
            return Ok(named);
        }
        let in_order = || {
            let (legend, count) = Self::in_order(text);
            [SOKOBAN.len(), RUSH_HOUR.len()].contains(&count).then_some(legend)
        };
        let legend = Self::of_pairs(text).or_else(in_order).ok_or_else(|| {
            format!(
                "expected {}; seven characters (wall, floor, goal, box, box on goal, player, player on goal), or for \
                 Rush Hour and Klotski two (empty, wall); or pairs such as 0=outside,1=wall of {}, \
                 or for those two of empty and wall",
                NAMED.map(|(name, _)| name).join(", "),
                names_of_things().join(", "),
            )
        })?;
        let meanings = &legend.meanings;
        let twice = (0..meanings.len()).find(|&at| meanings[..at].iter().any(|earlier| earlier.0 == meanings[at].0));
        let is_blank = |&(symbol, usual): &(char, char)| {
            (symbol.is_whitespace() || symbol.is_control()) && (symbol, usual) != (' ', '-')
        };
        if let Some(at) = twice {
            Err(format!("'{}' stands for two things", word_of(meanings[at].0).escape_debug()))
        } else if meanings.iter().any(is_blank) {
            Err("only Sokoban's floor may be blank".to_owned())
        } else {
            Ok(legend)
        }
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl TryFrom<String> for Legend {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Legend> for String {
    fn from(legend: Legend) -> Self {
        legend.to_string()
    }
}
