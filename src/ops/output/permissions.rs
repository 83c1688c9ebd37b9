//! Who may read a file that replaces another.

use std::fs::{File, Metadata};
use std::io;

/// Gives `file` the owner and permissions of the `old` one.
pub fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away; anyone else becomes its owner, as with any editor.
        _ = fchown(file, Some(old.uid()), Some(old.gid()));
    }
    file.set_permissions(old.permissions())
}
