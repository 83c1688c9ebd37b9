//! Revision 1, frozen: tests/goldens/revision-1 pins its bytes. Other code may call it, but it calls
//! only what has a well-defined result: the rules, fingerprints, and the layers of a cluster.

pub(super) mod generate;
pub(super) mod rating;
pub(super) mod solver;
