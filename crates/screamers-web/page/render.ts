// Gets a world's pixels from the Rust code, and puts them on canvases.

import { Brush, Run } from "generated/core.js";

/** A rectangle of tiles. `bottom` and `right` are exclusive. */
export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export interface Position {
  row: number;
  column: number;
}

export function around({ row, column }: Position, radius = 0): Area {
  return { top: row - radius, left: column - radius, bottom: row + radius + 1, right: column + radius + 1 };
}

/** Renders an area at `side` pixels a tile: 8 or 16 gives sprites, and 1, 1/2, 1/3 and so on give flat colours. */
export function pixels(run: Run, { top, left, bottom, right }: Area, side: number, stride = 0): ImageData {
  if (side > 1) {
    return new ImageData(run.sprites(top, left, bottom, right, side, stride) as ImageDataArray, (right - left) * side);
  }
  const block = Math.round(1 / side);
  return new ImageData(run.flat(top, left, bottom, right, block) as ImageDataArray, Math.ceil((right - left) / block));
}

export function putImage(canvas: HTMLCanvasElement, image: ImageData): void {
  const { width, height } = image;
  // Setting the size reallocates the canvas, even if the size is the same.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
}

/** Renders the north-west corner of a world, for an exhibit's card. */
export function corner(run: Run): ImageData {
  const isLarge = run.rows * run.columns > 64 * 64;
  const rows = isLarge ? 60 : 7;
  const area = { top: 0, left: 0, bottom: Math.min(run.rows, rows), right: Math.min(run.columns, 2 * rows + 1) };
  return pixels(run, area, isLarge ? 1 : 16);
}

/** Renders a whole world in at most 320 pixels a side, for a drawing's card. */
export function thumbnail(run: Run): ImageData {
  const longer = Math.max(run.rows, run.columns);
  const side = longer <= 20 ? 16 : longer <= 40 ? 8 : 1 / Math.ceil(longer / 320);
  return pixels(run, { top: 0, left: 0, bottom: run.rows, right: run.columns }, side);
}

/** Renders one tile on each canvas whose `data-art` attribute names a brush. */
export function renderLegend(): void {
  const soil = Run.bare(1, 1);
  for (const canvas of document.querySelectorAll<HTMLCanvasElement>("canvas[data-art]")) {
    const tile = soil.painted(Brush[canvas.dataset.art as keyof typeof Brush], Int32Array.of(0, 0));
    putImage(canvas, pixels(tile ?? soil, around({ row: 0, column: 0 }), 16));
  }
}
