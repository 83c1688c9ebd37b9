//! What a file may ask of the reader. The limits on boards belong to the games.

/// Bytes in one line, and in the text of one level with its notes and solutions.
pub const LEVEL_BYTES: usize = 16 << 20;

/// Lines of one level with its notes and solutions.
pub const LEVEL_LINES: usize = 1 << 18;

/// Bytes in a file that has to be read whole: JSON and XML.
pub const DOCUMENT_BYTES: usize = 256 << 20;

/// Characters that one run-length encoded line of a board may expand to.
pub const BOARD_EXPANSION: usize = 1 << 17;

/// Moves that the run-length encoded solutions of one level may expand to.
pub const MOVES_EXPANSION: usize = 10_000_000;

/// Depth of brackets in run-length encoding, YAML and JSON, and of elements in XML.
pub const NESTING: usize = 64;
