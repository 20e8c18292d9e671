// The world as a whole: its title, size and durations, filling and clearing it, undo and redo.

import { Run } from "generated/core.js";
import { revealBoard } from "../board/camera.ts";
import { button, dialog, element, input, write } from "../dom.ts";
import { errand } from "../errand.ts";
import { attempt } from "../messages.ts";
import { counted, grouped, LAST_TURN, wholeNumber } from "../numbers.ts";
import { canRedo, canUndo, onNewScene, redo, scene, show, showEdit, undo } from "../scene.ts";
import { task } from "../task.ts";
import { goTo, setPlaying, stopAt } from "../time.ts";

const DURATIONS = ["regrowth", "sheep-starvation", "wolf-starvation"].map(input);
const CONTEST = "3,5,10";

function showSettings(isAnotherWorld = false): void {
  const { run, title, about, asked } = scene();
  write("title", title);
  write("about", about);
  write("rules", run.durations.join() === CONTEST ? "" : "Its durations are not the contest’s 3, 5 and 10.");
  write("start", run.firstTurn > 0n ? `It starts at turn ${grouped(run.firstTurn)}.` : "");
  write("asked", `Go to turn ${grouped(asked ?? 0)}, as its header asks`);
  button("asked").hidden = asked === undefined || asked < run.firstTurn;
  button("undo").ariaDisabled = String(!canUndo());
  button("redo").ariaDisabled = String(!canRedo());
  for (const id of ["rows", "columns"] as const) {
    const [field, side] = [input(id), String(run[id])];
    // A size that is typed but not yet used outlasts a change of durations.
    if (isAnotherWorld || field.defaultValue !== side) field.value = field.defaultValue = side;
  }
  DURATIONS.forEach((field, index) => {
    field.value = String(run.durations[index]);
  });
}

onNewScene(showSettings);

button("asked").onclick = () => {
  stopAt(scene().asked ?? 0n);
  revealBoard();
};

for (const [id, action] of Object.entries({ undo, redo })) {
  button(id).onclick = () => {
    setPlaying(false);
    action();
  };
}

function typedSize(): [number, number] {
  const side = (id: string): number => Number(wholeNumber(input(id).value, `the ${id}`, 1n, 8192n));
  return [side("rows"), side("columns")];
}

element("size").onsubmit = (event) => {
  event.preventDefault();
  attempt("Cannot resize", () => {
    const [{ run, isDrawn }, [rows, columns]] = [scene(), typedSize()];
    const about = isDrawn ? scene().about : `Resized to ${counted(rows, "row")} and ${counted(columns, "column")}.`;
    if (rows !== run.rows || columns !== run.columns) showEdit(run.resized(rows, columns), { about });
    setPlaying(false);
    revealBoard();
  });
};

for (const field of DURATIONS) {
  // The run is played again from its start, so that the same turn can be compared under other rules.
  field.onchange = () =>
    attempt("Cannot change the rules", () => {
      try {
        const turns = DURATIONS.map(({ value }) => Number(wholeNumber(value, "a duration", 1n, 255n)));
        const { run } = scene();
        show({ ...scene(), run: run.withDurations(...(turns as [number, number, number])) });
        return goTo(run.turn);
      } finally {
        showSettings();
      }
    });
}

button("clear").onclick = () =>
  attempt("Cannot clear the world", () => {
    const bare = Run.bare(...typedSize());
    setPlaying(false);
    const run = bare.withDurations(...([...scene().run.durations] as [number, number, number]));
    show({ run, title: "Bare soil", about: "Choose a brush, and draw on it." });
    bare.free();
    revealBoard();
  });

button("new-seed").onclick = () => {
  input("seed").value = String(Math.floor(Math.random() * 1e6));
};

/** Shifting the exponent, as the command does, gives the very same share and so the same world. */
function share(id: string): number {
  const percent = input(id).value.trim().replace(/\s*%$/, "");
  if (/^(\d+\.?\d*|\.\d+)$/.test(percent) && Number(percent) <= 100) return Number(`${percent}e-2`);
  throw "a share must be a percentage from 0 to 100, such as 2.5";
}

element("random-form").onsubmit = (event) => {
  event.preventDefault();
  attempt("Cannot fill the world", async () => {
    const [[rows, columns], sheep, wolves] = [typedSize(), share("sheep-share"), share("wolves-share")];
    if (Math.fround(sheep + wolves) > 1) throw "sheep and wolves together can take at most 100% of the tiles";
    const seed = wholeNumber(input("seed").value, "the seed", 0n, LAST_TURN);
    const snapshot = await task("Filling", (signal) =>
      errand(signal, "fill", rows, columns, sheep, wolves, seed, scene().run.durations),
    );
    const percent = (part: number): string => part.toLocaleString("en", { style: "percent", maximumFractionDigits: 6 });
    const about = `${percent(sheep)} sheep and ${percent(wolves)} wolves, from seed ${seed}.`;
    setPlaying(false);
    show({ run: new Run(snapshot), title: "A random world", about });
    dialog("random").close();
    revealBoard();
  });
};
