// The jobs: functions that the page can call either directly or in a worker.

import * as core from "generated/core.js";
import { thumbnail } from "../render.ts";

interface RustObject {
  toJSON(): unknown;
  free(): void;
}

/** A Rust object points into the worker's memory and cannot be posted, so the job returns a copy of its fields. */
function returningFields<Args extends unknown[], T extends RustObject>(job: (...args: Args) => T) {
  return (...args: Args): Omit<T, keyof RustObject> => {
    const object = job(...args);
    const fields = object.toJSON();
    object.free();
    return fields as T;
  };
}

export const jobs = {
  jump: core.jump,
  exportFile: core.exportFile,
  encodeLink: core.encodeLink,
  fill: returningFields(core.fill),
  fate: returningFields(core.fate),
  animalDeath: returningFields(core.animalDeath),
  carcassOrigin: returningFields(core.carcassOrigin),
  openLink: returningFields(core.openLink),
  openFile: returningFields(core.openFile),
  thumbnail: (link: string): ImageData => {
    const run = new core.Run(jobs.openLink(link).snapshot);
    const image = thumbnail(run);
    run.free();
    return image;
  },
};

export type Job = keyof typeof jobs;
export type Arguments<Name extends Job> = Parameters<(typeof jobs)[Name]>;
export type Result<Name extends Job> = ReturnType<(typeof jobs)[Name]>;

/** The turn that a jump has reached, and the share of its work that is done, from 0 to 1. */
export interface Progress {
  turn: bigint;
  share: number;
}
