// Puts the core's pixels on the board, with the grid and the marks over them.
// The canvas has the art's own size, and the browser scales it to the zoom, which is far cheaper than drawing it scaled.

import { type Area, around, context, pixels, putImage } from "../art.ts";
import { element } from "../dom.ts";
import { everyFrame, refresh } from "../frame.ts";
import { playback } from "../state/playback.ts";
import { scene } from "../state/scene.ts";
import { millisecondsSinceStep } from "../state/turns.ts";
import { camera, inView, isInWorld } from "./camera.ts";
import { footprint, marks } from "./tools.ts";

const art = element("art", HTMLCanvasElement);
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** What the canvas holds. A slow run has many frames in which it stays the same. */
let shown: unknown[] = [];

/** How far the animals have come in their last step, from 0 to 1. */
function walked(): number {
  if (prefersStillness.matches || (playback.isPlaying && playback.speed > 6)) return 1;
  const share = Math.min(millisecondsSinceStep() / Math.min(220, 700 / Math.min(playback.speed, 6)), 1);
  return share * share * (3 - 2 * share);
}

/** Lays an element over some tiles, or hides it. */
function place(thing: HTMLElement, area: Area | undefined): void {
  thing.hidden = !area;
  if (!area) return;
  const { x, y, zoom } = camera;
  thing.style.left = `${x + area.left * zoom}px`;
  thing.style.top = `${y + area.top * zoom}px`;
  thing.style.width = `${(area.right - area.left) * zoom}px`;
  thing.style.height = `${(area.bottom - area.top) * zoom}px`;
}

function drawGrid(side: number): void {
  const pen = context(art);
  pen.fillStyle = "rgb(24 24 32 / 6%)";
  for (let y = 0; y < art.height; y += side) pen.fillRect(0, y, art.width, 1);
  for (let x = 0; x < art.width; x += side) pen.fillRect(x, 0, 1, art.height);
}

everyFrame(() => {
  const { run } = scene();
  const { picked, hovered } = marks;
  const area = inView();
  const screenPixels = camera.zoom * devicePixelRatio;
  const side = camera.zoom >= 14 ? 16 : camera.zoom >= 6 ? 8 : 1 / Math.min(Math.ceil(0.7 / screenPixels), 255);
  place(art, area);
  place(element("brush"), hovered && isInWorld(hovered) ? footprint(hovered) : undefined);
  place(element("picked"), picked && around(picked));
  // Pixel art is enlarged with hard edges, but shrinking it so would drop animals.
  art.style.imageRendering = screenPixels < side ? "auto" : "pixelated";

  const share = side > 1 ? walked() : 1;
  if (share < 1) refresh();
  const stride = share < 1 ? Math.max(Math.round(share * side), 1) : 0;
  const hasGrid = camera.zoom >= 20;
  const wanted = [run, run.turn, side, stride, hasGrid, ...Object.values(area)];
  if (wanted.every((part, index) => part === shown[index])) return;
  shown = wanted;
  putImage(art, pixels(run, area, side, stride));
  if (hasGrid) drawGrid(side);
});
