//! Breadth-first search, for edges that all cost one.

use super::progress::Progress;
use super::store::{Store, Successors};
use super::{Cost, Meter, Space, Stop};

/// States are stored in the order of their depth, so the store is also the queue.
pub(super) fn search(space: &mut dyn Space, progress: &mut Progress, meter: &mut Meter) -> Result<(), Stop> {
    let mut store = Store::new(&space.start());
    let mut successors = Successors::default();
    let mut node = 0;
    while node < store.len() {
        let depth = store.cost(node) + Cost::ONE;
        // Every state less deep than this has been generated, and none was a goal.
        progress.raise(depth);
        successors.generate(space, store.state(node), store.bytes_with_one_more(), meter)?;
        for (state, _) in successors.iter() {
            if store.find(state).is_some() {
                continue;
            } else if space.is_goal(state) {
                progress.found(depth, store.spell(space, node, state));
                return Ok(());
            }
            store.try_add(state, node, depth, successors.bytes(), meter)?;
        }
        node += 1;
    }
    meter.exhausted(store.len());
    Ok(())
}
