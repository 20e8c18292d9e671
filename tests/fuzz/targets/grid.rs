//! Any bytes are refused with a place, or give a world that prints as a grid which reads back the same.
#![no_main]

use std::io::BufReader;

use screamers_core::{Reader, World};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let in_pieces = Reader::new().read(BufReader::with_capacity(3, bytes));
    match Reader::new().read(bytes) {
        Ok(reading) => {
            assert_eq!(in_pieces.unwrap(), reading);
            let grid = reading.world.to_string();
            assert_eq!(grid.parse::<World>().unwrap().to_string(), grid);
        }
        Err(error) => {
            assert_eq!(in_pieces.unwrap_err().to_string(), error.to_string());
            let place = error.place().unwrap();
            assert!(place.offset <= place.excerpt.chars().count(), "{place:?}");
        }
    }
});
