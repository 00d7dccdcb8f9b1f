//! A short way to put every tile home, where a tile may also go to any slot that it looks right in.
//!
//! A ring of n tiles, each bound for the next one's slot, takes n - 1 swaps, so more rings are better.
//! Finding the most is NP-hard. Taking the shortest rings first comes very close, and is exact when
//! no two tiles look alike.

use std::collections::VecDeque;

use super::LookAlikes;
use super::slot_set::SlotSet;
use crate::jigsaw::ring::with_next;

/// Each pass takes the rings up to one of these lengths.
const RING_LENGTHS: [usize; 7] = [1, 2, 3, 4, 6, 8, usize::MAX];

/// A plan that puts every tile home. For each slot, it names the slot whose tile is bound for it.
#[derive(Clone, Debug)]
pub(super) struct Route {
    sources: Vec<usize>,
}

impl Route {
    pub fn find(order: &[usize], looks: &LookAlikes) -> Self {
        let mut exact = Self {
            sources: vec![0; order.len()],
        };
        for (slot, &tile) in order.iter().enumerate() {
            exact.sources[tile] = slot;
        }
        let mut search = Search {
            order,
            looks,
            open: SlotSet::all(order.len()),
            route: exact.clone(),
        };
        for length in RING_LENGTHS {
            for start in 0..order.len() {
                if let Some(ring) = search.shortest_ring(start, length) {
                    search.settle_if_possible(&ring);
                }
            }
        }
        std::cmp::min_by_key(exact, search.route, Self::swaps)
    }

    pub fn source_of(&self, slot: usize) -> usize {
        self.sources[slot]
    }

    pub fn swaps(&self) -> u32 {
        let mut sources = self.sources.clone();
        let mut swaps = 0;
        for slot in 0..sources.len() {
            while sources[slot] != slot {
                let source = sources[slot];
                sources.swap(slot, source);
                swaps += 1;
            }
        }
        swaps
    }
}

/// The state of a search for a route with many short rings.
struct Search<'a> {
    order: &'a [usize],
    looks: &'a LookAlikes,
    /// The slots that are in no ring yet.
    open: SlotSet,
    /// The route so far, which is always a whole solution. Likeness does not chain, so a ring can leave another tile
    /// nowhere to go.
    route: Route,
}

impl Search<'_> {
    /// Where the tile in this slot may go.
    fn destinations(&self, slot: usize) -> &SlotSet {
        self.looks.twins(self.order[slot])
    }

    fn shortest_ring(&self, start: usize, max_length: usize) -> Option<Vec<usize>> {
        if !self.open.contains(start) {
            return None;
        }
        let mut unseen = self.open.clone();
        unseen.remove(start);
        // Each slot reached, with the length of the way to it and the index of the one before it.
        let mut reached = vec![(start, 1, None)];
        for index in 0.. {
            let &(slot, length, _) = reached.get(index)?;
            if self.destinations(slot).contains(start) {
                let way_back = std::iter::successors(Some(index), |&index| reached[index].2);
                return Some(way_back.map(|index| reached[index].0).collect());
            }
            if length < max_length {
                let next = unseen.take_shared(self.destinations(slot));
                reached.extend(next.into_iter().map(|next| (next, length + 1, Some(index))));
            }
        }
        None
    }

    /// Adds a ring to the route, unless that leaves another tile nowhere to go. Each slot in `ring` gets the tile of
    /// the one after it.
    fn settle_if_possible(&mut self, ring: &[usize]) {
        let mut open = self.open.clone();
        let mut sources = self.route.sources.clone();
        for &slot in ring {
            open.remove(slot);
        }
        let displaced: Vec<usize> = ring
            .iter()
            .map(|&slot| sources[slot])
            .filter(|&slot| open.contains(slot))
            .collect();
        for (&slot, &source) in with_next(ring) {
            sources[slot] = source;
        }
        for slot in displaced {
            if !self.find_room(slot, &open, &mut sources) {
                return;
            }
        }
        self.open = open;
        self.route = Route { sources };
    }

    /// Sends the tile in `homeless` to an open slot whose tile has left for a ring, moving others
    /// along as needed. False if there is no way.
    fn find_room(&self, homeless: usize, open: &SlotSet, sources: &mut [usize]) -> bool {
        let mut unseen = open.clone();
        // By destination: who wants it, and the destination that they would give up.
        let mut claims = vec![(homeless, None); sources.len()];
        let mut movers = VecDeque::from([(homeless, None)]);
        while let Some((mover, gives_up)) = movers.pop_front() {
            for destination in unseen.take_shared(self.destinations(mover)) {
                claims[destination] = (mover, gives_up);
                if open.contains(sources[destination]) {
                    movers.push_back((sources[destination], Some(destination)));
                    continue;
                }
                for slot in std::iter::successors(Some(destination), |&slot| claims[slot].1) {
                    sources[slot] = claims[slot].0;
                }
                return true;
            }
        }
        false
    }
}
