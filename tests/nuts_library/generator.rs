//! Generated boards.

use nuts_core::{Family, GenerateError, Generator};

#[test]
fn every_family_keeps_the_contests_rules_at_every_size() {
    for &family in Family::ALL {
        assert_eq!(family.to_string().parse(), Ok(family));
        for side in (3..=41).step_by(2) {
            let generator = Generator::new().family(family).side(side);
            let half = usize::from(side * side / 2);
            for (generator, counts) in
                [(generator, 1..=half), (generator.nuts(1), 1..=1), (generator.nuts(half), half..=half)]
            {
                let board = generator.generate(side.into()).unwrap();
                assert_eq!(nuts_core::Board::new(side, side, board.nuts().to_vec()).as_ref(), Ok(&board));
                assert!(counts.contains(&board.nuts().len()) && !board.has_nut(board.centre()), "{generator:?}");
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    let fingerprint = |&family| {
        let board = Generator::new().family(family).generate(1).unwrap();
        board.nuts().iter().fold(0, |sum, nut| (sum * 1009 + u64::from(nut.x * 25 + nut.y)) % 999_983)
    };
    assert_eq!(
        Family::ALL.iter().map(fingerprint).collect::<Vec<_>>(),
        [176502, 354385, 382892, 471530, 200569, 893159, 143917, 162507]
    );
    assert_ne!(Generator::new().generate(1), Generator::new().generate(2));
}

#[test]
fn a_board_outside_the_contests_rules_is_refused() {
    for side in [0, 1, 24, 1003] {
        assert_eq!(Generator::new().side(side).generate(1), Err(GenerateError::Side(side)));
    }
    for nuts in [0, 313] {
        assert!(matches!(Generator::new().nuts(nuts).generate(1), Err(GenerateError::Nuts { most: 312, .. })));
    }
}
