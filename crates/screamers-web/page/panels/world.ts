// The world as a whole: its caption, size and durations, filling and clearing it, undo and redo.

import { Run } from "generated/core.js";
import { revealBoard } from "../board/camera.ts";
import { button, dialog, element, input, setField, write } from "../dom.ts";
import { areEqual, CONTEST, DURATIONS, durationsOf, putUnder, under } from "../durations.ts";
import { counted, grouped, LAST_TURN, wholeNumber } from "../numbers.ts";
import { setPlaying, stopAt } from "../state/playback.ts";
import { load, request } from "../state/requests.ts";
import { canUndo, onNewScene, redo, scene, show, showEdit, undo, undoneScenes } from "../state/scene.ts";
import type { Result } from "../work/jobs.ts";
import { inWorker } from "../work/workers.ts";

/** The fields, by the property of the run that each shows. */
const FIELDS = {
  rows: input("rows"),
  columns: input("columns"),
  regrowth: input("regrowth"),
  sheepStarvation: input("sheep-starvation"),
  wolfStarvation: input("wolf-starvation"),
};

/** Puts the world's values into the fields. With `keep`, what is typed stays unless its value in the world changed. */
function showFields(typing: "keep" | "drop"): void {
  for (const [name, field] of Object.entries(FIELDS)) {
    const value = String(scene().run[name as keyof typeof FIELDS]);
    if (field.value === value) field.defaultValue = value;
    else if (typing === "drop" || field.defaultValue !== value) setField(field, value);
  }
}

onNewScene((isAnotherWorld) => {
  const { run, about, headerTurn } = scene();
  write("about", about);
  write("rules", areEqual(run, CONTEST) ? "" : "Its durations are not the contest’s 3, 5 and 10.");
  write("start", run.firstTurn > 0n ? `It starts at turn ${grouped(run.firstTurn)}.` : "");
  write("asked", `Go to turn ${grouped(headerTurn ?? 0)}, as its header asks`);
  button("asked").hidden = headerTurn === undefined || headerTurn < run.firstTurn;
  button("undo").ariaDisabled = String(!canUndo());
  button("redo").ariaDisabled = String(undoneScenes().length === 0);
  showFields(isAnotherWorld ? "drop" : "keep");
});

button("asked").onclick = () => {
  const { headerTurn = 0n } = scene();
  stopAt(() => headerTurn);
  revealBoard();
};

for (const [id, action] of Object.entries({ undo, redo })) {
  button(id).onclick = () =>
    request(`Cannot ${id}`, "world", () => {
      setPlaying(false);
      action();
      showFields("drop");
    });
}

/** Takes the size that is typed now. The result checks it, for a request that may be served later. */
function typedSize(): () => [rows: number, columns: number] {
  const rows = FIELDS.rows.value;
  const columns = FIELDS.columns.value;
  const side = (text: string, what: string): number => Number(wholeNumber(text, what, 1n, 8192n));
  return () => [side(rows, "the rows"), side(columns, "the columns")];
}

element("size").onsubmit = (event) => {
  event.preventDefault();
  const size = typedSize();
  // If the size is refused, the next try replaces it.
  element("size").querySelector<HTMLInputElement>("input:focus")?.select();
  request("Cannot resize", "turn", () => {
    const { run, drawing } = scene();
    const [rows, columns] = size();
    const about = drawing ? "" : `Resized to ${counted(rows, "row")} and ${counted(columns, "column")}.`;
    // A smaller size is often typed for the next drawing, so the one that it cuts must stay whole.
    const copy = drawing && (rows < run.rows || columns < run.columns) ? { drawing: { name: drawing.name } } : {};
    if (rows !== run.rows || columns !== run.columns) showEdit(run.resized(rows, columns), { about, ...copy });
    setField(FIELDS.rows, String(rows));
    setField(FIELDS.columns, String(columns));
    setPlaying(false);
    revealBoard();
  });
};

for (const name of DURATIONS) {
  const field = FIELDS[name];
  // The run is played again from its start, so that the same turn can be compared under other rules.
  field.onchange = () => {
    const text = field.value;
    request("Cannot change the rules", "world", () => {
      try {
        const { run } = scene();
        const durations = { ...durationsOf(run), [name]: Number(wholeNumber(text, "a duration", 1n, 255n)) };
        if (!areEqual(durations, run)) show({ ...scene(), run: under(run, durations), fragment: undefined });
      } finally {
        setField(field, String(scene().run[name]));
      }
    });
  };
}

function showNewWorld(run: Run, title: string, about: string): void {
  setPlaying(false);
  show({ run: putUnder(run, scene().run), turn: 0n, title, about });
  revealBoard();
}

button("clear").onclick = () => {
  const size = typedSize();
  request("Cannot clear the world", "world", () =>
    showNewWorld(Run.bare(...size()), "Bare soil", "Choose a brush, and draw on it."),
  );
};

button("new-seed").onclick = () => {
  input("seed").value = String(Math.floor(Math.random() * 1e6));
};

/** Shifting the exponent, as the command does, gives the very same share and so the same world. */
function share(text: string): number | undefined {
  const percent = text.trim().replace(/\s*%$/, "");
  if (percent === "") return undefined;
  if (/^(\d+\.?\d*|\.\d+)$/.test(percent) && Number(percent) <= 100) return Number(`${percent}e-2`);
  throw "a share must be a percentage from 0 to 100, such as 2.5";
}

const percent = (share: number): string => share.toLocaleString("en", { style: "percent", maximumFractionDigits: 6 });

element("random-form").onsubmit = (event) => {
  event.preventDefault();
  const size = typedSize();
  request("Cannot fill the world", "world", () => {
    const [sheep, wolves, grass = 0] = ["sheep", "wolves", "grass"].map((kind) => share(input(`${kind}-share`).value));
    const seed = wholeNumber(input("seed").value, "the seed", 0n, LAST_TURN);
    const showFilled = ({ snapshot, sheep, wolves }: Result<"fill">): void => {
      const ground = grass > 0 ? `, with grass on ${percent(grass)} of the rest` : "";
      const about = `${percent(sheep)} sheep and ${percent(wolves)} wolves${ground}, from seed ${seed}.`;
      dialog("random").close();
      showNewWorld(new Run(snapshot), "A random world", about);
    };
    load(
      "Cannot fill the world",
      "Filling",
      (task) => inWorker(task, "fill", ...size(), sheep, wolves, grass, seed),
      showFilled,
    );
  });
};
