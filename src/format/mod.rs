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
mod kind;
mod limits;
mod notes;
mod pack;
mod reader;
mod rush_hour;
mod slc;
mod sok;
mod table;
mod text;
mod validation;
mod writer;

pub use entry::{Entry, Position, Source};
pub use kind::Format;
pub use pack::{read_recipe, schema};
pub use reader::{ReadError, ReadOptions, Reader};
pub use validation::Duplicates;
pub use writer::{WriteError, Writer};
