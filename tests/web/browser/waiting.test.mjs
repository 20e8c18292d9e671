// What is asked for during slow work has the outcome that it would have if the work took no time.

import assert from "node:assert/strict";
import { onPage, screamers, snapshotAfter, WORLD } from "./support.mjs";

/** Its fate is found in a worker. */
const LARGE = screamers("", "gen", "--rows", 130, "--columns", 130, "--seed", 1);

async function startJump(playground, turn) {
  await playground.open(WORLD);
  await playground.hold("jump");
  await playground.page.fill("#turn", String(turn));
  await playground.page.click("#go");
}

onPage("two quick presses on a duration's arrow keep the turn", async (playground, page) => {
  await playground.open(WORLD);
  await playground.enter("#turn", 1000);
  await playground.hold("jump");
  await page.press("#regrowth", "ArrowUp");
  await page.press("#regrowth", "ArrowUp");
  await playground.release();
  assert.equal(await playground.save("snapshot"), snapshotAfter(WORLD, 1000, "--regrowth", 5));
});

onPage("reloads while a far turn is being restored keep that turn", async (playground, page) => {
  await startJump(playground, "1e18");
  for (const _ of [1, 2]) {
    await page.reload();
    await page.waitForSelector("#busy");
  }
  await playground.release();
  assert.equal(await playground.text("#census-to"), "…,000,000");
  assert.equal(await playground.save("snapshot"), snapshotAfter(WORLD, 10n ** 18n));
});

onPage("a second click on Go leaves the jump alone", async (playground, page) => {
  await startJump(playground, 5000);
  await page.click("#go");
  await playground.frame();
  assert.equal(await page.evaluate(() => window.heldJobs.length), 1);
  await playground.release();
  assert.equal(await playground.text("#census-to"), "5,000");
});

onPage("Save and Share during a jump give the wanted turn, and the jump goes on", async (playground, page) => {
  await startJump(playground, 5000);
  assert.equal(await playground.save("snapshot"), snapshotAfter(WORLD, 5000));
  await page.click("#show-share");
  await page.waitForSelector("#link");
  assert.match(await page.inputValue("#link"), /#v1\.5000\./);
  await page.keyboard.press("Escape");
  await playground.release();
  assert.equal(await playground.text("#census-to"), "5,000");
});

onPage("neither a step nor another world drops a slow save", async (playground, page) => {
  await playground.open(WORLD);
  await playground.hold("exportFile");
  const file = await playground.save("snapshot", async () => {
    await page.click("#forward");
    await page.click("#clear");
    await playground.release();
  });
  assert.equal(file, snapshotAfter(WORLD, 0));
});

onPage("every step back counts, on a million tiles too", async (playground, page) => {
  await playground.exhibit("A million tiles");
  // Steps that are each within reach leave no checkpoint, as playing does not.
  for (const turn of [0, 128, 256, 384, 512, 612]) await playground.enter("#turn", turn);
  await playground.hold("jump");
  for (let presses = 0; presses < 10; presses++) await page.keyboard.press(",");
  assert.ok(await page.evaluate(() => window.heldJobs.length > 0));
  await playground.release();
  const world = screamers("", "gen", "--rows", 1024, "--columns", 1024, "--seed", 1);
  const [names, counts] = screamers(snapshotAfter(world, 602), "stats", "--turns", 0).split("\n");
  const grass = Number(counts.split(",")[names.split(",").indexOf("grass")]);
  assert.deepEqual(
    [await playground.turn(), await playground.text("#grass-count")],
    ["602", grass.toLocaleString("en")],
  );
});

onPage("a stroke, a resize and a step during a jump wait for its turn, in order", async (playground, page) => {
  const outcomes = [];
  for (const isSlow of [true, false]) {
    await startJump(playground, 5000);
    if (!isSlow) await playground.release();
    await page.check("[name=tool][value=Wolf]");
    await playground.drag([0, 0], [0, 3]);
    await page.fill("#rows", "7");
    await page.keyboard.press("Enter");
    await page.click("#forward");
    await playground.release();
    outcomes.push(await playground.save("snapshot"));
  }
  assert.match(outcomes[0], /rows 7\n.*\nturn 5001\n(.*\n){3}.WWWW/);
  assert.equal(outcomes[0], outcomes[1]);
});

onPage("what is asked for while a file is read is done to that file's world", async (playground, page) => {
  await playground.hold("openFile");
  await page.setInputFiles("#file", { name: "world.in", mimeType: "text/plain", buffer: Buffer.from(WORLD) });
  await page.click("#forward");
  await page.click("#forward");
  await page.press("#regrowth", "ArrowUp");
  assert.equal(await playground.save("snapshot", () => playground.release()), snapshotAfter(WORLD, 2, "--regrowth", 4));
});

onPage("a world that is chosen later wins over a file that is still being read", async (playground, page) => {
  await playground.hold("openFile");
  await page.setInputFiles("#file", { name: "world.in", mimeType: "text/plain", buffer: Buffer.from(WORLD) });
  await playground.exhibit("The trap");
  await playground.release();
  assert.equal(await playground.text("#title"), "The trap");
});

onPage("the controls work during a jump, and cancelling it leaves the world as it was", async (playground, page) => {
  for (const cancel of [() => playground.click("#cancel"), () => playground.press("Escape")]) {
    await startJump(playground, "1e18");
    assert.equal(await page.textContent("#busy-label"), "Going to turn 1,000,000,000,000,000,000…");
    await playground.drag([2, 2]);
    await page.waitForSelector("#tile-report");
    await cancel();
    assert.equal(await playground.turn(), "0");
    assert.equal(await playground.save("snapshot"), snapshotAfter(WORLD, 0));
  }
});

onPage("Cancel drops everything that waits, and the fields show what is in effect", async (playground, page) => {
  await playground.open("...");
  await playground.stroke("Sheep", [0, 0]);
  let downloads = 0;
  page.on("download", () => downloads++);
  await playground.hold("jump");
  await page.fill("#turn", "1e18");
  await page.click("#go");
  await playground.drag([0, 1]);
  for (const control of ["#undo", "#show-save", "#save-grid", "#play"]) await page.click(control);
  await page.press("#regrowth", "ArrowUp");
  await playground.click("#cancel");
  assert.deepEqual([await page.inputValue("#regrowth"), await page.getAttribute("#play", "aria-label")], ["3", "Play"]);
  assert.deepEqual([await playground.save("snapshot"), downloads], [snapshotAfter("S..", 0), 1]);
});

onPage("Esc also drops the rest of a stroke that is still being painted", async (playground, page) => {
  await startJump(playground, 5000);
  await page.check("[name=tool][value=Wolf]");
  const at = await playground.tiles();
  await page.mouse.move(...at(0, 0));
  await page.mouse.down();
  await playground.press("Escape");
  await page.mouse.move(...at(0, 9));
  await page.mouse.up();
  assert.equal(await playground.save("snapshot"), snapshotAfter(WORLD, 0));
});

onPage("Pause behind a waiting stroke pauses", async (playground, page) => {
  await playground.open(WORLD);
  await page.check("[name=tool][value=Wolf]");
  await startJump(playground, 5000);
  await page.click("#play");
  await playground.drag([0, 0]);
  await page.click("#play[aria-label=Pause]");
  await playground.release();
  assert.deepEqual([await page.getAttribute("#play", "aria-label"), await playground.turn()], ["Play", "5000"]);
});

onPage("Play during a jump away from the last turn plays", async (playground, page) => {
  await playground.open(WORLD);
  await playground.enter("#turn", "2^64-1");
  await playground.hold("jump");
  await page.fill("#turn", "5000");
  await page.click("#go");
  await page.click("#play");
  await playground.frame();
  await playground.release();
  assert.equal(await page.getAttribute("#play", "aria-label"), "Pause");
});

onPage("a fill that waits takes the shares that were typed when it was asked for", async (playground, page) => {
  await playground.hold("openFile");
  await page.setInputFiles("#file", { name: "world.in", mimeType: "text/plain", buffer: Buffer.from(WORLD) });
  await page.click("#show-random");
  await page.fill("#sheep-share", "40");
  await page.keyboard.press("Enter");
  await page.fill("#sheep-share", "70");
  await playground.release();
  assert.match(await playground.text("#about"), /^40% sheep/);
});

onPage("a jump shows how far it has come", async (playground, page) => {
  const flags = ["--sheep", "99.9%", "--wolves", 0, "--seed", 1];
  await playground.open(screamers("", "gen", "--rows", 2000, "--columns", 300, ...flags));
  await page.evaluate(() => {
    const progress = document.getElementById("progress");
    window.reports = [];
    const record = () => progress.hidden || window.reports.push([progress.textContent, progress.firstChild.value]);
    new MutationObserver(record).observe(progress, { subtree: true, attributes: true, childList: true });
  });
  await playground.enter("#turn", "1e18");
  const [text, share] = await page.evaluate(() => window.reports.at(-1));
  assert.match(text, /^at turn [1-9][\d,]*$/);
  assert.ok(share > 0 && share <= 1, String(share));
  assert.ok(await page.isHidden("#progress"));
});

onPage("a slow fate shows nothing of the last world's, and Esc stops it", async (playground, page) => {
  await playground.open(WORLD);
  assert.match(await playground.fate(), /The last wolf dies/);
  await playground.hold("fate");
  await playground.open(LARGE);
  assert.doesNotMatch(await page.textContent("#fate"), /wolf|death|for ever/);
  await playground.press("Escape");
  assert.match(await playground.fate(), /^Stopped/);
  await playground.release();
  await page.click("#fate-text button");
  const fate = (await playground.fate()).replace(/(?<=\d),(?=\d)/g, "");
  assert.equal(fate, screamers(LARGE, "fate").trim().replaceAll("\n", "\n\n"));
});
