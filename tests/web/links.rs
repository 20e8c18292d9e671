use screamers_core::{Generator, Rules, World};
use screamers_web::link::{LinkError, decode, encode};
use screamers_web::open_file;

use crate::read;

const LINK: &str = include_str!("../data/playground/link-version-1.txt");
const SNAPSHOT: &str = include_str!("../data/snapshots/version-1.snap");

#[test]
fn a_link_of_version_1_opens() {
    assert_eq!(decode(LINK), Ok((read(SNAPSHOT), 14)));
}

#[test]
fn a_link_holds_the_whole_state() {
    let mut world = Generator::new(20, 30).rules(Rules::new(17, 200, 255).unwrap()).generate().unwrap();
    world.advance(40);
    assert_eq!(decode(&encode(world.snapshot().as_bytes(), u64::MAX)), Ok((world, u64::MAX)));
}

#[test]
fn a_link_that_is_cut_or_changed_never_opens_another_world() {
    for place in 0..LINK.len() {
        assert_eq!(decode(&LINK[..place]), Err(LinkError::Damaged), "{place}");
        for stranger in ["A", "7", "_", "%", "é", ""] {
            if let Ok((world, _)) = decode(&[&LINK[..place], stranger, &LINK[place + 1..]].concat()) {
                assert_eq!(world, read(SNAPSHOT));
            }
        }
    }
}

#[test]
fn a_link_needs_a_snapshot_and_a_turn_that_it_can_reach() {
    assert_eq!(decode(&encode(b"S.\n.W\n", 0)), Err(LinkError::Damaged));
    assert_eq!(decode(&encode(SNAPSHOT.as_bytes(), 0)), Err(LinkError::Damaged));
}

#[test]
fn a_later_format_is_called_newer() {
    assert_eq!(decode("v2.anything"), Err(LinkError::Newer));
    assert_eq!(decode(&encode(SNAPSHOT.replace("snapshot 1", "snapshot 2").as_bytes(), 14)), Err(LinkError::Newer));
}

#[test]
fn a_small_link_cannot_grow_past_the_largest_world() {
    let wide = World::new(1, 8193, Rules::CONTEST).unwrap().snapshot().into_bytes();
    for content in [vec![b'.'; 26_000_000], b".\n".repeat(10_000), wide] {
        assert_eq!(decode(&encode(&content, 0)), Err(LinkError::TooLarge));
    }
}

#[test]
fn the_longest_snapshot_that_the_page_can_make_still_opens() {
    let mut world = World::new(8192, 512, Rules::new(255, 255, 255).unwrap()).unwrap();
    world.set_turn(u64::MAX);
    assert_eq!(decode(&encode(world.snapshot().as_bytes(), u64::MAX)), Ok((world, u64::MAX)));
}

#[test]
fn a_link_is_found_in_a_message_however_that_is_wrapped() {
    let message = format!("Look at v1.2 of our #v2 world:\n<https://example.org/p.html#{LINK}>, and tell me");
    for width in 7..80 {
        let lines: Vec<_> = message.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        let opened = open_file("mail", &lines.join("\r\n> ")).unwrap();
        assert_eq!((&opened.snapshot[..], opened.link_turn), (SNAPSHOT.as_bytes(), Some(14)), "{width}");
    }
}

#[test]
fn a_link_wins_over_a_signature_that_reads_as_a_grid() {
    for signature in ["Cheers,\nS.", "W.", "...\n..."] {
        let opened = open_file("mail", &format!("https://example.org/p.html#{LINK}\n{signature}\n")).unwrap();
        assert_eq!((&opened.snapshot[..], opened.link_turn), (SNAPSHOT.as_bytes(), Some(14)), "{signature}");
        let cut = open_file("mail", &format!("https://example.org/p.html#{}\n{signature}\n", &LINK[..40]));
        assert_eq!(cut, Err(LinkError::Damaged.to_string()), "{signature}");
    }
}

#[test]
fn a_grid_with_a_version_in_its_title_is_a_grid() {
    for title in ["Meadow #v1.2", "Meadow v1.0.3", "From https://example.org/#views-of-a-meadow-with-sheep-and-wolves"]
    {
        let opened = open_file("grid.in", &format!("{title}\n1 2 3\nS..\n.W.\n")).unwrap();
        assert_eq!((opened.header_turn, opened.link_turn), (Some(1), None), "{title}");
    }
}

#[test]
fn a_damaged_grid_with_an_address_in_its_title_is_not_called_a_link() {
    let error = open_file("grid.in", "From https://example.org\n1 2 3\nS..\n.X.\n").unwrap_err();
    assert!(error.starts_with("grid.in, line 4, column 2"), "{error}");
}

#[test]
fn a_cut_link_among_lines_of_dots_is_called_a_link() {
    let error = open_file("mail", &format!("Look\n...\nhttps://example.org/p.html#{}\n", &LINK[..40])).unwrap_err();
    assert_eq!(error, LinkError::Damaged.to_string());
}
