//! Reading and writing level files.
//!
//! A [`Reader`] recognises the format from the content and yields one [`Entry`] per level, broken
//! ones included. A [`Writer`] streams records out in any [`Format`].
//!
//! ```
//! use levelsmith::format::{Format, ReadOptions, Reader, Writer};
//!
//! let text = "; First\n#####\n#@$.#\n#####\n";
//! let reader = Reader::new(text.as_bytes(), "first.xsb", &ReadOptions::default())?;
//! let mut writer = Writer::new(Vec::new(), Format::Yaml, reader.header())?;
//! for entry in reader {
//!     writer.write(&entry?.record)?;
//! }
//! assert!(String::from_utf8(writer.finish()?)?.contains("title: \"First\""));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boards;
mod detect;
mod entry;
mod error;
mod kind;
mod klotski;
mod layout;
mod legend;
mod notes;
mod options;
mod pack;
mod parser;
mod pddl;
mod prompts;
mod reader;
mod rules;
mod rush_hour;
mod slc;
mod sok;
mod table;
mod text;
mod tiled;
mod validation;
mod values;
mod writer;
mod xml;

pub(crate) use boards::read_room;
pub use entry::{Entry, Position, Source};
pub use error::ReadError;
pub use kind::Format;
pub use legend::Legend;
pub use options::ReadOptions;
pub(crate) use pack::all_columns::has_all_columns;
pub(crate) use pack::fields::{field_name, fields_of};
pub use pack::header::read_recipe;
pub use pack::json::schema;
pub(crate) use pack::rows::RowLayout;
pub(crate) use pddl::DOMAINS;
pub use prompts::prompt;
pub use reader::Reader;
pub use tiled::tiles::TILE_SET;
pub(crate) use tiled::write::is_untouched as is_untouched_map;
pub(crate) use validation::Duplicates;
pub(crate) use values::board::rows_of;
pub use writer::{WriteError, Writer};
