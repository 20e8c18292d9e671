// The page's main path in Firefox and in WebKit, the engine of Safari. All other tests use Chromium.
// FIREFOX names a browser that is not `firefox-esr` on the PATH.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { screamers, snapshotAfter } from "./command.mjs";
import { ADDRESS, inRepository, onPath, requireTool, TIMEOUT } from "./playground.mjs";
import { launchWebKit } from "./webkit.mjs";

/** These settings keep Firefox off the network. */
const OFFLINE = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

async function launchFirefox(context) {
  const browser = await requireTool("puppeteer-core").launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
    timeout: TIMEOUT,
    extraPrefsFirefox: OFFLINE,
    defaultViewport: { width: 1280, height: 800 },
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(TIMEOUT);
  return Object.assign(page, { upload: async (selector, path) => (await page.$(selector)).uploadFile(path) });
}

function collectFaults() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
}

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`in ${name}, a world is opened, painted, run, shared and reloaded`, async (context) => {
    const page = await launch(context);
    const shows = (id, text) =>
      page.waitForFunction((id, text) => document.getElementById(id).textContent === text, {}, id, text);
    const showsCensusOf = async (snapshot) => {
      const [names, counts] = screamers(snapshot, "stats", "--turns", 0).split("\n");
      for (const name of ["sheep", "wolves", "grass", "carcass"]) {
        await shows(`${name}-count`, counts.split(",")[names.split(",").indexOf(name)]);
      }
    };
    const ready = async () => {
      await page.waitForFunction(() => !document.getElementById("page").inert, {});
      await page.evaluate(collectFaults);
    };
    const openText = async (text) => {
      await page.click("#show-open");
      await page.evaluate(() => document.getElementById("open-form").reset());
      await page.type("#text", text);
      await page.click("#open-form [type=submit]");
    };

    await page.goto(ADDRESS);
    await ready();
    const sample = inRepository("examples/grids/sample-1.in");
    await page.upload("#file", sample);
    await shows("title", "sample-1.in");
    await showsCensusOf(snapshotAfter(readFileSync(sample), 0));

    await openText("S..\n...\n.S.");
    await shows("title", "Pasted text");
    await shows("sheep-count", "2");
    await page.click("[name=tool][value=Wolf]");
    await page.click("#board");
    await shows("keeping", "This browser keeps it for you, in the gallery.");

    await page.waitForFunction(() => document.getElementById("turn").value === "0", {});
    await page.click("#turn");
    await page.evaluate(() => document.getElementById("turn").select());
    await page.type("#turn", "1000\n");
    const outcome = snapshotAfter("S..\n.W.\n.S.", 1000);
    await shows("census-to", "1,000");
    await showsCensusOf(outcome);

    await page.click("#show-share");
    await page.waitForFunction(() => document.getElementById("link").value !== "", {});
    const message = await page.evaluate(() => document.getElementById("link").value);
    assert.deepEqual(await page.evaluate(() => window.faults), []);

    await page.reload();
    await ready();
    await shows("title", "Your drawing");
    await showsCensusOf(outcome);

    await openText(message);
    await shows("title", "A shared world");
    await showsCensusOf(outcome);
    await page.click("#show-gallery");
    await page.click("#drawings .thumbnail");
    await shows("title", "Your drawing");
    await showsCensusOf(snapshotAfter("S..\n.W.\n.S.", 0));
    assert.deepEqual(await page.evaluate(() => window.faults), []);
  });
}
