//! Maps of the Tiled editor, as XML (`.tmx`) and as JSON (`.tmj`). A map holds one level.

mod canvas;
mod document;
pub mod read;
pub mod tiles;
pub mod write;
