import assert from "node:assert/strict";
import { onPage, PHONE, read } from "./support.mjs";

async function assertInSight(page, selector) {
  const [box, { width, height }] = [await page.locator(selector).boundingBox(), page.viewportSize()];
  const isInSight = box.x > -1 && box.y > -1 && box.x + box.width < width + 1 && box.y + box.height < height + 1;
  assert.ok(isInSight, `${selector} at ${width} by ${height}: ${JSON.stringify(box)}`);
}

for (const hasTouch of [false, true]) {
  onPage(
    `the header fits at every width, ${hasTouch ? "with" : "without"} touch`,
    async (_, page) => {
      for (const width of [320, 359, 360, 639, 640, 700, 899, 900, 1179, 1180]) {
        await page.setViewportSize({ width, height: 700 });
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      }
    },
    { hasTouch },
  );
}

onPage(
  "on a phone, a button far below the world brings it into sight",
  async (playground, page) => {
    for (const buttons of [
      ["#size button"],
      ["#show-random", "#random [type=submit]"],
      ["#fate-turns :text('Last turn')"],
      ["#clear"],
    ]) {
      await playground.fate();
      await page.fill("#rows", "9");
      for (const button of buttons) await playground.click(button);
      await assertInSight(page, "#board");
    }
  },
  { ...PHONE, viewport: { width: 375, height: 667 } },
);

onPage(
  "on a phone held sideways, the controls stand beside the world",
  async (playground, page) => {
    for (const [width, height] of [
      [568, 320],
      [667, 375],
      [844, 390],
      [932, 430],
    ]) {
      await page.setViewportSize({ width, height });
      await playground.settle();
      for (const part of ["#board", "nav", "#play", "#speed", "#palette", "#undo"]) await assertInSight(page, part);
      const [go, speed] = await Promise.all(["#go", "#speed"].map((part) => page.locator(part).boundingBox()));
      assert.ok(go.x + go.width <= speed.x);
      assert.ok((await page.locator("#art").boundingBox()).height > 0.63 * height);
    }
  },
  PHONE,
);

for (const hasTouch of [false, true]) {
  onPage(
    `the last turn shows all its digits beside a usable slider, ${hasTouch ? "with" : "without"} touch`,
    async (playground, page) => {
      await playground.enter("#turn", "2^64-1");
      const sizes = "320x568 360x740 390x844 568x320 844x390 640x700 700x700 900x700 1024x768 1180x820 1280x800";
      for (const [width, height] of sizes.split(" ").map((size) => size.split("x").map(Number))) {
        await page.setViewportSize({ width, height });
        await playground.frame();
        const hidden = await page.$eval("#turn", (field) => field.scrollWidth - field.clientWidth);
        assert.equal(hidden, 0, `${width} by ${height}`);
        assert.ok((await page.locator("#slider").boundingBox()).width >= 70, `${width} by ${height}`);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
        for (const part of ["#go", "#speed"]) await assertInSight(page, part);
      }
    },
    { hasTouch },
  );
}

onPage("a picked animal's end comes into sight beside the world", async (playground, page) => {
  await playground.open("S..\n..W\n");
  for (const [width, height, tile] of [
    [900, 700, [0, 0]],
    [1024, 768, [1, 2]],
    [1180, 600, [0, 0]],
  ]) {
    await page.setViewportSize({ width, height });
    await playground.stroke("Look", tile);
    for (const part of ["#board", "#tile-death"]) await assertInSight(page, part);
  }
});

onPage(
  "on a phone, the list of drawings is compact, and stays in place after a delete",
  async (playground, page) => {
    const record = JSON.parse(read("tests/data/playground/drawing-version-2.json"));
    const name = (number) => `The drawing with the number ${number} and a name too long for a line`;
    const texts = Array.from({ length: 20 }, (_, at) =>
      JSON.stringify({ ...record, title: name(at), changed: 99 - at }),
    );
    await page.evaluate((texts) => {
      for (const [at, text] of texts.entries()) localStorage[`screamers-playground-drawing-${at}`] = text;
    }, texts);
    await playground.click("#show-gallery");
    await assertInSight(page, "#drawings > div >> nth=6");
    const above = page.locator(`[aria-label="Open ${name(11)}"]`);
    await above.evaluate((button) => button.scrollIntoView({ block: "center" }));
    const before = await above.boundingBox();
    await playground.click(`[aria-label="Delete ${name(12)}"]`);
    assert.deepEqual(await above.boundingBox(), before);
    await assertInSight(page, "#deleted");
    assert.equal(await playground.text("#deleted-name"), `Deleted “${name(12)}”.`);
    assert.equal(await page.$eval("#deleted-name", (text) => text.scrollWidth - text.clientWidth), 0);
  },
  PHONE,
);

onPage("the slider stays under the pointer while the turn loses its digits", async (playground, page) => {
  await page.setViewportSize({ width: 900, height: 700 });
  await playground.enter("#turn", "2^64-1");
  const box = await page.locator("#slider").boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  await playground.settle();
  assert.ok((await playground.turn()).length < 5);
  assert.deepEqual(await page.locator("#slider").boundingBox(), box);
});
