//! A Rush Hour level that cannot be malformed.

use crate::game::{Direction, Finding, Size, Spot};
use crate::search::sort;

/// A car or a truck.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// The user's name for it.
    pub name: String,
    /// Its top or left cell.
    pub spot: Spot,
    /// Cells covered.
    pub length: usize,
    /// Whether it slides left and right, not up and down.
    pub horizontal: bool,
}

impl Piece {
    /// A piece whose top or left cell is `spot`.
    pub fn new(name: impl Into<String>, spot: Spot, length: usize, horizontal: bool) -> Self {
        Self { name: name.into(), spot, length, horizontal }
    }

    /// The cells that it covers, from the top or left.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.length).map(|along| self.lane_spot(self.offset().saturating_add(along)))
    }

    /// How far along its lane it stands.
    pub(super) fn offset(&self) -> usize {
        if self.horizontal { self.spot.column } else { self.spot.row }
    }

    /// The cell at `offset` in its lane.
    pub(super) fn lane_spot(&self, offset: usize) -> Spot {
        if self.horizontal { Spot::new(self.spot.row, offset) } else { Spot::new(offset, self.spot.column) }
    }
}

/// Straight pieces and walls that do not overlap, with a target that is in line with the exit.
/// Playing changes it in place, so a position in mid-game is a level too.
///
/// ```
/// use levelsmith::{Direction, rush_hour::Level};
///
/// let level = Level::from_rows(&["..B", "AAB", "...", "..."], "A", Direction::Right)?;
/// assert_eq!(level.replay("B+2 A+1")?.moves, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    pub(super) size: Size,
    pub(super) pieces: Vec<Piece>,
    pub(super) walls: Vec<Spot>,
    pub(super) target: usize,
    pub(super) exit: Direction,
}

impl Level {
    /// The most rows, and the most columns, that a level can have.
    pub(crate) const MAX_SIDE: usize = 16;

    /// Checks a level. The piece named `target` must reach the `exit` side of the board.
    pub fn new(
        size: Size,
        mut pieces: Vec<Piece>,
        mut walls: Vec<Spot>,
        target: &str,
        exit: Direction,
    ) -> Result<Self, Finding> {
        check_size(size)?;
        check_layout(size, &pieces, &walls)?;
        sort::by_key(&mut pieces, |piece| piece.spot);
        sort::ascending(&mut walls);
        walls.dedup();
        let target = pieces.iter().position(|piece| piece.name == target).ok_or_else(|| {
            Finding::new(format!("has no target: no piece is named {target:?}"))
                .help("name the piece that must get out with `target`")
        })?;
        let piece = &pieces[target];
        if piece.horizontal != exit.is_horizontal() {
            return Err(Finding::new(format!("has its target {} out of line with the {exit} exit", piece.name))
                .at(piece.spots())
                .help("turn the target, or name the side of the exit with `exit`"));
        }
        Ok(Self { size, pieces, walls, target, exit })
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The pieces. Playing never changes their order.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The fixed cells, in reading order.
    pub fn walls(&self) -> &[Spot] {
        &self.walls
    }

    /// The place in [`pieces`](Self::pieces) of the piece that must get out.
    pub fn target(&self) -> usize {
        self.target
    }

    /// The side that the exit is on, in line with the target.
    pub fn exit(&self) -> Direction {
        self.exit
    }

    /// The place in [`pieces`](Self::pieces) of the piece that covers `spot`.
    pub(crate) fn piece_at(&self, spot: Spot) -> Option<usize> {
        self.pieces.iter().position(|piece| {
            let (down, across) = (spot.row.wrapping_sub(piece.spot.row), spot.column.wrapping_sub(piece.spot.column));
            let (along, aside) = if piece.horizontal { (across, down) } else { (down, across) };
            aside == 0 && along < piece.length
        })
    }
}

pub(super) fn check_size(size: Size) -> Result<(), Finding> {
    let (shorter, longer) = (size.width.min(size.height), size.width.max(size.height));
    if shorter == 0 {
        Err(Finding::new("has an empty board"))
    } else if longer > Level::MAX_SIDE {
        let limit = Size::new(Level::MAX_SIDE, Level::MAX_SIDE);
        Err(Finding::new(format!("is {size}, larger than the limit of {limit}")))
    } else {
        Ok(())
    }
}

fn check_layout(size: Size, pieces: &[Piece], walls: &[Spot]) -> Result<(), Finding> {
    let mut owners: Vec<Option<&str>> = vec![None; size.area()];
    for &wall in walls {
        if !size.contains(wall) {
            return Err(Finding::new(format!("has a wall outside the {size} board")));
        }
        owners[size.index(wall)] = Some("a wall");
    }
    for (index, piece) in pieces.iter().enumerate() {
        let name = piece.name.as_str();
        let spots = || piece.spots().take_while(|&spot| size.contains(spot));
        let fault = |message: String, help: &str| Err(Finding::new(message).at(spots()).help(help));
        if matches!(name, "" | "." | "x") || name.chars().any(|c| c.is_whitespace() || c.is_control()) {
            return fault(format!("has a piece named {name:?}"), "a name has no spaces, and . and x are not names");
        } else if pieces[..index].iter().any(|earlier| earlier.name == name) {
            return fault(format!("has two pieces named {name}"), "give each piece its own name");
        } else if piece.length < 2 {
            let help = "lengthen it, or write x for a wall; for pieces of any shape, set `game` klotski";
            return fault(format!("has a piece {name} of fewer than two cells"), help);
        } else if spots().count() < piece.length {
            return fault(
                format!("has a piece {name} outside the {size} board"),
                "move it, or set the board with `size`",
            );
        }
        for spot in spots() {
            if let Some(other) = owners[size.index(spot)].replace(name) {
                let message = format!("has a piece {name} that overlaps {other}");
                return Err(Finding::new(message).at([spot]).help("move one of them"));
            }
        }
    }
    Ok(())
}
