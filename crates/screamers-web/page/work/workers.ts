// Runs jobs. Each gets a worker of its own, because terminating a worker is the only way to stop running WebAssembly.

import script from "generated/worker.txt";
import { type Arguments, type Job, jobs, type Result } from "./jobs.ts";
import type { Task } from "./tasks.ts";
import { wasm } from "./wasm.ts";

/**
 * Up to this many tiles, a job runs on the page's thread, because it ends before a worker could start. The searches for
 * a fate or a death have the lower limit, because they may play thousands of turns.
 */
const quickTiles = (job: Job): number => (job === "encodeLink" || job === "thumbnail" ? 128 * 128 : 64 * 64);

/** Background work waits this many milliseconds, so that holding a key down does not start a worker for each repeat. */
const DEBOUNCE = 150;

const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

/** Runs a job in a new worker. Byte arrays among `args` are transferred, so the caller can no longer use them. */
export function inWorker<Name extends Job>(task: Task, job: Name, ...args: Arguments<Name>): Promise<Result<Name>> {
  task.signal.throwIfAborted();
  const worker = new Worker(address);
  return new Promise<Result<Name>>((resolve, reject) => {
    task.signal.addEventListener("abort", () => reject(task.signal.reason));
    worker.onmessage = ({ data }) => {
      if ("progress" in data) task.report(data.progress);
      else if ("error" in data) reject(data.error);
      else resolve(data.result);
    };
    worker.onerror = () => reject("the browser would not start a worker");
    const transfer = args.filter((arg) => arg instanceof Uint8Array).map(({ buffer }) => buffer);
    wasm.then((module) => worker.postMessage({ module, job, args }, transfer)).catch(reject);
  }).finally(() => worker.terminate());
}

/** Runs a job that the user did not ask for, on a world of `cost` tiles. `args` is only called if the job starts. */
export async function inBackground<Name extends Job>(
  task: Task,
  cost: number,
  job: Name,
  args: () => Arguments<Name>,
): Promise<Result<Name>> {
  if (cost <= quickTiles(job)) return Reflect.apply(jobs[job], undefined, args());
  await new Promise((resolve) => setTimeout(resolve, DEBOUNCE));
  task.signal.throwIfAborted();
  return inWorker(task, job, ...args());
}
