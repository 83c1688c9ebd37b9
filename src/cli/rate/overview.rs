//! The difficulty of a whole pack: its histogram, its curve and its sudden jumps.

use std::io::{self, Write};

use levelsmith::Tier;

const BAR_WIDTH: usize = 40;
const CURVE_COLUMNS: usize = 60;
/// A change of a whole tier from one level to the next.
const JUMP: f64 = 20.0;
const JUMPS_LISTED: usize = 10;

/// A rated level.
#[derive(Clone, Copy)]
pub struct Point {
    pub index: usize,
    pub score: f64,
}

/// Describes the rated levels of one pack, in their order. A single level needs no overview.
pub fn write(out: &mut dyn Write, points: &[Point]) -> io::Result<()> {
    if points.len() > 1 {
        histogram(out, points)?;
        curve(out, points)?;
        jumps(out, points)?;
    }
    Ok(())
}

fn histogram(out: &mut dyn Write, points: &[Point]) -> io::Result<()> {
    let count = |tier| points.iter().filter(|point| Tier::of(point.score) == tier).count();
    let most = Tier::ALL.iter().map(|&tier| count(tier)).max().unwrap_or(1);
    writeln!(out, "\nHistogram of {} rated levels", points.len())?;
    for &tier in Tier::ALL {
        let bar = "█".repeat((count(tier) * BAR_WIDTH).div_ceil(most));
        let width = most.to_string().len();
        writeln!(out, "{}", format!("  {tier:<8} {:>width$} {bar}", count(tier)).trim_end())?;
    }
    Ok(())
}

/// A chart with a row for each tier, drawn in eighths of a row.
fn curve(out: &mut dyn Write, points: &[Point]) -> io::Result<()> {
    const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let per_column = points.len().div_ceil(CURVE_COLUMNS);
    let mean = |column: &[Point]| column.iter().map(|point| point.score).sum::<f64>() / column.len() as f64;
    let heights: Vec<usize> = points.chunks(per_column).map(|column| (mean(column) * 0.4) as usize + 1).collect();
    let averaged = if per_column > 1 { format!(", the mean of {per_column} in each column") } else { String::new() };
    writeln!(out, "\nCurve from level {} to level {}{averaged}", points[0].index, points[points.len() - 1].index)?;
    for (row, tier) in Tier::ALL.iter().enumerate().rev() {
        let blocks: String = heights.iter().map(|height| BLOCKS[height.saturating_sub(row * 8).min(8)]).collect();
        writeln!(out, "  {tier:<8} │{}", blocks.trim_end())?;
    }
    Ok(())
}

fn jumps(out: &mut dyn Write, points: &[Point]) -> io::Result<()> {
    let change = |pair: &[Point]| ((pair[1].score - pair[0].score) * 10.0).round() / 10.0;
    let mut jumps: Vec<&[Point]> = points.windows(2).filter(|pair| change(pair).abs() >= JUMP).collect();
    let all = jumps.len();
    match all {
        0 => return writeln!(out, "\nNo sudden jumps: neighbouring levels are less than {JUMP} points apart"),
        1..=JUMPS_LISTED => writeln!(out, "\nSudden jumps")?,
        _ => writeln!(out, "\nSudden jumps: the largest {JUMPS_LISTED} of {all}")?,
    }
    jumps.sort_by(|a, b| change(b).abs().total_cmp(&change(a).abs()));
    jumps.truncate(JUMPS_LISTED);
    jumps.sort_by_key(|pair| pair[0].index);
    for pair in jumps {
        let (from, to) = (pair[0], pair[1]);
        writeln!(
            out,
            "  level {} to {}: {:+.1}, from {:.1} to {:.1}",
            from.index,
            to.index,
            change(pair),
            from.score,
            to.score
        )?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pack_with_one_spike_is_drawn_and_the_spike_is_named() {
        let points: Vec<_> = (1..).zip([2.0, 19.9, 100.0, 81.0]).map(|(index, score)| Point { index, score }).collect();
        let mut text = Vec::new();
        write(&mut text, &points).unwrap();
        let bar = "█".repeat(BAR_WIDTH);
        let expected = format!(
            "
Histogram of 4 rated levels
  beginner 2 {bar}
  easy     0
  medium   0
  hard     0
  expert   2 {bar}

Curve from level 1 to level 4
  expert   │  █▁
  hard     │  ██
  medium   │  ██
  easy     │  ██
  beginner │▁███

Sudden jumps
  level 2 to 3: +80.1, from 19.9 to 100.0
"
        );
        assert_eq!(String::from_utf8(text).unwrap(), expected);
    }
}
