//! Searches that become vector code.

/// Looks for the place only once a pass without an early exit has shown that there is one.
pub(crate) fn first_fault<T>(
    mut items: impl Iterator<Item = T> + Clone,
    is_fault: impl Fn(T) -> bool,
) -> Option<usize> {
    let faults = items.clone().fold(0, |faults, item| faults | u8::from(is_fault(item)));
    if faults == 0 { None } else { items.position(is_fault) }
}

/// The first of two bytes. The crate memchr is no quicker on a grid, and would add a twentieth to a dependent's build.
pub(crate) fn first_of(bytes: &[u8], [one, other]: [u8; 2]) -> Option<usize> {
    const STRIDE: usize = 64;
    let is_either = |&byte: &u8| (byte == one) | (byte == other);
    let has_either = |stride: &[u8; STRIDE]| stride.iter().fold(0, |any, byte| any | u8::from(is_either(byte))) != 0;
    let passed = STRIDE * bytes.as_chunks().0.iter().take_while(|stride| !has_either(stride)).count();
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
