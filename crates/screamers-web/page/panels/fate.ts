// How the world ends, with buttons that go there.

import { revealBoard } from "../board/camera.ts";
import { element } from "../dom.ts";
import { refresh } from "../frame.ts";
import { grouped, LAST_TURN } from "../numbers.ts";
import { stopAt } from "../state/playback.ts";
import { onNewScene, scene } from "../state/scene.ts";
import type { Result } from "../work/jobs.ts";
import { inBackground } from "../work/workers.ts";
import { Answer, makeButton, sentence } from "./answer.ts";

const answer = new Answer(element("fate-text"), element("fate"));
let fate: Result<"fate"> | undefined;

export const knownFate = (): typeof fate => fate;

function shortcut(label: string, turn: bigint | undefined): HTMLButtonElement[] {
  if (turn === undefined) return [];
  const button = makeButton(label, () => {
    stopAt(() => turn);
    revealBoard();
  });
  button.title = `Go to turn ${grouped(turn)}`;
  return [button];
}

function setFate(found: typeof fate): void {
  fate = found;
  element("fate-turns").replaceChildren(
    ...shortcut("Last wolf", fate?.lastWolfDeath),
    ...shortcut("Last death", fate?.lastDeath),
    ...shortcut("Last turn", LAST_TURN),
  );
  refresh();
}

onNewScene(() => {
  const { run } = scene();
  setFate(undefined);
  answer.find(async (task) => {
    const found = await inBackground(task, run.cost, "fate", () => [run.snapshotBy(run.firstTurn)]);
    task.signal.throwIfAborted();
    setFate(found);
    return found.sentences.map(sentence);
  });
});
