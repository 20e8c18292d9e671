// The work that a worker can be given. Objects of the core point into the worker's memory, so only their fields return.

import * as core from "generated/core.js";
import { thumbnail } from "../art.ts";

/** Copies the named fields of an object of the core, and frees it. */
function fields<T extends { free(): void }, Key extends keyof T>(object: T, ...keys: Key[]): Pick<T, Key> {
  const copy = Object.fromEntries(keys.map((key) => [key, object[key]]));
  object.free();
  return copy as Pick<T, Key>;
}

/** Unlike `Blob.text`, a `FileReader` heeds the byte-order mark of UTF-16. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

const opened = (world: core.Opened) => fields(world, "snapshot", "headerTurn", "linkTurn", "notes");
const notice = (death: core.DeathNotice) => fields(death, "text", "turn", "row", "column");

export const jobs = {
  jump: core.jump,
  exportFile: core.exportFile,
  encodeLink: core.encodeLink,
  fill: (...args: Parameters<typeof core.fill>) => fields(core.fill(...args), "snapshot", "sheep", "wolves"),
  fate: (start: Uint8Array) => fields(core.fate(start), "sentences", "lastWolfDeath", "lastDeath"),
  animalDeath: (...args: Parameters<typeof core.animalDeath>) => notice(core.animalDeath(...args)),
  carcassOrigin: (...args: Parameters<typeof core.carcassOrigin>) => notice(core.carcassOrigin(...args)),
  openLink: (text: string) => opened(core.openLink(text)),
  openFile: async (name: string, file: Blob) => opened(core.openFile(name, await textOf(file))),
  thumbnail: (link: string): ImageData => {
    const run = new core.Run(opened(core.openLink(link)).snapshot);
    const image = thumbnail(run);
    run.free();
    return image;
  },
};

export type Job = keyof typeof jobs;
export type Arguments<Name extends Job> = Parameters<(typeof jobs)[Name]>;
export type Result<Name extends Job> = Awaited<ReturnType<(typeof jobs)[Name]>>;

/** The turn that a jump has come to, and the share of it that is done. */
export interface Progress {
  turn: bigint;
  share: number;
}
