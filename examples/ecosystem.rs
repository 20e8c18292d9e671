//! A predator-prey model, made of three house rules: wolves breed, sheep breed, and carcasses rot.
//!
//! Both kinds live on, and their numbers swing. The census of every turn is printed as CSV:
//!
//! `cargo run --release --example ecosystem > census.csv`
//!
//! Name a GIF file, an SVG file or both to get an animation and a chart as well:
//!
//! `cargo run --release --example ecosystem -- run.gif census.svg > census.csv`

use std::error::Error;
use std::fs::File;
use std::io::{self, Write};

use screamers_core::{Animal, Census, Direction, EditError, Generator, Tile, World};
use screamers_view::{Animation, Chart};

const TURNS: u64 = 3000;
/// The animation shows one turn in this many, which keeps its file small.
const TURNS_PER_FRAME: u64 = 20;
/// The chance that a wolf has a cub after a meal.
const CUB: f64 = 0.8;
/// The chance that a sheep has a lamb after a meal.
const LAMB: f64 = 0.2;
/// The chance that a carcass becomes soil in a turn.
const ROT: f64 = 0.05;

fn main() -> Result<(), Box<dyn Error>> {
    let (mut animation, mut chart_file) = (None, None);
    for name in std::env::args().skip(1) {
        let create = || File::create(&name).map_err(|error| format!("cannot create {name}: {error}"));
        match name.rsplit_once('.') {
            Some((_, "gif")) => animation = Some(Animation::new(create()?).fps(10.0).tile_size(1)),
            Some((_, "svg")) => chart_file = Some(create()?),
            _ => return Err(format!("cannot draw {name}: the name must end in .gif or .svg").into()),
        }
    }

    let mut world = Generator::new(400, 401).sheep(0.1).wolves(0.002).grass(1.0).seed(1).generate()?;
    let mut chart = Chart::new();
    let mut csv = io::stdout().lock();
    writeln!(csv, "turn,sheep,wolves,soil,grass,carcass")?;
    for turn in 0..=TURNS {
        let Census { sheep, wolves, soil, grass, carcass, .. } = world.census();
        writeln!(csv, "{turn},{sheep},{wolves},{soil},{grass},{carcass}")?;
        chart.add(&world);
        if let Some(animation) = &mut animation
            && turn % TURNS_PER_FRAME == 0
        {
            animation.add(&world)?;
        }
        play_turn(&mut world)?;
    }

    if let Some(animation) = animation {
        animation.finish()?;
    }
    if let Some(mut file) = chart_file {
        file.write_all(chart.to_string().as_bytes())?;
    }
    Ok(())
}

fn play_turn(world: &mut World) -> Result<(), EditError> {
    let turn = world.turn();
    // The young are born on each side in turn, so that no direction is favoured.
    let side = Direction::ALL[(turn % 4) as usize];
    let events = world.tick_with_sets();

    // Each draw has a seed of its own. A birth needs a free tile.
    let cubs = events.sheep_eaten.sample(CUB, 3 * turn).shifted(side) - world.occupied();
    world.set_animals(&cubs, Some(Animal::WOLF))?;

    let lambs = events.grass_eaten.sample(LAMB, 3 * turn + 1).shifted(side) - world.occupied();
    world.set_animals(&lambs, Some(Animal::SHEEP))?;

    let rotten = world.carcasses().sample(ROT, 3 * turn + 2);
    world.set_tiles(&rotten, Tile::Soil { grass_in: world.rules().regrowth() })
}
