//! A bucket queue, as in Dial's algorithm (1969): a monotone priority queue with no comparisons.
//!
//! ```text
//!   priority   40   42   44   46      Priorities are whole numbers that rise in twos, so each
//!               3    .    4    1      has a bucket. A bucket is a linked list of the indices
//!               0         2           of its entries, with the newest at its head.
//! ```

const EMPTY: u32 = u32::MAX;

#[derive(Default)]
pub struct BucketQueue {
    /// The priority of the first bucket.
    min_priority: u32,
    /// The newest entry in each bucket.
    heads: Vec<u32>,
    /// For each entry, the next in its bucket.
    next: Vec<u32>,
    /// A bit for each bucket that has entries, so that 64 empty ones are passed at once.
    occupied: Vec<u64>,
    /// The words of `occupied` before this one are empty.
    word: usize,
}

impl BucketQueue {
    /// Empties the queue. No priority will be less than `min_priority`.
    pub fn reset(&mut self, min_priority: u32) {
        self.next.clear();
        self.occupied.clear();
        (self.min_priority, self.word) = (min_priority, 0);
    }

    /// Adds an entry, whose priority is no less than the last one popped. Entries count from 0.
    #[inline(always)]
    pub fn push(&mut self, priority: u32) {
        let bucket = (priority - self.min_priority) as usize / 2;
        if bucket / 64 >= self.occupied.len() {
            self.grow(bucket / 64 + 1);
        }
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
        let head = std::mem::replace(&mut self.heads[bucket], self.next.len() as u32);
        self.next.push(head);
    }

    /// Removes the newest of the entries with the least priority, and gives its index.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        while *self.occupied.get(self.word)? == 0 {
            self.word += 1;
        }
        let bit = self.occupied[self.word].trailing_zeros();
        let head = &mut self.heads[self.word * 64 + bit as usize];
        let entry = std::mem::replace(head, self.next[*head as usize]);
        self.occupied[self.word] ^= u64::from(*head == EMPTY) << bit;
        Some(entry)
    }

    #[cold]
    fn grow(&mut self, words: usize) {
        self.heads.truncate(self.occupied.len() * 64);
        self.heads.resize(words * 64, EMPTY);
        self.occupied.resize(words, 0);
    }
}
