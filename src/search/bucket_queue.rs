//! A bucket queue, as in Dial's algorithm (1969): a monotone priority queue with no comparisons.
//!
//! ```text
//!   priority   40   41   42   43      Each priority has a bucket. A bucket is a linked list,
//!               d    .    e    b      with the newest item at its head. The buckets form a
//!               a         c           ring: once 40 is empty, it serves for 44.
//! ```

const NONE: u32 = u32::MAX;

pub struct BucketQueue<T> {
    /// The priority of the last item popped. No item has a lower one.
    priority: u64,
    /// The newest link in each bucket. There is a power of two of them.
    heads: Vec<u32>,
    /// A bit for each bucket that has items, so that 64 empty ones are passed at once.
    occupied: Vec<u64>,
    /// Each item, with the next link of its list.
    links: Vec<(T, u32)>,
    /// The head of the list of links that can be used again.
    free: u32,
    len: usize,
}

impl<T> Default for BucketQueue<T> {
    fn default() -> BucketQueue<T> {
        let (heads, occupied, links) = (vec![NONE; 64], vec![0], Vec::new());
        BucketQueue { priority: 0, heads, occupied, links, free: NONE, len: 0 }
    }
}

impl<T: Copy> BucketQueue<T> {
    /// Empties the queue, and says where its priorities start.
    pub fn reset(&mut self, priority: u64) {
        for (word, heads) in self.occupied.iter_mut().zip(self.heads.chunks_mut(64)) {
            if std::mem::take(word) != 0 {
                heads.fill(NONE);
            }
        }
        self.links.clear();
        (self.priority, self.free, self.len) = (priority, NONE, 0);
    }

    /// Adds an item. A priority below the last one popped counts as that one.
    #[inline(always)]
    pub fn push(&mut self, priority: u64, item: T) {
        let priority = priority.max(self.priority);
        while priority - self.priority >= self.heads.len() as u64 {
            self.grow();
        }
        let bucket = self.bucket(priority);
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
        let link = (item, self.heads[bucket]);
        if let Some(spare) = self.links.get_mut(self.free as usize) {
            self.heads[bucket] = self.free;
            self.free = std::mem::replace(spare, link).1;
        } else {
            self.heads[bucket] = self.links.len() as u32;
            self.links.push(link);
        }
        self.len += 1;
    }

    /// Removes the newest of the items with the least priority, and gives that priority too.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        self.len = self.len.checked_sub(1)?;
        let mut bucket = self.bucket(self.priority);
        while self.heads[bucket] == NONE {
            let ahead = self.occupied[bucket / 64] >> (bucket % 64);
            self.priority += u64::from(ahead.trailing_zeros()).min(64 - bucket as u64 % 64);
            bucket = self.bucket(self.priority);
        }
        let head = self.heads[bucket];
        let (item, next) = self.links[head as usize];
        self.links[head as usize].1 = std::mem::replace(&mut self.free, head);
        self.heads[bucket] = next;
        self.occupied[bucket / 64] ^= u64::from(next == NONE) << (bucket % 64);
        Some((self.priority, item))
    }

    #[inline(always)]
    fn bucket(&self, priority: u64) -> usize {
        priority as usize & (self.heads.len() - 1)
    }

    /// Doubles the ring.
    #[cold]
    fn grow(&mut self) {
        let length = self.heads.len();
        let old = std::mem::replace(&mut self.heads, vec![NONE; 2 * length]);
        self.occupied = vec![0; 2 * length / 64];
        for priority in (self.priority..).take(length) {
            let (bucket, head) = (self.bucket(priority), old[priority as usize % length]);
            self.heads[bucket] = head;
            self.occupied[bucket / 64] |= u64::from(head != NONE) << (bucket % 64);
        }
    }
}
