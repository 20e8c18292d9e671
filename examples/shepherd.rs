//! A bot that may chase off one wolf. It tries each on a copy of the world, and picks the one that saves most sheep.
//!
//! `cargo run --example shepherd`

use std::error::Error;

use screamers_core::Generator;

fn main() -> Result<(), Box<dyn Error>> {
    let world = Generator::new(12, 30).sheep(0.2).wolves(0.03).seed(1).generate()?;
    let mut outcomes = Vec::new();
    for position in world.wolves() {
        let mut trial = world.clone();
        trial.set_animal(position, None)?;
        outcomes.push((trial.fate().sheep, position));
    }
    let (saved, position) = outcomes.into_iter().max().ok_or("there is no wolf")?;
    println!("{world}\nLeft alone, {} sheep survive.", world.fate().sheep);
    println!("Without the wolf at {position}, {saved} do.");
    Ok(())
}
