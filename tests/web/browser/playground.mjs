// Drives the built page in Chromium, for the tests and the benchmark.
// PLAYGROUND names the page, SCREAMERS the command, and CHROMIUM a browser that is not `chromium` on the PATH.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const PAGE = resolve(process.env.PLAYGROUND ?? inRepository("target/web/playground.html"));
export const ADDRESS = pathToFileURL(PAGE).href;

export function launch() {
  const { chromium } = createRequire(inRepository("target/web/package.json"))("playwright-core");
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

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
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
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
    await this.page.waitForSelector("#fate[aria-busy=false]");
    return this.text("#fate-text");
  }

  async save(kind) {
    await this.page.click("#show-save");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.click(`#save-${kind}`)]);
    const bytes = readFileSync(await download.path());
    return kind === "picture" ? bytes : bytes.toString();
  }

  async link() {
    await this.click("#show-share");
    const link = await this.page.inputValue("#link");
    await this.press("Escape");
    return link;
  }

  /** Gives the middle of each tile of a world that is wholly in view. */
  async tiles() {
    const { x, y, width } = await this.page.locator("#art").boundingBox();
    const side = width / (await this.page.inputValue("#columns"));
    return (row, column) => [x + (column + 0.5) * side, y + (row + 0.5) * side];
  }

  /** Drags a tool through tiles, each of which is `[row, column]`. */
  async stroke(tool, first, ...others) {
    await this.page.check(`[name=tool][value=${tool}]`);
    const [at, { mouse }] = [await this.tiles(), this.page];
    await mouse.move(...at(...first));
    await mouse.down();
    for (const tile of others) await mouse.move(...at(...tile));
    await mouse.up();
    await mouse.move(0, 0);
    await this.settle();
  }
}
