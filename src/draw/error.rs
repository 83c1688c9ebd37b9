//! Why a picture cannot be made.

/// The most moves of an animation: about ten minutes of it.
pub const MAX_MOVES: u32 = 5000;

/// Why a picture cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The picture would have more pixels than programs can be expected to open.
    #[error("the picture would be {width}x{height} pixels, which is too large")]
    #[non_exhaustive]
    TooLarge {
        /// Its width in pixels.
        width: u32,
        /// Its height in pixels.
        height: u32,
    },
    /// An animation needs a solution.
    #[error("it has no known solution to animate")]
    NoSolution,
    /// The solution has more moves than an animation can hold.
    #[error("its solution has {moves} moves, and an animation holds at most {MAX_MOVES}")]
    #[non_exhaustive]
    TooLong {
        /// The length of the solution.
        moves: u32,
    },
    /// The levels exceed the [`Capacity`](super::Capacity) of the format.
    #[error("one file of this format holds at most {most} {what}")]
    #[non_exhaustive]
    TooMany {
        /// The limit.
        most: usize,
        /// What it counts: `levels`, `cells` or `pieces`.
        what: &'static str,
    },
}
