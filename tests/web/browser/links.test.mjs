import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { ADDRESS, PAGE } from "./playground.mjs";
import { LAST_TURN, LINK, onPage, SNAPSHOT, screamers, snapshotAfter } from "./support.mjs";

onPage("a link holds the start, the rules and the turn", async (playground) => {
  const start = snapshotAfter(screamers("", "gen", "--seed", 4), 7, "--regrowth", 2, "--wolf-starvation", 99);
  await playground.open(start);
  await playground.enter("#turn", LAST_TURN);
  const tab = await playground.newTab(ADDRESS + (await playground.link()).match(/#.*/));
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

onPage("a reload of a link keeps the tab's turn and the address", async (playground, page) => {
  await playground.visit(`${ADDRESS}#${LINK}`);
  assert.equal(await playground.save("snapshot"), snapshotAfter(SNAPSHOT, 7));
  await playground.enter("#turn", 90);
  await playground.reload();
  await playground.reload();
  assert.deepEqual([await playground.turn(), page.url()], ["90", `${ADDRESS}#${LINK}`]);
});

onPage("a link from a file holds no path, and tells the receiver what to do", async (playground, page) => {
  await playground.open("S.W");
  const message = await playground.link();
  assert.match(message, /^[^/]*paste this whole message into the Screamers playground: #v1\.0\.[\w-]+$/);
  await playground.click("#clear");
  await page.click("#show-open");
  await page.fill("#text", message);
  await playground.click("#open-form [type=submit]");
  assert.equal(await playground.save("grid"), "S.W\n");
});

onPage("a link from a host is that page's address", async (playground) => {
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(readFileSync(PAGE)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const address = `http://127.0.0.1:${server.address().port}/games/screamers.html`;
    await playground.visit(address);
    await playground.open("S.W");
    const link = await playground.link();
    assert.ok(link.startsWith(`${address}#v1.0.`), link);
    assert.equal(await (await playground.newTab(link)).save("grid"), "S.W\n");
  } finally {
    server.close().closeAllConnections();
  }
});
