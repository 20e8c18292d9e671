// The script of a worker, which does one job.

import * as core from "generated/core.js";

// Objects of the core point into this worker's memory, so only their fields can be sent.
const opened = ({ snapshot, turn, notes }: core.Opened) => ({ snapshot, turn, notes });
const foretold = ({ sentences, lastWolfDeath, lastDeath }: core.Forecast) => ({ sentences, lastWolfDeath, lastDeath });

const jobs = {
  leap: core.leap,
  fill: core.fill,
  grid: core.grid,
  picture: core.picture,
  encodeLink: core.encodeLink,
  forecast: (snapshot: Uint8Array) => foretold(core.forecast(snapshot)),
  openLink: (text: string) => opened(core.openLink(text)),
  openFile: async (name: string, file: Blob) => opened(core.openFile(name, new Uint8Array(await file.arrayBuffer()))),
};

export type Jobs = typeof jobs;

self.onmessage = async ({ data }: MessageEvent<{ module: BufferSource; job: keyof Jobs; args: unknown[] }>) => {
  try {
    core.initSync({ module: data.module });
    const result = await Reflect.apply(jobs[data.job], undefined, data.args);
    postMessage({ result }, { transfer: result instanceof Uint8Array ? [result.buffer] : [] });
  } catch (error) {
    postMessage({ error: typeof error === "string" ? error : `the work failed (${error})` });
  }
};
