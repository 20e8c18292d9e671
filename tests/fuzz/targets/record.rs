//! A game record that is accepted is saved again without loss.
#![no_main]

use nuts_arena::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(record) = Record::read(bytes) else { return };
    let mut saved = Vec::new();
    record.write(&mut saved).unwrap();
    assert_eq!(Record::read(&saved[..]).unwrap(), record);
});
