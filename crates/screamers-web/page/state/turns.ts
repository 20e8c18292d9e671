// Brings the run to the turn that the user wants: at once if it is near, and otherwise by a jump in a worker.

import type { Run } from "generated/core.js";
import { refresh } from "../frame.ts";
import { complain } from "../messages.ts";
import { grouped } from "../numbers.ts";
import { Task } from "../work/tasks.ts";
import { inWorker } from "../work/workers.ts";
import { onNewScene, scene } from "./scene.ts";

interface Jump {
  run: Run;
  turn: bigint;
  task: Task;
}

/** Work that is cancelled has failed. */
export type Outcome = "done" | "failed";

let jump: Jump | undefined;
let afterJump: ((outcome: Outcome) => void) | undefined;
/** When the run last moved by exactly one turn, which the board shows as a walk. */
let lastStep = { run: undefined as Run | undefined, time: 0 };

export const isJumping = (): boolean => jump !== undefined;

export const millisecondsSinceStep = (): number =>
  lastStep.run === scene().run ? performance.now() - lastStep.time : Infinity;

/** `listener` is called when a jump has arrived, failed or been cancelled. */
export function onJumpEnd(listener: (outcome: Outcome) => void): void {
  afterJump = listener;
}

export function goTo(turn: bigint): void {
  const { firstTurn } = scene().run;
  if (turn < firstTurn) throw `this world starts at turn ${grouped(firstTurn)}, where it was edited or saved`;
  scene().turn = turn;
  follow();
}

/** Whether a jump ends near enough to the wanted turn, so that steps in mid-jump do not start it again. */
function isUseful({ run, turn }: Jump): boolean {
  const distance = scene().turn - turn;
  return run === scene().run && -run.reach < distance && distance < run.reach && !run.canReach(scene().turn);
}

function follow(): void {
  const { run, turn } = scene();
  if (jump && !isUseful(jump)) {
    jump.task.abort();
    jump = undefined;
  }
  if (run.canReach(turn)) {
    if (turn !== run.turn) lastStep = { run: turn === run.turn + 1n ? run : undefined, time: performance.now() };
    run.seek(turn);
  } else {
    if (!jump) startJump({ run, turn, task: new Task() });
    jump?.task.rename(`Going to turn ${grouped(turn)}`);
  }
  refresh();
}

async function startJump(started: Jump): Promise<void> {
  const { run, turn, task } = started;
  jump = started;
  // The page plays the last turns itself, which fills the charts and makes steps back quick.
  const checkpoint = turn - run.reach;
  let outcome: Outcome = "done";
  try {
    run.setCheckpoint(await task.run(() => inWorker(task, "jump", run.snapshotBy(checkpoint), checkpoint)));
  } catch (error) {
    if (jump !== started) return;
    complain(`Cannot go to turn ${grouped(scene().turn)}`, error);
    scene().turn = run.turn;
    outcome = "failed";
  }
  jump = undefined;
  follow();
  afterJump?.(outcome);
}

onNewScene(follow);
