//! Breadth-first and depth-first search.

use super::classic::Progress;
use super::store::{Store, Successors};
use super::{Cost, Meter, Space, Stop};

/// For edges that all cost one. States are stored in the order of their depth, so the store is also the queue.
pub(super) fn breadth_first(space: &mut dyn Space, progress: &mut Progress, meter: &mut Meter) -> Result<(), Stop> {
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

/// Limited in depth. It takes the first solution that it meets.
pub(super) fn depth_first(space: &mut dyn Space, progress: &mut Progress, meter: &mut Meter) -> Result<(), Stop> {
    let limit = meter.limits().depth;
    let mut store = Store::new(&space.start());
    let mut successors = Successors::default();
    let mut stack = vec![0u32];
    while let Some(node) = stack.pop() {
        let node = node as usize;
        let depth = store.cost(node) + Cost::ONE;
        if limit.is_some_and(|limit| depth.first > limit) || !store.close(node) {
            continue;
        }
        successors.generate(space, store.state(node), store.bytes_with_one_more(), meter)?;
        for (state, _) in successors.iter().rev() {
            let child = match store.find(state) {
                // A shorter way to a known state leaves more depth to search below it.
                Some(known) if limit.is_some() && depth < store.cost(known) => {
                    store.reopen(known, node, depth);
                    known
                }
                Some(_) => continue,
                None if space.is_goal(state) => {
                    progress.found(depth, store.spell(space, node, state));
                    return Ok(());
                }
                None => store.try_add(state, node, depth, size_of_val(&stack[..]) + successors.bytes(), meter)?,
            };
            stack.push(child as u32);
        }
    }
    // What is still open lies at the limit, however it is reached.
    if let Some(node) = (0..store.len()).find(|&node| store.is_open(node)) {
        progress.raise(store.cost(node) + Cost::ONE);
        return Err(Stop::Depth);
    }
    meter.exhausted(store.len());
    Ok(())
}
