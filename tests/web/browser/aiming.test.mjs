// Keys and fingers go where they were aimed.

import assert from "node:assert/strict";
import { BARE, onPage, PHONE, screamers, snapshotAfter } from "./support.mjs";

const fields = (page) => page.$$eval("#world input", (inputs) => inputs.map(({ value }) => value).join(" "));

async function middleOf(page, selector) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function typeInto(page, selector, text) {
  await page.click(selector, { clickCount: 3, position: { x: 12, y: 12 } });
  await page.keyboard.type(text);
}

onPage("once a field's value is applied, undo is the page's", async (playground, page) => {
  await playground.open(BARE);
  await playground.stroke("Sheep", [0, 0]);
  await typeInto(page, "#rows", "5\n");
  await typeInto(page, "#regrowth", "7\n");
  for (const expected of ["5 4 3 5 10", "3 4 3 5 10", "3 4 3 5 10"]) {
    await playground.press("Control+z");
    assert.equal(await fields(page), expected);
  }
  assert.equal(await playground.save("snapshot"), snapshotAfter(BARE, 0));
});

onPage("undo in a field takes back typing that is not applied", async (playground, page) => {
  await playground.open(BARE);
  await playground.stroke("Sheep", [0, 0]);
  await typeInto(page, "#rows", "5");
  await playground.press("Control+z");
  assert.deepEqual([await fields(page), await playground.text("#sheep-count")], ["3 4 3 5 10", "1"]);
});

onPage("a duration that is typed with no Enter holds for the stroke after it", async (playground, page) => {
  await playground.open(BARE);
  await playground.enter("#turn", 1000);
  await page.check("[name=tool][value=Soil]");
  await typeInto(page, "#regrowth", "7");
  await playground.drag([0, 0]);
  await playground.settle();
  assert.match(await playground.save("snapshot"), /turn 1000\nregrowth 7\n(.*\n){2}\.{4} \.### 7000/);
});

onPage("after a refusal, the next number replaces what the field shows", async (playground, page) => {
  await playground.open(snapshotAfter(BARE, 70));
  for (const refused of ["soon", "69"]) {
    await typeInto(page, "#turn", `${refused}\n`);
    await playground.frame();
    await page.keyboard.type("1500\n");
    await playground.settle();
    assert.equal(await playground.turn(), "1500");
  }
  await typeInto(page, "#regrowth", "300\n4\n");
  await typeInto(page, "#rows", "0\n6\n");
  await playground.settle();
  assert.equal(await fields(page), "6 4 4 5 10");
});

onPage("the message for a refused duration outlasts the click that left the field", async (playground, page) => {
  await playground.open(BARE);
  for (const control of ["#forward", "#clear", "#show-gallery"]) {
    await typeInto(page, "#regrowth", "300");
    await playground.click(control);
    assert.ok(await page.isVisible("#message"), control);
    assert.match(await playground.text("#message"), /from 1 to 255/);
  }
  await playground.press("Escape");
  await playground.click("#show-gallery");
  assert.ok(await page.isHidden("#message"));
});

onPage("the step keys work after choosing a speed", async (playground, page) => {
  await playground.open(BARE);
  await page.press("#speed", "ArrowDown");
  await playground.press(".", ".", ",");
  assert.deepEqual([await playground.turn(), await page.inputValue("#speed")], ["1", "6"]);
});

onPage("the shortcuts work under a Russian layout, and follow the letters of a Latin one", async (playground, page) => {
  const session = await page.context().newCDPSession(page);
  const press = async (key, code, modifiers = 0) => {
    for (const type of ["keyDown", "keyUp"])
      await session.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
    await playground.settle();
    return `${await playground.text("#sheep-count")} at ${await playground.turn()}`;
  };
  const control = 2;
  await playground.open(BARE);
  await playground.stroke("Sheep", [0, 0]);
  assert.equal(await press("я", "KeyZ", control), "0 at 0");
  assert.equal(await press("н", "KeyY", control), "1 at 0");
  assert.equal(await press("ю", "Period"), "1 at 1");
  assert.equal(await press(".", "Slash"), "1 at 2");
  assert.equal(await press("б", "Comma"), "1 at 1");
  assert.equal(await press("к", "KeyR"), "1 at 0");
  // A German keyboard has Z where an English one has Y.
  assert.equal(await press("z", "KeyY", control), "0 at 0");
  await press("п", "KeyG");
  assert.equal(await page.evaluate(() => document.activeElement.id), "turn");
});

async function pressTwice(playground, kind, point) {
  const { page } = playground;
  const press = () => (kind === "tap" ? page.touchscreen.tap(...point) : page.mouse.click(...point));
  await press();
  await playground.frame();
  await page.evaluate(() => {
    window.isDoublePress = true;
  });
  await press();
  await playground.settle();
}

for (const [name, options] of Object.entries({ click: {}, tap: PHONE })) {
  onPage(
    `a double ${name} in a dialog does not reach the world behind it`,
    async (playground, page) => {
      await playground.open(`${".".repeat(20)}\n`.repeat(20));
      await page.check("[name=tool][value=Carcass]");
      for (const [dialog, choice] of [
        ["save", "#save-snapshot"],
        ["gallery", "#lessons button:has-text('The long hunt')"],
      ]) {
        await pressTwice(playground, name, await middleOf(page, `#show-${dialog}`));
        const point = await middleOf(page, choice);
        const behind = await page.locator("#board").boundingBox();
        await pressTwice(playground, name, [point[0], Math.min(point[1], behind.y + behind.height - 20)]);
        assert.equal(await page.locator("dialog[open]").count(), 0);
        assert.equal(await playground.text("#title"), dialog === "save" ? "world.in" : "The long hunt");
      }
    },
    options,
  );

  onPage(
    `a double ${name} does not reach what takes a button's place, but counts twice on one that stays`,
    async (playground, page) => {
      await page.setViewportSize(PHONE.viewport);
      for (const tool of ["Sheep", "Wolf"]) {
        await playground.open(BARE);
        await playground.stroke(tool, [0, 0]);
      }
      await pressTwice(playground, name, await middleOf(page, "#forward"));
      assert.equal(await playground.turn(), "2");
      // The long turn moves Go to a line of its own, and the slider takes its place.
      await page.fill("#turn", "1e18");
      await playground.frame();
      await pressTwice(playground, name, await middleOf(page, "#go"));
      assert.equal(await playground.turn(), String(10n ** 18n));
      await page.click("#show-gallery");
      await pressTwice(playground, name, await middleOf(page, "#drawings .delete >> nth=0"));
      assert.equal(await page.locator("#drawings input").count(), 1);
    },
    options,
  );
}

onPage(
  "a pinch with a brush in hand keeps the redo steps, and stores nothing",
  async (playground, page) => {
    await playground.open(BARE);
    await playground.stroke("Sheep", [0, 0]);
    await playground.click("#undo");
    const touch = await playground.fingers();
    await touch("touchStart", [1, 0]);
    await touch("touchMove", [1, 1]);
    await touch("touchStart", [1, 1], [1, 3]);
    await touch("touchEnd");
    await page.tap("#redo");
    assert.equal(await playground.save("grid"), "S...\n....\n....\n");
    assert.deepEqual(await playground.drawingNames(), ["Your drawing"]);
  },
  PHONE,
);

for (const [screen, options] of Object.entries({ desktop: { viewport: { width: 1280, height: 720 } }, phone: PHONE })) {
  onPage(
    `a click on a chart leaves the chart where it is, on a ${screen}`,
    async (playground, page) => {
      // The picked sheep never dies, so its panel is shorter than those of the animals that come after it.
      const flags = ["--sheep", "40%", "--wolves", "20%", "--seed", 37];
      await playground.open(screamers("", "gen", "--rows", 5, "--columns", 5, ...flags));
      await playground.stroke("Look", [2, 2]);
      for (const turn of [240, 480, 612]) await playground.enter("#turn", turn);
      const clickAt = async (share) => {
        const before = await page.locator("#sheep-chart").boundingBox();
        await page.mouse.click(before.x + share * before.width, before.y + 5);
        await playground.settle();
        assert.ok(Math.abs((await page.locator("#sheep-chart").boundingBox()).y - before.y) <= 1);
        return playground.turn();
      };
      await page.locator("#sheep-chart").scrollIntoViewIfNeeded();
      const turn = await clickAt(0.25);
      assert.ok(Math.abs(turn - 432) <= 2, turn);
      assert.deepEqual([await clickAt(0.25), await playground.text("#census-from")], [turn, "turn 372"]);
      await playground.press("r");
      for (const share of [0.03, 0.1, 0.2, 0.3, 0.01]) await clickAt(share);

      // The panel of a wolf on a carcass is long, and scrolls the charts up. At turn 0 it has little to tell.
      await playground.exhibit("The meadow");
      await playground.enter("#turn", 30);
      await playground.stroke("Look", [4, 22]);
      await page.locator("#sheep-chart").scrollIntoViewIfNeeded();
      await clickAt(0.01);
    },
    options,
  );
}
