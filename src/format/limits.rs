//! What a file may ask of the reader. The limits on boards belong to the games.

/// Bytes in one line, and in the text of one level with its notes and solutions.
pub const LEVEL_BYTES: usize = 16 << 20;

/// Lines of one level with its notes and solutions.
pub const LEVEL_LINES: usize = 1 << 18;

/// Bytes in a file that has to be read whole, as JSON is, or that is all one line.
pub const DOCUMENT_BYTES: usize = 256 << 20;

/// Characters that one run-length encoded line of a board may expand to.
pub const BOARD_EXPANSION: usize = 1 << 17;

/// Moves that the run-length encoded solutions of one level may expand to.
pub const MOVES_EXPANSION: usize = 10_000_000;

/// Depth of brackets in run-length encoding, YAML and JSON, and of elements in XML.
pub const NESTING: usize = 64;

/// Bytes that the aliases of a YAML file may stand for, all together.
pub const ALIAS_BYTES: usize = 128 << 20;

/// How much is looked at for a file's format and its credits. Notices before the first board can be long.
pub const LOOK_AHEAD_LINES: usize = 4096;
pub const LOOK_AHEAD_BYTES: usize = 1 << 20;
