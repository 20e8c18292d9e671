// The bar under the board: play, step, the turn and the speed.

import { button, element, input } from "../dom.ts";
import { everyFrame, refresh } from "../frame.ts";
import { attempt } from "../messages.ts";
import { LAST_TURN, wholeNumber } from "../numbers.ts";
import { scene } from "../scene.ts";
import { taskLabel } from "../task.ts";
import { clock, reset, setPlaying, step, stopAt } from "../time.ts";
import { knownFate } from "./fate.ts";

const [turnField, slider] = [input("turn"), input("slider")];
const speed = element("speed", HTMLSelectElement);

/** Whether the field holds what the user is typing, and not the turn. */
let isEntering = false;
/** The slider runs from the start to a little past the last death. */
let span = 40;

everyFrame(() => {
  const { turn, firstTurn } = scene().run;
  button("play").ariaLabel = clock.isPlaying ? "Pause" : "Play";
  // Unlike `disabled`, this does not take the focus from a button that has just been pressed.
  button("reset").ariaDisabled = button("back").ariaDisabled = String(turn === firstTurn);
  button("play").ariaDisabled = button("forward").ariaDisabled = String(turn === LAST_TURN);
  if (!isEntering && turnField.value !== String(turn)) turnField.value = String(turn);
  turnField.style.setProperty("--digits", String(turnField.value.length));

  const fate = knownFate();
  if (fate) span = Math.max(Math.ceil(Number((fate.lastDeath ?? firstTurn) - firstTurn) * 1.15), 40);
  slider.max = String(span);
  if (!taskLabel()) slider.value = String(turn - firstTurn);
  slider.ariaValueText = `turn ${turn}`;
});

button("play").onclick = () => setPlaying(!clock.isPlaying);
button("forward").onclick = () => step(1n);
button("back").onclick = () => step(-1n);
button("reset").onclick = reset;

slider.oninput = () => step(scene().run.firstTurn + BigInt(slider.value) - scene().run.turn);

speed.onchange = () => {
  clock.speed = Number(speed.value);
};

turnField.onfocus = () => {
  setPlaying(false);
  turnField.select();
};
turnField.oninput = turnField.onblur = (event: Event) => {
  // The field loses the focus to its own button before the form is sent.
  isEntering = event.type === "input" || (isEntering && (event as FocusEvent).relatedTarget === button("go"));
  refresh();
};
// Safari gives a pressed button no focus, so the field must keep it.
button("go").onmousedown = (event) => event.preventDefault();

element("go-to").onsubmit = (event) => {
  event.preventDefault();
  attempt("Cannot go there", () => {
    stopAt(wholeNumber(turnField.value, "a turn", 0n, LAST_TURN));
    // In the field, Space and the other keys would only type.
    button("play").focus();
  });
  isEntering = false;
  refresh();
};
