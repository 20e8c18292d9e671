import assert from "node:assert/strict";
import { BARE, onPage, PHONE, screamers, snapshotAfter } from "./support.mjs";

onPage("a stroke paints without gaps and is one step of undo", async (playground) => {
  await playground.open(BARE);
  await playground.stroke("Grass", [0, 0], [0, 3]);
  await playground.stroke("Sheep", [0, 1], [2, 1]);
  await playground.stroke("Wolf", [2, 3]);
  await playground.stroke("Carcass", [1, 3]);
  assert.equal(await playground.save("grid"), "#S##\n.S.*\n.S.W\n");
  await playground.stroke("Erase", [0, 1], [0, 0]);
  await playground.stroke("Erase", [0, 3], [2, 3]);
  assert.equal(await playground.save("grid"), "###.\n.S..\n.S..\n");
  await playground.press(...Array(5).fill("Control+z"));
  assert.equal(await playground.save("grid"), "####\n....\n....\n");
  await playground.click("#redo");
  assert.equal(await playground.save("grid"), "#S##\n.S..\n.S..\n");
});

onPage("an edit in mid-run keeps the rest of the state, and undo brings back the earlier turns", async (playground) => {
  const world = "S...\n....\n..W.\n";
  await playground.open(world);
  await playground.enter("#turn", 2);
  await playground.stroke("Sheep", [0, 3]);
  assert.equal(await playground.save("snapshot"), snapshotAfter(world, 2).replace("\n.... ", "\n...S "));
  await playground.enter("#turn", 1);
  assert.match(await playground.text("#message"), /starts at turn 2/);
  await playground.click("#undo");
  await playground.click("#back");
  assert.equal(await playground.save("snapshot"), snapshotAfter(world, 1));
});

onPage("size, random fill and durations give the command's world", async (playground, page) => {
  await page.fill("#rows", "31");
  await playground.enter("#columns", 70);
  await page.click("#show-random");
  await page.fill("#sheep-share", "20.5");
  await page.fill("#wolves-share", "0.7%");
  await playground.enter("#seed", "18446744073709551557");
  const flags = ["--sheep", "20.5%", "--wolves", "0.7%", "--seed", "18446744073709551557"];
  const world = screamers("", "gen", "--rows", 31, "--columns", 70, ...flags);
  await playground.enter("#turn", 1000);
  await playground.enter("#regrowth", 6);
  await playground.enter("#sheep-starvation", 20);
  await playground.enter("#wolf-starvation", 255);
  const expected = snapshotAfter(world, 1000, "--regrowth", 6, "--sheep-starvation", 20, "--wolf-starvation", 255);
  assert.equal(await playground.save("snapshot"), expected);

  for (const [field, text, cause] of [
    ["#regrowth", 256, /from 1 to 255/],
    ["#columns", 0, /columns must be a whole number from 1 to 8,192/],
    ["#columns", "8192", /too large for this page/],
  ]) {
    await page.fill("#rows", "1000");
    await playground.enter(field, text);
    assert.match(await playground.text("#message"), cause);
  }
  await page.fill("#columns", "70");
  await page.click("#show-random");
  await playground.enter("#wolves-share", 90);
  assert.match(await playground.text("#random #message"), /at most 100%/);
  await playground.press("Escape");
  assert.equal(await playground.save("snapshot"), expected);
});

onPage("a random fill takes a share of grass, and a share that is left out makes room", async (playground, page) => {
  await playground.enter("#regrowth", 6);
  for (const shares of [
    { grass: "62.5" },
    { sheep: "0,5", wolves: "12,25" },
    { sheep: "99", grass: "100" },
    { wolves: "100" },
  ]) {
    await page.click("#show-random");
    for (const kind of ["sheep", "wolves", "grass"]) await page.fill(`#${kind}-share`, shares[kind] ?? "");
    await playground.enter("#seed", 8);
    const flags = Object.entries(shares).flatMap(([kind, share]) => [`--${kind}`, `${share.replace(",", ".")}%`]);
    const world = screamers("", "gen", "--rows", 18, "--columns", 24, "--seed", 8, ...flags);
    assert.equal(await playground.save("snapshot"), snapshotAfter(world, 0, "--regrowth", 6));
  }
  assert.equal(await playground.text("#about"), "0% sheep and 100% wolves, from seed 8.");
});

onPage("a duration that is lowered and restored gives the same world, also after a reload", async (playground) => {
  await playground.open("S...\n....\n..W.\n");
  await playground.enter("#turn", 4);
  await playground.stroke("Sheep", [0, 3]);
  const painted = await playground.save("snapshot");
  for (const [field, turns] of Object.entries({ "#regrowth": 3, "#wolf-starvation": 10 })) {
    await playground.enter(field, 1);
    await playground.reload();
    assert.notEqual(await playground.save("snapshot"), painted);
    await playground.enter(field, turns);
    assert.equal(await playground.save("snapshot"), painted);
  }
});

onPage("an edit at the last turn starts the count again, and says so", async (playground) => {
  await playground.open(BARE);
  await playground.enter("#turn", "2^64-1");
  await playground.stroke("Wolf", [0, 0]);
  assert.match(await playground.text("#message"), /starts again at 0/);
  assert.match(await playground.fate(), /The last wolf dies in turn 10\./);
});

onPage("Fill and Clear take the size that is typed", async (playground, page) => {
  await page.fill("#rows", "2");
  await page.fill("#columns", "3");
  await playground.click("#clear");
  assert.equal(await playground.save("grid"), "...\n...\n");
  await page.fill("#rows", "40");
  await playground.enter("#wolf-starvation", 9);
  await page.click("#show-random");
  await playground.enter("#seed", 5);
  const world = screamers("", "gen", "--rows", 40, "--columns", 3, "--seed", 5);
  assert.equal(await playground.save("grid"), screamers(world, "--turns", 0));
  await page.fill("#rows", "0");
  await playground.click("#clear");
  assert.match(await playground.text("#message"), /rows must be a whole number/);
});

onPage("a lesson keeps its text and its picked tile under other durations", async (playground, page) => {
  await playground.exhibit("The trap");
  const caption = await playground.text("#caption p");
  await playground.stroke("Look", [1, 1]);
  await playground.enter("#regrowth", 4);
  assert.equal(await playground.text("#caption p"), `${caption} Its durations are not the contest’s 3, 5 and 10.`);
  await playground.enter("#regrowth", 3);
  assert.equal(await playground.text("#caption p"), caption);
  assert.ok(await page.isVisible("#tile-report"));
  await playground.exhibit("Famine");
  assert.ok(await page.isHidden("#tile-report"));
});

onPage("the keyboard alone draws and runs a world", async (playground, page) => {
  await playground.open(BARE);
  for (let presses = 0; (await page.evaluate(() => document.activeElement.id)) !== "board"; presses++) {
    assert.ok(presses < 50);
    await playground.press("Tab");
  }
  await playground.press("2", "Enter", "ArrowDown", "ArrowRight", "ArrowRight", "3", "Enter", ".", ".", ",");
  assert.equal(await playground.save("snapshot"), snapshotAfter("....\n..S.\nW...\n", 1));
});

onPage(
  "on a phone a finger paints, and a pinch zooms without painting",
  async (playground, page) => {
    await playground.open(BARE);
    await page.tap("[name=tool][value=Sheep]");
    const at = await playground.tiles();
    const touch = await playground.fingers();
    await touch("touchStart", [0, 0]);
    await touch("touchMove", [0, 2]);
    await touch("touchEnd");
    await touch("touchStart", [1, 0]);
    await touch("touchStart", [1, 0], [1, 3]);
    await touch("touchMove", [1, 0.5], [1, 2.5]);
    await touch("touchEnd");
    await playground.settle();
    assert.ok((await playground.tiles())(0, 0)[0] > at(0, 0)[0] + 20);
    assert.equal(await playground.save("grid"), "SSS.\n....\n....\n");
  },
  PHONE,
);
