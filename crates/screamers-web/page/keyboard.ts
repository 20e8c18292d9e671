// The keys. The help dialog lists them.

import type { Tile } from "./art.ts";
import { board, bringIntoView, camera, tileAt } from "./board/camera.ts";
import { chooseTool, marks, pick, Stroke, tool } from "./board/tools.ts";
import { button, hasTyping, isTyping, leaveField, openDialog } from "./dom.ts";
import { dismiss } from "./messages.ts";
import { clamp } from "./numbers.ts";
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

/** The picked tile, or else the nearest to the middle of the board. */
function cursor(): Tile {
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
    const held = tool();
    move(0, 0);
    if (held !== "Look") new Stroke(held, cursor()).finish();
  },
});

/** Whether the focus is where a pointer left it, and not where Tab led. */
let isPointing = false;

function playOrPause(): void {
  // A key would draw a focus ring round whatever was clicked last.
  if (isPointing) document.querySelector<HTMLElement>("button:focus, select:focus")?.blur();
  if (document.activeElement?.matches("[type=number]")) leaveField();
  button("play").click();
}

/** Space belongs to a field for text, and to a control that the keyboard has reached. */
function needsSpace(target: EventTarget | null): boolean {
  if (!(target instanceof Element) || target.matches("[type=number], [inputmode=numeric]")) return false;
  return isTyping(target) || (!isPointing && target.matches("button, select"));
}

/** The key's character. Where the layout has no Latin one, as in Russian, it is that of the same key in English. */
function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[ -~]+$/.test(key)) return key.toLowerCase();
  return { Comma: ",", Period: "." }[code] ?? code.replace(/^(Key|Digit)/, "").toLowerCase();
}

/** Undo belongs to a field only while it holds typing that has not been applied. */
function undoAction(key: string, { target, shiftKey }: KeyboardEvent): (() => void) | undefined {
  if (isTyping(target) && (!(target instanceof HTMLInputElement) || hasTyping(target))) return undefined;
  const dialog = openDialog();
  if (dialog) return dialog.id === "gallery" && key === "z" && !shiftKey ? press("undelete") : undefined;
  return withControl[key === "z" && shiftKey ? "y" : key];
}

function actionOf(event: KeyboardEvent): (() => void) | undefined {
  const key = keyOf(event);
  const { target } = event;
  // Windows reports AltGr, which types characters, as Ctrl with Alt.
  if ((event.ctrlKey || event.metaKey) && !event.altKey) return undoAction(key, event);
  if (openDialog() || (key === " " ? needsSpace(target) : isTyping(target))) return undefined;
  if (event.altKey || (target instanceof HTMLSelectElement && key !== " ")) return undefined;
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
