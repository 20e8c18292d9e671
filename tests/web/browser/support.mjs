import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { inRepository, launch, Playground } from "./playground.mjs";

export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const LAST_TURN = "18446744073709551615";

export const read = (path) => readFileSync(inRepository(path), "utf8");

const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), "playground-"));
after(() => {
  rmSync(folder, { recursive: true });
  return browser.close();
});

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

export function rendered(input, ...flags) {
  screamers(input, "render", "-o", join(folder, "picture.png"), ...flags);
  return readFileSync(join(folder, "picture.png"));
}

/** A test in a fresh browser profile. It also fails on any error in the page, and on any use of the network. */
export function onPage(name, body, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    const faults = [];
    context.on("weberror", (fault) => faults.push(String(fault.error())));
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    try {
      const playground = new Playground(await context.newPage());
      await playground.visit();
      await body(playground, playground.page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}
