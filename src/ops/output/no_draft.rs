//! WebAssembly has no temporary files, so no file is replaced there.

use std::fs::{File, Metadata};
use std::io;
use std::path::Path;

pub enum Draft {}

impl Draft {
    pub fn begin(_: &Path, _: Option<&Metadata>) -> io::Result<(File, Self)> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn put_in_place(self, _: &File) -> io::Result<()> {
        match self {}
    }
}

/// Does nothing, since no file is ever unfinished here.
pub fn discard_unfinished_files() {}

pub fn clear_stale_drafts(_: &Path) {}
