// The picked tile: what is on it, its hunger and timer, and what happened there.

import { around, paint } from "../art.ts";
import { marks, tool, toolHint } from "../board/tools.ts";
import { element, write } from "../dom.ts";
import { everyFrame } from "../frame.ts";
import { counted } from "../numbers.ts";
import { scene } from "../scene.ts";
import { clock } from "../time.ts";

let shown: unknown[] = [];
/** The picked tile in one line. It stands by the board, as on a phone the panel may be out of sight. */
let summary = "";

function gauge(id: string, share: number | undefined, text: string): string {
  element(id).hidden = share === undefined;
  element(id).style.setProperty("--share", String(share ?? 0));
  write(`${id}-text`, text);
  return share === undefined ? "" : text;
}

function showTile(): void {
  const [{ run }, { picked }] = [scene(), marks];
  // A screen reader could not keep up with a playing world.
  element("tile").ariaLive = clock.isPlaying ? "off" : "polite";
  if (shown[0] === run && shown[1] === run.turn && shown[2] === picked) return;
  const isNewPick = shown[2] !== picked;
  shown = [run, run.turn, picked];
  const story = picked && run.story(picked.row, picked.column);
  element("tile-none").hidden = Boolean(story);
  element("tile-story").hidden = !story;
  write("tile-place", picked ? `row ${picked.row}, column ${picked.column}` : "");
  summary = "";
  if (!story) return;

  const { name, hunger, starvation = 1, timer, happened } = story;
  const [{ row, column }, regrowth = 1] = [picked, run.durations[0]];
  paint(element("tile-art", HTMLCanvasElement), run, around(picked), 16);
  write("tile-name", name);
  write("tile-happened", happened);
  const gauges = [
    gauge("hunger", hunger === undefined ? undefined : hunger / starvation, `Hunger ${hunger} of ${starvation}`),
    gauge("timer", timer === undefined ? undefined : 1 - timer / regrowth, `Grass in ${counted(timer ?? 0, "turn")}`),
  ];
  summary = [`${name} at row ${row}, column ${column}`, ...gauges].filter(Boolean).join(" · ");
  story.free();
  // On a low screen this panel, the last of its column, is cut off.
  if (isNewPick) element("learn").scrollTop = element("learn").scrollHeight;
}

everyFrame(() => {
  showTile();
  write("hint", (tool() === "Look" && summary) || toolHint());
});
