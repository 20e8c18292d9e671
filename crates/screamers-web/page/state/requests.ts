// The queue of requests. A request is what one use of a control asks for. Requests are served in order, so the result
// is the same however long a jump or a file takes. A request carries what its control showed when it was used.

import { dismissOlder, showError } from "../messages.ts";
import { Task } from "../work/tasks.ts";
import { commitDraft } from "./scene.ts";
import { isJumping, onJumpEnd } from "./turns.ts";

/**
 * What a request waits for once it is first in the queue:
 *
 * - `nothing`: it opens another world, so the state of the current one does not matter.
 * - `world`: it waits until any world that is being read or generated has opened.
 * - `turn`: it also waits until any jump has ended, because it edits the tiles of the turn that the jump leads to.
 */
type Need = "nothing" | "world" | "turn";

const queue: { need: Need; action: () => void; cleanUp: (() => void) | undefined }[] = [];
/** The task that is reading or generating the next world. */
let loading: Task | undefined;

const isReady = (need: Need): boolean => need === "nothing" || (!loading && (need === "world" || !isJumping()));

export const isIdle = (): boolean => queue.length === 0 && isReady("turn");

function runQueue(): void {
  while (queue[0] && isReady(queue[0].need)) {
    const next = queue.shift();
    next?.action();
    next?.cleanUp?.();
  }
}

/** When work fails or is cancelled, the requests behind it are dropped, because they were meant for its result. */
function dropQueue(): void {
  for (const { cleanUp } of queue.splice(0)) cleanUp?.();
}

onJumpEnd((hasArrived) => (hasArrived ? runQueue() : dropQueue()));

/** Queues an action that cannot fail. `cleanUp` is called after the action, and also if the action is dropped. */
export function enqueue(need: Need, action: () => void, cleanUp?: () => void): void {
  queue.push({ need, action, cleanUp });
  runQueue();
}

/** Queues the action of a control. If it throws or rejects, the page shows the error under `heading`. */
export function request(heading: string, need: Need, action: () => unknown, cleanUp?: () => void): void {
  dismissOlder();
  const serve = async (): Promise<void> => {
    commitDraft();
    // The world that was asked for last wins over one that is still loading.
    loading?.abort();
    loading = undefined;
    try {
      await action();
    } catch (error) {
      showError(heading, error);
    }
  };
  enqueue(need, serve, cleanUp);
}

/** Loads a world and passes it to `use`, while later requests wait. Only a request's action may call this. */
export async function load<T>(label: string, work: (task: Task) => Promise<T>, use: (world: T) => void): Promise<void> {
  const task = new Task(label);
  loading = task;
  try {
    use(await task.run(work));
  } catch (error) {
    if (loading === task) dropQueue();
    throw error;
  } finally {
    if (loading === task) loading = undefined;
    runQueue();
  }
}
