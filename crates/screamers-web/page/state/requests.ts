// Does what the user asks for in the order of asking, so that the outcome is the same however long the work takes.

import { attempt, complain, dismiss } from "../messages.ts";
import { Task } from "../work/tasks.ts";
import { commitDraft } from "./scene.ts";
import { isJumping, type Outcome, onJumpEnd } from "./turns.ts";

/**
 * What must be ready before an action. One that brings another world needs `nothing`. One that only reads or sets the
 * wanted turn needs the `world`, and an edit needs the run to stand at that `turn`.
 */
type Need = "nothing" | "world" | "turn";

let queue: { need: Need; action: () => void }[] = [];
/** The work on the wanted world, while it is being read or made. */
let loading: Task | undefined;

const isReady = (need: Need): boolean => need === "nothing" || (!loading && (need === "world" || !isJumping()));

export const isIdle = (): boolean => queue.length === 0 && isReady("turn");

function runQueue(): void {
  while (queue[0] && isReady(queue[0].need)) queue.shift()?.action();
}

/** An edit that waited for a world or a turn that never came must not land on another. */
function resume(outcome: Outcome): void {
  if (outcome === "failed") queue = queue.filter(({ need }) => need !== "turn");
  runQueue();
}

onJumpEnd(resume);

export function enqueue(need: Need, action: () => void): void {
  queue.push({ need, action });
  runQueue();
}

/** Queues the action of a control. If it throws, the page shows the cause under `heading`. */
export function request(heading: string, need: Need, action: () => unknown): void {
  dismiss();
  enqueue(need, () => {
    commitDraft();
    if (need === "nothing") {
      loading?.abort();
      loading = undefined;
    }
    attempt(heading, action);
  });
}

/** Gets a world by slow work, and passes the result to `use`. Only a request's action may call this. */
export async function load<T>(
  heading: string,
  label: string,
  work: (task: Task) => Promise<T>,
  use: (result: T) => void,
): Promise<void> {
  const task = new Task(label);
  loading = task;
  let outcome: Outcome = "done";
  try {
    use(await task.run(work));
  } catch (error) {
    complain(heading, error);
    if (loading === task) outcome = "failed";
  }
  if (loading === task) loading = undefined;
  resume(outcome);
}
