// The one piece of slow work that the user waits for, and can cancel.

import { element } from "./dom.ts";

let current: { label: string; controller: AbortController } | undefined;

export const taskLabel = (): string | undefined => current?.label;

export function cancelTask(): void {
  current?.controller.abort();
  current = undefined;
  element("busy").hidden = true;
}

/** Cancels the task before it. If it is cancelled itself, it throws what `attempt` keeps quiet about. */
export async function task<T>(label: string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  cancelTask();
  const mine = { label, controller: new AbortController() };
  current = mine;
  element("busy-label").textContent = `${label}…`;
  element("busy").hidden = false;
  try {
    return await work(mine.controller.signal);
  } finally {
    if (current === mine) cancelTask();
  }
}

element("cancel").onclick = cancelTask;
