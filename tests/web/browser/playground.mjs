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

  /** The middle of each tile of a world that is wholly in view, found from where the board has pixels. */
  async tiles() {
    const { x, y, side } = await this.page.evaluate(() => {
      const board = document.getElementById("board");
      const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
      const across = (index) => data[4 * ((board.height >> 1) * board.width + index) + 3] > 0;
      const down = (index) => data[4 * (index * board.width + (board.width >> 1)) + 3] > 0;
      const left = Array.from({ length: board.width }, (_, index) => across(index)).indexOf(true) / devicePixelRatio;
      const top = Array.from({ length: board.height }, (_, index) => down(index)).indexOf(true) / devicePixelRatio;
      const box = board.getBoundingClientRect();
      return {
        x: box.x + left,
        y: box.y + top,
        side: (box.width - 2 * left) / document.getElementById("columns").value,
      };
    });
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
