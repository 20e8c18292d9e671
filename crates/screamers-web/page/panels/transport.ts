// The bar under the board: play, step, the turn and the speed.

import { button, element, hasTyping, input, setField } from "../dom.ts";
import { everyFrame, refresh } from "../frame.ts";
import { clamp, LAST_TURN, parseWhole } from "../numbers.ts";
import { pause, playback, reset, setPlaying, step, stopAt } from "../state/playback.ts";
import { request } from "../state/requests.ts";
import { scene } from "../state/scene.ts";
import { goTo } from "../state/turns.ts";
import { knownFate } from "./fate.ts";

const turnField = input("turn");
const slider = input("slider");
const speed = element("speed", HTMLSelectElement);

/** The number of turns that the slider covers, from the start to a little past the last death. */
let span = 40;
let isDragging = false;

everyFrame(() => {
  const { turn, run } = scene();
  const { firstTurn } = run;
  button("play").ariaLabel = playback.isPlaying ? "Pause" : "Play";
  // Unlike `disabled`, this does not take the focus from a button that has just been pressed.
  button("reset").ariaDisabled = button("back").ariaDisabled = String(turn === firstTurn);
  button("play").ariaDisabled = button("forward").ariaDisabled = String(turn === LAST_TURN);
  if (!hasTyping(turnField) && turnField.value !== String(turn)) setField(turnField, String(turn));
  // Changing the width of the field during a drag would move the slider under the pointer.
  if (!isDragging) turnField.style.setProperty("--digits", String(turnField.value.length));

  const fate = knownFate();
  if (fate) span = Math.max(Math.ceil(Number((fate.lastDeath ?? firstTurn) - firstTurn) * 1.15), 40);
  slider.max = String(span);
  slider.value = String(turn - firstTurn);
  slider.ariaValueText = `turn ${turn}`;
});

button("play").onclick = () => {
  const shouldPlay = !playback.isPlaying;
  request("Cannot play", "world", () => setPlaying(shouldPlay));
};
button("forward").onclick = () => step(1n);
button("back").onclick = () => step(-1n);
button("reset").onclick = reset;

slider.oninput = () => {
  const turns = BigInt(slider.value);
  stopAt(() => clamp(scene().run.firstTurn + turns, 0n, LAST_TURN));
};

for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
  addEventListener(type, ({ target }) => {
    isDragging = type === "pointerdown" && target === slider;
    refresh();
  });
}

speed.onchange = () => {
  playback.speed = Number(speed.value);
};

function dropTyping(): void {
  setField(turnField, String(scene().turn));
  refresh();
}

turnField.onfocus = () => {
  pause();
  turnField.select();
};
turnField.oninput = refresh;
turnField.onblur = ({ relatedTarget }) => {
  // Tab moves from the field to the Go button, which still needs the typed turn.
  if (relatedTarget !== button("go")) dropTyping();
};
button("go").onblur = ({ relatedTarget }) => relatedTarget === turnField || dropTyping();
// Safari does not focus a clicked button, so the field would lose the focus, and the typed turn, before the click.
button("go").onmousedown = (event) => event.preventDefault();

element("go-to").onsubmit = () => {
  const text = turnField.value;
  const go = (): void => {
    const turn = parseWhole(text, "a turn", 0n, LAST_TURN);
    setPlaying(false);
    goTo(turn);
    // The focus leaves the field so that the shortcuts work again. After an error it stays, for the next attempt.
    if (element("go-to").contains(document.activeElement)) button("play").focus();
  };
  request("Cannot go there", "world", go, dropTyping);
};
