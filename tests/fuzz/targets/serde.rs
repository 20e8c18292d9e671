//! Whatever is read from a serde form is written and read back the same, and can be played.

#![no_main]

use libfuzzer_sys::fuzz_target;
use screamers_core::{EventKinds, Problem, Rules};

fuzz_target!(|bytes: &[u8]| {
    if let Ok(value) = serde_json::from_slice::<(Rules, EventKinds, Problem)>(bytes) {
        assert_eq!(serde_json::from_str::<(_, _, _)>(&serde_json::to_string(&value).unwrap()).unwrap(), value);
        let (rules, kinds, Problem { mut world, .. }) = value;
        world.set_rules(rules).unwrap();
        world.tick_with_only(kinds, |event| assert!(kinds.contains(event.kind())));
    }
});
