//! Numbers the sets of a few boxes on a few cells without gaps, by two small tables.

/// The cells of the low table, and the most of the high one.
const HALF: u32 = 12;
const LOW_MASK: u32 = (1 << HALF) - 1;

/// For each set of the low cells, how many lesser sets have as many cells. The entries after those
/// count all the sets of each size.
static LOW: ([u16; 1 << HALF], [u16; HALF as usize + 1]) = {
    let (mut ranks, mut counts, mut set) = ([0; 1 << HALF], [0; HALF as usize + 1], 0);
    while set < ranks.len() {
        ranks[set] = counts[set.count_ones() as usize];
        counts[set.count_ones() as usize] += 1;
        set += 1;
    }
    (ranks, counts)
};

#[derive(Default)]
pub(super) struct Ranks {
    boxes: usize,
    /// For each set of the high cells, how many sets of boxes have a lesser one.
    high: Vec<u32>,
}

impl Ranks {
    pub fn new(boxes: usize) -> Self {
        Self { boxes, high: vec![0] }
    }

    pub fn covers(cells: u32) -> bool {
        cells <= 2 * HALF
    }

    /// Prepares for the sets on so many `cells`, and returns a number above all their ranks.
    pub fn count(&mut self, cells: u32) -> usize {
        let sets = 1 << cells.saturating_sub(HALF);
        for set in self.high.len() - 1..sets {
            let rest = self.boxes.checked_sub(set.count_ones() as usize).and_then(|rest| LOW.1.get(rest));
            self.high.push(self.high[set] + u32::from(rest.copied().unwrap_or(0)));
        }
        self.high[sets] as usize
    }

    #[inline(always)]
    pub fn table(&self) -> impl Fn(u32) -> u32 {
        let high = &self.high[..];
        move |set| high[(set >> HALF) as usize] + u32::from(LOW.0[(set & LOW_MASK) as usize])
    }
}
