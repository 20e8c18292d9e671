//! Searches that become vector code.

/// As [`Iterator::any`], but with no early exit, which would keep it from becoming vector code.
#[inline(always)]
pub(crate) fn any<T>(items: impl Iterator<Item = T>, is_wanted: impl Fn(T) -> bool) -> bool {
    items.fold(0, |found, item| found | u8::from(is_wanted(item))) != 0
}

/// Looks for the place only once [`any`] has shown that there is one.
pub(crate) fn first_fault<T>(
    mut items: impl Iterator<Item = T> + Clone,
    is_fault: impl Fn(T) -> bool,
) -> Option<usize> {
    if any(items.clone(), &is_fault) { items.position(is_fault) } else { None }
}

/// The first of two bytes. The crate memchr would add a twentieth to a dependent's build.
pub(crate) fn first_of(bytes: &[u8], [one, other]: [u8; 2]) -> Option<usize> {
    const STRIDE: usize = 64;
    let is_either = |&byte: &u8| (byte == one) | (byte == other);
    let passed =
        STRIDE * bytes.as_chunks::<STRIDE>().0.iter().take_while(|stride| !any(stride.iter(), is_either)).count();
    Some(passed + bytes[passed..].iter().position(is_either)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_is_found_on_either_side_of_a_stride() {
        for length in 0..140 {
            let mut bytes = vec![b'.'; length];
            assert_eq!(first_of(&bytes, *b"ab"), None);
            for index in (0..length).rev() {
                bytes[index] = b"ab"[index % 2];
                assert_eq!(first_of(&bytes, *b"ab"), Some(index));
            }
        }
    }
}
