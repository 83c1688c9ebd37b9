//! The overview of a pack as text: a histogram, a chart and a list.

use std::io::{self, Write};

use levelsmith::Tier;
use levelsmith::ops::{Jump, Overview, Point};

const BAR_WIDTH: usize = 40;
const CURVE_COLUMNS: usize = 60;
const JUMPS_LISTED: usize = 10;

pub fn write(out: &mut dyn Write, overview: &Overview) -> io::Result<()> {
    histogram(out, overview)?;
    curve(out, &overview.curve)?;
    jumps(out, &overview.jumps)
}

fn histogram(out: &mut dyn Write, overview: &Overview) -> io::Result<()> {
    let most = overview.histogram.values().copied().max().unwrap_or(1);
    writeln!(out, "\nHistogram of {} rated levels", overview.curve.len())?;
    for (tier, count) in &overview.histogram {
        let (bar, width) = ("█".repeat((count * BAR_WIDTH).div_ceil(most)), most.to_string().len());
        writeln!(out, "{}", format!("  {tier:<8} {count:>width$} {bar}").trim_end())?;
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

fn jumps(out: &mut dyn Write, jumps: &[Jump]) -> io::Result<()> {
    match jumps.len() {
        0 => writeln!(out, "\nNo sudden jumps: neighbouring levels are less than {} points apart", Overview::JUMP)?,
        1..=JUMPS_LISTED => writeln!(out, "\nSudden jumps")?,
        all => writeln!(out, "\nSudden jumps: the largest {JUMPS_LISTED} of {all}")?,
    }
    let mut largest = Vec::from_iter(jumps.iter().take(JUMPS_LISTED));
    largest.sort_by_key(|jump| jump.from.index);
    for Jump { from, to, change, .. } in largest {
        writeln!(
            out,
            "  level {} to {}: {change:+.1}, from {:.1} to {:.1}",
            from.index, to.index, from.score, to.score
        )?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pack_with_one_spike_is_drawn_and_the_spike_is_named() {
        let overview = Overview::of("pack", (1..).zip([2.0, 19.9, 100.0, 81.0])).unwrap();
        let mut text = Vec::new();
        write(&mut text, &overview).unwrap();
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
