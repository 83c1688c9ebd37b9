//! Space for loops that write ahead of what they keep, so as to need no branch.

/// Lengthens `scratch` to at least `least`. It never shrinks, so that it is filled only once.
#[inline(always)]
pub(crate) fn grow<T: Clone + Default>(scratch: &mut Vec<T>, least: usize) {
    if scratch.len() < least {
        scratch.resize(least, T::default());
    }
}
