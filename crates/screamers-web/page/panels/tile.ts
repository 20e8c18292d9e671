// The picked tile: what is on it, its hunger and timer, what happened there, and its deaths.

import { around, pixels, putImage, type Tile } from "../art.ts";
import { marks, tool, toolHint } from "../board/tools.ts";
import { element, write } from "../dom.ts";
import { everyFrame, onChange } from "../frame.ts";
import { counted } from "../numbers.ts";
import { playback } from "../state/playback.ts";
import { scene } from "../state/scene.ts";
import { clearDeaths, showDeaths } from "./deaths.ts";

/** The picked tile in one line. It stands by the board, as on a phone the panel may be out of sight. */
let summary = "";
let lastPicked: Tile | undefined;

function gauge(id: string, share: number | undefined, text: string): string {
  element(id).hidden = share === undefined;
  element(id).style.setProperty("--share", String(share ?? 0));
  write(`${id}-text`, text);
  return share === undefined ? "" : text;
}

/** While one tile is picked its panel never shrinks, which would move the charts under the pointer. */
function holdHeight(): void {
  const panel = element("tile");
  panel.style.minHeight = marks.picked && marks.picked === lastPicked ? `${panel.offsetHeight}px` : "";
  lastPicked = marks.picked;
}

function showTile(): void {
  const { run } = scene();
  const { picked } = marks;
  holdHeight();
  // A screen reader could not keep up with a playing world.
  element("tile").ariaLive = playback.isPlaying ? "off" : "polite";
  const story = picked && run.story(picked.row, picked.column);
  element("tile-none").hidden = Boolean(story);
  element("tile-story").hidden = !story;
  write("tile-place", picked ? `row ${picked.row}, column ${picked.column}` : "");
  summary = "";
  if (!story) {
    clearDeaths();
    return;
  }

  const { name, hunger, starvation = 1, timer, happened } = story;
  const { row, column } = picked;
  const { regrowth } = run;
  putImage(element("tile-art", HTMLCanvasElement), pixels(run, around(picked), 16));
  write("tile-name", name);
  write("tile-happened", happened);
  const gauges = [
    gauge("hunger", hunger === undefined ? undefined : hunger / starvation, `Hunger ${hunger} of ${starvation}`),
    gauge("timer", timer === undefined ? undefined : 1 - timer / regrowth, `Grass in ${counted(timer ?? 0, "turn")}`),
  ];
  summary = [`${name} at row ${row}, column ${column}`, ...gauges].filter(Boolean).join(" · ");
  showDeaths(picked, story);
  story.free();
}

/** On a low screen this panel, the last of its column, is cut off. */
function revealPanel(): void {
  if (marks.picked) element("learn").scrollTo(0, element("learn").scrollHeight);
}

everyFrame(onChange(() => [scene().run, scene().run.turn, marks.picked, playback.isPlaying], showTile));
everyFrame(onChange(() => [marks.picked], revealPanel));
everyFrame(() => write("hint", (tool() === "Look" && summary) || toolHint()));
