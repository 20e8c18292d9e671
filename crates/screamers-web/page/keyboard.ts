// The keyboard shortcuts. The help dialog in `index.html` lists them.

import { board, bringIntoView, camera, tileAt } from "./board/camera.ts";
import { chooseTool, marks, pick, Stroke, tool } from "./board/tools.ts";
import { button, hasTyping, isTextField, leaveField, openDialog } from "./dom.ts";
import { dismiss } from "./messages.ts";
import { clamp } from "./numbers.ts";
import type { Position } from "./render.ts";
import { reset, step } from "./state/playback.ts";
import { scene } from "./state/scene.ts";
import { cancelAllTasks } from "./work/tasks.ts";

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

/** Returns the picked tile, or else the tile nearest to the middle of the board. */
function cursor(): Position {
  const { rows, columns } = scene().run;
  const { row, column } = marks.picked ?? tileAt({ x: camera.width / 2, y: camera.height / 2 });
  return { row: clamp(row, 0, rows - 1), column: clamp(column, 0, columns - 1) };
}

function move(down: number, across: number): void {
  const { rows, columns } = scene().run;
  const { row, column } = cursor();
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
    const selected = tool();
    move(0, 0);
    if (selected !== "Look") new Stroke(selected, cursor()).finish();
  },
});

/** Whether the focus was last moved by a pointer, as opposed to the Tab key. */
let isPointing = false;

function playOrPause(): void {
  // Pressing a key makes the browser draw a focus ring around the control that was clicked last.
  if (isPointing) document.querySelector<HTMLElement>("button:focus, select:focus")?.blur();
  if (document.activeElement?.matches("[type=number]")) leaveField();
  button("play").click();
}

/** Space keeps its usual meaning in a field that takes words, and on a control that the user reached with Tab. */
function needsSpace(target: EventTarget | null): boolean {
  if (!(target instanceof Element) || target.matches("[type=number], [inputmode=numeric]")) return false;
  return isTextField(target) || (!isPointing && target.matches("button, select"));
}

/** Returns the key's character. On a non-Latin layout, such as Russian, it returns that key's English character. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[ -~]+$/.test(key)) return key.toLowerCase();
  return { Comma: ",", Period: "." }[code] ?? code.replace(/^(Key|Digit)/, "").toLowerCase();
}

/** Returns the action of Ctrl with a key. A field with typing that is not yet applied keeps the browser's undo. */
function controlAction(key: string, { target, shiftKey }: KeyboardEvent): (() => void) | undefined {
  if (isTextField(target) && (!(target instanceof HTMLInputElement) || hasTyping(target))) return undefined;
  const dialog = openDialog();
  if (dialog) return dialog.id === "gallery" && key === "z" && !shiftKey ? press("undelete") : undefined;
  return withControl[key === "z" && shiftKey ? "y" : key];
}

function actionOf(event: KeyboardEvent): (() => void) | undefined {
  const key = keyOf(event);
  const { target } = event;
  // Windows reports AltGr, which types characters, as Ctrl with Alt.
  if ((event.ctrlKey || event.metaKey) && !event.altKey) return controlAction(key, event);
  if (event.altKey || openDialog() || (key === " " ? needsSpace(target) : isTextField(target))) return undefined;
  return (target === board ? onBoard(event.shiftKey ? 10 : 1)[key] : undefined) ?? anywhere[key];
}

addEventListener("pointerdown", () => {
  isPointing = true;
});

addEventListener("keydown", (event) => {
  if (event.key === "Tab") isPointing = false;
  if (event.key === "Escape" && !openDialog()) {
    cancelAllTasks();
    dismiss();
  }
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
});
