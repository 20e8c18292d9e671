//! The operators of sets. Each takes values or references, and reuses the memory of an operand that it owns.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign};

use super::PositionSet;

/// Implements one binary operator and its assigning form. `$on_words` combines 64 tiles of each operand.
macro_rules! operator {
    ($Operator:ident $method:ident, $InPlace:ident $in_place:ident, $on_words:expr) => {
        impl $InPlace<&PositionSet> for PositionSet {
            #[track_caller]
            fn $in_place(&mut self, other: &PositionSet) {
                self.assert_same_size(other);
                self.0.combine(&other.0, $on_words);
            }
        }

        impl $InPlace for PositionSet {
            #[inline]
            #[track_caller]
            fn $in_place(&mut self, other: PositionSet) {
                self.$in_place(&other);
            }
        }

        impl $Operator for &PositionSet {
            type Output = PositionSet;

            #[track_caller]
            fn $method(self, other: &PositionSet) -> PositionSet {
                self.assert_same_size(other);
                PositionSet(self.0.combined(&other.0, $on_words))
            }
        }

        impl $Operator<PositionSet> for &PositionSet {
            type Output = PositionSet;

            #[inline]
            #[track_caller]
            fn $method(self, mut other: PositionSet) -> PositionSet {
                self.assert_same_size(&other);
                other.0.combine(&self.0, |right, left| $on_words(left, right));
                other
            }
        }

        impl $Operator<&PositionSet> for PositionSet {
            type Output = PositionSet;

            #[inline]
            #[track_caller]
            fn $method(mut self, other: &PositionSet) -> PositionSet {
                self.$in_place(other);
                self
            }
        }

        impl $Operator for PositionSet {
            type Output = PositionSet;

            #[inline]
            #[track_caller]
            fn $method(self, other: PositionSet) -> PositionSet {
                self.$method(&other)
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, u64::bitxor);
operator!(Sub sub, SubAssign sub_assign, without);

#[inline]
fn without(left: u64, right: u64) -> u64 {
    left & !right
}

impl Not for PositionSet {
    type Output = PositionSet;

    fn not(mut self) -> PositionSet {
        self.0.invert();
        self
    }
}

impl Not for &PositionSet {
    type Output = PositionSet;

    #[inline]
    fn not(self) -> PositionSet {
        !self.clone()
    }
}
