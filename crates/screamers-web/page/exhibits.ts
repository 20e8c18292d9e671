// The exhibits: the gallery's ready-made worlds, which are the lessons and the contest's samples.

import { Run } from "generated/core.js";
import sample1 from "../../../examples/grids/sample-1.in";
import sample2 from "../../../examples/grids/sample-2.in";
import sample3 from "../../../examples/grids/sample-3.in";
import sample4 from "../../../examples/grids/sample-4.in";
import sample5 from "../../../examples/grids/sample-5.in";
import sample6 from "../../../examples/grids/sample-6.in";
import longHunt from "../gallery/long-hunt.txt";
import trap from "../gallery/trap.txt";
import twelveLaps from "../gallery/twelve-laps.txt";
import type { Scene } from "./state/scene.ts";
import { jobs } from "./work/jobs.ts";

export interface Exhibit {
  title: string;
  about: string;
  /** The turn that its card in the gallery shows. */
  cardTurn?: bigint;
  make: () => Pick<Scene, "run" | "headerTurn">;
}

const fromText = (text: string) => () => {
  const { snapshot, headerTurn } = jobs.openFile("", text);
  return { run: new Run(snapshot), headerTurn };
};

const random = (rows: number, columns: number, sheep: number, wolves: number, seed: bigint) => () => ({
  run: new Run(jobs.fill(rows, columns, sheep, wolves, 0, seed).snapshot),
});

export const MEADOW: Exhibit = {
  title: "The meadow",
  about:
    "Sheep walk south and graze. Wolves run east and hunt. The edges wrap round, and nothing is born. Who is left?",
  cardTurn: 6n,
  make: random(18, 24, 0.22, 0.025, 10n),
};

export const LESSONS: Exhibit[] = [
  MEADOW,
  {
    title: "The long hunt",
    about: "A wolf starves in ten turns. This one meets a sheep in every tenth, just in time, and lives to turn 150.",
    cardTurn: 19n,
    make: fromText(longHunt),
  },
  {
    title: "The trap",
    about:
      "A sheep can cross four carcasses in a row, but starves on the fifth. One such run empties its whole column.",
    cardTurn: 2n,
    make: fromText(trap),
  },
  {
    title: "Twelve laps",
    about:
      "Crowded sheep take turns to eat. Some columns repeat every three laps and some every four, so the world needs twelve.",
    cardTurn: 5n,
    make: fromText(twelveLaps),
  },
  {
    title: "Famine",
    about: "There is no wolf, only too many sheep. Most of them starve, until the grass can feed the rest.",
    cardTurn: 12n,
    make: random(24, 32, 0.6, 0, 1n),
  },
  {
    title: "A million tiles",
    about: "A world of 1024 by 1024. Zoom in to see the animals, or go to the last turn of all.",
    cardTurn: 12n,
    make: random(1024, 1024, 0.15, 0.02, 1n),
  },
];

export const SAMPLES: Exhibit[] = [sample1, sample2, sample3, sample4, sample5, sample6].map((text, index) => ({
  title: `Sample ${index + 1}`,
  about: "From the problem “Screamers in the Storm” of the CTU Open Contest 2019.",
  make: fromText(text),
}));
