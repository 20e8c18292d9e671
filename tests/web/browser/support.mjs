import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { screamers } from "./command.mjs";
import { inRepository, launch, Playground, TIMEOUT } from "./playground.mjs";

export { run, screamers, snapshotAfter } from "./command.mjs";

export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const LAST_TURN = "18446744073709551615";

export const read = (path) => readFileSync(inRepository(path), "utf8");

export const BARE = "....\n....\n....\n";
export const WORLD = screamers("", "gen", "--rows", 19, "--columns", 23, "--sheep", "25%", "--seed", 3);
export const SNAPSHOT = read("tests/data/snapshots/version-1.snap");
export const LINK = read("tests/data/playground/link-version-1.txt");

const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), "playground-"));
after(() => {
  rmSync(folder, { recursive: true });
  return browser.close();
});

export function rendered(input, ...flags) {
  screamers(input, "render", "-o", join(folder, "picture.png"), ...flags);
  return readFileSync(join(folder, "picture.png"));
}

/** Runs in each page, for `Playground.hold`. */
function gateWorkers() {
  const post = Worker.prototype.postMessage;
  window.heldJobs = [];
  Worker.prototype.postMessage = function (message, transfer) {
    const start = () => post.call(this, message, transfer);
    if (window.name.split(",").includes(message.job)) window.heldJobs.push(start);
    else start();
  };
}

/** Runs in each page. It makes two presses a double press only when a test says so, whatever the machine's speed. */
function pacePresses() {
  let time = 0;
  const stamp = (event) => {
    time += window.isDoublePress ? 100 : 1000;
    window.isDoublePress = false;
    Object.defineProperty(event, "timeStamp", { value: time });
  };
  addEventListener("pointerdown", stamp, { capture: true });
}

/** A test in a fresh browser profile. It also fails on any error in the page, and on any use of the network. */
export function onPage(name, body, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    context.setDefaultTimeout(TIMEOUT);
    await context.addInitScript(gateWorkers);
    await context.addInitScript(pacePresses);
    const faults = [];
    context.on("weberror", (fault) => faults.push(String(fault.error())));
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on(
      "request",
      (request) => /^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()),
    );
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
