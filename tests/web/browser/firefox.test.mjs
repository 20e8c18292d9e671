// One round in Firefox, over WebDriver BiDi. FIREFOX names a browser that is not `firefox-esr` on the PATH.

import assert from "node:assert/strict";
import { test } from "node:test";
import { screamers } from "./command.mjs";
import { ADDRESS, onPath, requireTool, TIMEOUT } from "./playground.mjs";

/** They keep Firefox from calling home. */
const OFFLINE = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

test("in Firefox a world is opened, painted, run and reloaded", async (context) => {
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr");
  const browser = await requireTool("puppeteer-core").launch({
    browser: "firefox",
    executablePath,
    timeout: TIMEOUT,
    extraPrefsFirefox: OFFLINE,
    defaultViewport: { width: 1280, height: 800 },
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(TIMEOUT);
  const faults = [];
  page.on("pageerror", (fault) => faults.push(String(fault)));
  const shows = (id, text) =>
    page.waitForFunction((id, text) => document.getElementById(id).textContent === text, {}, id, text);

  await page.goto(ADDRESS);
  await page.waitForSelector("#page:not([inert])");
  await page.click("#show-open");
  await page.type("#text", "S..\n...\n.S.");
  await page.click("#open-form [type=submit]");
  await shows("sheep-count", "2");

  await page.click("[name=tool][value=Wolf]");
  await page.click("#art");
  await shows("keeping", "This browser keeps it for you, in the gallery.");

  await page.keyboard.type("g1000\n");
  const [names, counts] = screamers(screamers("S..\n.W.\n.S.", "--turns", 1000, "--save", "-"), "stats", "--turns", 0)
    .split("\n")
    .map((line) => line.split(","));
  const showsOutcome = async () => {
    await shows("census-to", "1,000");
    for (const name of ["sheep", "wolves", "grass", "carcass"])
      await shows(`${name}-count`, counts[names.indexOf(name)]);
  };
  await showsOutcome();

  await page.reload();
  await showsOutcome();
  await shows("title", "Your drawing");
  assert.deepEqual(faults, []);
});
