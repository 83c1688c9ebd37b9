//! A table with the user's columns, in their order and with their separator.

use super::{is_our_id, is_position, place_of};

type Rows = Vec<Vec<String>>;

fn rows(text: &str, separator: u8) -> Option<Rows> {
    let reader = csv::ReaderBuilder::new().has_headers(false).delimiter(separator).from_reader(text.as_bytes());
    reader.into_records().map(|row| Some(row.ok()?.iter().map(str::to_owned).collect())).collect()
}

/// The cell of a row of `table` in the column `name`. Row 0 has the names.
fn cell<'a>(table: &'a Rows, row: usize, name: &str) -> &'a str {
    table[0].iter().position(|column| column == name).map_or("", |at| &table[row][at])
}

/// `mine` with the cells in which `new` differs from `base`. A column is added once it has a value to hold.
pub fn merge(mine: &str, base: &str, new: &str, pairs: &[Option<usize>], renumbers: bool) -> Option<String> {
    let names = mine.lines().next()?;
    let separator = *b"\t;,".iter().max_by_key(|&&mark| names.matches(char::from(mark)).count())?;
    let (mine, base, new) = (rows(mine, separator)?, rows(base, b',')?, rows(new, b',')?);
    if mine.len() != base.len() || new.len() != pairs.len() + 1 {
        return None;
    }
    let old_row =
        |pair: &Option<usize>| pair.map_or_else(|| vec![String::new(); mine[0].len()], |at| mine[at + 1].clone());
    let mut merged: Rows = [mine[0].clone()].into_iter().chain(pairs.iter().map(old_row)).collect();
    for name in &new[0] {
        let mut place =
            place_of(name, mine[0].iter().map(String::as_str), |key| base[0].iter().any(|ours| ours == key));
        for (row, pair) in (1..).zip(pairs) {
            let (value, old) = (cell(&new, row, name), pair.map_or("", |at| cell(&base, at + 1, name)));
            let is_due = match name.as_str() {
                "index" => place.is_some_and(|at| pair.is_none() || renumbers && is_position(&merged[row][at])),
                _ => value != old,
            };
            if is_due && (place.is_some() || !is_our_id(name, value)) {
                let at = *place.get_or_insert_with(|| {
                    merged.iter_mut().for_each(|row| row.push(String::new()));
                    merged[0].len() - 1
                });
                if merged[0][at].is_empty() {
                    merged[0][at].clone_from(name);
                }
                merged[row][at] = value.to_owned();
            }
        }
    }
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    merged.iter().try_for_each(|row| writer.write_record(row)).ok()?;
    String::from_utf8(writer.into_inner().ok()?).ok()
}
