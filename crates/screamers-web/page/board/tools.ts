// The chosen tool, the picked tile, and strokes of a brush.

import { Brush } from "generated/core.js";
import { element } from "../dom.ts";
import { refresh } from "../frame.ts";
import { type Area, around, type Position } from "../render.ts";
import { pause, setPlaying } from "../state/playback.ts";
import { enqueue } from "../state/requests.ts";
import { commitDraft, discardDraft, onNewScene, scene, showDraft } from "../state/scene.ts";
import { board, isInWorld } from "./camera.ts";

type Tool = "Look" | "Sheep" | "Wolf" | "Grass" | "Soil" | "Carcass" | "Erase";

/** The tiles that the board outlines: the one that the user has picked, and the one under the pointer. */
export const marks: { picked?: Position | undefined; hovered?: Position | undefined } = {};

const form = element("tools", HTMLFormElement);
const chosen = (name: string): string => (form.elements.namedItem(name) as RadioNodeList).value;

export const tool = (): Tool => chosen("tool") as Tool;

export const toolHint = (): string => form.querySelector<HTMLElement>("[name=tool]:checked")?.dataset.hint ?? "";

export function chooseTool(index: number): void {
  form.querySelectorAll<HTMLInputElement>("[name=tool]")[index]?.click();
}

export function pick(tile: Position): void {
  marks.picked = isInWorld(tile) ? tile : undefined;
  refresh();
}

/** Returns the area that the tool covers when it is centred on a tile. */
export function footprint(tile: Position): Area {
  return around(tile, tool() === "Look" ? 0 : (Number(chosen("brush-size")) - 1) / 2);
}

/** An eraser that starts on an animal removes only animals. One that starts elsewhere also resets ground to soil. */
function eraser(start: Position): Brush {
  const report = isInWorld(start) ? scene().run.inspect(start.row, start.column) : undefined;
  return report?.hunger === undefined ? Brush.Bare : Brush.Nobody;
}

/** Everything that is painted between a press and its release, as one undo step. During a jump, painting waits. */
export class Stroke {
  /** This is set when the queue reaches the stroke. A stroke that was cancelled before then paints nothing. */
  private brush: Brush | undefined;
  private last: Position;

  constructor(selected: Exclude<Tool, "Look">, start: Position) {
    this.last = start;
    enqueue("turn", () => {
      this.brush = selected === "Erase" ? eraser(start) : Brush[selected];
    });
    this.extend(start);
  }

  extend(to: Position): void {
    const [down, across] = [to.row - this.last.row, to.column - this.last.column];
    const steps = Math.max(Math.abs(down), Math.abs(across), 1);
    const tiles: number[] = [];
    for (let step = 1; step <= steps; step++) {
      const [row, column] = [this.last.row + (down * step) / steps, this.last.column + (across * step) / steps];
      const { top, left, bottom, right } = footprint({ row: Math.round(row), column: Math.round(column) });
      for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) tiles.push(y, x);
    }
    this.last = to;
    enqueue("turn", () => {
      if (this.brush === undefined) return;
      setPlaying(false);
      const run = scene().run.painted(this.brush, Int32Array.from(tiles));
      if (run) showDraft(run);
    });
  }

  finish(): void {
    enqueue("turn", commitDraft);
  }

  abandon(): void {
    enqueue("turn", discardDraft);
  }
}

form.onchange = () => {
  board.dataset.tool = tool();
  // It is hard to aim at a world that moves.
  if (tool() !== "Look") pause();
  refresh();
};

onNewScene((change) => {
  if (change === "open" || (marks.picked && !isInWorld(marks.picked))) marks.picked = undefined;
});
