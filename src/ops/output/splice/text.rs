//! Boards in plain text, each with the lines that stand above and below it.

use std::ops::Range;

use super::Version;

/// One level. Blank lines between two belong to the first.
#[derive(Clone, Copy)]
struct Passage<'a> {
    above: &'a [&'a str],
    rows: &'a [&'a str],
    below: &'a [&'a str],
}

fn is_blank(line: &&str) -> bool {
    line.trim().is_empty()
}

/// Where, in the `gap` between two boards, the heading of the second begins.
fn heading_in(gap: &[&str], title: Option<&str>, is_first: bool) -> usize {
    let end = gap.iter().rposition(|line| !is_blank(line)).map_or(0, |last| last + 1);
    let start = gap[..end].iter().rposition(is_blank).map_or(0, |blank| blank + 1);
    let has_title =
        |line: &&str| title.is_some_and(|title| line.trim_start_matches([';', '/', ' ']).trim_end() == title);
    match gap[start..end].iter().rposition(has_title) {
        _ if start > 0 && end == gap.len() && !is_first => start,
        Some(line) if start > 0 || is_first || end == gap.len() || gap[line].starts_with(';') => start + line,
        _ => gap.len(),
    }
}

/// What stands before the first level, and the levels.
fn split<'a>(lines: &'a [&'a str], version: &Version) -> Option<(&'a [&'a str], Vec<Passage<'a>>)> {
    let (mut starts, mut done) = (Vec::new(), 0);
    for (Range { start, end }, record) in version.boards.iter().cloned().zip(&version.records) {
        starts.push(done + heading_in(lines.get(done..start)?, record.title.as_deref(), done == 0));
        done = end;
    }
    starts.push(lines.len());
    let passage = |(rows, ends): (&Range<usize>, &[usize])| {
        let (above, below) = (lines.get(ends[0]..rows.start)?, lines.get(rows.end..ends[1])?);
        Some(Passage { above, rows: &lines[rows.clone()], below })
    };
    Some((&lines[..starts[0]], version.boards.iter().zip(starts.windows(2)).map(passage).collect::<Option<_>>()?))
}

fn trimmed<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    &lines[..lines.iter().rposition(|line| !is_blank(line)).map_or(0, |last| last + 1)]
}

/// The lines that no record holds.
fn comments<'a>(lines: &'a [&'a str]) -> impl Iterator<Item = &'a str> {
    lines.iter().copied().filter(|line| line.trim_start().starts_with("::"))
}

/// The user's level with a new board, and with what was added below it; or else ours, after the user's comments.
fn level<'a>(mine: Passage<'a>, base: Passage<'a>, new: Passage<'a>) -> Vec<&'a str> {
    let rows = if base.rows == new.rows { mine.rows } else { new.rows };
    let titles = |passage: Passage<'a>| passage.above.iter().filter(|line| **line != ";");
    let added = trimmed(new.below).strip_prefix(trimmed(base.below)).filter(|_| titles(base).eq(titles(new)));
    let (kept, blanks) = mine.below.split_at(trimmed(mine.below).len());
    match added {
        Some(added) => [mine.above, rows, kept, added, blanks].concat(),
        None => {
            comments(mine.above).chain([new.above, rows, trimmed(new.below)].concat()).chain(comments(kept)).collect()
        }
    }
}

pub fn merge([mine, base, new]: [&Version; 3], pairs: &[Option<usize>]) -> Option<String> {
    let lines = [mine, base, new].map(|version| Vec::from_iter(version.text.lines()));
    let ((head, mine), (base_head, base), (new_head, new)) =
        (split(&lines[0], mine)?, split(&lines[1], base)?, split(&lines[2], new)?);
    if mine.len() != base.len() || new.len() != pairs.len() {
        return None;
    }
    let credits = |head: &[&str]| head.concat().trim_end_matches(';').to_owned();
    let mut text = match credits(base_head) == credits(new_head) {
        true => head.to_vec(),
        false => comments(head).chain(new_head.iter().copied()).collect(),
    };
    let mut is_gone = vec![true; mine.len()];
    for (at, (&new, &pair)) in new.iter().zip(pairs).enumerate() {
        let (old_end, follows_on) =
            (text.len(), pair.zip(pairs.get(at + 1).copied().flatten()).is_some_and(|(one, next)| one + 1 == next));
        match pair {
            Some(at) => {
                text.extend(level(mine[at], base[at], new));
                is_gone[at] = false;
            }
            None => text.extend([new.above, new.rows, new.below].concat()),
        }
        let is_untouched =
            pair.is_some_and(|at| text[old_end..] == [mine[at].above, mine[at].rows, mine[at].below].concat());
        if new.below.last().is_some_and(is_blank) && !text.last().is_some_and(is_blank) && !(follows_on && is_untouched)
        {
            text.push("");
        }
    }
    let gone = mine.iter().zip(is_gone).filter(|(_, is_gone)| *is_gone);
    text.extend(gone.flat_map(|(level, _)| comments(level.above).chain(comments(level.below))));
    Some(text.iter().flat_map(|line| [line, "\n"]).collect())
}
