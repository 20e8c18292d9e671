// Runs jobs. Each has a worker of its own, since ending one is the only way to stop WebAssembly in mid-run.

import script from "generated/worker.txt";
import { type Arguments, type Job, jobs, type Progress, type Result } from "./jobs.ts";
import { wasm } from "./wasm.ts";

/** Who waits for a job: it can end the job, and may want to hear of its progress. */
interface Client {
  signal: AbortSignal;
  report?(progress: Progress): void;
}

/** On a world of so few tiles, any job ends before a worker could start. */
export const isSmall = (tiles: number): boolean => tiles <= 128 * 128;

/** Milliseconds of quiet before background work on a larger world, so that a held key starts no worker. */
const PAUSE = 150;

const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

/** Bytes among the `args` are moved to the worker, not copied. */
export function inWorker<Name extends Job>(client: Client, job: Name, ...args: Arguments<Name>): Promise<Result<Name>> {
  const { signal } = client;
  signal.throwIfAborted();
  const worker = new Worker(address);
  return new Promise<Result<Name>>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onmessage = ({ data }) => {
      if ("progress" in data) client.report?.(data.progress);
      else if ("error" in data) reject(data.error);
      else resolve(data.result);
    };
    worker.onerror = () => reject("the browser would not start a worker");
    const transfer = args.filter((arg) => arg instanceof Uint8Array).map(({ buffer }) => buffer);
    wasm.then((module) => worker.postMessage({ module, job, args }, transfer)).catch(reject);
  }).finally(() => worker.terminate());
}

/** Does work that the user has not asked for, on a world of `cost` tiles. `args` is called only if the work begins. */
export async function inBackground<Name extends Job>(
  client: Client,
  cost: number,
  job: Name,
  args: () => Arguments<Name>,
): Promise<Result<Name>> {
  if (isSmall(cost)) return Reflect.apply(jobs[job], undefined, args());
  await new Promise((resolve) => setTimeout(resolve, PAUSE));
  client.signal.throwIfAborted();
  return inWorker(client, job, ...args());
}
