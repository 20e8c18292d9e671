// The script of a worker. It runs one job, posts the result, and is then terminated by the page.

import { initSync } from "generated/core.js";
import { type Job, jobs } from "./jobs.ts";

/** Milliseconds between two reports of progress. */
const INTERVAL = 100;
let reportedAt = -Infinity;

/** The Rust code calls this function by its global name. */
function reportProgress(turn: bigint, share: number): void {
  if (performance.now() - reportedAt < INTERVAL) return;
  reportedAt = performance.now();
  postMessage({ progress: { turn, share } });
}
Object.assign(self, { reportProgress });

self.onmessage = ({ data }: MessageEvent<{ module: BufferSource; job: Job; args: unknown[] }>) => {
  try {
    initSync({ module: data.module });
    const result = Reflect.apply(jobs[data.job], undefined, data.args);
    postMessage({ result }, { transfer: result instanceof Uint8Array ? [result.buffer] : [] });
  } catch (error) {
    postMessage({ error: typeof error === "string" ? error : `the work failed (${error})` });
  }
};
