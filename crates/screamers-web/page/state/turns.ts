// Brings the run to the turn that the user wants. A near turn is played at once, and a far one by a jump in a worker.

import type { Run } from "generated/core.js";
import { refresh } from "../frame.ts";
import { showError } from "../messages.ts";
import { grouped } from "../numbers.ts";
import { Task } from "../work/tasks.ts";
import { inWorker } from "../work/workers.ts";
import { onNewScene, scene } from "./scene.ts";

interface Jump {
  run: Run;
  turn: bigint;
  task: Task;
}

let jump: Jump | undefined;
let afterJump: ((hasArrived: boolean) => void) | undefined;
/** The run that last advanced by exactly one turn, and when. The board animates such a step. */
let lastStep = { run: undefined as Run | undefined, time: 0 };

export const isJumping = (): boolean => jump !== undefined;

export const millisecondsSinceStep = (): number =>
  lastStep.run === scene().run ? performance.now() - lastStep.time : Infinity;

/** Calls `listener` when a jump has arrived, failed or been cancelled. */
export function onJumpEnd(listener: (hasArrived: boolean) => void): void {
  afterJump = listener;
}

export function goTo(turn: bigint): void {
  const { firstTurn } = scene().run;
  if (turn < firstTurn) throw `this world starts at turn ${grouped(firstTurn)}, where it was edited or saved`;
  scene().turn = turn;
  catchUp();
}

/** Whether a jump is still needed and ends near the wanted turn. A step during a jump then does not restart it. */
function isUseful({ run, turn }: Jump): boolean {
  const distance = scene().turn - turn;
  return run === scene().run && -run.reach < distance && distance < run.reach && !run.canReach(scene().turn);
}

/** Brings the run to the scene's turn, at once if that is near, and otherwise by starting or keeping a jump. */
function catchUp(): void {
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
  // The worker stops early and the page plays the last turns, which fills the charts and makes stepping back quick.
  const checkpoint = turn - run.reach;
  let hasArrived = true;
  try {
    run.setCheckpoint(await task.run(() => inWorker(task, "jump", run.latestSnapshot(checkpoint), checkpoint)));
  } catch (error) {
    if (jump !== started) return;
    showError(`Cannot go to turn ${grouped(scene().turn)}`, error);
    scene().turn = run.turn;
    hasArrived = false;
  }
  jump = undefined;
  catchUp();
  afterJump?.(hasArrived);
}

onNewScene(catchUp);
