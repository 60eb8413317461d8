//! A queue that gives the least total first, and never compares two totals.
//!
//! ```text
//!   total    40   42   44   46      Totals are whole numbers that rise in twos, so each
//!             3    .    4    1      has a bucket. A bucket is a linked list of the numbers
//!             0         2           of its entries, with the newest on top.
//! ```

const EMPTY: u32 = u32::MAX;

#[derive(Default)]
pub struct Buckets {
    /// The total of the first bucket.
    least: u32,
    /// The newest entry in each bucket.
    tops: Vec<u32>,
    /// For each entry, the one under it.
    under: Vec<u32>,
    /// A bit for each bucket that has entries, so that 64 empty ones are passed at once.
    filled: Vec<u64>,
    /// The words of `filled` before this one are empty.
    word: usize,
}

impl Buckets {
    /// Empties the queue. No total will be less than `least`.
    pub fn restart(&mut self, least: u32) {
        self.under.clear();
        self.filled.clear();
        (self.least, self.word) = (least, 0);
    }

    /// Adds an entry, whose total is no less than the last one popped. Entries count from 0.
    #[inline(always)]
    pub fn push(&mut self, total: u32) {
        let bucket = (total - self.least) as usize / 2;
        if bucket / 64 >= self.filled.len() {
            self.grow(bucket / 64 + 1);
        }
        self.filled[bucket / 64] |= 1 << (bucket % 64);
        let top = std::mem::replace(&mut self.tops[bucket], self.under.len() as u32);
        self.under.push(top);
    }

    /// Removes the newest of the entries with the least total, and gives its number.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        while *self.filled.get(self.word)? == 0 {
            self.word += 1;
        }
        let bit = self.filled[self.word].trailing_zeros();
        let top = &mut self.tops[self.word * 64 + bit as usize];
        let entry = std::mem::replace(top, self.under[*top as usize]);
        self.filled[self.word] ^= u64::from(*top == EMPTY) << bit;
        Some(entry)
    }

    #[cold]
    fn grow(&mut self, words: usize) {
        self.tops.truncate(self.filled.len() * 64);
        self.tops.resize(words * 64, EMPTY);
        self.filled.resize(words, 0);
    }
}
