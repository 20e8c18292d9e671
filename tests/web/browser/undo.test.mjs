// The rule of the gallery, under seeded random use: a stored drawing is the version that the user last saw, never one
// that they undid. After each action, the page must show and store what a small model does.

import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";
import { Model, seededRandom } from "./model.mjs";
import { onPage } from "./support.mjs";

const SEEDS = [1, 2, 3, 4];
const ACTIONS_PER_SEED = 100;
const [ROWS, COLUMNS] = [2, 3];

/** A tab and its gallery. A scene is a world's `start`, the `turn` on show, and the `drawing` that it belongs to. */
class Tab {
  gallery = new Set();
  deleted = [];
  clock = 0;

  get scene() {
    return this.history[this.place];
  }

  /** The gallery's entries, from the latest to the earliest. */
  get entries() {
    return [...this.gallery].sort((one, other) => other.changed - one.changed);
  }

  get world() {
    const world = this.scene.start.clone();
    while (world.turn < this.scene.turn) world.tick();
    return world;
  }

  open(start, drawing, turn = start.turn) {
    this.history = [{ start, turn, drawing }];
    this.place = 0;
  }

  edit(scene) {
    this.history.splice(this.place + 1, Infinity, scene);
    this.moveTo(this.place + 1);
  }

  moveTo(place) {
    if (!this.history[place]) return;
    const left = this.scene.drawing;
    this.place = place;
    // A drawing whose every version has been undone has none to store.
    if (left && !this.history.slice(0, place + 1).some(({ drawing }) => drawing === left)) {
      this.gallery.delete(left.entry);
      left.entry = left.seen = undefined;
    }
    const { drawing, start } = this.scene;
    if (!drawing || drawing.seen === start) return;
    if (!this.gallery.has(drawing.entry)) drawing.entry = {};
    this.gallery.add(Object.assign(drawing.entry, { start, changed: ++this.clock }));
    drawing.seen = start;
  }
}

const bare = (wolfStarvation) => new Model(Array(ROWS).fill(".".repeat(COLUMNS)), [3, 5, wolfStarvation]);

async function inGallery(playground, selector) {
  await playground.page.click("#show-gallery");
  await playground.click(selector);
  if (await playground.page.isVisible("#gallery")) await playground.press("Escape");
}

/** Each action is done both to the page and to the model. `below` gives random numbers. */
const ACTIONS = {
  async paint(playground, tab, below) {
    const [row, column, tool] = [below(ROWS), below(COLUMNS), ["Sheep", "Wolf", "Carcass"][below(3)]];
    await playground.stroke(tool, [row, column]);
    const { world, scene } = tab;
    const paint = tool === "Carcass" ? { ground: "*", timer: 0 } : { animal: tool[0], hunger: 0 };
    Object.assign(world.tiles[row][column], paint);
    if (world.snapshot() === tab.world.snapshot()) return;
    const isAtStart = scene.turn === scene.start.turn;
    tab.edit({ start: world, turn: scene.turn, drawing: (isAtStart && scene.drawing) || {} });
  },
  async changeDuration(playground, tab) {
    const { start, turn, drawing, isTrial } = tab.scene;
    // From 16 on, a snapshot has another layout, which `read` does not know.
    if (start.wolfStarvation === 15) return;
    await playground.enter("#wolf-starvation", start.wolfStarvation + 1);
    const makesCopy = turn > start.turn && !isTrial;
    const changed = Object.assign(start.clone(), { wolfStarvation: start.wolfStarvation + 1 });
    tab.edit({ start: changed, turn, drawing: drawing && makesCopy ? {} : drawing, isTrial: isTrial || makesCopy });
  },
  async step(playground, tab) {
    await playground.click("#forward");
    tab.scene.turn++;
  },
  async reset(playground, tab) {
    if (tab.scene.turn > tab.scene.start.turn) await playground.click("#reset");
    tab.scene.turn = tab.scene.start.turn;
  },
  async undo(playground, tab, below) {
    const presses = Array([1, 1, 2, 6][below(4)]).fill("Control+z");
    await playground.press(...presses);
    for (const _ of presses) tab.moveTo(tab.place - 1);
  },
  async redo(playground, tab, below) {
    const presses = Array(1 + below(2)).fill("Control+y");
    await playground.press(...presses);
    for (const _ of presses) tab.moveTo(tab.place + 1);
  },
  async openFile(playground, tab) {
    await playground.open(bare(10).snapshot());
    tab.open(bare(10));
  },
  async clear(playground, tab) {
    await playground.click("#clear");
    tab.open(bare(tab.scene.start.wolfStarvation));
  },
  async openDrawing(playground, tab, below) {
    if (tab.gallery.size === 0) return;
    const index = below(tab.gallery.size);
    await inGallery(playground, `#drawings .thumbnail >> nth=${index}`);
    const entry = tab.entries[index];
    tab.open(entry.start, { entry, seen: entry.start });
  },
  async delete(playground, tab, below) {
    if (tab.gallery.size === 0) return;
    const index = below(tab.gallery.size);
    await inGallery(playground, `#drawings .delete >> nth=${index}`);
    tab.deleted.push(tab.entries[index]);
    tab.gallery.delete(tab.deleted.at(-1));
  },
  async undelete(playground, tab) {
    if (tab.deleted.length === 0) return;
    await inGallery(playground, "#undelete");
    tab.gallery.add(tab.deleted.pop());
  },
  async reload(playground, tab) {
    await playground.reload();
    tab.open(tab.scene.start, tab.scene.drawing, tab.scene.turn);
    tab.deleted = [];
  },
  fillStorage: (playground) => playground.fillStorage("localStorage"),
  freeStorage: (playground) => playground.page.evaluate(() => localStorage.removeItem("ballast")),
};

const WEIGHTS = { paint: 9, undo: 5, redo: 3, step: 3, openDrawing: 3, changeDuration: 2, delete: 2 };
const CHOICES = Object.keys(ACTIONS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name));

/** Returns the snapshot of a stored record's start, by the format in the manual. */
function read({ link, durations }) {
  const snapshot = inflateSync(Buffer.from(link.split(".")[2], "base64url")).toString();
  return durations ? snapshot.replace(/(?<=wolf-starvation )\d+/, durations.wolfStarvation) : snapshot;
}

async function compare(playground, tab, log) {
  const { ballast, ...texts } = await playground.page.evaluate(() => ({
    ...localStorage,
    ...sessionStorage,
    ballast: "",
  }));
  const { "screamers-playground": shown, ...drawings } = texts;
  const records = Object.values(drawings).map((text) => JSON.parse(text));
  records.sort((one, other) => other.changed - one.changed);
  assert.deepEqual(
    {
      shown: [read(JSON.parse(shown)), await playground.turn()],
      gallery: records.map((record) => [read(record), record.turn]),
    },
    {
      shown: [tab.scene.start.snapshot(), String(tab.scene.turn)],
      gallery: tab.entries.map(({ start }) => [start.snapshot(), String(start.turn)]),
    },
    `after ${log.join(", ")}`,
  );
}

for (const seed of SEEDS) {
  onPage(`the gallery has what the user last saw, from seed ${seed}`, async (playground, page) => {
    // With a drawing that could not be stored, the page asks before a reload.
    page.on("dialog", (dialog) => dialog.accept());
    const [tab, below, log] = [new Tab(), seededRandom(seed), []];
    await ACTIONS.openFile(playground, tab);
    while (log.length < ACTIONS_PER_SEED) {
      log.push(CHOICES[below(CHOICES.length)]);
      await ACTIONS[log.at(-1)](playground, tab, below);
      await compare(playground, tab, log);
    }
    assert.equal((await playground.drawingNames()).length, tab.gallery.size);
    for (const [index, { start }] of tab.entries.entries()) {
      await inGallery(playground, `#drawings .thumbnail >> nth=${index}`);
      assert.equal(await playground.save("snapshot"), start.snapshot());
    }
  });
}
