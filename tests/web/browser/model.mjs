// A plain model of the rules. It plays one tile at a time, and shares no code with the engine.

/** What a tile's report must say of each event. */
export const EVENTS = {
  sheepEaten: "met a sheep from the north, and ate it",
  grassEaten: "ate the grass",
  wolfStarved: "found no sheep, and starved",
  sheepStarved: "found no grass, and starved",
  grassGrew: "grass gr",
};

const tile = (animal, hunger, ground, timer, event) => ({ animal, hunger, ground, timer, event });

/** Returns a function that gives a random whole number below its argument. */
export function seededRandom(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % (2 ** 31 - 1);
    return state % limit;
  };
}

export class Model {
  turn = 0;

  /** `grid` is rows of symbols. */
  constructor(grid, [regrowth, sheepStarvation, wolfStarvation]) {
    Object.assign(this, { regrowth, sheepStarvation, wolfStarvation });
    const tileOf = (symbol) => ("#*".includes(symbol) ? tile(".", 0, symbol, 0) : tile(symbol, 0, ".", regrowth));
    this.tiles = grid.map((row) => [...row].map(tileOf));
  }

  clone() {
    return Object.assign(new Model([], []), structuredClone(this));
  }

  tick() {
    const { tiles } = this;
    this.tiles = tiles.map((row, y) => row.map((here, x) => this.next(here, row.at(x - 1), tiles.at(y - 1)[x])));
    this.turn++;
  }

  next({ ground, timer }, west, north) {
    const hasWolf = west.animal === "W";
    const hasSheep = north.animal === "S";
    if (hasWolf && hasSheep) return tile("W", 0, "*", 0, "sheepEaten");
    if (hasSheep && ground === "#") return tile("S", 0, ".", this.regrowth, "grassEaten");
    const animal = hasWolf ? "W" : hasSheep ? "S" : ".";
    const hunger = hasWolf ? west.hunger + 1 : hasSheep ? north.hunger + 1 : 0;
    if (hasWolf && hunger === this.wolfStarvation) return tile(".", 0, "*", 0, "wolfStarved");
    if (hasSheep && hunger === this.sheepStarvation) return tile(".", 0, "*", 0, "sheepStarved");
    if (timer === 1) return tile(animal, hunger, "#", 0, "grassGrew");
    return tile(animal, hunger, ground, Math.max(timer - 1, 0));
  }

  snapshot() {
    const { tiles, turn, regrowth, sheepStarvation, wolfStarvation } = this;
    const digits = Math.max(regrowth, sheepStarvation, wolfStarvation) < 16 ? 1 : 2;
    const write = (value) => (typeof value === "number" ? value.toString(16).padStart(digits, "0") : value);
    const layers = (row) =>
      ["animal", "ground", "timer", "hunger"].map((layer) => row.map((here) => write(here[layer])).join("")).join(" ");
    return [
      `@screamers snapshot 1\nrows ${tiles.length}\ncolumns ${tiles[0].length}\nturn ${turn}`,
      `regrowth ${regrowth}\nsheep-starvation ${sheepStarvation}\nwolf-starvation ${wolfStarvation}`,
      ...tiles.map(layers),
      "end\n",
    ].join("\n");
  }
}
