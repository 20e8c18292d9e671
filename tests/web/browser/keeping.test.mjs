import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ADDRESS, launchWithProfile, Playground } from "./playground.mjs";
import { LINK, onPage, read, SNAPSHOT, screamers, snapshotAfter } from "./support.mjs";

const KEY = "screamers-playground";
const KEPT = "This browser keeps it for you, in the gallery.";
const fixture = (name) => read(`tests/data/playground/${name}`);

const store = (page, place, key, text) =>
  page.evaluate(([place, key, text]) => window[place].setItem(key, text), [place, key, text]);

/** Opens a tab whose own storage starts with `text`, as after an update of the page. */
async function tabWith(playground, text) {
  const seed = ([key, text]) => {
    if (location.protocol === "file:") sessionStorage[key] ??= text;
  };
  await playground.page.context().addInitScript(seed, [KEY, text]);
  return playground.newTab();
}

async function draw(playground, tool, ...columns) {
  await playground.open("...");
  for (const column of columns) await playground.stroke(tool, [0, column]);
}

async function rename(playground, name) {
  await playground.click("#show-gallery");
  await playground.enter("#drawings input >> nth=0", name);
  await playground.press("Escape");
}

onPage("each drawing has its own entry, with a picture", async (playground, page) => {
  await draw(playground, "Sheep", 0, 1);
  await playground.click("#clear");
  await playground.stroke("Wolf", [0, 2]);
  assert.deepEqual([await playground.text("#title"), await playground.text("#keeping")], ["Your drawing (2)", KEPT]);
  await page.click("#show-gallery");
  await page.waitForFunction(() => [...document.querySelectorAll("#drawings canvas")].every(({ width }) => width > 0));
  const pictures = await page.$$eval("#drawings canvas", (canvases) => canvases.map((canvas) => canvas.toDataURL()));
  assert.equal(new Set(pictures).size, 2);
  await page.close();
  assert.deepEqual(await playground.drawings(), ["..W\n", "SS.\n"]);
  assert.equal(await (await playground.newTab()).save("grid"), "..W\n");
});

onPage("a wolf on a link or a lesson is a new drawing, and a resized lesson is none", async (playground) => {
  await draw(playground, "Sheep", 1);
  await playground.visit(`${ADDRESS}#${LINK}`);
  await playground.stroke("Wolf", [0, 0]);
  await playground.exhibit("The trap");
  await playground.stroke("Wolf", [0, 0]);
  await playground.exhibit("Famine");
  await playground.enter("#rows", 5);
  const [first, ...others] = await playground.drawings();
  assert.deepEqual([first, others.map((grid) => grid[0])], [".S.\n", ["W", "W"]]);
});

onPage("undoing a drawing's first stroke takes it out of the gallery, and redo puts it back", async (playground) => {
  await draw(playground, "Sheep", 0, 1);
  await rename(playground, "Dolly");
  await playground.press("Control+z");
  assert.deepEqual(await playground.drawings(), ["S..\n"]);
  await playground.press("Control+z");
  assert.deepEqual([await playground.save("grid"), await playground.drawings()], ["...\n", []]);
  await playground.press("Control+y", "Control+y");
  assert.deepEqual([await playground.drawingNames(), await playground.drawings()], [["Dolly"], ["SS.\n"]]);
});

onPage("a held Ctrl+Z stops at the drawing as it was opened", async (playground) => {
  await draw(playground, "Sheep", 0, 1);
  await playground.exhibit("The trap");
  await playground.openDrawing("Your drawing");
  await playground.stroke("Erase", [0, 0], [0, 2]);
  await playground.press(...Array(5).fill("Control+z"));
  assert.deepEqual([await playground.text("#title"), await playground.drawings()], ["Your drawing", ["SS.\n"]]);
});

onPage("durations that are changed at a later turn go to one new drawing", async (playground, page) => {
  await draw(playground, "Sheep", 0);
  await playground.enter("#turn", 20);
  for (const field of ["#regrowth", "#regrowth", "#wolf-starvation"]) await page.press(field, "ArrowUp");
  const flags = ["--regrowth", 5, "--wolf-starvation", 11];
  assert.equal(await playground.save("snapshot"), snapshotAfter("S..", 20, ...flags));
  assert.deepEqual(await playground.drawings("snapshot"), [snapshotAfter("S..", 0), snapshotAfter("S..", 0, ...flags)]);
});

onPage("a copy has the whole name of its original", async (playground) => {
  await draw(playground, "Sheep", 0);
  await rename(playground, "Plan 2024");
  for (const column of [1, 2]) {
    await playground.click("#forward");
    await playground.stroke("Wolf", [0, column]);
  }
  assert.deepEqual(await playground.drawingNames(), ["Plan 2024 (3)", "Plan 2024 (2)", "Plan 2024"]);
});

onPage("Esc cancels a rename, and a second Esc closes the gallery", async (playground, page) => {
  await draw(playground, "Sheep", 0);
  await page.click("#show-gallery");
  await page.fill("#drawings input", "A mistake");
  await playground.press("Escape");
  assert.ok(await page.isVisible("#gallery"));
  await playground.press("Escape");
  assert.deepEqual([await page.isVisible("#gallery"), await playground.drawingNames()], [false, ["Your drawing"]]);
});

onPage("a smaller size leaves the drawing whole, and a larger one grows it", async (playground) => {
  await draw(playground, "Sheep", 0, 2);
  await playground.enter("#columns", 4);
  await playground.enter("#columns", 2);
  assert.deepEqual(await playground.drawings(), ["S.\n", "S.S.\n"]);
});

onPage("edits that waited for a cancelled jump or a refused file are dropped", async (playground, page) => {
  await draw(playground, "Sheep", 0);
  await playground.hold("jump", "openFile");
  await page.fill("#turn", "1e18");
  await page.click("#go");
  await playground.drag([0, 1]);
  await playground.click("#cancel");
  await page.setInputFiles("#file", { name: "bad.in", mimeType: "text/plain", buffer: Buffer.from("S?") });
  await playground.drag([0, 2]);
  await playground.release();
  assert.deepEqual([await playground.save("grid"), await playground.drawings()], ["S..\n", ["S..\n"]]);
});

test("every drawing is there when the browser is opened again", async (t) => {
  const profile = mkdtempSync(join(tmpdir(), "profile-"));
  t.after(() => rmSync(profile, { recursive: true }));
  for (const [tools, expected] of [
    [
      ["Sheep", "Wolf"],
      ["S..\n", "W..\n"],
    ],
    [["Grass"], ["#..\n", "S..\n", "W..\n"]],
  ]) {
    const browser = await launchWithProfile(profile);
    try {
      const playground = new Playground(await browser.newPage());
      await playground.visit();
      for (const tool of tools) await draw(playground, tool, 0);
      assert.deepEqual(await playground.drawings(), expected);
    } finally {
      await browser.close();
    }
  }
});

onPage("two tabs that draw on one drawing each keep theirs", async (playground) => {
  await draw(playground, "Sheep", 1);
  const other = await playground.newTab();
  await other.stroke("Wolf", [0, 0]);
  assert.deepEqual(await playground.drawings(), [".S.\n", "WS.\n"]);
  assert.deepEqual(await other.drawingNames(), ["Your drawing", "Your drawing (2)"]);
  await playground.stroke("Grass", [0, 2]);
  await other.stroke("Carcass", [0, 2]);
  assert.deepEqual(await playground.drawings(), [".S#\n", "WS*\n"]);
});

onPage("undo or a duration in an older tab leaves a newer drawing alone", async (playground) => {
  await draw(playground, "Sheep", 0, 1);
  const other = await playground.newTab();
  await draw(other, "Wolf", 0);
  await playground.click("#undo");
  await playground.enter("#regrowth", 5);
  assert.deepEqual(await playground.drawings(), ["S..\n", "W..\n"]);
});

onPage("undo in an older tab leaves another tab's version of the same drawing alone", async (playground) => {
  await draw(playground, "Sheep", 0, 1);
  await (await playground.newTab()).stroke("Wolf", [0, 2]);
  await playground.click("#undo");
  assert.deepEqual(await playground.drawings(), ["S..\n", "SSW\n"]);
});

onPage("a tab that only looks at a drawing makes no copy until it edits", async (playground) => {
  await draw(playground, "Sheep", 0);
  const other = await playground.newTab();
  await playground.stroke("Sheep", [0, 1]);
  await other.page.waitForSelector("#keeping:has-text('An edit here makes a copy')");
  await other.reload();
  assert.deepEqual(await playground.drawings(), ["SS.\n"]);
  await other.stroke("Wolf", [0, 2]);
  assert.deepEqual(await playground.drawings(), ["S.W\n", "SS.\n"]);
});

onPage("a large drawing that is left at once is kept", async (playground) => {
  const rows = `${".".repeat(150)}\n`.repeat(150);
  await playground.open(rows);
  await playground.hold("encodeLink");
  await playground.stroke("Wolf", [0, 0]);
  assert.equal(await playground.text("#keeping"), "Storing it…");
  await playground.click("#clear");
  assert.deepEqual(await playground.drawings(), [`W${rows.slice(1)}`]);
});

onPage("a large drawing that is reopened at once has its last stroke", async (playground) => {
  await playground.open(`${".".repeat(150)}\n`.repeat(150));
  await playground.stroke("Wolf", [0, 0]);
  await playground.page.waitForSelector(`#keeping:text("${KEPT}")`);
  await playground.hold("encodeLink");
  await playground.stroke("Wolf", [75, 75]);
  await playground.openDrawing("Your drawing");
  assert.deepEqual([await playground.text("#wolves-count"), await playground.drawingNames()], ["2", ["Your drawing"]]);
});

onPage("a drawing's name can be changed, stays text, and outlasts another tab's edit", async (playground, page) => {
  const name = "<img src=x> & “Dolly”";
  await draw(playground, "Sheep", 0);
  await page.close();
  const [editor, namer] = [await playground.newTab(), await playground.newTab()];
  await namer.click("#show-gallery");
  await namer.enter("#drawings input", name);
  await namer.enter("#drawings input", " ");
  await namer.press("Escape");
  assert.equal(await namer.text("#title"), name);
  await editor.stroke("Wolf", [0, 1]);
  assert.deepEqual([await editor.text("#title"), await editor.drawingNames()], [name, [name]]);
  assert.equal(await editor.page.locator("img").count(), 0);
});

onPage("the user deletes a drawing, and can undo that", async (playground, page) => {
  for (const tool of ["Sheep", "Wolf", "Grass"]) await draw(playground, tool, 0);
  await page.click("#show-gallery");
  await playground.click("#drawings .delete >> nth=0");
  await playground.click("#drawings .delete >> nth=0");
  await playground.press("Escape");
  assert.match(await playground.text("#keeping"), /no longer in the gallery/);
  assert.deepEqual(await playground.drawings(), ["S..\n"]);
  await page.click("#show-gallery");
  await playground.click("#undelete");
  await playground.press("Control+z", "Escape");
  assert.equal(await playground.text("#keeping"), KEPT);
  assert.deepEqual(await playground.drawings(), ["#..\n", "S..\n", "W..\n"]);
});

onPage("a reload does not bring a deleted drawing back into the list", async (playground, page) => {
  await draw(playground, "Sheep", 0);
  await page.click("#show-gallery");
  await playground.click("#drawings .delete");
  await playground.reload();
  assert.deepEqual([await playground.save("grid"), await playground.drawingNames()], ["S..\n", []]);
});

onPage("the drawing of version 1 moves into the list, once and whole", async (playground, page) => {
  await store(page, "localStorage", KEY, fixture("stored-version-1.json"));
  const tab = await playground.newTab();
  assert.equal(await tab.page.evaluate((key) => localStorage.getItem(key), KEY), null);
  await tab.reload();
  assert.equal(await tab.save("snapshot"), snapshotAfter(SNAPSHOT, 2));
  assert.match(await tab.text("#asked"), /turn 14/);
  assert.equal(
    await tab.text("#caption p"),
    `${KEPT} Its durations are not the contest’s 3, 5 and 10. It starts at turn 7.`,
  );
  await draw(tab, "Wolf", 0);
  await tab.openDrawing("Your drawing");
  await tab.click("#reset");
  assert.equal(await tab.save("snapshot"), SNAPSHOT);
  assert.deepEqual(await (await playground.newTab()).drawingNames(), ["Your drawing (2)", "Your drawing"]);
});

for (const isInSlot of [true, false]) {
  onPage(
    `a tab of version 1 keeps its drawing, ${isInSlot ? "with" : "without"} the slot`,
    async (playground, page) => {
      if (isInSlot) await store(page, "localStorage", KEY, fixture("stored-version-1.json"));
      const tab = await tabWith(playground, fixture("stored-version-1.json"));
      assert.equal(await tab.save("snapshot"), snapshotAfter(SNAPSHOT, 2));
      assert.deepEqual([await tab.text("#keeping"), await tab.drawingNames()], [KEPT, ["Your drawing"]]);
    },
  );
}

onPage("a drawing and a tab of version 2 open", async (playground, page) => {
  const record = JSON.parse(fixture("tab-version-2.json"));
  await store(page, "localStorage", record.key, fixture("drawing-version-2.json"));
  const start = SNAPSHOT.replace("sheep-starvation 5", "sheep-starvation 9");
  await playground.openDrawing("Dolly");
  assert.equal(await playground.save("snapshot"), snapshotAfter(start, 2));
  const tab = await tabWith(playground, fixture("tab-version-2.json"));
  assert.equal(await tab.save("snapshot"), snapshotAfter(start, 10n ** 18n - 7n));
  assert.deepEqual([await tab.text("#keeping"), await tab.drawingNames()], [KEPT, ["Dolly"]]);
});

onPage("what cannot be read is named and left alone", async (playground, page) => {
  for (const text of ['{"version":3}', "null", "{", fixture("stored-version-1.json").replace("eNpN", "eNpM")]) {
    await page.evaluate(() => localStorage.clear());
    await store(page, "localStorage", `${KEY}-drawing-x`, text);
    const tab = await playground.newTab();
    assert.match(await tab.text("#message"), /damaged, or comes from a newer playground/);
    await tab.reload();
    assert.equal((await tab.drawingNames()).length, 1);
    assert.deepEqual(await page.evaluate(() => Object.values(localStorage)), [text]);
    await tab.page.close();
  }
});

onPage("when storage is full the caption promises nothing, until there is room", async (playground, page) => {
  await draw(playground, "Sheep", 0, 1);
  await playground.enter("#columns", 30);
  await playground.fillStorage("localStorage");
  await draw(playground, "Wolf", 0);
  assert.match(await playground.text("#message"), /save a snapshot before you close this tab/);
  assert.match(await playground.text("#caption p"), /^It is not kept, as this browser’s storage has no room/);
  await page.click("#show-gallery");
  assert.equal(await page.locator("#drawings small:visible").count(), 1);
  await playground.click("[aria-label='Delete Your drawing']");
  await playground.press("Escape");
  assert.equal(await playground.text("#keeping"), KEPT);
  assert.deepEqual(await playground.drawings(), ["W..\n"]);

  // The wolf has taken the room of the deleted drawing, which must still come back, and survive a reload.
  await page.click("#show-gallery");
  await playground.click("#undelete");
  assert.match(await playground.text("#gallery #message"), /^Not kept/);
  page.on("dialog", (dialog) => dialog.accept());
  await playground.reload();
  await playground.openDrawing("Your drawing");
  assert.match(await playground.text("#keeping"), /^It is not kept/);
  assert.equal(await playground.save("grid"), `SS${".".repeat(28)}\n`);
});

onPage("undo restores a drawing that was painted over even if storage has filled up since", async (playground) => {
  await playground.open(screamers("", "gen", "--rows", 9, "--columns", 9, "--seed", 1));
  await playground.stroke("Carcass", [0, 0]);
  const drawn = await playground.save("grid");
  await playground.click("[name=brush-size][value='27']");
  await playground.stroke("Wolf", [4, 4]);
  await playground.fillStorage("localStorage");
  await playground.click("#undo");
  assert.deepEqual(await playground.drawings(), [drawn]);
});

onPage("a drawing that fits only once in the tab's storage survives a reload", async (playground) => {
  const { page } = playground;
  await playground.open("...");
  // The spare room lets the tab's world grow, but does not hold a second copy of it.
  await store(page, "sessionStorage", "spare", "x".repeat(150));
  for (const place of ["localStorage", "sessionStorage"]) await playground.fillStorage(place);
  await page.evaluate(() => sessionStorage.removeItem("spare"));
  await playground.stroke("Sheep", [0, 0]);
  page.on("dialog", (dialog) => dialog.accept());
  await playground.reload();
  assert.match(await playground.text("#keeping"), /^It is not kept/);
  await playground.click("#clear");
  await playground.openDrawing("Your drawing");
  assert.equal(await playground.save("grid"), "S..\n");
});

onPage("a version that had no room does not overwrite another tab's later edit", async (playground, page) => {
  await draw(playground, "Sheep", 0);
  await playground.fillStorage("localStorage");
  await playground.enter("#columns", 30);
  await playground.click("#clear");
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto("about:blank");
  const other = await playground.newTab();
  await other.page.evaluate(() => localStorage.removeItem("ballast"));
  await other.stroke("Wolf", [0, 1]);
  await playground.visit();
  assert.deepEqual(await playground.drawings(), [`S${".".repeat(29)}\n`, "SW.\n"]);
});

onPage("the drawing of version 1 moves into the list even when storage is full", async (playground, page) => {
  await store(page, "localStorage", KEY, fixture("stored-version-1.json"));
  await playground.fillStorage("localStorage");
  assert.deepEqual(await playground.drawings(), [screamers(SNAPSHOT, "--turns", 2)]);
});

onPage("when storage is off the page says so, and asks before a drawing is lost", async (playground, page) => {
  await page.context().addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const place of ["localStorage", "sessionStorage"]) Object.defineProperty(window, place, { get });
  });
  const tab = await playground.newTab();
  await draw(tab, "Sheep", 0);
  assert.match(await tab.text("#caption p"), /^It is not kept, as this browser’s storage is switched off/);
  await draw(tab, "Wolf", 0);
  await tab.openDrawing("Your drawing");
  assert.equal(await tab.save("grid"), "S..\n");
  const asked = tab.page.waitForEvent("dialog").then((dialog) => dialog.accept());
  await Promise.all([tab.reload(), asked]);
  assert.match(await tab.text("#message"), /Not restored.*switched off/);
});

onPage("a reload brings back a snapshot of 2048 by 2048", async (playground) => {
  await playground.open("S.W", "small.in");
  const large = screamers("", "gen", "--rows", 2048, "--columns", 2048, "--sheep", "1%", "--wolves", 0, "--seed", 1);
  await playground.open(snapshotAfter(large, 7), "large.snap");
  await playground.reload();
  assert.deepEqual([await playground.text("#title"), await playground.turn()], ["large.snap", "7"]);
});

onPage("a world that the tab has no room for is not swapped for an older one in silence", async (playground, page) => {
  await playground.open("S.W", "small.in");
  await playground.fillStorage("sessionStorage");
  await playground.open(screamers("", "gen", "--rows", 200, "--columns", 200, "--seed", 1), "large.in");
  await page.waitForSelector("#keeping:has-text('A reload will not bring it back')");
  await playground.reload();
  assert.match(await playground.text("#message"), /Not restored.*too large for the browser’s storage/);
  assert.notEqual(await playground.text("#title"), "small.in");
});
