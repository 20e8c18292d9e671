// Drives WebKitGTK over WebDriver, with the few methods of a Puppeteer page that the tests need.
// It needs a display, such as that of `xvfb-run`. WEBKIT names a driver that is not `WebKitWebDriver` on the PATH.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { onPath, TIMEOUT } from "./playground.mjs";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function poll(check, what) {
  for (const end = Date.now() + TIMEOUT; !(await check()); await sleep(50)) {
    if (Date.now() > end) throw new Error(`timed out waiting for ${what}`);
  }
}

/** Starts the browser and returns its page. Both end with the test whose `context` is given. */
export async function launchWebKit(context) {
  const port = await freePort();
  const driver = spawn(process.env.WEBKIT ?? onPath("WebKitWebDriver"), [`--port=${port}`], { stdio: "ignore" });
  let session = "";
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  context.after(async () => {
    try {
      if (session) await send("", undefined, "DELETE");
    } finally {
      driver.kill();
    }
  });
  await poll(() => send("/status").catch(() => false), "the driver");
  const capabilities = { alwaysMatch: { timeouts: { script: TIMEOUT, pageLoad: TIMEOUT } } };
  session = `/session/${(await send("/session", { capabilities })).sessionId}`;

  const evaluate = (script, ...args) => send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const find = async (value) => Object.values(await send("/element", { using: "css selector", value }))[0];
  // The driver ignores a line feed, and needs WebDriver's own code for the Enter key.
  const type = async (selector, text) =>
    send(`/element/${await find(selector)}/value`, { text: text.replaceAll("\n", "\uE007") });
  return {
    evaluate,
    type,
    upload: type,
    goto: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    click: async (selector) => send(`/element/${await find(selector)}/click`, {}),
    waitForFunction: (script, _, ...args) => poll(() => evaluate(script, ...args), args.join(" ")),
  };
}
