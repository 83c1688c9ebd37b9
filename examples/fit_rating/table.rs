//! Tab-separated files with a header.

use std::collections::HashMap;

use crate::Result;

/// One line, by column name.
pub struct Row(HashMap<String, String>);

impl Row {
    pub fn text(&self, column: &str) -> Result<&str> {
        Ok(self.0.get(column).ok_or_else(|| format!("there is no column {column}"))?)
    }

    pub fn number(&self, column: &str) -> Result<f64> {
        let text = self.text(column)?;
        let number = text.trim().parse().ok().filter(|number: &f64| number.is_finite());
        Ok(number.ok_or_else(|| format!("{column} is {text:?}, not a number"))?)
    }
}

/// Converts every row of the file at `path`. An error names its line.
pub fn read<T>(path: &str, convert: impl Fn(&Row) -> Result<T>) -> Result<Vec<T>> {
    let reader = csv::ReaderBuilder::new().delimiter(b'\t').quoting(false).from_path(path);
    let rows = reader.map_err(|error| format!("{path}: {error}"))?.into_deserialize().enumerate();
    rows.map(|(index, row)| {
        let converted = row.map_err(Into::into).and_then(|row| convert(&Row(row)));
        converted.map_err(|error| format!("{path}:{}: {error}", index + 2).into())
    })
    .collect()
}
