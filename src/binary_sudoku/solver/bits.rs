//! A line as two whole numbers, so that one operation looks at all its cells.
//!
//! Bit `i` of a symbol's mask is set when cell `i` holds that symbol. A shift moves every mark one
//! cell along, and `&` keeps what two masks share:
//!
//! ```text
//! the line                1 . 1 . . 1
//! ones << 1               . 1 . 1 . .
//! ones >> 1               . 1 . . 1 .
//! both: between two 1s    . 1 . . . .
//! ```
//!
//! Each deduction here returns the marks that a line must have. If the line cannot be finished,
//! they may conflict with the marks that it has.

use std::ops::{BitOr, Index, IndexMut};

use crate::binary_sudoku::Symbol;

/// For each symbol, the cells of a line that hold it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Bits(pub [u32; 2]);

/// The mask of a whole line.
pub fn all(side: usize) -> u32 {
    (1 << side) - 1
}

/// The indices of the bits that are set, lowest first.
pub fn set_bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(index)
    })
}

impl Bits {
    pub fn from_fn(mask: impl Fn(Symbol) -> u32) -> Bits {
        Bits([mask(Symbol::Zero), mask(Symbol::One)])
    }

    pub fn get(self, along: usize) -> Option<Symbol> {
        Symbol::BOTH.into_iter().find(|&symbol| self[symbol] & (1 << along) != 0)
    }

    pub fn filled(self) -> u32 {
        self.0[0] | self.0[1]
    }

    /// Is some cell marked with both symbols?
    pub fn has_conflict(self) -> bool {
        self.0[0] & self.0[1] != 0
    }

    pub fn count(self, symbol: Symbol) -> usize {
        self[symbol].count_ones() as usize
    }

    /// Is there a symbol of which the line lacks just one?
    pub fn lacks_one(self, side: usize) -> bool {
        Symbol::BOTH.into_iter().any(|symbol| self.count(symbol) + 1 == side / 2)
    }

    /// On both sides of a pair goes the other symbol.
    pub fn beside_pairs(self, side: usize) -> Bits {
        Bits::from_fn(|symbol| {
            let others = self[symbol.other()];
            let pair_starts = others & (others >> 1);
            ((pair_starts >> 1) | (pair_starts << 2)) & all(side)
        })
    }

    /// Between two alike goes the other symbol.
    pub fn between_alike(self) -> Bits {
        Bits::from_fn(|symbol| (self[symbol.other()] << 1) & (self[symbol.other()] >> 1))
    }

    /// Once a symbol has its half, the rest of the line is the other one's.
    pub fn after_half(self, side: usize) -> Bits {
        Bits::from_fn(|symbol| match self.count(symbol.other()) == side / 2 {
            true => all(side) & !self[symbol.other()],
            false => 0,
        })
    }

    /// The last of a symbol may not go where it would make the line a copy of a full one.
    pub fn differing_from(self, full: Bits) -> Bits {
        Bits::from_fn(|symbol| {
            let (mine, theirs) = (self[symbol.other()], full[symbol.other()]);
            let lacking = theirs & !mine;
            if mine & !theirs == 0 && lacking.is_power_of_two() { lacking } else { 0 }
        })
    }
}

impl Index<Symbol> for Bits {
    type Output = u32;

    fn index(&self, symbol: Symbol) -> &u32 {
        &self.0[symbol as usize]
    }
}

impl IndexMut<Symbol> for Bits {
    fn index_mut(&mut self, symbol: Symbol) -> &mut u32 {
        &mut self.0[symbol as usize]
    }
}

impl BitOr for Bits {
    type Output = Bits;

    fn bitor(self, other: Bits) -> Bits {
        Bits::from_fn(|symbol| self[symbol] | other[symbol])
    }
}
