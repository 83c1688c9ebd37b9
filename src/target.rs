//! What a build leaves out for its target. Code behind one of these constants is still checked everywhere.

/// Whether the target has threads and files. In bare WebAssembly, asking for a thread or the time panics.
pub const HAS_SYSTEM: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// Whether this is built for JavaScript, where every byte is downloaded before a game can start.
pub const IS_DOWNLOADED: bool = !HAS_SYSTEM && cfg!(feature = "js");
