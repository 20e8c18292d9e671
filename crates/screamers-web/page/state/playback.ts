// Playing, pausing and stepping.

import { everyFrame, refresh } from "../frame.ts";
import { clamp, LAST_TURN } from "../numbers.ts";
import { enqueue, isIdle, request } from "./requests.ts";
import { onNewScene, scene } from "./scene.ts";
import { goTo } from "./turns.ts";

/** `speed` is in turns a second. */
export const playback = { isPlaying: false, speed: 3 };

/** The turns that should have been played by now but have not, including any fraction of a turn. */
let due = 0;
let lastFrame: number | undefined;

export function setPlaying(isPlaying: boolean): void {
  if (isPlaying === playback.isPlaying) return;
  playback.isPlaying = isPlaying;
  due = 1;
  lastFrame = undefined;
  refresh();
}

/** Pauses after the requests that are waiting, one of which may be Play. */
export const pause = (): void => enqueue("world", () => setPlaying(false));

/** Requests a pause at a turn. `turn` is a callback, because waiting requests may first change the scene. */
export function stopAt(turn: () => bigint): void {
  request("Cannot go there", "world", () => {
    setPlaying(false);
    goTo(turn());
  });
}

export const step = (turns: bigint): void =>
  stopAt(() => clamp(scene().turn + turns, scene().run.firstTurn, LAST_TURN));

export const reset = (): void => stopAt(() => scene().run.firstTurn);

// Opening a world, undo and redo all pause, so that the user sees the result.
onNewScene((change) => change === "edit" || setPlaying(false));

everyFrame((time) => {
  if (!playback.isPlaying) return;
  const { run, turn } = scene();
  // The elapsed time is capped, so that the world does not race to catch up after a slow frame or a hidden tab.
  due += (Math.min(time - (lastFrame ?? time), 250) * playback.speed) / 1000;
  lastFrame = time;
  const turns = clamp(BigInt(Math.floor(due)), 0n, run.reach);
  due %= 1;
  if (isIdle()) goTo(clamp(turn + turns, 0n, LAST_TURN));
  if (scene().turn === LAST_TURN) setPlaying(false);
  refresh();
});
