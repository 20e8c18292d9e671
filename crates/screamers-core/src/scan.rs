//! Scans over bytes that the compiler can turn into vector code.

/// Works like [`Iterator::any`], but has no early exit, because one would keep the loop from being vectorised.
#[inline(always)]
pub(crate) fn any<T>(items: impl Iterator<Item = T>, is_wanted: impl Fn(T) -> bool) -> bool {
    items.fold(0, |found, item| found | u8::from(is_wanted(item))) != 0
}

/// Returns the index of the first invalid item. Most input is valid, so the slow search runs only after the fast
/// [`any`] has found that there is one.
pub(crate) fn first_invalid<T>(
    mut items: impl Iterator<Item = T> + Clone,
    is_invalid: impl Fn(T) -> bool,
) -> Option<usize> {
    if any(items.clone(), &is_invalid) { items.position(is_invalid) } else { None }
}
