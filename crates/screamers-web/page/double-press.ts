// The first press of a double click or tap may close a dialog or move the control that was pressed. The second press
// would then hit something that the user did not aim at, so this module cancels it and the events that it causes.

import { element } from "./dom.ts";
import { refresh } from "./frame.ts";

const DOUBLE_PRESS = { milliseconds: 500, pixels: 24 };

let lastPress: { event: PointerEvent; control: Element | undefined } | undefined;
let isStray = false;

function controlAt({ clientX, clientY }: PointerEvent): Element | undefined {
  const part = document.elementFromPoint(clientX, clientY);
  return part?.closest("button, label, .series") ?? part ?? undefined;
}

function isRepeat(event: PointerEvent, last: PointerEvent): boolean {
  const distance = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
  return event.timeStamp - last.timeStamp < DOUBLE_PRESS.milliseconds && distance < DOUBLE_PRESS.pixels;
}

function notePress(event: PointerEvent): void {
  isStray = !!lastPress && isRepeat(event, lastPress.event) && controlAt(lastPress.event) !== lastPress.control;
  if (!isStray) lastPress = { event, control: controlAt(event) };
}

function forgetPress(): void {
  lastPress = undefined;
  isStray = false;
}

function dropIfStray(event: Event): void {
  if (!isStray || !event.isTrusted) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  refresh();
}

addEventListener("pointerdown", notePress, { capture: true });
addEventListener("keydown", forgetPress, { capture: true });
for (const type of ["pointerdown", "mousedown", "click"]) addEventListener(type, dropIfStray, { capture: true });
// A touch moves the slider even when its events are cancelled. The next frame moves the slider back.
element("slider").addEventListener("input", dropIfStray, { capture: true });
