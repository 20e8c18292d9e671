// The deaths that concern the picked tile: that of its animal, and those that left its carcass.

import type { Story } from "generated/core.js";
import type { Tile } from "../art.ts";
import { bringIntoView, revealBoard } from "../board/camera.ts";
import { pick } from "../board/tools.ts";
import { element, make } from "../dom.ts";
import { grouped } from "../numbers.ts";
import { playback, stopAt } from "../state/playback.ts";
import { scene } from "../state/scene.ts";
import { type Arguments, jobs, type Result } from "../work/jobs.ts";
import { inBackground, isSmall } from "../work/workers.ts";
import { Answer, makeButton, sentence } from "./answer.ts";

type Search = "animalDeath" | "carcassOrigin";

const death = new Answer(element("tile-death"));
const origin = new Answer(element("tile-origin"));

function describe({ text, turn, row, column }: Result<Search>): Node[] {
  const paragraph = sentence(text);
  if (turn === undefined) return [paragraph];
  const button = makeButton("Go there", () => {
    stopAt(() => turn);
    pick({ row, column });
    bringIntoView({ row, column });
    revealBoard();
  });
  button.title = `Go to turn ${grouped(turn)}, at row ${grouped(row)}, column ${grouped(column)}`;
  return [paragraph, button];
}

function ask<Name extends Search>(answer: Answer, question: string, job: Name, args: () => Arguments<Name>): void {
  const { cost } = scene().run;
  if (isSmall(cost)) answer.show(...describe(Reflect.apply(jobs[job], undefined, args())));
  else if (playback.isPlaying) answer.show(make("p", `Pause to see ${question}.`));
  else answer.find(async (task) => describe(await inBackground(task, cost, job, args)));
}

export function clearDeaths(): void {
  death.show();
  origin.show();
}

export function showDeaths({ row, column }: Tile, { hunger, hasCarcass }: Story): void {
  const { run } = scene();
  const { turn, firstTurn } = run;
  if (hunger === undefined) death.show();
  else ask(death, "how this animal ends", "animalDeath", () => [run.snapshotBy(turn), row, column]);
  if (!hasCarcass) origin.show();
  else ask(origin, "who died here", "carcassOrigin", () => [run.snapshotBy(firstTurn), row, column, turn]);
}
