import assert from "node:assert/strict";
import { ADDRESS, Playground } from "./playground.mjs";
import { LAST_TURN, onPage, read, screamers, snapshotAfter } from "./support.mjs";

const KEY = "screamers-playground";
const SNAPSHOT = read("tests/data/snapshots/version-1.snap");
const LINK = read("tests/data/playground/link-version-1.txt");

async function newTab(page, address) {
  const tab = new Playground(await page.context().newPage());
  await tab.visit(address);
  return tab;
}

onPage("a link holds the start, the rules and the turn", async (playground, page) => {
  const start = snapshotAfter(screamers("", "gen", "--seed", 4), 7, "--regrowth", 2, "--wolf-starvation", 99);
  await playground.open(start);
  await playground.enter("#turn", LAST_TURN);
  const tab = await newTab(page, await playground.link());
  assert.equal(await tab.save("snapshot"), snapshotAfter(start, BigInt(LAST_TURN) - 7n));
  await tab.click("#reset");
  assert.equal(await tab.save("snapshot"), start);
});

onPage("a world that is too large for a link says so", async (playground, page) => {
  await playground.exhibit("A million tiles");
  await playground.click("#show-share");
  assert.match(await playground.text("#share #message"), /too large for a link.*Save a snapshot/);
  assert.equal(await page.isVisible("#link"), false);
});

onPage("a damaged link says so and changes nothing", async (playground) => {
  await playground.open("S.W");
  for (const [link, cause] of [
    [LINK.slice(0, -3), /damaged/],
    ["v2.x", /newer/],
    ["%E0<b>", /damaged/],
  ]) {
    await playground.visit(`${ADDRESS}#${link}`);
    assert.match(await playground.text("#message"), cause);
  }
  await playground.reload();
  assert.equal(await playground.save("grid"), "S.W\n");
});

onPage("a reload straight after drawing on a linked world loses nothing", async (playground) => {
  await playground.visit(`${ADDRESS}#${LINK}`);
  await playground.stroke("Wolf", [0, 0]);
  await playground.reload();
  assert.equal(await playground.save("grid"), `W${screamers(SNAPSHOT, "--turns", 7).slice(1)}`);
  await playground.enter("#turn", 5000);
  const before = await playground.save("snapshot");
  await playground.reload();
  assert.equal(await playground.save("snapshot"), before);
});

onPage("a drawing outlives its tab, and a link or another tab does not wipe it out", async (playground, page) => {
  await playground.open("...");
  await playground.stroke("Sheep", [0, 1]);
  await playground.reload();
  const other = await newTab(page, `${ADDRESS}#${LINK}`);
  await other.reload();
  await other.click("#show-gallery");
  await other.click("#last-drawing");
  assert.equal(await other.save("grid"), ".S.\n");
  await other.stroke("Wolf", [0, 0]);
  await other.reload();
  await playground.reload();
  assert.equal(await playground.save("grid"), ".S.\n");
  assert.equal(await (await newTab(page)).save("grid"), "WS.\n");
});

onPage("neither a resized lesson nor an undone stroke replaces the last drawing", async (playground, page) => {
  const lastDrawing = async () => (await newTab(page)).save("grid");
  const storedIs = (title) =>
    page.waitForFunction(([key, title]) => sessionStorage[key]?.includes(title), [KEY, title]);
  await playground.open("...");
  await playground.stroke("Sheep", [0, 1]);
  await playground.enter("#columns", 4);
  await playground.exhibit("The trap");
  await playground.enter("#rows", 5);
  await playground.reload();
  assert.equal(await lastDrawing(), ".S..\n");

  await playground.stroke("Wolf", [0, 0]);
  await playground.stroke("Wolf", [0, 1]);
  await storedIs("Your drawing");
  await playground.press("Control+z", "Control+z");
  assert.equal(await lastDrawing(), ".S..\n");
  await playground.press("Control+y", "Control+y");
  await storedIs("Your drawing");
  assert.match(await lastDrawing(), /^WW/);
  await playground.press("Control+z", "Control+z");
  await playground.reload();
  await playground.click("#show-gallery");
  await playground.click("#gallery > header + #last-drawing");
  assert.equal(await playground.save("grid"), ".S..\n");
});

onPage("undo leaves alone a drawing that another tab has made since", async (playground, page) => {
  await playground.open("...");
  await playground.stroke("Sheep", [0, 1]);
  await page.waitForFunction((key) => key in localStorage, KEY);
  const other = await newTab(page);
  await other.stroke("Wolf", [0, 0]);
  await other.reload();
  await playground.click("#undo");
  assert.equal(await (await newTab(page)).save("grid"), "WS.\n");
});

onPage("what version 1 stored is opened, and what cannot be read is left alone", async (_, page) => {
  const store = (text) => page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  await store(read("tests/data/playground/stored-version-1.json"));
  const tab = await newTab(page);
  assert.equal(await tab.save("snapshot"), snapshotAfter(SNAPSHOT, 2));
  assert.match(await tab.text("#asked"), /turn 14/);
  for (const text of ['{"version":2}', "null", "{"]) {
    await store(text);
    const tab = await newTab(page);
    assert.match(await tab.text("#message"), /damaged, or comes from a newer playground/);
    await tab.reload();
    assert.equal(await tab.page.evaluate((key) => localStorage.getItem(key), KEY), text);
  }
});

onPage("a drawing that the browser will not store gets a warning", async (playground, page) => {
  await playground.open("...");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await playground.stroke("Sheep", [0, 1]);
  await page.waitForSelector("#message:has-text('save a snapshot before you leave')");
});
