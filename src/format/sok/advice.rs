//! The rules or the legend to offer for a board in unknown symbols, with what each symbol would then mean.

use super::look::is_symbol;
use super::rows::{bare_cells, level_in};
use crate::format::legend::{Legend, thing_of};
use crate::format::rules;
use crate::game::Finding;
use crate::pack::{Puzzle, Record};
use crate::search::sort;

/// What a symbol besides the commonest two may be, the likeliest first.
const MEANINGS: [char; 6] = ['@', '$', '.', '*', '+', '#'];

/// Beyond this, trying every meaning for every symbol takes too long, and tells too little.
const MOST_UNKNOWN: usize = 5;

/// Each symbol of a board, and how often it stands there.
type Counts = Vec<(char, usize)>;

/// Adds to `finding` how the board of `record` could be read, if it has symbols that its rules lack.
pub fn with_help(finding: Finding, record: &Record) -> Finding {
    let named = record.rules.unwrap_or_default();
    let all = || record.board.iter().chain(&record.ground).flat_map(|row| row.chars());
    let unnamed = || all().filter(|&symbol| rules::is_symbol(symbol) && !rules::allow(named, symbol));
    let ground = Some(&record.ground[..]).filter(|rows| !rows.is_empty());
    let needed = rules::needed(named, unnamed());
    let is_cure = needed != named && Puzzle::sokoban(needed, &record.board, ground).is_ok();
    let help = format!("read it with `rules` {needed} if {}", rules::meanings(unnamed()));
    let are_all_known = || all().all(|symbol| "#@+$*.-_ ".contains(symbol) || rules::is_symbol(symbol));
    match (named.is_classic(), is_cure) {
        (true, true) if all().all(is_symbol) => finding.or_help(help),
        (true, true) => finding.help(format!("{help}; or name the file's own symbols with `legend`")),
        (false, true) => finding.help(format!(
            "name the rules {needed} if {}, in the file or else with `rules`",
            rules::meanings(unnamed())
        )),
        (true, false) if are_all_known() && unnamed().any(|symbol| !is_symbol(symbol)) => {
            with_legend_help(finding, &record.board).or_help(help)
        }
        (true, false) => with_legend_help(finding, &record.board),
        (false, false) => finding,
    }
}

/// The `room_state` of gym-sokoban shows no goal under the player.
pub fn with_gym_help(finding: Finding, rows: &[String], legend: &Legend) -> Finding {
    let on_goal = || Vec::from_iter(rows.iter().map(|row| row.replace('@', "+")));
    match legend.to_string() == "gym-sokoban" && crate::sokoban::Level::from_rows(&on_goal()).is_ok() {
        true => finding.help("room_state hides a goal under the player; write 6 for the 5 if room_fixed has a 2 there"),
        false => finding,
    }
}

impl Finding {
    /// Adds another cure to its help.
    pub(in crate::format) fn or_help(self, other: String) -> Self {
        let help = self.help.as_ref().map_or_else(|| other.clone(), |help| format!("{help}; or {other}"));
        self.help(help)
    }
}

fn with_legend_help(finding: Finding, rows: &[String]) -> Finding {
    let symbols = || rows.iter().flat_map(|row| row.chars());
    if symbols().all(is_symbol) {
        return finding;
    }
    let cells = bare_cells(rows);
    let named = Legend::named().filter(|legend| !legend.is_xsb()).find(|legend| level_in(rows, legend).is_some());
    let guess = likeliest_pairs(&cells).map(|pairs| format!("`legend` '{pairs}'"));
    let help = match (named, finding.help.clone()) {
        (Some(legend), _) => {
            let meanings = counts(&cells).into_iter().filter_map(|(symbol, _)| Some((symbol, legend.meaning(symbol)?)));
            let pairs = pairs(meanings);
            let other = guess.filter(|guess| !guess.ends_with(&format!("'{pairs}'")));
            let other = other.map(|guess| format!("; if that is wrong, name each, as in {guess}")).unwrap_or_default();
            format!("`legend` {legend} fits these symbols, and takes {}{other}", pairs.replace(',', ", "))
        }
        (None, Some(help)) => {
            let is_sketch = symbols().all(|symbol| is_symbol(symbol) || symbol == '?');
            let room = if is_sketch {
                "; or, if each ? is a cell to be decided, fill the room with `generate --room`"
            } else {
                ""
            };
            let such = guess.map(|guess| format!(", such as {guess} if that is what they mean"));
            format!("{help}; or name the file's own symbols with `legend`{}{room}", such.unwrap_or_default())
        }
        (None, None) => return finding,
    };
    finding.help(help)
}

fn counts(rows: &[String]) -> Counts {
    let mut counts = std::collections::BTreeMap::new();
    rows.iter().flat_map(|row| row.chars()).for_each(|symbol| *counts.entry(symbol).or_default() += 1);
    counts.into_iter().collect()
}

/// As a legend takes them, without the symbols that mean what they usually do.
fn pairs(meanings: impl Iterator<Item = (char, char)>) -> String {
    let own = meanings.filter(|&(symbol, usual)| symbol != usual && !(usual == '-' && " _".contains(symbol)));
    Vec::from_iter(own.map(|(symbol, usual)| format!("{symbol}={}", thing_of(usual)))).join(",")
}

/// The pairs that make a level of `rows`, with the fewest boxes stuck in corners.
fn likeliest_pairs(rows: &[String]) -> Option<String> {
    let mut unknown = counts(rows);
    let mut known = Vec::new();
    if unknown.iter().any(|&(symbol, _)| symbol == '@') && rows.first()?.contains('#') {
        let usual = |symbol| if " _".contains(symbol) { '-' } else { symbol };
        known.extend(
            unknown
                .extract_if(.., |(symbol, _)| "#@+$*.-_ ".contains(*symbol))
                .map(|(symbol, count)| (symbol, usual(symbol), count)),
        );
    } else {
        // The wall is what the top row has most of, and the floor what the board has most of besides.
        let top = counts(&rows[..1.min(rows.len())]).into_iter().filter(|&(symbol, _)| symbol != ' ');
        let wall = top.max_by_key(|&(_, count)| count)?.0;
        unknown.retain(|&(symbol, _)| symbol != wall);
        let floor = unknown.iter().max_by_key(|&&(symbol, count)| (symbol == ' ', count, symbol == '0'))?.0;
        unknown.retain(|&(symbol, _)| symbol != floor);
        known.extend([(wall, '#', 0), (floor, '-', 0)]);
    }
    let choices = MEANINGS.len().pow(u32::try_from(Some(unknown.len()).filter(|&count| count <= MOST_UNKNOWN)?).ok()?);
    let reading = |choice: usize| {
        let meaning = |at: u32| MEANINGS[choice / MEANINGS.len().pow(at) % MEANINGS.len()];
        let guessed = unknown.iter().zip(0..).map(|(&(symbol, count), at)| (symbol, meaning(at), count));
        let all = || guessed.clone().chain(known.iter().copied());
        let count = |usual: &str| all().filter(|one| usual.contains(one.1)).map(|one| one.2).sum::<usize>();
        (count("@+") == 1 && count("$") == count(".+") && count("$") > 0).then_some(())?;
        let mut meanings = Vec::from_iter(all().map(|(symbol, usual, _)| (symbol, usual)));
        sort::ascending(&mut meanings);
        let pairs = pairs(meanings.into_iter());
        let level = level_in(rows, &pairs.parse().ok()?)?;
        // A symbol that is nowhere inside the outer wall is hardly a box.
        let is_inside = |symbol: char| rows.iter().any(|row| row.trim().trim_matches(symbol).contains(symbol));
        let is_initial = guessed.clone().any(|(symbol, usual, _)| usual == '@' && "pP".contains(symbol));
        let odd = guessed.filter(|&(symbol, usual, _)| usual == '+' || (usual == '#') == is_inside(symbol)).count();
        Some(((odd, !is_initial, cornered_boxes(&level)), pairs))
    };
    (0..choices).filter_map(reading).min_by_key(|(cost, _)| *cost).map(|(_, pairs)| pairs)
}

fn cornered_boxes(rows: &[String]) -> usize {
    let is_wall = |row: usize, column: usize| rows.get(row).and_then(|row| row.as_bytes().get(column)) == Some(&b'#');
    let boxes =
        rows.iter().enumerate().flat_map(|(row, text)| text.match_indices('$').map(move |(column, _)| (row, column)));
    let is_cornered = |&(row, column): &(usize, usize)| {
        (is_wall(row.wrapping_sub(1), column) || is_wall(row + 1, column))
            && (is_wall(row, column.wrapping_sub(1)) || is_wall(row, column + 1))
    };
    boxes.filter(is_cornered).count()
}
