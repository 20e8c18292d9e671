//! The feature `serde`. Users keep these forms, so they must stay readable.

use std::fmt::Debug;

use screamers_core::{Animal, Event, EventKinds, Layer, Position, Problem, Rules, Tile, World};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};

/// Version 1 of every form.
const FIXTURE: &str = include_str!("../data/serde-v1.json");

fn has_its_form<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: T) {
    let form = serde_json::from_str::<Value>(FIXTURE).unwrap()[name].take();
    assert_eq!(serde_json::to_value(&value).unwrap(), form, "{name}");
    assert_eq!(from_value::<T>(form).unwrap(), value);
}

#[test]
fn every_value_keeps_its_form() {
    let mut world: World = "S..\nW..".parse().unwrap();
    world.advance(4);
    let position = Position::new(1, 2);
    has_its_form("position", position);
    has_its_form("tiles", [Tile::Soil { grass_in: 2 }, Tile::Grass, Tile::Carcass]);
    has_its_form("animals", [Animal::Sheep { hunger: 1 }, Animal::Wolf { hunger: 2 }]);
    has_its_form("events", [Event::SheepEaten { position, ground: Tile::Grass }, Event::GrassGrew { position }]);
    has_its_form("kinds", EventKinds::DEATHS);
    has_its_form("layer", Layer::Hunger);
    has_its_form("rules", Rules::CONTEST);
    has_its_form("census", world.census());
    has_its_form("fate", world.fate());
    has_its_form("problem", Problem { turns: 5, world });
}

#[test]
fn reading_checks_what_the_constructors_check() {
    let rules = from_value::<Rules>(json!({"regrowth": 0, "sheep_starvation": 5, "wolf_starvation": 10}));
    assert_eq!(rules.unwrap_err().to_string(), "regrowth must be from 1 to 255 turns, not 0");
    assert!(from_value::<EventKinds>(json!(["births"])).unwrap_err().to_string().contains("a kind of event"));

    let form = serde_json::to_value("S".parse::<World>().unwrap()).unwrap();
    for (right, wrong, cause) in [
        ("snapshot 1", "snapshot 2", "newer than version 1"),
        ("rows 1", "rows 0", "expected `rows`"),
        ("S . 3 0", "S . 3 5", "has starved"),
        (form.as_str().unwrap(), "S.\n", "expected a snapshot"),
    ] {
        let error = from_value::<World>(json!(form.as_str().unwrap().replace(right, wrong))).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
