//! Pictures of games, decoded again.

use std::collections::HashSet;
use std::fs::File;
use std::io::BufReader;

use super::support::{Arena, VERSION_1};

const FIRST_SEAT: [u8; 3] = [213, 62, 0];
const NUT: [u8; 3] = [196, 146, 78];
const LAWN: [[u8; 3]; 2] = [[238, 244, 226], [227, 236, 211]];

struct Picture {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// The squares of a 5 by 5 board that have any of `colour`, with `y` counted from the bottom of the picture.
    fn squares_with(&self, colour: [u8; 3]) -> Vec<(usize, usize)> {
        let is_lawn = |pixel: &[u8; 3]| LAWN.contains(pixel);
        let (first, last) = (self.pixels.iter().position(is_lawn), self.pixels.iter().rposition(is_lawn));
        let top_left = first.unwrap();
        let tile = (last.unwrap() - first.unwrap()) / self.width / 5 + 1;
        let has_colour = |&(x, y): &(usize, usize)| {
            let corner = top_left + (4 - y) * tile * self.width + x * tile;
            (0..tile).any(|row| self.pixels[corner + row * self.width..][..tile].contains(&colour))
        };
        (0..5).flat_map(|x| (0..5).map(move |y| (x, y))).filter(has_colour).collect()
    }
}

fn png(arena: &Arena, options: &str) -> Picture {
    arena.run(&format!("render game.json -o game.png {options}"));
    let mut decoder = png::Decoder::new(BufReader::new(File::open(arena.path("game.png")).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    Picture { width, pixels: bytes.as_chunks().0.to_vec() }
}

fn gif(arena: &Arena, options: &str) -> Vec<Picture> {
    arena.run(&format!("render -o game.gif {options} < game.json"));
    let decoder = gif::Decoder::new(File::open(arena.path("game.gif")).unwrap()).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks().0.to_vec();
    let picture = |frame: gif::Frame| Picture {
        width: frame.width.into(),
        pixels: frame.buffer.iter().map(|&ink| palette[usize::from(ink)]).collect(),
    };
    decoder.into_iter().map(|frame| picture(frame.unwrap())).collect()
}

/// One step to the north and one to the east, each on to a nut. The third nut is left, as the bot then goes out.
fn with_a_game() -> Arena {
    let arena = Arena::new();
    arena.write("board.txt", "SIZE=4,4\nNUT=2,3\nNUT=3,3\nNUT=1,0\nSQUIRREL=2,2\nYOU=2,2\n");
    arena.bot("bot", "case $x,$y in 2,2) echo 2,3;; 2,3) echo 3,3;; esac");
    arena.run("play board.txt --bot 'sh bot' --record game.json");
    arena
}

#[test]
fn a_png_shows_the_route_and_the_nuts_that_are_left_with_north_up() {
    let arena = with_a_game();
    for options in ["", "--tile-size 5"] {
        let picture = png(&arena, options);
        assert_eq!(picture.squares_with(FIRST_SEAT), [(2, 2), (2, 3), (3, 3)]);
        assert_eq!(picture.squares_with(NUT), [(1, 0)]);
    }
}

#[test]
fn a_gif_has_the_start_and_every_move_with_north_up() {
    let frames = gif(&with_a_game(), "--tile-size 12");
    let nuts: Vec<_> = frames.iter().map(|frame| frame.squares_with(NUT)).collect();
    assert_eq!(nuts, [&[(1, 0), (2, 3), (3, 3)][..], &[(1, 0), (3, 3)], &[(1, 0)], &[(1, 0)]]);
    assert_eq!(frames[0].squares_with(FIRST_SEAT), [(2, 2)]);
    assert_eq!(frames[1].squares_with(FIRST_SEAT), [(2, 2), (2, 3)]);
}

#[test]
fn a_gif_that_skips_moves_still_has_the_first_and_last_frames() {
    let arena = with_a_game();
    let pixels = |options| gif(&arena, options).into_iter().map(|frame| frame.pixels).collect::<Vec<_>>();
    let all = pixels("--tile-size 4");
    assert!(pixels("--tile-size 4 --every 2").iter().eq([&all[0], &all[2], &all[3]]));
}

#[test]
fn the_narrowest_board_and_the_largest_field_can_be_drawn() {
    let arena = Arena::new();
    arena.write("board.txt", "SIZE=1000,0\nNUT=501,0\nSQUIRREL=0,0\nYOU=0,0\n");
    arena.run(&format!("play board.txt --record game.json {}", "--bot nearest ".repeat(256)));
    assert!(png(&arena, "").pixels.contains(&FIRST_SEAT));
    assert_eq!(gif(&arena, "").len(), 2);
    arena.assert_refused("render game.json -o wide.png --tile-size 255", "--tile-size is too large");
}

#[test]
fn names_that_differ_only_beyond_latin_1_are_drawn_differently() {
    let arena = Arena::new();
    for [one, other] in [["松鼠", "栗鼠"], ["белка", "белки"]] {
        let drawn = |first: &str, second: &str| {
            arena.write("game.json", &VERSION_1.replace("sh north", first).replace("sh east", second));
            png(&arena, "--tile-size 4").pixels
        };
        assert!(drawn(one, other) != drawn(other, one), "{one}");
    }
}

#[test]
fn each_seat_of_a_large_field_has_a_colour_of_its_own_on_the_board() {
    let arena = Arena::new();
    arena.run(&format!("play board.txt --record game.json {}", "--bot route ".repeat(30)));
    let start = &gif(&arena, "")[0];
    let end_of_board = start.pixels.iter().rposition(|pixel| LAWN.contains(pixel)).unwrap();
    let colours = |pixels: &[[u8; 3]]| pixels.iter().copied().collect::<HashSet<_>>();
    let (board, legend) = start.pixels.split_at(end_of_board + 1);
    // Besides the 30 seats' colours, the board and the legend share those of the paper, the text and the coordinates.
    assert_eq!(colours(board).intersection(&colours(legend)).count(), 30 + 3);
}

#[test]
fn what_cannot_be_drawn_is_refused_with_the_cause() {
    let arena = Arena::new();
    arena.write("game.json", VERSION_1);
    arena.write("forged.json", &VERSION_1.replacen("4/3", "3", 1));
    for (arguments, cause) in [
        ("game.json -o game.jpg", "must end in .png or .gif"),
        ("board.txt -o game.png", "board.txt: not a game record"),
        ("forged.json -o game.gif", "forged.json: the record breaks the rules: seat 1 scores"),
        ("missing.json -o game.png", "cannot read missing.json"),
    ] {
        arena.assert_refused(&format!("render {arguments}"), cause);
    }
}
