// The three durations of the rules.

import type { Run } from "generated/core.js";

export const DURATIONS = ["regrowth", "sheepStarvation", "wolfStarvation"] as const;

export type Durations = Record<(typeof DURATIONS)[number], number>;

export const CONTEST: Durations = { regrowth: 3, sheepStarvation: 5, wolfStarvation: 10 };

/** Copies the durations out of a run, or of any other object that has them, in a fixed order. */
export const durationsOf = ({ regrowth, sheepStarvation, wolfStarvation }: Durations): Durations => ({
  regrowth,
  sheepStarvation,
  wolfStarvation,
});

export const areEqual = (one: Durations, other: Durations): boolean =>
  DURATIONS.every((name) => one[name] === other[name]);

/** Returns a new run of the same world under other durations, positioned at its start. */
export const withDurations = (run: Run, { regrowth, sheepStarvation, wolfStarvation }: Durations): Run =>
  run.withDurations(regrowth, sheepStarvation, wolfStarvation);
