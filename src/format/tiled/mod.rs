//! Maps of the Tiled editor, as XML (`.tmx`) and as JSON (`.tmj`). A map holds one level.

mod canvas;
mod document;
mod links;
pub mod read;
pub mod tiles;
pub mod write;
