//! A bot that may chase off one wolf. It tries each on a copy of the world, and picks the one that saves most sheep.
//!
//! `cargo run --example shepherd`

use std::error::Error;

use screamers_core::{Animal, Generator, World};

fn sheep_in_the_end(mut world: World) -> usize {
    world.advance(1000);
    world.census().sheep
}

fn main() -> Result<(), Box<dyn Error>> {
    let world = Generator::new(12, 30).sheep(0.2).wolves(0.03).seed(1).generate()?;
    let mut outcomes = Vec::new();
    for (position, _) in world.animals().filter(|(_, animal)| matches!(animal, Animal::Wolf { .. })) {
        let mut trial = world.clone();
        trial.set_animal(position, None)?;
        outcomes.push((sheep_in_the_end(trial), position));
    }
    let (saved, position) = outcomes.into_iter().max().ok_or("there is no wolf")?;
    println!("{world}\nLeft alone, {} sheep survive.", sheep_in_the_end(world.clone()));
    println!("Without the wolf at {position}, {saved} do.");
    Ok(())
}
