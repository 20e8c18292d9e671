//! Times worlds of the contest's size, 20 by 20, and compares them with the naive loop.

use std::hint::black_box;

use screamers_core::{Generator, Layer, Rules, World};

use crate::naive::Naive;
use crate::timing::best_seconds;

/// Only the first turns are timed, in which no wolf starves, because they are the engine's slowest.
const TURNS: usize = 9;
/// With a single world, the processor would learn to predict all of the naive loop's branches.
const WORLDS: u64 = 64;

pub(crate) fn run() {
    let generate = |seed| Generator::new(20, 20).sheep(0.2).wolves(0.05).seed(seed).generate().unwrap();
    let starts: Vec<_> = (0..WORLDS).map(generate).collect();
    let naive_starts: Vec<_> = starts.iter().map(Naive::of).collect();
    let layers: Vec<_> = starts.iter().map(layers).collect();
    let (mut worlds, mut naives) = (starts.clone(), naive_starts.clone());
    let [ticks, naive_ticks, fate, clone, from_layers] = best_seconds(
        300,
        [
            &mut || {
                worlds.clone_from(&starts);
                worlds.iter_mut().for_each(|world| (0..TURNS).for_each(|_| black_box(&mut *world).tick()));
            },
            &mut || {
                naives.clone_from(&naive_starts);
                naives.iter_mut().for_each(|naive| (0..TURNS).for_each(|_| black_box(&mut *naive).tick()));
            },
            &mut || starts.iter().for_each(|world| _ = black_box(world.fate())),
            &mut || starts.iter().for_each(|world| drop(black_box(world.clone()))),
            &mut || layers.iter().for_each(|layers| drop(black_box(rebuild(layers)))),
        ],
    )
    .map(|seconds| seconds * 1e9 / WORLDS as f64);
    naives.iter().zip(&worlds).for_each(|(naive, world)| naive.assert_shows(world));
    assert!(layers.iter().map(rebuild).eq(starts));

    let naive_tick = naive_ticks / TURNS as f64;
    println!("20 by 20, where the naive loop takes {naive_tick:.0} ns a turn:");
    for (name, time) in [("tick", ticks / TURNS as f64), ("fate", fate), ("clone", clone), ("from_layers", from_layers)]
    {
        println!("  {name}: {time:.0} ns, {:.3} naive turns", time / naive_tick);
    }
}

type Layers = [(Layer, Vec<u8>); 4];

fn layers(world: &World) -> Layers {
    [Layer::Animals, Layer::Ground, Layer::Timers, Layer::Hunger].map(|layer| {
        let mut bytes = Vec::new();
        world.write_layer(layer, &mut bytes);
        (layer, bytes)
    })
}

fn rebuild(layers: &Layers) -> World {
    World::from_layers(20, 20, Rules::CONTEST, &layers.each_ref().map(|(layer, bytes)| (*layer, &bytes[..]))).unwrap()
}
