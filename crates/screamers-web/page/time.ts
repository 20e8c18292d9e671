// Moving through the turns: playing, stepping and leaping.

import { errand } from "./errand.ts";
import { everyFrame, refresh } from "./frame.ts";
import { attempt } from "./messages.ts";
import { clamp, grouped, LAST_TURN } from "./numbers.ts";
import { scene } from "./scene.ts";
import { cancelTask, task, taskLabel } from "./task.ts";

/** `speed` is in turns a second. `steppedAt` is when one turn was last played on its own, to be shown as a walk. */
export const clock = { isPlaying: false, speed: 3, steppedAt: -Infinity };

/** The turns that playing has earned and not yet played. */
let owed = 0;
let lastFrame: number | undefined;

export function setPlaying(isPlaying: boolean): void {
  if (isPlaying === clock.isPlaying) return;
  clock.isPlaying = isPlaying;
  [owed, lastFrame] = [1, undefined];
  refresh();
}

export function seek(turn: bigint): boolean {
  const { run } = scene();
  clock.steppedAt = turn === run.turn + 1n ? performance.now() : -Infinity;
  refresh();
  return run.seek(turn);
}

/** Goes to any turn. Until it has arrived, the world stays as it is. */
export async function goTo(turn: bigint): Promise<void> {
  const label = `Going to turn ${grouped(turn)}`;
  // A key that is held down must not start the same leap again and again.
  if (taskLabel() === label) return;
  cancelTask();
  if (seek(turn)) return;
  const { run } = scene();
  run.land(await task(label, (signal) => errand(signal, "leap", run.springboard(turn), turn)));
  seek(turn);
}

export function stopAt(turn: bigint): void {
  setPlaying(false);
  attempt(`Cannot go to turn ${grouped(turn)}`, () => goTo(turn));
}

export function step(turns: bigint): void {
  const { run } = scene();
  stopAt(clamp(run.turn + turns, run.firstTurn, LAST_TURN));
}

export const reset = (): void => stopAt(scene().run.firstTurn);

everyFrame((time) => {
  if (!clock.isPlaying) return;
  const { run } = scene();
  // Time that a slow frame or a hidden tab has lost is not made up for.
  owed += (Math.min(time - (lastFrame ?? time), 250) * clock.speed) / 1000;
  lastFrame = time;
  const turns = clamp(BigInt(Math.floor(owed)), 0n, run.reach);
  owed %= 1;
  if (turns > 0n && !taskLabel()) seek(clamp(run.turn + turns, 0n, LAST_TURN));
  if (run.turn === LAST_TURN) setPlaying(false);
  refresh();
});
