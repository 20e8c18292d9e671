//! A house rule made from edits between ticks: a sheep that has just eaten may leave a lamb on a free tile to its west.
//!
//! The six steps of a turn stay as they are. With births the wolves outlive the turn that the plain rules give them.

use screamers_core::{Animal, Event, EventKinds, Generator, Position, World};

/// One meal in this many brings a lamb.
const MEALS_A_LAMB: usize = 5;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut world = Generator::new(60, 61).sheep(0.1).wolves(0.02).seed(1).generate()?;
    if let Some(turn) = world.fate().last_wolf_death {
        println!("Without births the last wolf would die in turn {turn}.");
    }
    let mut meals = Vec::new();
    while world.turn() < 200 {
        meals.clear();
        world.tick_with_only(EventKinds::GRASS_EATEN, |meal: Event| meals.push(meal.position()));
        for &mother in meals.iter().step_by(MEALS_A_LAMB) {
            let cradle = west_of(mother, &world);
            if world.animal(cradle).is_none() {
                world.set_animal(cradle, Some(Animal::Sheep { hunger: 0 }))?;
            }
        }
        if world.turn().is_multiple_of(20) {
            let census = world.census();
            println!(
                "turn {:3}: {:4} sheep, {:2} wolves, {:4} carcasses",
                world.turn(),
                census.sheep,
                census.wolves,
                census.carcass
            );
        }
    }
    Ok(())
}

fn west_of(position: Position, world: &World) -> Position {
    Position::new(position.row, (position.column + world.columns() - 1) % world.columns())
}
