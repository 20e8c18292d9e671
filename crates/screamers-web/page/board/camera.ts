// The camera decides which part of the world is in view. Points are in CSS pixels from the board's top left corner.

import { element } from "../dom.ts";
import { refresh } from "../frame.ts";
import { clamp } from "../numbers.ts";
import type { Area, Position } from "../render.ts";
import { onNewScene, scene } from "../state/scene.ts";

export interface Point {
  x: number;
  y: number;
}

const MAX_ZOOM = 128;

export const board = element("board");

/** `x` and `y` are the point of the world's top left corner, and `zoom` is the side of a tile in CSS pixels. */
export const camera = { x: 0, y: 0, zoom: 1, width: 0, height: 0 };

/** Until the user moves it, the camera keeps the whole world in view. */
let isFitted = true;

function fittingZoom(): number {
  const { rows, columns } = scene().run;
  const margin = Math.min(camera.width, camera.height) / 24;
  const zoom = clamp(Math.min((camera.width - margin) / columns, (camera.height - margin) / rows), 0.01, MAX_ZOOM);
  // Rounding to whole device pixels makes all tiles the same size on the screen.
  return zoom < 4 ? zoom : Math.floor(zoom * devicePixelRatio) / devicePixelRatio;
}

export function fit(): void {
  const { rows, columns } = scene().run;
  camera.zoom = fittingZoom();
  camera.x = (camera.width - columns * camera.zoom) / 2;
  camera.y = (camera.height - rows * camera.zoom) / 2;
  isFitted = true;
  refresh();
}

/** Moves the world. The middle of the board always stays over it, so that the user cannot lose sight of it. */
export function pan(x: number, y: number): void {
  const { rows, columns } = scene().run;
  camera.x = clamp(camera.x + x, camera.width / 2 - columns * camera.zoom, camera.width / 2);
  camera.y = clamp(camera.y + y, camera.height / 2 - rows * camera.zoom, camera.height / 2);
  isFitted = false;
  refresh();
}

export function zoomBy(factor: number, around: Point): void {
  const growth = clamp(camera.zoom * factor, fittingZoom() / 2, MAX_ZOOM) / camera.zoom;
  camera.zoom *= growth;
  pan((around.x - camera.x) * (1 - growth), (around.y - camera.y) * (1 - growth));
}

/** Zooms around a tile if it is in view, and otherwise around the middle. */
export function zoomAt(factor: number, tile: Position | undefined): void {
  const { x, y, zoom, width, height } = camera;
  const point = tile && { x: x + (tile.column + 0.5) * zoom, y: y + (tile.row + 0.5) * zoom };
  const isInView = point && point.x >= 0 && point.x <= width && point.y >= 0 && point.y <= height;
  zoomBy(factor, isInView ? point : { x: width / 2, y: height / 2 });
}

/** Returns the position under a point, which may be outside the world. */
export function tileAt({ x, y }: Point): Position {
  return { row: Math.floor((y - camera.y) / camera.zoom), column: Math.floor((x - camera.x) / camera.zoom) };
}

export function isInWorld({ row, column }: Position): boolean {
  return row >= 0 && column >= 0 && row < scene().run.rows && column < scene().run.columns;
}

export function inView(): Area {
  const { rows, columns } = scene().run;
  const [first, last] = [tileAt({ x: 0, y: 0 }), tileAt({ x: camera.width, y: camera.height })];
  const [top, left] = [clamp(first.row, 0, rows - 1), clamp(first.column, 0, columns - 1)];
  return { top, left, bottom: clamp(last.row + 1, top + 1, rows), right: clamp(last.column + 1, left + 1, columns) };
}

export function bringIntoView({ row, column }: Position): void {
  const [x, y] = [camera.x + column * camera.zoom, camera.y + row * camera.zoom];
  const [across, down] = [clamp(x, 0, camera.width - camera.zoom) - x, clamp(y, 0, camera.height - camera.zoom) - y];
  if (across || down) pan(across, down);
}

/** Scrolls the board into view. On a narrow screen it may be far from the control that has changed it. */
export function revealBoard(): void {
  board.scrollIntoView({ block: "nearest" });
}

export function startCamera(): void {
  const measure = (): void => {
    Object.assign(camera, { width: board.clientWidth, height: board.clientHeight });
    if (isFitted) fit();
    else pan(0, 0);
  };
  new ResizeObserver(measure).observe(board);
  measure();
}

onNewScene((change, previous) => {
  const { rows, columns } = scene().run;
  if (change === "open" || rows !== previous?.run.rows || columns !== previous.run.columns) fit();
});
