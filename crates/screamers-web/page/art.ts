// The core's pixels as canvases.

import { Brush, Run } from "generated/core.js";
import { make } from "./dom.ts";

/** Tiles from `top` and `left` to before `bottom` and `right`. */
export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export interface Tile {
  row: number;
  column: number;
}

export function around({ row, column }: Tile, radius = 0): Area {
  return { top: row - radius, left: column - radius, bottom: row + radius + 1, right: column + radius + 1 };
}

export function context(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const pen = canvas.getContext("2d", { alpha: false });
  if (!pen) throw new Error("the browser gave no canvas");
  return pen;
}

/** `side` is in pixels a tile: 8 or 16 for drawings, and 1, 1/2, 1/3 and so on for flat colours. */
export function paint(canvas: HTMLCanvasElement, run: Run, area: Area, side: number, stride = 0): void {
  const { top, left, bottom, right } = area;
  const block = Math.round(1 / side);
  const pixels =
    side > 1 ? run.drawn(top, left, bottom, right, side, stride) : run.flat(top, left, bottom, right, block);
  const image = new ImageData(
    pixels as ImageDataArray,
    side > 1 ? (right - left) * side : Math.ceil((right - left) / block),
  );
  const { width, height } = image;
  // Even setting the same size makes a new canvas.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context(canvas).putImageData(image, 0, 0);
}

/** The north-west corner of a world, or all of a small one. */
export function thumbnail(run: Run): HTMLCanvasElement {
  const canvas = make("canvas");
  const [side, rows] = run.rows * run.columns > 64 * 64 ? [1, 60] : [16, 7];
  const [bottom, right] = [Math.min(run.rows, rows), Math.min(run.columns, 2 * rows + 1)];
  paint(canvas, run, { top: 0, left: 0, bottom, right }, side);
  return canvas;
}

/** Fills in the canvases of the legend, whose `data-art` names a brush. */
export function paintLegend(): void {
  const soil = Run.bare(1, 1);
  for (const canvas of document.querySelectorAll<HTMLCanvasElement>("canvas[data-art]")) {
    const tile = soil.painted(Brush[canvas.dataset.art as keyof typeof Brush], Int32Array.of(0, 0));
    paint(canvas, tile ?? soil, around({ row: 0, column: 0 }), 16);
  }
}
