// Playing, pausing and stepping.

import { everyFrame, refresh } from "../frame.ts";
import { clamp, LAST_TURN } from "../numbers.ts";
import { isIdle, request } from "./requests.ts";
import { scene } from "./scene.ts";
import { goTo } from "./turns.ts";

/** `speed` is in turns a second. */
export const playback = { isPlaying: false, speed: 3 };

/** The turns that are due and not yet played. */
let due = 0;
let lastFrame: number | undefined;

export function setPlaying(isPlaying: boolean): void {
  if (isPlaying === playback.isPlaying) return;
  playback.isPlaying = isPlaying;
  due = 1;
  lastFrame = undefined;
  refresh();
}

/** Asks to pause at a turn. `turn` is called once the requests before this one are done. */
export function stopAt(turn: () => bigint): void {
  request("Cannot go there", "world", () => {
    setPlaying(false);
    goTo(turn());
  });
}

export const step = (turns: bigint): void =>
  stopAt(() => clamp(scene().turn + turns, scene().run.firstTurn, LAST_TURN));

export const reset = (): void => stopAt(() => scene().run.firstTurn);

everyFrame((time) => {
  if (!playback.isPlaying) return;
  const { run, turn } = scene();
  // Time that a slow frame, a jump or a hidden tab has lost is not made up for.
  due += (Math.min(time - (lastFrame ?? time), 250) * playback.speed) / 1000;
  lastFrame = time;
  const turns = clamp(BigInt(Math.floor(due)), 0n, run.reach);
  due %= 1;
  if (isIdle()) goTo(clamp(turn + turns, 0n, LAST_TURN));
  if (run.turn === LAST_TURN) setPlaying(false);
  refresh();
});
