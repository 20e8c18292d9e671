// The tool in hand, the picked tile, and strokes of a brush.

import { Brush } from "generated/core.js";
import { type Area, around, type Tile } from "../art.ts";
import { element } from "../dom.ts";
import { refresh } from "../frame.ts";
import { amend, onNewScene, retract, scene, showDrawing } from "../scene.ts";
import { clock, setPlaying } from "../time.ts";
import { board, isInWorld } from "./camera.ts";

type Tool = "Look" | "Sheep" | "Wolf" | "Grass" | "Soil" | "Carcass" | "Erase";

export const marks: { picked?: Tile | undefined; hovered?: Tile | undefined } = {};

const form = element("tools", HTMLFormElement);
const chosen = (name: string): string => (form.elements.namedItem(name) as RadioNodeList).value;

export const tool = (): Tool => chosen("tool") as Tool;

export const toolHint = (): string => form.querySelector<HTMLElement>("[name=tool]:checked")?.dataset.hint ?? "";

export function chooseTool(index: number): void {
  form.querySelectorAll<HTMLInputElement>("[name=tool]")[index]?.click();
}

export function pick(tile: Tile): void {
  marks.picked = isInWorld(tile) ? tile : undefined;
  refresh();
}

/** The tiles that the tool covers when it is held over one. */
export function footprint(tile: Tile): Area {
  return around(tile, tool() === "Look" ? 0 : (Number(chosen("brush-size")) - 1) / 2);
}

/** All that is painted between pressing and letting go, which is one step of undo. */
export class Stroke {
  private readonly brush: Brush;
  private last: Tile;
  /** The run that the stroke has made so far. */
  private made: unknown;

  constructor(held: Exclude<Tool, "Look">, start: Tile) {
    // An eraser that starts on an animal spares the ground.
    const isOnAnimal = isInWorld(start) && scene().run.story(start.row, start.column)?.hunger !== undefined;
    this.brush = held !== "Erase" ? Brush[held] : isOnAnimal ? Brush.Nobody : Brush.Bare;
    this.last = start;
    setPlaying(false);
    clock.steppedAt = -Infinity;
    this.extend(start);
  }

  extend(to: Tile): void {
    const [down, across] = [to.row - this.last.row, to.column - this.last.column];
    const steps = Math.max(Math.abs(down), Math.abs(across), 1);
    const tiles: number[] = [];
    for (let step = 1; step <= steps; step++) {
      const [row, column] = [this.last.row + (down * step) / steps, this.last.column + (across * step) / steps];
      const { top, left, bottom, right } = footprint({ row: Math.round(row), column: Math.round(column) });
      for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) tiles.push(y, x);
    }
    this.last = to;
    const run = scene().run.painted(this.brush, Int32Array.from(tiles));
    if (!run) return;
    (this.made === scene().run ? amend : showDrawing)(run);
    this.made = run;
  }

  abandon(): void {
    if (this.made === scene().run) retract();
  }
}

form.onchange = () => {
  board.dataset.tool = tool();
  // It is hard to aim at a world that moves.
  if (tool() !== "Look") setPlaying(false);
  refresh();
};

onNewScene((isAnotherWorld) => {
  if (isAnotherWorld || (marks.picked && !isInWorld(marks.picked))) marks.picked = undefined;
});
