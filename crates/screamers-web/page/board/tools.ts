// The tool in hand, the picked tile, and strokes of a brush.

import { Brush } from "generated/core.js";
import { type Area, around, type Tile } from "../art.ts";
import { element } from "../dom.ts";
import { refresh } from "../frame.ts";
import { setPlaying } from "../state/playback.ts";
import { enqueue } from "../state/requests.ts";
import { commitDraft, discardDraft, onNewScene, scene, showDraft } from "../state/scene.ts";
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

/** An eraser that starts on an animal spares the ground. */
function eraser(start: Tile): Brush {
  const story = isInWorld(start) ? scene().run.story(start.row, start.column) : undefined;
  return story?.hunger === undefined ? Brush.Bare : Brush.Nobody;
}

/** All that is painted between pressing and letting go, which is one step of undo. It waits for the wanted turn. */
export class Stroke {
  private brush: Brush | undefined;
  private last: Tile;

  constructor(
    private readonly held: Exclude<Tool, "Look">,
    private readonly start: Tile,
  ) {
    this.last = start;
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
    enqueue("turn", () => {
      setPlaying(false);
      this.brush ??= this.held === "Erase" ? eraser(this.start) : Brush[this.held];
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
  if (tool() !== "Look") setPlaying(false);
  refresh();
};

onNewScene((isAnotherWorld) => {
  if (isAnotherWorld || (marks.picked && !isInWorld(marks.picked))) marks.picked = undefined;
});
