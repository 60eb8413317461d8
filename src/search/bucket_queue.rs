//! A bucket queue, as in Dial's algorithm (1969): a monotone priority queue with no comparisons.
//!
//! ```text
//!   priority   40   41   42   43      Each priority has a bucket, which is a stack. The buckets
//!               d         e           form a ring: once 40 is empty, it serves for 44.
//!               a    .    c    b
//! ```

#[derive(Clone)]
pub struct BucketQueue<T> {
    /// The priority of the current bucket. No item has a lower one.
    priority: u64,
    /// There is a power of two of these.
    buckets: Vec<Vec<T>>,
    /// A bit for each bucket that may have items, so that 64 empty ones are passed at once.
    occupied: Vec<u64>,
}

impl<T> Default for BucketQueue<T> {
    fn default() -> BucketQueue<T> {
        BucketQueue { priority: 0, buckets: [const { Vec::new() }; 4].into(), occupied: vec![0] }
    }
}

impl<T> BucketQueue<T> {
    /// Adds an item. A priority below the current one counts as that one.
    #[inline(always)]
    pub fn push(&mut self, priority: u64, item: T) {
        let priority = priority.max(self.priority);
        while priority - self.priority >= self.buckets.len() as u64 {
            self.grow();
        }
        let index = self.index(priority);
        self.buckets[index].push(item);
        self.occupied[index / 64] |= 1 << (index % 64);
    }

    /// Removes the newest item of the current bucket.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        let index = self.index(self.priority);
        self.buckets[index].pop()
    }

    /// Goes on to the first bucket that has items, and gives its priority.
    #[inline(always)]
    pub fn advance(&mut self) -> Option<u64> {
        let (length, mut priority) = (self.buckets.len(), self.priority);
        while priority < self.priority + length as u64 {
            let index = self.index(priority);
            if !self.buckets[index].is_empty() {
                self.priority = priority;
                return Some(priority);
            }
            let word = &mut self.occupied[index / 64];
            *word &= !(1 << (index % 64));
            let empty = (*word >> (index % 64)).trailing_zeros() as usize;
            priority += empty.min(length.min(64) - index % 64) as u64;
        }
        None
    }

    /// Empties the queue, and says where its priorities start.
    pub fn reset(&mut self, priority: u64) {
        for (word, buckets) in self.occupied.iter_mut().zip(self.buckets.chunks_mut(64)) {
            while *word != 0 {
                buckets[word.trailing_zeros() as usize].clear();
                *word &= *word - 1;
            }
        }
        self.priority = priority;
    }

    #[inline(always)]
    fn index(&self, priority: u64) -> usize {
        priority as usize & (self.buckets.len() - 1)
    }

    /// Doubles the ring.
    #[cold]
    fn grow(&mut self) {
        let length = self.buckets.len();
        self.buckets.resize_with(2 * length, Vec::new);
        self.occupied = vec![0; (2 * length).div_ceil(64)];
        for priority in (self.priority..).take(length) {
            let index = self.index(priority);
            self.buckets.swap(priority as usize % length, index);
            self.occupied[index / 64] |= 1 << (index % 64);
        }
    }
}
