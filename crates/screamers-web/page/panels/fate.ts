// The panel that tells how the world ends, with buttons that go to the last deaths.

import { element } from "../dom.ts";
import { refresh } from "../frame.ts";
import { LAST_TURN } from "../numbers.ts";
import { onNewScene, scene } from "../state/scene.ts";
import type { Result } from "../work/jobs.ts";
import { inBackground } from "../work/workers.ts";
import { Answer, paragraph, turnButton } from "./answer.ts";

const answer = new Answer(element("fate-text"));
let fate: Result<"fate"> | undefined;

export const knownFate = (): typeof fate => fate;

function setFate(found: typeof fate): void {
  fate = found;
  const turns = { "Last wolf": fate?.lastWolfDeath, "Last death": fate?.lastDeath, "Last turn": LAST_TURN };
  const buttons = Object.entries(turns).flatMap(([label, turn]) => (turn === undefined ? [] : turnButton(label, turn)));
  element("fate-turns").replaceChildren(...buttons);
  refresh();
}

onNewScene(() => {
  const { run } = scene();
  setFate(undefined);
  answer.find(async (task) => {
    const found = await inBackground(task, run.cost, "fate", () => [run.latestSnapshot(run.firstTurn)]);
    task.signal.throwIfAborted();
    setFate(found);
    return found.sentences.map(paragraph);
  });
});
