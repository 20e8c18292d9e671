//! Sizes, endless input and memory.

use std::io::{self, BufReader, Read};

use screamers_core::{Generator, ReadErrorKind, Reader, Rules, SizeError, World};

/// The most bytes that `work` holds at once on this thread.
fn peak_bytes(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).bytes_max
}

/// Repeats its bytes for ever.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

#[test]
fn the_limits_are_exact() {
    let new = |rows, columns| World::new(rows, columns, Rules::default()).map(|world| world.census().soil);
    let side = World::MAX_SIDE;
    assert_eq!((side, World::MAX_TILES), (1 << 20, 1 << 30));
    assert_eq!([new(1, side), new(side, 1)], [Ok(side); 2]);
    assert_eq!([new(0, 1), new(1, 0)], [Err(SizeError::Empty); 2]);
    assert_eq!([new(1, side + 1), new(side + 1, 1), new(usize::MAX, 2)], [Err(SizeError::SideTooLong); 3]);
    assert_eq!(new(side, 1025), Err(SizeError::TooManyTiles));
    let kind = |header: &str| Reader::new().read(header.as_bytes()).unwrap_err().kind();
    assert_eq!([kind("1 32768 32768"), kind("1 32768 32769")], [ReadErrorKind::Shape, ReadErrorKind::TooLarge]);
}

#[test]
fn a_reader_with_lower_limits_refuses_at_the_first_line_that_passes_them() {
    let read = |text: &str| Reader::new().max_size(4, 6).read(text.as_bytes());
    let snapshot = World::new(3, 3, Rules::CONTEST).unwrap().snapshot();
    for (text, place, limit) in [
        ("1 1 5", "line 1, column 5", "4 tiles a side"),
        ("1 3 3", "line 1, column 3", "6 tiles in all"),
        (".....", "line 1, column 1", "4 tiles a side"),
        (".\n.\n.\n.\n.\n.\n", "line 5, column 1", "4 tiles a side"),
        ("...\n...\n...\n...\n", "line 3, column 1", "6 tiles in all"),
        (&snapshot, "line 3, column 1", "6 tiles in all"),
    ] {
        let error = read(text).unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::TooLarge);
        assert_eq!(error.to_string(), format!("{place}: the world is too large: the limit is {limit}"));
    }
    assert!(["....", "...\n...\n", "1 3 2\n..\n..\n.."].iter().all(|text| read(text).is_ok()));
    assert_eq!(Reader::new().max_size(usize::MAX, usize::MAX), Reader::new());
}

#[test]
fn the_widest_and_the_tallest_grids_are_read_however_they_are_spaced() {
    let read = |text: String| Reader::new().read(text.as_bytes()).map(|reading| reading.world.census().soil);
    let side = World::MAX_SIDE;
    assert_eq!(read(format!("1 4 {side}\n{}", ("\".\", ".repeat(side) + "\r\n").repeat(4))).unwrap(), 4 * side);
    assert_eq!(read(format!("{:40}\r\n", ".").repeat(side)).unwrap(), side);
    assert_eq!(read(".".repeat(side + 1)).unwrap_err().kind(), ReadErrorKind::TooLarge);
}

#[test]
fn padding_is_allowed_up_to_a_kibibyte_and_sixteen_bytes_a_tile() {
    let read = |padding: usize| {
        let row = format!("{}\n{}\n", ".".repeat(1000), " ".repeat(padding));
        Reader::new()
            .read(row.repeat(1500).as_bytes())
            .map(|reading| reading.world.rows())
            .map_err(|error| error.kind())
    };
    assert_eq!([read(16_000), read(32_000)], [Ok(1500), Err(ReadErrorKind::TooLarge)]);
}

#[test]
fn endless_input_is_refused_in_bounded_memory() {
    let snapshot = "@screamers snapshot 1\n";
    for (start, repeated) in [
        ("", "\n"),
        ("", "."),
        ("", " "),
        ("", "\0"),
        ("", "y\n"),
        ("", ".\n"),
        ("", "1\n"),
        ("1 1 1\n.\n", "// a comment that never stops coming\n"),
        ("1 1 1\n.\n", "              \r\n"),
        (snapshot, "               \n"),
    ] {
        let source = start.as_bytes().chain(Endless(repeated.bytes().cycle()));
        let peak = peak_bytes(|| {
            let error = Reader::new().read(BufReader::new(source)).unwrap_err();
            assert_eq!(error.kind(), ReadErrorKind::TooLarge, "{repeated:?}: {error}");
        });
        assert!(peak < 300 << 20, "{repeated:?}: {peak}");
    }
}

#[test]
fn a_lying_header_costs_no_memory() {
    let row = ".".repeat(32768);
    let snapshot = "@screamers snapshot 1\nrows 32768\ncolumns 32768\nturn 0\nregrowth 3\nsheep-starvation 5\nwolf-starvation 10\n";
    for text in ["1 4000000000 4000000000\n.\n", &format!("1 32768 32768\n{row}\n{row}\n"), snapshot] {
        assert!(peak_bytes(|| assert!(Reader::new().read(text.as_bytes()).is_err())) < 1 << 20);
    }
}

#[test]
fn a_world_is_read_in_a_byte_and_a_half_a_tile() {
    let text = format!("1 1024 1024\n{}", Generator::new(1024, 1024).generate().unwrap());
    assert!(peak_bytes(|| assert!(Reader::new().read(text.as_bytes()).is_ok())) < 3 << 19);
}

#[test]
fn a_world_and_its_jump_take_three_bytes_a_tile_and_its_fate_twice_that() {
    for (rows, columns) in [(1024, 1024), (16, 1 << 16), (2, 1 << 17), (1 << 13, 64)] {
        for (sheep, wolves) in [(0.1, 0.005), (0.5, 0.005), (0.9, 0.0), (1.0, 0.0)] {
            let (generator, tiles) =
                (Generator::new(rows, columns).sheep(sheep).wolves(wolves), (rows * columns) as u64);
            let jump = peak_bytes(|| generator.generate().unwrap().advance(u64::MAX));
            let fate = peak_bytes(|| assert!(generator.generate().unwrap().fate().period_laps.is_some()));
            assert!(jump < 3 * tiles && fate < 6 * tiles, "{generator:?}: {jump} and {fate} bytes");
        }
    }
}

#[test]
fn a_copy_into_a_world_of_the_same_size_allocates_nothing() {
    let (world, mut copy) =
        (Generator::new(200, 300).generate().unwrap(), World::new(200, 300, Rules::CONTEST).unwrap());
    assert_eq!(peak_bytes(|| copy.clone_from(&world)), 0);
    assert_eq!(copy, world);
}

#[test]
fn a_tick_allocates_nothing() {
    let mut world = Generator::new(20, 20).generate().unwrap();
    assert_eq!(peak_bytes(|| (0..30).for_each(|_| world.tick())), 0);
    assert_eq!(peak_bytes(|| world.tick_with(|_| {})), 0);
}

#[test]
fn a_world_of_the_contests_size_is_one_small_allocation() {
    let generated = Generator::new(20, 20).generate().unwrap();
    for world in [generated.to_string().parse().unwrap(), generated.snapshot().parse().unwrap(), generated] {
        let copy = allocation_counter::measure(|| drop(world.clone()));
        assert_eq!(copy.count_total, 1);
        assert!(size_of::<World>() as u64 + copy.bytes_total <= 1300, "{copy:?}");
    }
}
