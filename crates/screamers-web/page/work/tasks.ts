// Slow work that the user can cancel. Tasks run side by side, and none ends another.

import { element, write } from "../dom.ts";
import { grouped } from "../numbers.ts";
import type { Progress } from "./jobs.ts";

const running = new Set<Task>();

/** The box over the page names the tasks that have a label. */
function showTasks(): void {
  const tasks = [...running].filter((task) => task.label);
  const progress = tasks.findLast((task) => task.progress)?.progress;
  element("busy").hidden = tasks.length === 0;
  write("busy-label", tasks.map((task) => `${task.label}…`).join(" "));
  element("progress").hidden = !progress;
  element("progress-bar", HTMLProgressElement).value = progress?.share ?? 0;
  write("progress-turn", `at turn ${grouped(progress?.turn ?? 0)}`);
}

export class Task extends AbortController {
  progress: Progress | undefined;

  constructor(public label?: string) {
    super();
  }

  rename(label: string): void {
    this.label = label;
    showTasks();
  }

  report(progress: Progress): void {
    this.progress = progress;
    showTasks();
  }

  /** If the task is cancelled, this throws an `AbortError`, which the page's messages keep quiet about. */
  async run<T>(work: (task: Task) => Promise<T>): Promise<T> {
    running.add(this);
    showTasks();
    try {
      const result = await work(this);
      this.signal.throwIfAborted();
      return result;
    } finally {
      running.delete(this);
      showTasks();
    }
  }
}

export function cancelAllTasks(): void {
  for (const task of running) task.abort();
}

element("cancel").onclick = () => {
  for (const task of running) if (task.label) task.abort();
};
