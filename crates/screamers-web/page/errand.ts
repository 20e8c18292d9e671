// Slow work. Each job has a worker of its own, since ending one is the only way to stop WebAssembly in mid-run.

import script from "generated/worker.txt";
import { wasm } from "./wasm.ts";
import type { Jobs } from "./worker.ts";

export type Result<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

export function errand<Job extends keyof Jobs>(
  signal: AbortSignal | undefined,
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Promise<Result<Job>> {
  const worker = new Worker(address);
  return new Promise<Result<Job>>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason));
    worker.onmessage = ({ data }) => ("error" in data ? reject(data.error) : resolve(data.result));
    worker.onerror = () => reject("the browser would not start a worker");
    wasm.then((module) => worker.postMessage({ module, job, args })).catch(reject);
  }).finally(() => worker.terminate());
}
