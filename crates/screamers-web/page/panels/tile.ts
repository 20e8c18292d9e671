// The panel of the picked tile: what is on it, its hunger and timer, and what happened there in this turn.

import { marks, tool, toolHint } from "../board/tools.ts";
import { element, setText } from "../dom.ts";
import { everyFrame, onChange } from "../frame.ts";
import { counted } from "../numbers.ts";
import { around, type Position, pixels, putImage } from "../render.ts";
import { playback } from "../state/playback.ts";
import { scene } from "../state/scene.ts";
import { clearDeaths, showDeaths } from "./deaths.ts";

/** The picked tile in one line. It is shown under the board, because on a phone the panel may be out of view. */
let summary = "";
let lastPicked: Position | undefined;

/** Shows a bar that is filled to `share`, or hides it. Returns the text that is now visible on it. */
function gauge(id: string, share: number | undefined, text: string): string {
  element(id).hidden = share === undefined;
  element(id).style.setProperty("--share", String(share ?? 0));
  setText(`${id}-text`, text);
  return share === undefined ? "" : text;
}

/** Stops the panel from shrinking while one tile stays picked, which would move the charts under the pointer. */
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
  const report = picked && run.inspect(picked.row, picked.column);
  element("tile-none").hidden = Boolean(report);
  element("tile-report").hidden = !report;
  setText("tile-place", picked ? `row ${picked.row}, column ${picked.column}` : "");
  summary = "";
  if (!report) {
    clearDeaths();
    return;
  }

  const { name, hunger, starvation = 1, timer, happened } = report;
  const { row, column } = picked;
  const { regrowth } = run;
  putImage(element("tile-art", HTMLCanvasElement), pixels(run, around(picked), 16));
  setText("tile-name", name);
  setText("tile-happened", happened);
  const gauges = [
    gauge("hunger", hunger === undefined ? undefined : hunger / starvation, `Hunger ${hunger} of ${starvation}`),
    gauge("timer", timer === undefined ? undefined : 1 - timer / regrowth, `Grass in ${counted(timer ?? 0, "turn")}`),
  ];
  summary = [`${name} at row ${row}, column ${column}`, ...gauges].filter(Boolean).join(" · ");
  showDeaths(picked, report);
  report.free();
}

/** Scrolls to this panel. It is the last in its column, so a low window cuts it off. */
function revealPanel(): void {
  if (marks.picked) element("learn").scrollTo(0, element("learn").scrollHeight);
}

onChange(() => [scene().run, scene().run.turn, marks.picked, playback.isPlaying], showTile);
onChange(() => [marks.picked], revealPanel);
everyFrame(() => setText("hint", (tool() === "Look" && summary) || toolHint()));
