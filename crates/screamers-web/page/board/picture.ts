// Puts the core's pixels on the board, with the grid and the marks over them.

import { type Area, context, paint, setSize } from "../art.ts";
import { make } from "../dom.ts";
import { everyFrame, refresh } from "../frame.ts";
import { scene } from "../scene.ts";
import { clock } from "../time.ts";
import { board, camera, inView, isInWorld } from "./camera.ts";
import { footprint, marks } from "./tools.ts";

const pen = context(board);
const art = make("canvas");
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** What the board shows. A slow run has many frames in which it stays the same. */
let shown: unknown[] = [];

/** How far the animals have come in their last step, from 0 to 1. */
function walked(): number {
  if (prefersStillness.matches || (clock.isPlaying && clock.speed > 6)) return 1;
  const share = Math.min((performance.now() - clock.steppedAt) / Math.min(220, 700 / Math.min(clock.speed, 6)), 1);
  return share * share * (3 - 2 * share);
}

/** The left, top, width and height of some tiles, in whole pixels of the screen. */
function box({ top, left, bottom, right }: Area): [number, number, number, number] {
  const x = (column: number): number => Math.round((camera.x + column * camera.zoom) * devicePixelRatio);
  const y = (row: number): number => Math.round((camera.y + row * camera.zoom) * devicePixelRatio);
  return [x(left), y(top), Math.max(x(right) - x(left), 1), Math.max(y(bottom) - y(top), 1)];
}

function drawGrid(area: Area): void {
  pen.fillStyle = "rgb(24 24 32 / 9%)";
  for (let top = area.top + 1; top < area.bottom; top++) pen.fillRect(...box({ ...area, top, bottom: top }));
  for (let left = area.left + 1; left < area.right; left++) pen.fillRect(...box({ ...area, left, right: left }));
}

/** Light on dark, so that it shows on every tile and to every eye. */
function outline(area: Area, colour: string, width: number): void {
  pen.lineJoin = "round";
  for (const [strokeStyle, extra] of [["#181820", 2] as const, [colour, 0] as const]) {
    Object.assign(pen, { strokeStyle, lineWidth: (width + extra) * devicePixelRatio });
    pen.strokeRect(...box(area));
  }
}

everyFrame(() => {
  const { run } = scene();
  const { picked, hovered } = marks;
  const side = camera.zoom >= 12 ? 16 : camera.zoom >= 6 ? 8 : 1;
  const share = side > 1 ? walked() : 1;
  if (share < 1) refresh();
  const stride = share < 1 ? Math.max(Math.round(share * side), 1) : 0;
  const brush = hovered && isInWorld(hovered) ? footprint(hovered) : undefined;
  const wanted = [run, run.turn, stride, JSON.stringify([camera, devicePixelRatio, picked, brush])];
  if (wanted.every((part, index) => part === shown[index])) return;
  shown = wanted;

  const area = inView();
  paint(art, run, area, side, stride);
  setSize(board, Math.round(camera.width * devicePixelRatio), Math.round(camera.height * devicePixelRatio));
  pen.clearRect(0, 0, board.width, board.height);
  // Pixel art is enlarged with hard edges, but shrinking it so would drop animals.
  pen.imageSmoothingEnabled = camera.zoom * devicePixelRatio < Math.max(side, 2);
  pen.imageSmoothingQuality = camera.zoom * devicePixelRatio < side / 2 ? "medium" : "low";
  pen.drawImage(art, ...box(area));
  if (side === 16) drawGrid(area);
  if (brush) outline(brush, "#fff", 1);
  if (picked) {
    const { row, column } = picked;
    outline({ top: row, left: column, bottom: row + 1, right: column + 1 }, "#ffce40", 3);
  }
});
