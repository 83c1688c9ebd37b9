//! What a reader is told about its file.

use super::error::Fault;
use super::kind::Format;
use super::legend::Legend;
use super::pack::fields::Fields;
use crate::game::{Direction, Size};
use crate::pack::GameKind;
use crate::tiles::pushing::RuleSet;

/// What to assume instead of recognising it from the content.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format of the file.
    pub format: Option<Format>,
    /// The game of levels that do not name theirs.
    pub game: Option<GameKind>,
    /// Sokoban: the rules of levels for which the file names none.
    pub rules: Option<RuleSet>,
    /// The encoding of a file without a byte order mark, such as `windows-1252`.
    pub encoding: Option<String>,
    /// The symbols that the boards of one game are written in.
    pub legend: Option<Legend>,
    /// Rush Hour and Klotski: the piece that must get out, or reach the goal.
    pub target: Option<String>,
    /// Klotski: the row and the column, from 0, that the target's top left corner must reach.
    pub goal: Option<[usize; 2]>,
    /// Rush Hour: the side that the exit is on.
    pub exit: Option<Direction>,
    /// Rush Hour: the size of a board that is given as a list of cars or as one string.
    pub size: Option<Size>,
    /// Rush Hour: whether the rows and columns of a list of cars count from 0 or from 1.
    pub count_from: Option<usize>,
    /// Sokoban: whether a board that is open at its edge has a wall around it.
    pub edge_is_wall: bool,
    /// JSON and YAML: the key that the boards or lists of cars are under, or several with dots between them.
    pub boards_at: Option<String>,
    /// The `target` and the `goal` that a file gives for all its Klotski levels.
    pub(crate) of_pack: Fields,
    /// The size in the file's name, for a list of cars that has no other.
    pub(crate) size_of_name: Option<Size>,
    /// Whether records are the user's own data about a level. They are kept as written, and only what
    /// makes the board is read.
    pub(crate) keeps_fields: bool,
}

/// What a pack says of all its levels.
#[derive(Default)]
pub struct Shared {
    pub game: Option<GameKind>,
    pub rules: Option<RuleSet>,
    /// Its `target` and `goal`.
    pub fields: Fields,
}

impl ReadOptions {
    /// A legend or a goal also says which game is meant.
    pub(super) fn with_game_of_legend(&self) -> Result<Self, Fault> {
        if self.count_from > Some(1) {
            return Err(Fault::new("`count_from` is 0 or 1"));
        }
        let named = self.game.or(self.goal.map(|_| GameKind::Klotski));
        let legend = self.legend.clone().map(|legend| legend.suited_to(named));
        let of_legend = legend.as_ref().map(Legend::game);
        let Some(game) = named.or(of_legend) else { return Ok(self.clone()) };
        Err(Fault::new(match (game, of_legend) {
            _ if self.has_rules() && game != GameKind::Sokoban => {
                format!("`rules` are those of sokoban, not of {game}")
            }
            (_, Some(other)) if other != game => format!("`legend` has the symbols of {other}, but `game` is {game}"),
            (GameKind::Klotski, _) if self.exit.is_some() => "klotski has no `exit`, but a `goal`".to_owned(),
            _ if self.goal.is_some() && game != GameKind::Klotski => format!("`goal` is not a setting of {game}"),
            _ => return Ok(Self { game: Some(game), legend, ..self.clone() }),
        }))
    }

    pub(super) fn has_rules(&self) -> bool {
        self.rules.is_some_and(|rules| !rules.is_classic())
    }

    /// These options, but with what a pack says of all its levels.
    pub(super) fn within(&self, pack: Shared) -> Self {
        Self { game: pack.game.or(self.game), rules: pack.rules.or(self.rules), of_pack: pack.fields, ..self.clone() }
    }

    pub(crate) fn has_unknown_encoding(&self) -> bool {
        self.encoding
            .as_ref()
            .is_some_and(|label| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).is_none())
    }

    /// The legend, if the boards of `game` are not in their usual symbols.
    pub(super) fn legend_of(&self, game: GameKind) -> Option<&Legend> {
        self.legend.as_ref().filter(|legend| legend.game() == game && !legend.is_xsb())
    }
}
