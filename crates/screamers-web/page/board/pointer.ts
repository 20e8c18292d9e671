// Handles the mouse, a pen and fingers on the board, and the zoom buttons.

import { button, leaveField } from "../dom.ts";
import { refresh } from "../frame.ts";
import { board, fit, type Point, pan, tileAt, zoomAt, zoomBy } from "./camera.ts";
import { marks, pick, Stroke, tool } from "./tools.ts";

/** A press that moves less than this many pixels is a click. */
const CLICK_TOLERANCE = 6;

const pressed = new Map<number, Point>();
let stroke: Stroke | undefined;
/** Where the current press began, for as long as it can still be a click. */
let click: Point | undefined;

function pointOf(event: MouseEvent): Point {
  const { left, top } = board.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

board.onpointerdown = (event) => {
  const point = pointOf(event);
  const selected = tool();
  // The browser moves the focus only after this handler, which would apply a typed duration after the stroke.
  leaveField();
  board.setPointerCapture(event.pointerId);
  pressed.set(event.pointerId, point);
  if (pressed.size > 1) {
    // The first finger of a pinch was not meant to paint.
    stroke?.abandon();
    stroke = click = undefined;
  } else if (event.button === 0) {
    if (selected === "Look") click = point;
    else stroke = new Stroke(selected, tileAt(point));
  }
};

board.onpointermove = (event) => {
  const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
  marks.hovered = event.pointerType === "touch" ? undefined : tileAt(to);
  refresh();
  if (!from || (click && distance(click, to) < CLICK_TOLERANCE)) return;
  click = undefined;
  pressed.set(event.pointerId, to);
  const other = [...pressed.values()].find((point) => point !== to);
  if (stroke) {
    stroke.extend(tileAt(to));
  } else if (other) {
    pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    zoomBy(Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1), middle);
  } else {
    pan(to.x - from.x, to.y - from.y);
  }
};

board.onpointerup = board.onpointercancel = (event) => {
  if (click && event.type === "pointerup") pick(tileAt(click));
  pressed.delete(event.pointerId);
  stroke?.finish();
  stroke = click = undefined;
};

board.onpointerleave = () => {
  marks.hovered = undefined;
  refresh();
};

board.oncontextmenu = (event) => event.preventDefault();

board.onwheel = (event) => {
  event.preventDefault();
  // Browsers report a pinch on a touchpad as small wheel events with Ctrl held.
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32) * (event.ctrlKey ? 4 : 1);
  zoomBy(2 ** (-pixels / 400), pointOf(event));
};

button("zoom-in").onclick = () => zoomAt(1.5, marks.picked);
button("zoom-out").onclick = () => zoomAt(1 / 1.5, marks.picked);
button("zoom-fit").onclick = fit;
