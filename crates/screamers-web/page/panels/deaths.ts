// The part of the tile panel that tells how the picked animal will die, and who died on the picked carcass.

import type { TileReport } from "generated/core.js";
import { bringIntoView } from "../board/camera.ts";
import { pick } from "../board/tools.ts";
import { element, make } from "../dom.ts";
import type { Position } from "../render.ts";
import { playback } from "../state/playback.ts";
import { scene } from "../state/scene.ts";
import type { Arguments, Result } from "../work/jobs.ts";
import { inBackground } from "../work/workers.ts";
import { Answer, paragraph, turnButton } from "./answer.ts";

type Search = "animalDeath" | "carcassOrigin";

const death = new Answer(element("tile-death"));
const origin = new Answer(element("tile-origin"));

function describe({ text, turn, row, column }: Result<Search>): Node[] {
  if (turn === undefined) return [paragraph(text)];
  const button = turnButton("Go there", turn);
  button.addEventListener("click", () => {
    pick({ row, column });
    bringIntoView({ row, column });
  });
  return [paragraph(text), button];
}

/** A search may play the world to its end, which is too slow to repeat at each turn of a playing world. */
function ask<Name extends Search>(answer: Answer, question: string, job: Name, args: () => Arguments<Name>): void {
  if (playback.isPlaying) answer.show(make("p", `Pause to see ${question}.`));
  else answer.find(async (task) => describe(await inBackground(task, scene().run.cost, job, args)));
}

export function clearDeaths(): void {
  death.show();
  origin.show();
}

export function showDeaths({ row, column }: Position, { hunger, hasCarcass }: TileReport): void {
  const { run } = scene();
  const { turn, firstTurn } = run;
  if (hunger === undefined) death.show();
  else ask(death, "how this animal ends", "animalDeath", () => [run.latestSnapshot(turn), row, column]);
  if (!hasCarcass) origin.show();
  else ask(origin, "who died here", "carcassOrigin", () => [run.latestSnapshot(firstTurn), row, column, turn]);
}
