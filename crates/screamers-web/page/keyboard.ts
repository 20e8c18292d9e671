// The keys. The help dialog lists them.

import type { Tile } from "./art.ts";
import { board, bringIntoView, camera, tileAt } from "./board/camera.ts";
import { chooseTool, marks, pick, Stroke, tool } from "./board/tools.ts";
import { button, isTyping, openDialog } from "./dom.ts";
import { dismiss } from "./messages.ts";
import { clamp } from "./numbers.ts";
import { scene } from "./scene.ts";
import { cancelTask } from "./task.ts";
import { reset, step } from "./time.ts";

type Keys = Record<string, () => void>;

const press = (id: string) => (): void => button(id).click();

const anywhere: Keys = {
  " ": playOrPause,
  ".": () => step(1n),
  ",": () => step(-1n),
  r: reset,
  g: () => document.getElementById("turn")?.focus(),
  "+": press("zoom-in"),
  "=": press("zoom-in"),
  "-": press("zoom-out"),
  "0": press("zoom-fit"),
  "?": press("show-help"),
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((digit) => [digit, () => chooseTool(digit - 1)])),
};

const withControl: Keys = { z: press("undo"), y: press("redo") };

/** The picked tile, or else the nearest to the middle of the board. */
function cursor(): Tile {
  const { rows, columns } = scene().run;
  const { row, column } = marks.picked ?? tileAt({ x: camera.width / 2, y: camera.height / 2 });
  return { row: clamp(row, 0, rows - 1), column: clamp(column, 0, columns - 1) };
}

function move(down: number, across: number): void {
  const [{ rows, columns }, { row, column }] = [scene().run, cursor()];
  const wrapped = (index: number, size: number): number => ((index % size) + size) % size;
  pick({ row: wrapped(row + down, rows), column: wrapped(column + across, columns) });
  bringIntoView(cursor());
}

const onBoard = (tiles: number): Keys => ({
  arrowup: () => move(-tiles, 0),
  arrowdown: () => move(tiles, 0),
  arrowleft: () => move(0, -tiles),
  arrowright: () => move(0, tiles),
  enter: () => {
    const held = tool();
    move(0, 0);
    if (held !== "Look") new Stroke(held, cursor());
  },
});

/** Whether the focus is where a pointer left it, and not where Tab led. */
let isPointing = false;

function playOrPause(): void {
  // A key would draw a focus ring round whatever was clicked last.
  if (isPointing) document.querySelector<HTMLElement>("button:focus, select:focus")?.blur();
  button("play").click();
}

/** Space belongs to a field for text, and to a control that the keyboard has reached. */
function needsSpace(target: EventTarget | null): boolean {
  if (!(target instanceof Element) || target.matches("[type=number], [inputmode=numeric]")) return false;
  return isTyping(target) || (!isPointing && target.matches("button, select"));
}

function actionOf(event: KeyboardEvent): (() => void) | undefined {
  const [key, target] = [event.key.toLowerCase(), event.target];
  if (key === " " ? needsSpace(target) : isTyping(target)) return undefined;
  if (event.ctrlKey || event.metaKey) return withControl[key === "z" && event.shiftKey ? "y" : key];
  if (event.altKey || (target instanceof HTMLSelectElement && key !== " ")) return undefined;
  return (target === board ? onBoard(event.shiftKey ? 10 : 1)[key] : undefined) ?? anywhere[key];
}

addEventListener("pointerdown", () => {
  isPointing = true;
});

addEventListener("keydown", (event) => {
  if (event.key === "Tab") isPointing = false;
  if (openDialog()) return;
  if (event.key === "Escape") {
    cancelTask();
    dismiss();
  }
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
});
