//! A hash index into states that are stored elsewhere.

/// Maps hashes to the numbers 0, 1, 2, … in four bytes a slot. The bits of a slot that the number
/// does not need hold more of the hash, so a stored state is seldom read in vain.
pub(crate) struct Index {
    /// Zero for an empty slot; otherwise hash bits above, and the number plus one below.
    slots: Vec<u32>,
}

/// Where a number belongs that the index does not hold yet.
pub(crate) struct Vacancy {
    slot: usize,
    tag: u32,
}

impl Index {
    /// The most slots; it leaves the top bit of every number free.
    const MAX_SLOTS: usize = 1 << 31;

    /// An empty index. `slots` is a power of two.
    pub fn new(slots: usize) -> Self {
        Self { slots: vec![0; slots] }
    }

    pub fn bytes(&self) -> usize {
        self.slots.len() * size_of::<u32>()
    }

    /// How many numbers it can hold before it must grow.
    pub fn capacity(&self) -> usize {
        self.slots.len() / 4 * 3
    }

    /// The size after [`grow`](Self::grow); more than any limit if it cannot grow.
    pub fn grown_bytes(&self) -> usize {
        if self.slots.len() < Self::MAX_SLOTS { self.bytes().saturating_mul(2) } else { usize::MAX }
    }

    /// The number with this `hash` that `matches`, or the place for it.
    #[inline]
    pub fn find(&self, hash: u64, matches: impl Fn(usize) -> bool) -> Result<usize, Vacancy> {
        let mask = self.slots.len() - 1;
        let tag = hash as u32 & !(mask as u32);
        let mut slot = (hash >> 32) as usize & mask;
        loop {
            let entry = self.slots[slot];
            if entry == 0 {
                return Err(Vacancy { slot, tag });
            }
            let number = (entry ^ tag) as usize;
            if number <= mask && matches(number - 1) {
                return Ok(number - 1);
            }
            slot = (slot + 1) & mask;
        }
    }

    /// Enters `number`, which must be below the capacity.
    #[inline]
    pub fn fill(&mut self, vacancy: Vacancy, number: usize) {
        self.slots[vacancy.slot] = vacancy.tag | (number as u32 + 1);
    }

    /// Enters a `number` that is known to be new.
    pub fn add(&mut self, hash: u64, number: usize) {
        if let Err(vacancy) = self.find(hash, |_| false) {
            self.fill(vacancy, number);
        }
    }

    /// Doubles the index and enters the `hashes` of all numbers again. The old slots are freed
    /// first, so memory never holds both.
    pub fn grow(&mut self, hashes: impl Iterator<Item = u64>) {
        let slots = self.slots.len() * 2;
        self.slots = Vec::new();
        *self = Self::new(slots);
        hashes.enumerate().for_each(|(number, hash)| self.add(hash, number));
    }
}

/// A hash of `words`. Its upper half joins the middle bits of a product, which are the best mixed.
#[inline(always)]
pub(crate) fn hash_words(words: impl IntoIterator<Item = u64>) -> u64 {
    const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
    let fold = |hash: u64, word: u64| {
        let product = u128::from(hash ^ word) * u128::from(ODD);
        product as u64 ^ ((product >> 64) as u64).rotate_left(32)
    };
    words.into_iter().fold(0, fold)
}
