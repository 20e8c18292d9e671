//! A world as a byte for every tile.

use screamers_core::{Animal, Generator, Layer, LayerError, Position, Rules, SizeError, Tile, World};

const LAYERS: [Layer; 4] = [Layer::Animals, Layer::Ground, Layer::Timers, Layer::Hunger];

fn layer(world: &World, layer: Layer) -> Vec<u8> {
    let mut bytes = b"kept".to_vec();
    world.write_layer(layer, &mut bytes);
    bytes.strip_prefix(b"kept").unwrap().to_vec()
}

#[test]
fn layers_hold_every_tile_and_make_the_same_world() {
    for (rules, turns) in [(Rules::CONTEST, 7), (Rules::new(20, 255, 200).unwrap(), 150)] {
        for columns in [1, 63, 64, 65, 128, 129, 256, 300] {
            let mut world = Generator::new(9, columns).sheep(0.4).wolves(0.02).rules(rules).generate().unwrap();
            world.advance(turns);
            world.set_turn(0);
            let layers = LAYERS.map(|which| layer(&world, which));
            assert!(layers.iter().all(|bytes| bytes.len() == 9 * columns));
            for (index, (position, tile)) in world.tiles().enumerate() {
                let animal = world.animal(position);
                let timer = if let Tile::Soil { grass_in } = tile { grass_in } else { 0 };
                let symbols = [animal.map_or('.', Animal::symbol), tile.symbol()].map(|symbol| symbol as u8);
                let expected = [symbols[0], symbols[1], timer, animal.map_or(0, Animal::hunger)];
                assert_eq!(layers.each_ref().map(|bytes| bytes[index]), expected);
            }
            let given: Vec<_> = LAYERS.into_iter().zip(layers.iter().map(Vec::as_slice)).rev().collect();
            assert_eq!(World::from_layers(9, columns, rules, &given), Ok(world));
        }
    }
}

#[test]
fn a_layer_that_is_left_out_is_as_in_a_fresh_world() {
    let from = |layers: &[(Layer, &[u8])]| World::from_layers(1, 3, Rules::CONTEST, layers).unwrap();
    assert_eq!(from(&[]), World::new(1, 3, Rules::CONTEST).unwrap());
    assert_eq!(from(&[(Layer::Animals, b"S.W")]), "S.W".parse().unwrap());
    assert_eq!(layer(&from(&[(Layer::Ground, b"#.*")]), Layer::Timers), [0, 3, 0]);
    assert_eq!(from(&[(Layer::Timers, &[1, 2, 3])]).tile(Position::new(0, 1)), Some(Tile::Soil { grass_in: 2 }));
}

#[test]
fn a_refusal_names_the_layer_the_tile_and_the_cause() {
    let refusal = |layers: &[(Layer, &[u8])]| World::from_layers(2, 2, Rules::CONTEST, layers).unwrap_err().to_string();
    let (animals, ground) = ((Layer::Animals, &b"..SW"[..]), (Layer::Ground, &b"..#*"[..]));
    assert_eq!(refusal(&[animals, animals]), "the animals layer is given twice");
    assert_eq!(refusal(&[(Layer::Hunger, &[0; 5])]), "the hunger layer has 5 bytes for 4 tiles");
    for (layers, value, cause) in [
        ([ground, (Layer::Animals, b"..x.")], "animals layer has 120", "an animal is `S`, `W`, or `.` for none"),
        ([animals, (Layer::Ground, b"..S.")], "ground layer has 83", "ground is `.`, `#` or `*`"),
        ([animals, (Layer::Hunger, &[0, 0, 5, 9])], "hunger layer has 5", "an animal with this hunger has starved"),
        ([ground, (Layer::Hunger, &[0, 0, 1, 0])], "hunger layer has 1", "there is hunger without an animal"),
        ([ground, (Layer::Timers, &[1, 1, 1, 0])], "timers layer has 1", "only soil has a timer"),
        (
            [animals, (Layer::Timers, &[1, 1, 4, 1])],
            "timers layer has 4",
            "soil's timer must be from 1 to the regrowth",
        ),
    ] {
        assert_eq!(refusal(&layers), format!("the {value} at row 1, column 0: {cause}"));
    }
    assert_eq!(World::from_layers(0, 2, Rules::CONTEST, &[]), Err(LayerError::Size(SizeError::Empty)));
}

#[test]
fn the_first_row_with_a_fault_is_named() {
    let layers: [(Layer, &[u8]); 2] = [(Layer::Animals, b"....x."), (Layer::Ground, b"...y..")];
    let error = World::from_layers(3, 2, Rules::CONTEST, &layers).unwrap_err().to_string();
    assert!(error.starts_with("the ground layer has 121 at row 1, column 1"), "{error}");
}
