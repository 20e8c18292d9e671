use std::collections::{BTreeSet, HashMap};
use std::io::Cursor;

use crate::support::{Folder, HUNT, PASTURE, crowd};

const CAPTION: usize = 24;

/// Rows of pixels.
type Picture = Vec<Vec<[u8; 3]>>;

fn picture(width: usize, inks: &[u8], palette: &[u8]) -> Picture {
    let palette = palette.as_chunks().0;
    inks.chunks(width).map(|row| row.iter().map(|&ink| palette[usize::from(ink)]).collect()).collect()
}

fn png(folder: &Folder, arguments: &str) -> Picture {
    assert_eq!(folder.run(&format!("render -o out.png {arguments}")), "");
    let mut reader = png::Decoder::new(Cursor::new(folder.read("out.png"))).read_info().unwrap();
    let mut inks = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut inks).unwrap().width as usize;
    picture(width, &inks, reader.info().palette.as_ref().unwrap())
}

/// Each frame with its delay.
fn gif(folder: &Folder, arguments: &str) -> Vec<(Picture, u16)> {
    assert_eq!(folder.run(&format!("render -o out.gif {arguments}")), "");
    frames(&folder.read("out.gif"))
}

fn frames(gif: &[u8]) -> Vec<(Picture, u16)> {
    let decoder = gif::Decoder::new(gif).unwrap();
    let palette = decoder.global_palette().unwrap().to_vec();
    let frames = decoder.into_iter().map(Result::unwrap);
    frames.map(|frame| (picture(frame.width.into(), &frame.buffer, &palette), frame.delay)).collect()
}

fn brightness([red, green, blue]: [u8; 3]) -> i32 {
    (299 * i32::from(red) + 587 * i32::from(green) + 114 * i32::from(blue)) / 1000
}

/// The looks, in grey, of the tiles that the command prints as each symbol.
fn looks(side: usize) -> HashMap<char, BTreeSet<Vec<i32>>> {
    let folder = Folder::with(&crowd(6, 11, 70));
    let picture = png(&folder, &format!("world.in --tile-size {side}"));
    assert_eq!((picture[0].len(), picture.len()), (70 * side, 11 * side + CAPTION));
    let mut looks = HashMap::<_, BTreeSet<_>>::new();
    for (pixels, symbols) in picture.chunks(side).zip(folder.run("world.in").lines()) {
        for (column, symbol) in symbols.chars().enumerate() {
            let tile = pixels.iter().flat_map(|row| &row[column * side..][..side]);
            looks.entry(symbol).or_default().insert(tile.copied().map(brightness).collect());
        }
    }
    assert_eq!(looks.len(), 5);
    looks
}

#[test]
fn tiny_tiles_have_one_colour_for_each_kind_and_differ_in_brightness() {
    for side in [1, 7] {
        let looks = looks(side);
        assert!(looks.values().all(|looks| looks.len() == 1));
        let greys = ['W', '*', '#', '.', 'S'].map(|symbol| looks[&symbol].first().unwrap()[0]);
        assert!(greys.windows(2).all(|pair| pair[1] - pair[0] >= 40), "{greys:?}");
    }
}

#[test]
fn larger_tiles_are_drawings_that_differ_without_colour_and_show_the_ground_under_animals() {
    for side in [8, 13, 16] {
        let looks = looks(side);
        assert!(['*', '#', '.'].iter().all(|symbol| looks[symbol].len() == 1));
        assert!(['S', 'W'].iter().all(|symbol| (2..=3).contains(&looks[symbol].len())));
        let all: Vec<_> = looks.values().flatten().collect();
        assert_eq!(all.iter().collect::<BTreeSet<_>>().len(), all.len());
        assert!(all.iter().all(|look| look.iter().any(|&grey| grey != look[0])));
    }
}

#[test]
fn a_gif_has_the_starting_turn_every_kth_and_the_last() {
    let folder = Folder::with(&crowd(7, 4, 9));
    assert_eq!(gif(&folder, "world.in --tile-size 8").len(), 8);
    let expected = [0, 3, 6, 7].map(|turn| (png(&folder, &format!("world.in --tile-size 8 --turns {turn}")), 5));
    assert!(gif(&folder, "world.in --tile-size 8 --every 3 --fps 20") == expected);
    assert_eq!(gif(&folder, "world.in --turns 0").len(), 1);
}

#[test]
fn the_turn_is_shown_even_when_the_world_is_tiny_and_still() {
    let frames = gif(&Folder::with("12 1 1\n.\n"), "world.in --tile-size 1");
    assert_eq!(frames.iter().map(|(picture, _)| picture).collect::<BTreeSet<_>>().len(), 13);
}

#[test]
fn a_snapshot_is_drawn_at_its_own_turn() {
    let folder = Folder::with(&crowd(7, 4, 9));
    folder.run("world.in --save seven");
    assert!(png(&folder, "seven") == png(&folder, "world.in"));
    assert!(gif(&folder, "seven --turns 2") == gif(&folder, "world.in --turns 9")[7..]);
}

#[test]
fn any_world_is_scaled_to_fit_a_screen() {
    for (rows, columns, size) in [
        (2, 3, (192, 128)),
        (20, 13, (416, 640)),
        (3, 100, (800, 24)),
        (20, 300, (900, 60)),
        (100, 3000, (1000, 34)),
        (1, 1 << 20, (1024, 16)),
        (5000, 1, (50, 1000)),
    ] {
        let picture = png(&Folder::with(&crowd(0, rows, columns)), "world.in");
        assert_eq!((picture[0].len(), picture.len() - CAPTION), size, "{rows} by {columns}");
    }
}

#[test]
fn a_lone_animal_still_shows_in_a_world_that_is_scaled_down() {
    let mut lines = vec![".".repeat(4096); 64];
    lines[41].replace_range(2002..2003, "W");
    lines[63].replace_range(4095.., "S");
    let picture = png(&Folder::with(&lines.join("\n")), "world.in --turns 0");
    let soil = brightness(picture[0][0]);
    let pixels = (0..16).flat_map(|y| (0..1024).map(move |x| (x, y)));
    let marks: Vec<_> = pixels.filter(|&(x, y)| brightness(picture[y][x]) != soil).collect();
    assert_eq!(marks, [(500, 10), (1023, 15)]);
    assert!(brightness(picture[10][500]) < soil && soil < brightness(picture[15][1023]));
}

#[test]
fn too_many_frames_are_refused_with_a_hint_that_works() {
    let folder = Folder::with(PASTURE);
    for turns in [100_000, u64::MAX] {
        let error = folder.refused(&format!("render world.in -o new.gif --turns {turns}"));
        assert!(error.contains(&format!("{} frames", u128::from(turns) + 1)), "{error}");
        let hint = error[error.find("--every").unwrap()..].trim_end();
        assert_eq!(gif(&folder, &format!("world.in --tile-size 1 --turns {turns} {hint}")).len(), 201);
        assert_eq!(png(&folder, &format!("world.in --turns {turns}")).len(), 3 * 64 + CAPTION);
    }
}

#[test]
fn impossible_pictures_are_refused_with_the_cause() {
    let (small, wide) = (Folder::with(HUNT), Folder::with(&crowd(1, 1, 5000)));
    assert!(small.refused("render world.in").contains("--output"));
    assert!(small.refused("render world.in -o out.jpg").contains(".png or .gif"));
    assert!(small.refused("render world.in -o out.gif --fps 0").contains("frames a second"));
    assert!(small.refused("render world.in -o out.png --tile-size 0").contains("--tile-size"));
    let error = wide.refused("render world.in -o out.png --tile-size 16");
    assert!(error.contains("80000 by 40 pixels") && error.contains("--tile-size"), "{error}");
}

#[test]
fn the_pictures_in_the_docs_are_what_their_commands_make() {
    let folder = Folder::with("");
    folder.run("gen --rows 8 --columns 20 --sheep 20% --wolves 3% --turns 20 --seed 2 -o world.in");
    assert!(gif(&folder, "world.in --fps 3") == frames(include_bytes!("../../docs/screamers.gif")));
    folder.run("gen --rows 100 --columns 100 --turns 60 --seed 1 -o world.in");
    folder.run("stats world.in --plot census.svg");
    assert!(folder.read("census.svg") == include_bytes!("../../docs/census.svg"));
}
