// Drives the built page in Chromium, for the tests and the benchmark.
// PLAYGROUND names the page, and CHROMIUM a browser that is not `chromium` on the PATH.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const PAGE = resolve(process.env.PLAYGROUND ?? inRepository("target/web/playground.html"));
export const ADDRESS = pathToFileURL(PAGE).href;

/** Milliseconds. It is so long that only a fault reaches it, even on a busy machine. */
export const TIMEOUT = 180_000;

export const requireTool = createRequire(inRepository("target/web/package.json"));
export const onPath = (command) => execFileSync("sh", ["-c", `command -v ${command}`], { encoding: "utf8" }).trim();

const { chromium } = requireTool("playwright-core");

const launchOptions = () => ({
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  timeout: TIMEOUT,
});

export const launch = () => chromium.launch(launchOptions());
export const launchWithProfile = (folder) => chromium.launchPersistentContext(folder, launchOptions());

export class Playground {
  constructor(page) {
    this.page = page;
  }

  async visit(address = ADDRESS) {
    await this.page.goto(address);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.waitForSelector("#page:not([inert])");
    await this.settle();
  }

  /** Waits until no work is going on, and the page shows its outcome. */
  async settle() {
    await this.page.waitForFunction(() => document.getElementById("busy").hidden);
    await this.frame();
  }

  frame() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** Simulates slow work: the named jobs do not reach their workers until `release`, even after a reload. */
  hold(...jobs) {
    return this.page.evaluate((jobs) => {
      window.name = jobs.join();
    }, jobs);
  }

  async release() {
    await this.page.evaluate(() => {
      window.name = "";
      for (const start of window.heldJobs.splice(0)) start();
    });
    await this.settle();
  }

  async newTab(address) {
    const tab = new Playground(await this.page.context().newPage());
    await tab.visit(address);
    return tab;
  }

  async click(selector) {
    await this.page.click(selector);
    await this.settle();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  async enter(selector, text) {
    await this.page.fill(selector, String(text));
    await this.press("Enter");
  }

  async text(selector) {
    return (await this.page.innerText(selector)).trim();
  }

  turn() {
    return this.page.inputValue("#turn");
  }

  async open(content, name = "world.in") {
    await this.page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(content) });
    await this.settle();
  }

  async exhibit(title) {
    await this.page.click("#show-gallery");
    await this.click(`#gallery button:has(strong:text-is("${title}"))`);
  }

  async fate() {
    await this.page.waitForSelector("#fate-text[aria-busy=false]");
    return this.text("#fate-text");
  }

  /** `meanwhile` runs after the click, before the file is awaited. */
  async save(kind, meanwhile = () => {}) {
    await this.page.click("#show-save");
    const click = this.page.click(`#save-${kind}`).then(meanwhile);
    const [download] = await Promise.all([this.page.waitForEvent("download"), click]);
    const bytes = readFileSync(await download.path());
    return kind === "picture" ? bytes : bytes.toString();
  }

  async link() {
    await this.click("#show-share");
    const link = await this.page.inputValue("#link");
    await this.press("Escape");
    return link;
  }

  /** Returns a function that finds the middle of each tile of a world that is wholly in view. */
  async tiles() {
    const { x, y, width } = await this.page.locator("#art").boundingBox();
    const side = width / (await this.page.inputValue("#columns"));
    return (row, column) => [x + (column + 0.5) * side, y + (row + 0.5) * side];
  }

  /** Drags a tool through tiles, each of which is `[row, column]`. */
  async stroke(tool, ...tiles) {
    await this.page.check(`[name=tool][value=${tool}]`);
    await this.drag(...tiles);
    await this.settle();
  }

  async drag(first, ...others) {
    const at = await this.tiles();
    const { mouse } = this.page;
    await mouse.move(...at(...first));
    await mouse.down();
    for (const tile of others) await mouse.move(...at(...tile));
    await mouse.up();
    await mouse.move(0, 0);
  }

  /** Returns a function that puts fingers on tiles, moves them or lifts them. */
  async fingers() {
    const at = await this.tiles();
    const session = await this.page.context().newCDPSession(this.page);
    return (type, ...tiles) => {
      const touchPoints = tiles.map((tile, id) => ({ id, x: at(...tile)[0], y: at(...tile)[1] }));
      return session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
  }

  /** The names in the gallery's list of drawings, from the latest to the earliest. */
  async drawingNames() {
    await this.page.click("#show-gallery");
    const names = await this.page.$$eval("#drawings input", (fields) => fields.map((field) => field.value));
    await this.press("Escape");
    return names;
  }

  /** Takes all the room that is left in `localStorage` or `sessionStorage`, under the key `ballast`. */
  fillStorage(place) {
    return this.page.evaluate((place) => {
      let text = window[place].getItem("ballast") ?? "";
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          window[place].setItem("ballast", text + "x".repeat(size));
          text += "x".repeat(size);
        } catch {}
      }
    }, place);
  }

  async openDrawing(name) {
    await this.page.click("#show-gallery");
    await this.click(`[aria-label="Open ${name}"]`);
  }

  /** Saves each drawing that a new tab finds, and returns the files' texts, sorted. */
  async drawings(kind = "grid") {
    const tab = await this.newTab();
    const grids = [];
    for (const index of (await tab.drawingNames()).keys()) {
      await tab.page.click("#show-gallery");
      await tab.click(`#drawings .thumbnail >> nth=${index}`);
      grids.push(await tab.save(kind));
    }
    await tab.page.close();
    return grids.sort();
  }
}
