//! The drawings that the web page moves.

use std::collections::HashMap;

use super::shape::Drawing;
use super::svg;

/// Each is stored once, as SVG, and known by its number.
#[derive(Default)]
pub struct Sprites {
    pub markup: Vec<String>,
    numbers: HashMap<String, usize>,
}

impl Sprites {
    pub fn number(&mut self, drawing: &Drawing) -> usize {
        *self.numbers.entry(svg::fragment(drawing)).or_insert_with_key(|markup| {
            self.markup.push(markup.clone());
            self.markup.len() - 1
        })
    }
}
