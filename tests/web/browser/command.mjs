// The command, whose output the page must match. SCREAMERS names it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { inRepository } from "./playground.mjs";

export function run(input, ...args) {
  const command = process.env.SCREAMERS ?? inRepository("target/debug/screamers");
  const { error, ...result } = spawnSync(command, args.map(String), { input, encoding: "utf8", maxBuffer: 1e8 });
  assert.ifError(error);
  return result;
}

/** What the command prints. */
export function screamers(input, ...args) {
  const { status, stdout, stderr } = run(input, ...args);
  assert.equal(status, 0, stderr);
  return stdout;
}

export const snapshotAfter = (input, turns, ...flags) => screamers(input, "--turns", turns, "--save", "-", ...flags);
