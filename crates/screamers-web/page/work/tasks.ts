// A task is an operation that the user can cancel, such as a jump or a save. Several tasks can run at once.

import { element, setText } from "../dom.ts";
import { grouped } from "../numbers.ts";
import type { Progress } from "./jobs.ts";

const running = new Set<Task>();

/** Updates the box with the Cancel button. It lists the tasks that have a label, and leaves out background work. */
function showTasks(): void {
  const tasks = [...running].filter((task) => task.label);
  const progress = tasks.findLast((task) => task.progress)?.progress;
  element("busy").hidden = tasks.length === 0;
  setText("busy-label", tasks.map((task) => `${task.label}…`).join(" "));
  element("progress").hidden = !progress;
  element("progress-bar", HTMLProgressElement).value = progress?.share ?? 0;
  setText("progress-turn", `at turn ${grouped(progress?.turn ?? 0)}`);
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

  /** Runs `work` as this task. If the task is cancelled, this throws an `AbortError`, which `showError` ignores. */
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
