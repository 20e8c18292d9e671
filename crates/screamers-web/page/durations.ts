// The three durations of the rules.

import type { Run } from "generated/core.js";

export const DURATIONS = ["regrowth", "sheepStarvation", "wolfStarvation"] as const;

export type Durations = Record<(typeof DURATIONS)[number], number>;

export const CONTEST: Durations = { regrowth: 3, sheepStarvation: 5, wolfStarvation: 10 };

export const durationsOf = ({ regrowth, sheepStarvation, wolfStarvation }: Durations): Durations => ({
  regrowth,
  sheepStarvation,
  wolfStarvation,
});

export const areEqual = (one: Durations, other: Durations): boolean =>
  DURATIONS.every((name) => one[name] === other[name]);

/** The same world under other durations, back at its start. `run` stays as it is. */
export const under = (run: Run, { regrowth, sheepStarvation, wolfStarvation }: Durations): Run =>
  run.withDurations(regrowth, sheepStarvation, wolfStarvation);

/** The same for a run that has just been made, which is freed. */
export function putUnder(run: Run, durations: Durations): Run {
  const result = under(run, durations);
  run.free();
  return result;
}
