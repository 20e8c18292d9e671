// Displays the world on the board, with grid lines and the outlines of the brush and the picked tile.
// The canvas has the sprites' own resolution, and CSS scales it to the zoom, which is much faster than scaling it here.

import { element } from "../dom.ts";
import { everyFrame, onChange, refresh } from "../frame.ts";
import { type Area, around, pixels, putImage } from "../render.ts";
import { playback } from "../state/playback.ts";
import { scene } from "../state/scene.ts";
import { millisecondsSinceStep } from "../state/turns.ts";
import { camera, inView, isInWorld } from "./camera.ts";
import { footprint, marks } from "./tools.ts";

const art = element("art", HTMLCanvasElement);
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Returns how many pixels the animals have walked in the animation of a step, or 0 if none is being animated. */
function stride(): number {
  if (prefersStillness.matches || tileSide() <= 1 || (playback.isPlaying && playback.speed > 6)) return 0;
  const share = millisecondsSinceStep() / Math.min(220, 700 / Math.min(playback.speed, 6));
  const eased = share * share * (3 - 2 * share);
  return share < 1 ? Math.max(Math.round(eased * tileSide()), 1) : 0;
}

/** Positions an element over an area, or hides it if there is no area. */
function place(overlay: HTMLElement, area: Area | undefined): void {
  overlay.hidden = !area;
  if (!area) return;
  const { x, y, zoom } = camera;
  overlay.style.left = `${x + area.left * zoom}px`;
  overlay.style.top = `${y + area.top * zoom}px`;
  overlay.style.width = `${(area.right - area.left) * zoom}px`;
  overlay.style.height = `${(area.bottom - area.top) * zoom}px`;
}

function drawGrid(side: number): void {
  const pen = art.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "rgb(24 24 32 / 6%)";
  for (let y = 0; y < art.height; y += side) pen.fillRect(0, y, art.width, 1);
  for (let x = 0; x < art.width; x += side) pen.fillRect(x, 0, 1, art.height);
}

/** Returns the side of a tile in canvas pixels. A fraction such as 1/3 means three tiles to a pixel. */
function tileSide(): number {
  if (camera.zoom >= 6) return camera.zoom >= 14 ? 16 : 8;
  return 1 / Math.min(Math.ceil(0.7 / (camera.zoom * devicePixelRatio)), 255);
}

everyFrame(() => {
  const { picked, hovered } = marks;
  place(art, inView());
  place(element("brush"), hovered && isInWorld(hovered) ? footprint(hovered) : undefined);
  place(element("picked"), picked && around(picked));
  // Pixel art is enlarged without smoothing, but shrinking it that way would make some animals vanish.
  art.style.imageRendering = camera.zoom * devicePixelRatio < tileSide() ? "auto" : "pixelated";
  if (stride() > 0) refresh();
});

const hasGrid = (): boolean => camera.zoom >= 20;

onChange(
  () => [scene().run, scene().run.turn, tileSide(), stride(), hasGrid(), ...Object.values(inView())],
  () => {
    putImage(art, pixels(scene().run, inView(), tileSide(), stride()));
    if (hasGrid()) drawGrid(tileSide());
  },
);
