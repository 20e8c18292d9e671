// Checks the page's own WebAssembly module against the plain model. The native tests cannot stand in for this, because
// the engine uses different vector instructions in WebAssembly.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Brush, initSync, jump, openFile, Run } from "../../../target/web/generated/core.js";
import { EVENTS, Model, seededRandom } from "./model.mjs";
import { inRepository } from "./playground.mjs";

initSync({ module: readFileSync(inRepository("target/web/generated/core_bg.wasm")) });
globalThis.reportProgress = () => {};

/** Heights just below, at and above each number of narrow rows that a vector can hold. */
const HEIGHTS = [1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33];
const CONTEST = [3, 5, 10];
/** Durations whose counters need from one to eight bits. */
const OTHERS = [
  [1, 1, 1],
  [2, 7, 7],
  [4, 8, 15],
  [6, 16, 255],
];

const below = seededRandom(1);

const text = (bytes) => new TextDecoder().decode(bytes);

function play(run, model, turns) {
  for (let played = 0; played < turns; played++) model.tick();
  run.seek(BigInt(model.turn));
  assert.equal(text(run.latestSnapshot(run.turn)), model.snapshot());
}

function checkEvents(run, model, row) {
  for (const [column, { event }] of model.tiles[row].entries()) {
    const report = run.inspect(row, column);
    const told = Object.keys(EVENTS).filter((name) => report.happened.toLowerCase().includes(EVENTS[name]));
    assert.deepEqual(told, event ? [event] : [], `row ${row}, column ${column} of ${run.rows} by ${run.columns}`);
    report.free();
  }
}

function check(rows, columns, durations) {
  const randomRow = () => Array.from({ length: columns }, () => "SSSSW*###......."[below(16)]).join("");
  const grid = Array.from({ length: rows }, randomRow);
  const model = new Model(grid, durations);
  const file = `0 ${rows} ${columns}\n${grid.join("\n")}\n`;
  const run = new Run(openFile("", file).snapshot).withDurations(...durations);
  play(run, model, 1 + below(12));
  for (const row of [0, below(rows), rows - 1]) checkEvents(run, model, row);

  const row = below(rows);
  const column = below(columns);
  const edited = run.painted(Brush.Wolf, [row, column]) ?? run;
  Object.assign(model.tiles[row][column], { animal: "W", hunger: 0 });
  assert.equal(
    edited.painted(Brush.Wolf, [row, column]),
    undefined,
    "an edit that changes nothing gives an equal world",
  );
  play(edited, model, 1 + below(12));

  const start = edited.latestSnapshot(edited.turn);
  play(edited, model, 40);
  assert.equal(text(jump(start, edited.turn)), model.snapshot());
}

test("the page's engine agrees with the plain model at every width from 1 to 65", () => {
  for (let columns = 1; columns <= 65; columns++) {
    for (const [index, rows] of HEIGHTS.entries()) {
      check(rows, columns, CONTEST);
      check(rows, columns, OTHERS[(columns + index) % OTHERS.length]);
    }
  }
});
