//! A playground's link that is accepted is made again without loss.
#![no_main]

use screamers_web::link::{decode, encode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The bytes as a link, and as a link's content, which a fuzzer would seldom get past the checksum.
    for link in [String::from_utf8_lossy(bytes).into_owned(), encode(bytes, u64::MAX)] {
        let Ok((world, turn)) = decode(&link) else { continue };
        assert!(world.turn() <= turn);
        assert_eq!(decode(&encode(world.snapshot().as_bytes(), turn)), Ok((world, turn)));
    }
});
