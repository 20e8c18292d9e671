import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { PAGE } from "./playground.mjs";
import { LAST_TURN, onPage, read, rendered, screamers, snapshotAfter, WORLD } from "./support.mjs";

test("the page is under 600 kB", () => assert.ok(statSync(PAGE).size < 600_000));

test("Safari is told not to select text under a stroke", () =>
  assert.match(readFileSync(PAGE, "utf8"), /-webkit-user-select/));

onPage("it opens on a world that is playing, and pauses", async (playground, page) => {
  await page.waitForFunction(() => document.getElementById("turn").value >= 2);
  await playground.click("#play");
  const turn = await playground.turn();
  // At this speed, each frame of a playing world has another turn.
  await page.selectOption("#speed", "1000");
  await playground.frame();
  assert.equal(await playground.turn(), turn);
  await playground.click("#play");
  await page.waitForFunction(() => document.getElementById("turn").value >= 500);
});

onPage("Space plays and pauses, except on a button that the keyboard has reached", async (playground, page) => {
  const isPlaying = async () => (await page.getAttribute("#play", "aria-label")) === "Pause";
  for (const use of [
    () => playground.exhibit("The trap"),
    () => playground.click("#zoom-in"),
    () => playground.click("#play"),
    () => playground.enter("#turn", 5),
    () => playground.enter("#rows", 5),
    () => playground.enter("#regrowth", 5),
    () => playground.press("Tab", "Tab", "Tab", "g", "7", "Enter"),
  ]) {
    await use();
    const wasPlaying = await isPlaying();
    await playground.press("Space");
    assert.equal(await isPlaying(), !wasPlaying, String(use));
  }
  await playground.enter("#turn", 20);
  await playground.press("Tab", "Space");
  assert.deepEqual([await playground.turn(), await isPlaying()], ["21", false]);
});

onPage("the fate groups its digits as the census does", async (playground) => {
  await playground.open("S".repeat(1200));
  assert.equal(await playground.text("#sheep-count"), "1,200");
  assert.match(await playground.fate(), /1,200 /);
});

onPage("the gallery's samples give the contest's answers", async (playground) => {
  for (const number of [1, 2, 3, 4, 5, 6]) {
    await playground.exhibit(`Sample ${number}`);
    await playground.click("#asked");
    assert.equal(await playground.save("grid"), read(`examples/grids/sample-${number}.ans`));
  }
});

onPage("the gallery's lessons do what they say", async (playground) => {
  const fateOf = async (title) => {
    await playground.exhibit(title);
    await playground.click("#turn");
    await playground.enter("#turn", 0);
    return JSON.parse(screamers(await playground.save("snapshot"), "fate", "--json"));
  };
  assert.equal((await fateOf("The long hunt")).last_wolf_death, 150);
  assert.equal((await fateOf("The trap")).sheep, 4);
  assert.equal((await fateOf("Twelve laps")).period_laps, 12);
  const famine = await fateOf("Famine");
  assert.ok(famine.sheep > 0 && famine.carcass > famine.sheep / 2);
});

onPage("every turn is the command's, forward and back", async (playground) => {
  await playground.open(WORLD);
  const expect = async (turn) => {
    assert.equal(await playground.turn(), String(turn));
    assert.equal(await playground.save("snapshot"), snapshotAfter(WORLD, turn));
  };
  await playground.click("#forward");
  await expect(1);
  for (const [typed, turn] of [
    ["9,007,199,254,740,993", 2n ** 53n + 1n],
    ["1e18", 10n ** 18n],
    ["1.5e3", 1500],
    ["+0.1E+7", 1e6],
    ["1_0_0", 100],
    ["9.007199254740993e15", 2n ** 53n + 1n],
    ["2^64 - 1", LAST_TURN],
  ]) {
    await playground.enter("#turn", typed);
    await expect(turn);
  }
  await playground.press("Tab", ".");
  await expect(LAST_TURN);
  await playground.click("#back");
  await expect(BigInt(LAST_TURN) - 1n);
  await playground.click("#reset");
  await expect(0);
  for (const typed of ["18446744073709551616", "-1", "1.5", "1,5", "1.25e1", "1e-1", ""]) {
    await playground.enter("#turn", typed);
    assert.match(await playground.text("#message"), /a whole number from 0 to 18,446,744,073,709,551,615, .*1\.5e3/);
    assert.equal(await playground.turn(), "0");
  }
});

onPage("the fate and the census are the command's", async (playground, page) => {
  await playground.open(WORLD);
  assert.equal(await playground.fate(), screamers(WORLD, "fate").trim().replaceAll("\n", "\n\n"));
  const fate = JSON.parse(screamers(WORLD, "fate", "--json"));
  await playground.click("#fate-turns button:text('Last death')");
  assert.equal(await playground.turn(), String(fate.last_death));

  const rows = screamers(WORLD, "stats", "--turns", fate.last_death)
    .trim()
    .split("\n")
    .map((row) => row.split(","));
  for (const name of ["sheep", "wolves", "grass", "carcass"]) {
    const counts = rows.slice(1).map((row) => Number(row[rows[0].indexOf(name)]));
    assert.equal(await playground.text(`#${name}-count`), String(counts.at(-1)));
    const line = await page.getAttribute(`#${name}-chart path:nth-child(2)`, "d");
    const charted = line.split(" ").map((point) => Math.round((1 - point.split(",")[1] / 100) * Math.max(...counts)));
    assert.deepEqual(charted, counts);
  }
});

onPage("the board and the saved picture are those of render", async (playground, page) => {
  const sample = read("examples/grids/sample-1.in");
  await playground.open(sample);
  await playground.click("#asked");
  assert.deepEqual(await playground.save("picture"), rendered(sample));
  const [onBoard, inFile] = await page.evaluate(
    async (png) => {
      const file = new OffscreenCanvas(80, 96);
      file.getContext("2d").drawImage(await createImageBitmap(new Blob([Uint8Array.from(png)])), 0, 0);
      // The page's grid darkens the first row and column of each tile's pixels.
      const isOffGrid = (_, byte) => (byte >> 2) % 16 > 0 && Math.floor((byte >> 2) / 80) % 16 > 0;
      const pixels = (canvas) => [...canvas.getContext("2d").getImageData(0, 0, 80, 96).data.filter(isOffGrid)];
      return [document.getElementById("art"), file].map(pixels);
    },
    [...rendered(sample, "--tile-size", 16)],
  );
  assert.deepEqual(onBoard, inFile);
});

onPage("a picked tile tells its hunger, its timer and what happened", async (playground) => {
  await playground.open(read("examples/grids/sample-2.in"));
  await playground.enter("#turn", 4);
  await playground.stroke("Look", [1, 0]);
  assert.equal(await playground.text("#tile-place"), "row 1, column 0");
  assert.deepEqual((await playground.text("#tile-report")).split(/\n+/).slice(0, 4), [
    "Sheep on soil",
    "Hunger 0 of 5",
    "Grass in 3 turns",
    "A wolf left for the east. A sheep came from the north and ate the grass.",
  ]);
});

onPage("zooming keeps the tile under the pointer, and dragging carries it along", async (playground, page) => {
  await playground.open(WORLD);
  const [x, y] = (await playground.tiles())(5, 7);
  const pickedAt = async (x, y) => {
    await page.mouse.click(x, y);
    await playground.settle();
    return playground.text("#tile-place");
  };
  assert.equal(await pickedAt(x + 30, y), "row 5, column 8");
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -800);
  assert.equal(await pickedAt(x + 30, y), "row 5, column 7");
  await page.mouse.down();
  await page.mouse.move(x + 230, y + 150);
  await page.mouse.up();
  assert.equal(await pickedAt(x + 200, y + 150), "row 5, column 7");
});

onPage("a picked animal tells its end, and a button goes there", async (playground, page) => {
  await playground.open("S..\n..W\n..S\n");
  await playground.stroke("Look", [2, 2]);
  assert.equal(await playground.text("#tile-death"), "This sheep will never die.");
  await playground.stroke("Look", [0, 0]);
  assert.equal(await playground.text("#tile-death p"), "This sheep will be eaten in turn 1, at row 1, column 0.");
  await playground.click("#tile-death button");
  assert.deepEqual([await playground.turn(), await playground.text("#tile-place")], ["1", "row 1, column 0"]);
  assert.equal(await playground.text("#tile-death p"), "This wolf will starve in turn 11, at row 1, column 1.");
  assert.equal(await playground.text("#tile-origin p"), "A sheep was eaten here in turn 1. No death has followed.");
  await playground.stroke("Look", [0, 1]);
  assert.equal(await page.locator("#tile .answer:visible").count(), 0);
});

onPage("a picked carcass tells the first death there, and how many have followed", async (playground) => {
  await playground.open("S.*\n");
  await playground.stroke("Look", [0, 2]);
  assert.equal(await playground.text("#tile-origin"), "This carcass was here from the start.");

  // Each wolf meets its sheep on the same tile, one turn after the other.
  await playground.open("...S\n...S\n...S\nWWW.\n");
  await playground.stroke("Look", [3, 3]);
  for (const [turn, followed] of [
    [2, "1 more death has followed."],
    [9, "2 more deaths have followed."],
  ]) {
    await playground.enter("#turn", turn);
    assert.equal(await playground.text("#tile-origin p"), `A sheep was eaten here in turn 1. ${followed}`);
  }
  await playground.click("#tile-origin button");
  assert.equal(await playground.turn(), "1");
});

onPage("a picked animal's end is not searched for while the world plays", async (playground, page) => {
  // The wolves fill their row and live for 255 turns, so the picked tile has one at each turn.
  await playground.open("WWW\n");
  await playground.enter("#wolf-starvation", 255);
  await playground.stroke("Look", [0, 0]);
  await page.selectOption("#speed", "1");
  await playground.click("#play");
  assert.equal(await playground.text("#tile-death"), "Pause to see how this animal ends.");
  await playground.click("#play");
  assert.match(await playground.text("#tile-death"), /^This wolf will starve in turn 255/);
});

onPage("in a crowded world, a picked sheep's end is found in a worker", async (playground, page) => {
  await playground.open(`${"S".repeat(64)}\n`.repeat(200));
  await playground.hold("animalDeath");
  await playground.stroke("Look", [100, 30]);
  await page.waitForFunction(() => window.heldJobs.length === 1);
  await playground.release();
  await page.waitForSelector("#tile-death[aria-busy=false]:has-text('This sheep will')");
});

onPage("on a large world, a picked animal's end and its carcass are the command's", async (playground, page) => {
  const world = screamers("", "gen", "--rows", 140, "--columns", 140, "--sheep", 0, "--wolves", "100%");
  await playground.open(world);
  await playground.stroke("Look", [70, 135]);
  await page.waitForSelector("#tile-death[aria-busy=false] button");
  const [turn, , row, column] = screamers(world, "deaths", "--of", "70,135").split("\n")[1].split(",");
  const expected = `This wolf will starve in turn ${turn}, at row ${row}, column ${column}.`;
  assert.equal(await playground.text("#tile-death p"), expected);
  await playground.click("#tile-death button");
  await page.waitForSelector("#tile-origin[aria-busy=false] button");
  assert.equal(await playground.text("#tile-origin p"), `A wolf starved here in turn ${turn}. No death has followed.`);
});
