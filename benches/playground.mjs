// Measures the playground in Chromium: frames a second while a world plays, and how long the controls have to wait.
// Run `.ci/check-web` once, which builds the page and installs the tools, and then `node benches/playground.mjs`.

import { statSync } from "node:fs";
import { launch, PAGE, Playground, TIMEOUT } from "../tests/web/browser/playground.mjs";

const SECONDS = 3;

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
page.setDefaultTimeout(TIMEOUT);
const playground = new Playground(page);
await playground.visit();

/** A timer that asks to run every few milliseconds waits just as a click would. */
await page.evaluate(() => {
  let last = performance.now();
  setInterval(() => {
    window.longestWait = Math.max(window.longestWait ?? 0, performance.now() - last);
    last = performance.now();
  }, 4);
  // Only frames that show a new turn count.
  let turn;
  const count = () => {
    const shown = document.getElementById("turn").value;
    if (shown !== turn) window.framesShown++;
    turn = shown;
    requestAnimationFrame(count);
  };
  count();
});

const session = await browser.newBrowserCDPSession();

/** The CPU seconds that all the browser's processes have used. Unlike the times, it is valid on a busy machine. */
async function cpu() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function measure(name, work, isPlaying = false) {
  const cpuBefore = await cpu();
  const start = await page.evaluate(() => {
    Object.assign(window, { longestWait: 0, framesShown: 0 });
    return performance.now();
  });
  await work();
  const [end, wait, frames] = await page.evaluate(() => [performance.now(), window.longestWait, window.framesShown]);
  const used = 1000 * ((await cpu()) - cpuBefore);
  const seconds = (end - start) / 1000;
  const result = isPlaying ? `${(frames / seconds).toFixed(0)} frames a second` : `${seconds.toFixed(1)} s`;
  const cost = isPlaying ? `${(used / frames).toFixed(0)} ms a frame` : `${(used / 1000).toFixed(1)} s`;
  console.log(`| ${name} | ${result} | ${cost} | ${wait.toFixed(0)} ms |`);
}

async function play(name) {
  await playground.click("#play");
  await measure(name, () => page.waitForTimeout(SECONDS * 1000), true);
  await playground.click("#play");
}

console.log(`The page is ${Math.round(statSync(PAGE).size / 1000)} kB.\n`);
console.log("| Work | Result | CPU | Longest wait of the controls |\n|---|---|---|---|");
await page.selectOption("#speed", "60");
for (const side of [1024, 2048]) {
  await page.fill("#rows", String(side));
  await playground.enter("#columns", side);
  await page.click("#show-random");
  await measure(`Fill ${side}² and find its fate`, async () => {
    await playground.click("#random [type=submit]");
    await playground.fate();
  });
  await page.waitForTimeout(2000);
  await play(`Play ${side}², all in view`);
  if (side === 1024) {
    await playground.press(...Array(7).fill("+"));
    await play(`Play ${side}², zoomed in to the sprites`);
    await playground.press("0");
  }
  await measure(`Take ${side}² to turn 2^64 − 1`, () => playground.enter("#turn", "2^64-1"));
  await measure(`Save a picture of ${side}²`, () => playground.save("picture"));
}

// Tall worlds that stay crowded take the longest.
await page.fill("#rows", "8192");
await playground.enter("#columns", 512);
await page.click("#show-random");
await page.fill("#sheep-share", "99.999");
await playground.enter("#wolves-share", 0);
await measure("Take 8192 by 512, 99.999% sheep, to turn 2^64 − 1", () => playground.enter("#turn", "2^64-1"));
await browser.close();
