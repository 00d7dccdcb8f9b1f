//! Sets of tile slots as bits, so that a search can look at many look-alike tiles, such as a row of sky, at once.

/// A set of the slots of a Tiles board, with one bit for each slot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SlotSet(Vec<u64>);

impl SlotSet {
    pub fn none(count: usize) -> Self {
        Self(vec![0; count.div_ceil(64)])
    }

    pub fn all(count: usize) -> Self {
        let mut all = Self::none(count);
        (0..count).for_each(|slot| all.insert(slot));
        all
    }

    pub fn contains(&self, slot: usize) -> bool {
        self.0[slot / 64] >> (slot % 64) & 1 == 1
    }

    pub fn insert(&mut self, slot: usize) {
        self.0[slot / 64] |= 1 << (slot % 64);
    }

    pub fn remove(&mut self, slot: usize) {
        self.0[slot / 64] &= !(1 << (slot % 64));
    }

    /// Removes and gives the slots that are also in `other`.
    pub fn take_shared(&mut self, other: &Self) -> Vec<usize> {
        let mut taken = Vec::new();
        for (index, (word, other)) in self.0.iter_mut().zip(&other.0).enumerate() {
            let mut shared = *word & other;
            *word &= !other;
            while shared != 0 {
                taken.push(index * 64 + shared.trailing_zeros() as usize);
                shared &= shared - 1;
            }
        }
        taken
    }
}
