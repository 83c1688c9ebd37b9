//! A*, and Dijkstra's algorithm, which is A* without an estimate.

use std::collections::BTreeMap;

use super::classic::Progress;
use super::store::{StateId, Store, Successors, estimate};
use super::{Cost, Meter, Space, Stop};

/// A state that is reached more cheaply is opened again, so the estimate need not be consistent.
pub(super) fn search(
    space: &mut dyn Space,
    informed: bool,
    progress: &mut Progress,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let mut store = Store::new(&space.start());
    let mut successors = Successors::default();
    let mut queue = Queue::default();
    queue.push(Cost::default(), 0);
    while let Some((total, node)) = queue.pop() {
        if !progress.can_improve(total) {
            return Ok(());
        } else if !store.close(node) {
            continue;
        }
        // Some open state lies on a best solution, and no open state promises less than this one.
        progress.raise(total);
        successors.generate(space, store.state(node), store.bytes_with_one_more() + queue.bytes(), meter)?;
        let so_far = store.cost(node);
        for (state, edge) in successors.iter() {
            let (cost, known) = (so_far + edge, store.find(state));
            if known.is_some_and(|known| store.cost(known) <= cost) || !progress.can_improve(cost) {
                continue;
            } else if space.is_goal(state) {
                progress.found(cost, store.spell(space, node, state));
                continue;
            }
            let child = match known {
                Some(known) => {
                    store.reopen(known, node, cost);
                    known
                }
                None => store.try_add(state, node, cost, queue.bytes() + successors.bytes(), meter)?,
            };
            let rest = if informed { estimate(space, state, meter)? } else { Some(Cost::default()) };
            if let Some(rest) = rest {
                queue.push(cost + rest, child);
            }
        }
    }
    meter.exhausted(store.len());
    Ok(())
}

/// Open nodes in buckets of equal total. The newest leaves first, as it tends to be nearest a goal.
#[derive(Default)]
struct Queue {
    buckets: BTreeMap<Cost, Vec<u32>>,
    len: usize,
}

impl Queue {
    fn push(&mut self, total: Cost, node: StateId) {
        self.buckets.entry(total).or_default().push(node as u32);
        self.len += 1;
    }

    fn pop(&mut self) -> Option<(Cost, StateId)> {
        let mut bucket = self.buckets.first_entry()?;
        let (total, node) = (*bucket.key(), bucket.get_mut().pop()?);
        if bucket.get().is_empty() {
            bucket.remove();
        }
        self.len -= 1;
        Some((total, node as StateId))
    }

    fn bytes(&self) -> usize {
        self.len * size_of::<u32>() + self.buckets.len() * size_of::<(Cost, Vec<u32>)>()
    }
}
