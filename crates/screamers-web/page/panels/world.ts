// The controls for the world as a whole: undo and redo, its size and durations, and filling or clearing it.

import { Run } from "generated/core.js";
import { revealBoard } from "../board/camera.ts";
import { button, dialog, element, input, setField } from "../dom.ts";
import { areEqual, DURATIONS, durationsOf, withDurations } from "../durations.ts";
import { counted, LAST_TURN, parseShare, parseWhole } from "../numbers.ts";
import { setPlaying } from "../state/playback.ts";
import { load, request } from "../state/requests.ts";
import { canMove, editDurations, editTiles, moveInHistory, onNewScene, openScene, scene } from "../state/scene.ts";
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

onNewScene((change) => {
  for (const [name, field] of Object.entries(FIELDS)) {
    const value = String(scene().run[name as keyof typeof FIELDS]);
    if (field.value === value) field.defaultValue = value;
    // After an edit, a field keeps what the user has typed in it, unless the edit changed that very setting.
    else if (change !== "edit" || field.defaultValue !== value) setField(field, value);
  }
});

for (const direction of ["undo", "redo"] as const) {
  button(direction).onclick = () => request(`Cannot ${direction}`, "world", () => moveInHistory(direction));
  onNewScene(() => button(direction).setAttribute("aria-disabled", String(!canMove(direction))));
}

/** Reads the size fields now, and returns a function that parses them, for a request that may be served later. */
function typedSize(): () => [rows: number, columns: number] {
  const rows = FIELDS.rows.value;
  const columns = FIELDS.columns.value;
  const side = (text: string, what: string): number => Number(parseWhole(text, what, 1n, 8192n));
  return () => [side(rows, "the rows"), side(columns, "the columns")];
}

element("size").onsubmit = () => {
  const size = typedSize();
  // The text is selected, so that typing replaces it if the size turns out to be invalid.
  element("size").querySelector<HTMLInputElement>("input:focus")?.select();
  request("Cannot resize", "turn", () => {
    const { run, drawing } = scene();
    const [rows, columns] = size();
    const about = drawing ? "" : `Resized to ${counted(rows, "row")} and ${counted(columns, "column")}.`;
    if (rows !== run.rows || columns !== run.columns) editTiles(run.resized(rows, columns), { about });
    setField(FIELDS.rows, String(rows));
    setField(FIELDS.columns, String(columns));
    setPlaying(false);
    revealBoard();
  });
};

for (const name of DURATIONS) {
  const field = FIELDS[name];
  field.onchange = () => {
    const text = field.value;
    const apply = (): void => {
      const { run } = scene();
      const durations = { ...durationsOf(run), [name]: Number(parseWhole(text, "a duration", 1n, 255n)) };
      if (!areEqual(durations, run)) editDurations(withDurations(run, durations));
    };
    request("Cannot change the rules", "world", apply, () => setField(field, String(scene().run[name])));
  };
}

/** Opens a run that has just been generated, under the durations of the current world. */
function openGenerated(run: Run, title: string, about: string): void {
  openScene({ run: withDurations(run, scene().run), turn: 0n, title, about });
  run.free();
  revealBoard();
}

button("clear").onclick = () => {
  const size = typedSize();
  request("Cannot clear the world", "world", () =>
    openGenerated(Run.bare(...size()), "Bare soil", "Choose a brush, and draw on it."),
  );
};

button("new-seed").onclick = () => {
  input("seed").value = String(Math.floor(Math.random() * 1e6));
};

const percent = (share: number): string => share.toLocaleString("en", { style: "percent", maximumFractionDigits: 6 });

element("random-form").onsubmit = () => {
  const size = typedSize();
  const typedShares = ["sheep", "wolves", "grass"].map((kind) => input(`${kind}-share`).value);
  const typedSeed = input("seed").value;
  request("Cannot fill the world", "world", () => {
    const [sheep, wolves, grass = 0] = typedShares.map(parseShare);
    const seed = parseWhole(typedSeed, "the seed", 0n, LAST_TURN);
    const openFilled = ({ snapshot, sheep, wolves }: Result<"fill">): void => {
      const ground = grass > 0 ? `, with grass on ${percent(grass)} of the rest` : "";
      const about = `${percent(sheep)} sheep and ${percent(wolves)} wolves${ground}, from seed ${seed}.`;
      dialog("random").close();
      openGenerated(new Run(snapshot), "A random world", about);
    };
    return load("Filling", (task) => inWorker(task, "fill", ...size(), sheep, wolves, grass, seed), openFilled);
  });
};
