import assert from "node:assert/strict";
import { LINK, onPage, read, run, SNAPSHOT, screamers, snapshotAfter } from "./support.mjs";

const SAMPLE = read("examples/grids/sample-1.in");

const transfer = (page, type, { text, file, picture }) =>
  page.evaluate(
    ([type, text, file, picture]) => {
      const data = new DataTransfer();
      if (file) data.items.add(new File([file], "dropped.in"));
      if (picture) data.items.add(new File(["\x89PNG"], "image.png", { type: "image/png" }));
      if (text) data.setData("text/plain", text);
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
    },
    [type, text, file, picture],
  );

onPage("what the command reads is opened, with its notes", async (playground) => {
  const untidy = Buffer.from(`\ufeffMy grid\r\n${SAMPLE.toLowerCase().replaceAll("\n", "\r\n")}`, "utf16le");
  for (const content of [untidy, "s,#\n*,w\n", read("tests/data/snapshots/version-1-long-durations.snap")]) {
    await playground.open(content, "<stdin>");
    const notes = run(content, "--turns", 0).stderr.replaceAll("note: ", "");
    const shown = (await playground.page.isVisible("#message")) ? await playground.text("#message") : "";
    // Only the command has flags to recommend.
    assert.equal(shown.replaceAll("\n\n", "\n"), notes.replace(/: `--.*/g, "").trim());
    assert.equal(await playground.save("snapshot"), snapshotAfter(content, 0));
  }
});

onPage("a world can be pasted, dropped or typed", async (playground, page) => {
  for (const [type, data, grid] of [
    ["paste", { text: "S.\n.W" }, "S.\n.W\n"],
    ["drop", { file: "1 1 2\nWS" }, "WS\n"],
    // A spreadsheet adds a picture of its cells, and a file manager adds the file's name.
    ["paste", { text: "S\t.\nW\tW", picture: true }, "S.\nWW\n"],
    ["paste", { text: "dropped.in", file: "1 1 2\nSW" }, "SW\n"],
    ["paste", { text: `https://example.org/p.html#${LINK}` }, screamers(SNAPSHOT, "--turns", 7)],
  ]) {
    await transfer(page, type, data);
    await playground.settle();
    assert.equal(await playground.save("grid"), grid);
  }
  await page.click("#show-open");
  await page.fill("#text", "SS.");
  await playground.click("#open-form [type=submit]");
  assert.equal(await playground.save("grid"), "SS.\n");
});

onPage("bad input gets the command's message and place, and changes nothing", async (playground) => {
  await playground.open(SAMPLE);
  await playground.enter("#turn", 3);
  const cut = SNAPSHOT.slice(0, -20);
  for (const content of ["", "1023\nS..\n..W\n", "1 2 3\nS..\n.\n", cut, Buffer.of(0xff, 0, 1), "1 2 3\nS..\n.X.\n"]) {
    await playground.open(content, "<stdin>");
    const [expected] = run(content, "--turns", 0).stderr.split("\n");
    assert.equal(await playground.text("#message p"), expected.replace("error:", "Not opened:"));
  }
  assert.equal(await playground.text("#message pre"), ".X.\n ^");
  await playground.open(".".repeat(8193));
  assert.match(await playground.text("#message"), /is too large for this page.*8192 tiles a side/);
  assert.equal(await playground.save("snapshot"), snapshotAfter(SAMPLE, 3));
});

onPage("a header that is too large for the page is refused before its rows", async (playground) => {
  await playground.open(`1 1048576 1024\n${`${".".repeat(1024)}\n`.repeat(3)}X`);
  assert.match(await playground.text("#message"), /world.in is too large for this page, line 1, /);
});

onPage("a pasted link opens as mail and chat programs leave it", async (playground, page) => {
  const link = `https://example.org/p.html#${LINK}`;
  for (const text of [
    `<${link}>`,
    `Look at this, it never ends: ${link} What do you think?`,
    link.replace(/.{60}/g, "$&\r\n> "),
    `[a world](${link}).`,
    `${link}\nCheers,\nS.`,
  ]) {
    await playground.open("S");
    await transfer(page, "paste", { text });
    await playground.settle();
    assert.equal(await playground.save("snapshot"), snapshotAfter(SNAPSHOT, 7), text);
  }
  for (const text of [`See <${link.slice(0, -9)}>`, "https://example.org/p.html", link.replace("Ny", "Ny,")]) {
    await transfer(page, "paste", { text });
    await playground.settle();
    assert.match(await playground.text("#message"), /the link is damaged or cut short/);
  }
});

onPage("markup in a name, a title or an error stays text", async (playground, page) => {
  const markup = "<img src=x onerror=alert()>";
  await playground.open(`${markup}\n${SAMPLE}`, markup);
  assert.ok((await playground.text("#message")).includes(`\`${markup}\``));
  await playground.reload();
  assert.equal(await playground.text("#title"), markup);
  await playground.open(`1 2 2\nS.\n${markup}\n`);
  assert.ok((await playground.text("#message pre")).startsWith(markup));
  assert.equal(await page.locator("img").count(), 0);
});
