//! Boards in the symbols of other programs.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::pack::GameKind;

/// Wall, floor, goal, box, box on goal, player, player on goal, as packs store them.
const SOKOBAN: [char; 7] = ['#', '-', '.', '$', '*', '@', '+'];

/// Empty and wall, as packs store them.
const RUSH_HOUR: [char; 2] = ['.', 'x'];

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
    // Or serde would take it for text to borrow from a file.
    #[serde(skip)]
    name: Option<&'static str>,
    symbols: Vec<char>,
    is_spaced: bool,
}

impl Legend {
    /// The game whose boards it spells.
    pub fn game(&self) -> GameKind {
        if self.symbols.len() == RUSH_HOUR.len() { GameKind::RushHour } else { GameKind::Sokoban }
    }

    pub(super) fn named() -> impl Iterator<Item = Self> {
        NAMED.iter().map(|&(name, symbols)| Self { name: Some(name), ..Self::of(symbols) })
    }

    fn of(text: &str) -> Self {
        let all: Vec<char> = text.chars().collect();
        let is_spaced = all.len() > 2 && all.iter().skip(1).step_by(2).all(|&between| between == ' ');
        Self { name: None, symbols: all.into_iter().step_by(1 + usize::from(is_spaced)).collect(), is_spaced }
    }

    pub(super) fn is_xsb(&self) -> bool {
        self.name == Some("xsb")
    }

    fn usual(&self) -> &'static [char] {
        if self.game() == GameKind::RushHour { &RUSH_HOUR } else { &SOKOBAN }
    }

    /// What `symbol` stands for, in the symbols of packs.
    pub(super) fn meaning(&self, symbol: char) -> Option<char> {
        let symbol = if self.name == Some("puzzlescript") { symbol.to_ascii_uppercase() } else { symbol };
        self.symbols.iter().position(|&own| own == symbol).map(|at| self.usual()[at])
    }

    /// The rows of a pack's board in these symbols, or why there are none. Pieces keep their names.
    pub(super) fn spell(&self, rows: &[String]) -> Result<Vec<String>, String> {
        let symbol = |cell: char| match self.usual().iter().position(|&usual| usual == cell) {
            Some(at) => self.symbols.get(at).copied().ok_or_else(|| {
                format!("{self} has no symbol for the player on a goal; give `output_legend` seven characters")
            }),
            None if self.symbols.contains(&cell) => Err(format!("its {cell} is a symbol of the legend")),
            None => Ok(cell),
        };
        let row = |row: &String| {
            let has_long_names = self.game() == GameKind::RushHour && row.contains(' ');
            let cells: Vec<&str> =
                if has_long_names { row.split(' ').collect() } else { row.matches(|_| true).collect() };
            let cells =
                cells.iter().map(|cell| cell.parse().map_or(Ok(cell.to_string()), |c| symbol(c).map(String::from)));
            Ok(cells.collect::<Result<Vec<_>, String>>()?.join(if self.is_spaced || has_long_names { " " } else { "" }))
        };
        rows.iter().map(row).collect()
    }
}

impl FromStr for Legend {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim().to_lowercase().replace('_', "-");
        let legend = Self::of(text);
        if let Some(named) = Self::named().find(|named| named.name == Some(&name) || named.symbols == legend.symbols) {
            let is_respaced = named.name != Some(&name) && named.is_spaced != legend.is_spaced;
            if !is_respaced && (named.name == Some(&name) || named.is_xsb()) {
                return Ok(named);
            }
        }
        let symbols = &legend.symbols;
        let twice = symbols.iter().enumerate().find(|&(at, symbol)| symbols[..at].contains(symbol));
        let is_blank = |(at, symbol): (usize, &char)| {
            let is_floor = symbols.len() == SOKOBAN.len() && SOKOBAN[at] == '-' && *symbol == ' ';
            (symbol.is_whitespace() || symbol.is_control()) && !is_floor
        };
        if ![SOKOBAN.len(), RUSH_HOUR.len()].contains(&symbols.len()) {
            Err(format!(
                "expected {}, seven characters (wall, floor, goal, box, box on goal, player, player on goal), or for \
                 Rush Hour two (empty, wall)",
                NAMED.map(|(name, _)| name).join(", ")
            ))
        } else if let Some((_, symbol)) = twice {
            Err(format!("{symbol:?} stands for two things"))
        } else if symbols.iter().enumerate().any(is_blank) {
            Err("only Sokoban's floor may be blank".to_owned())
        } else {
            Ok(legend)
        }
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols: Vec<String> = self.symbols.iter().map(char::to_string).collect();
        f.write_str(self.name.unwrap_or(&symbols.join(if self.is_spaced { " " } else { "" })))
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
