//! States laws about reading and writing text.

use proptest::prelude::*;
use proptest::sample::Index;
use screamers_core::strategies::problems;
use screamers_core::{Problem, Reader, World};

use crate::worlds::{config, edge_worlds, worlds};

/// Checks that a text gives either a world that can be run and saved, or an error with a place.
fn read_anything(bytes: &[u8]) -> Result<(), TestCaseError> {
    match Reader::new().read(bytes) {
        Ok(mut reading) => {
            reading.world.tick();
            prop_assert_eq!(reading.world.snapshot().parse::<World>()?, reading.world);
        }
        Err(error) => prop_assert!(error.place().is_some_and(|place| place.line > 0 && place.column > 0), "{}", error),
    }
    Ok(())
}

proptest! {
    #![proptest_config(config(512))]

    #[test]
    fn parsing_arbitrary_bytes_never_panics(mark in "(\u{FEFF})?", bytes in prop::collection::vec(any::<u8>(), 0..80)) {
        read_anything(&[mark.as_bytes(), &bytes].concat())?;
        read_anything(&[b"\xFF\xFE", &bytes[..]].concat())?;
    }

    #[test]
    fn parsing_text_that_is_nearly_a_grid_never_panics(text in "([0-3][ ,]?){0,3}\n?([.SWw#*… ,;\t\"é1]{0,4}(\n|\r|\r\n)){0,4}") {
        read_anything(text.as_bytes())?;
        let turns = Reader::new().read(text.as_bytes()).ok().map(|reading| reading.turns);
        prop_assert!(text.parse::<World>().is_err() || turns == Some(None));
        prop_assert!(text.parse::<Problem>().is_err() || turns.flatten().is_some());
    }

    #[test]
    fn a_problem_reads_back_as_it_prints(Problem { world, .. } in problems(), turns in any::<u64>()) {
        prop_assert_eq!(&world.to_string().parse::<World>().unwrap(), &world);
        let problem = Problem { turns, world };
        prop_assert_eq!(problem.to_string().parse::<Problem>().unwrap(), problem);
    }

    #[test]
    fn a_printed_grid_parses_as_a_world_that_prints_the_same(world in any::<World>()) {
        prop_assert_eq!(world.to_string().parse::<World>()?.to_string(), world.to_string());
    }

    #[test]
    fn a_snapshot_reads_back_as_its_world_also_trimmed_indented_or_fenced(world in any::<World>()) {
        let snapshot = world.snapshot();
        let indented = format!("\n{snapshot}").replace('\n', "\n    ");
        for text in [&snapshot, snapshot.trim(), &indented, &format!("```text\n{snapshot}```"), &format!("{world:?}")] {
            prop_assert_eq!(&text.parse::<World>()?, &world);
        }
    }

    #[test]
    fn saving_at_any_turn_loading_and_finishing_equals_the_unbroken_run(
        mut world in edge_worlds(),
        before in 0..40u64,
        after in 0..40u64,
    ) {
        let mut unbroken = world.clone();
        unbroken.advance(before + after);
        world.advance(before);
        let mut loaded: World = world.snapshot().parse()?;
        prop_assert_eq!(&loaded, &world);
        loaded.advance(after);
        prop_assert_eq!(loaded, unbroken);
    }

    #[test]
    fn a_changed_snapshot_is_refused_or_read_as_written(
        world in worlds(1..4, 1..4),
        place in any::<Index>(),
        byte in prop::sample::select(b"019afgAF.#*SW x\xFF".to_vec()),
    ) {
        let mut bytes = world.snapshot().into_bytes();
        let rows_start = bytes.iter().enumerate().filter(|(_, byte)| **byte == b'\n').nth(6).unwrap().0 + 1;
        let index = rows_start + place.index(bytes.len() - rows_start);
        bytes[index] = byte;
        read_anything(&bytes)?;
        if let Ok(reading) = Reader::new().read(&bytes[..]) {
            let snapshot = reading.world.snapshot();
            prop_assert_eq!(snapshot.trim().as_bytes(), bytes.trim_ascii());
        }
    }
}
