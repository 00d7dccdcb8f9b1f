//! Walking round a closed list, such as a piece's outline.

/// Each item with the one after it, and the last with the first.
pub fn with_next<I: IntoIterator<IntoIter: Clone>>(ring: I) -> impl Iterator<Item = (I::Item, I::Item)> + Clone {
    let ring = ring.into_iter();
    ring.clone().zip(ring.cycle().skip(1))
}
