// Firefox and WebKit, as a system has them. Playwright drives only its own builds of those, so
// this speaks the W3C WebDriver protocol.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { BASE } from "./site.js";

/** This only catches a hang. */
const TIME_LIMIT = 120_000;

export const KEYS = {
  enter: "\uE007",
  escape: "\uE00C",
  pageDown: "\uE00F",
  up: "\uE013",
  right: "\uE014",
};

/** Firefox asks for no updates, sends no reports, and makes no request of its own. */
const prefs = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.update.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
};

/** Any request for another host ends at the tests' own server. */
const { host, hostname } = new URL(BASE);
const proxy = { proxyType: "manual", httpProxy: host, sslProxy: host, noProxy: [hostname] };

export const BROWSERS = {
  Firefox: {
    driver: ["geckodriver"],
    capabilities: { proxy, "moz:firefoxOptions": { args: ["-headless"], prefs } },
  },
  WebKit: {
    driver: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: { proxy },
  },
};

/** Calls `attempt` until it gives something, and gives that. */
async function retry(attempt, what) {
  for (const end = Date.now() + TIME_LIMIT; Date.now() < end; await sleep(100)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function request(method, url, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

/** Starts one of the `BROWSERS`, which ends when the test does. */
export async function launch(test, { driver: [program, ...options], capabilities }) {
  const port = await freePort();
  const root = `http://127.0.0.1:${port}`;
  // In a process group of its own, the driver can be stopped together with all that it starts.
  const driver = spawn(program, [...options, `--port=${port}`], {
    stdio: "ignore",
    detached: true,
  });
  await once(driver, "spawn");
  let session;
  const send = (method, path, body) =>
    request(method, `${root}/session/${session.sessionId}${path}`, body);
  test.after(async () => {
    try {
      if (session) await send("DELETE", "");
    } finally {
      process.kill(-driver.pid);
    }
  });

  await retry(() => request("GET", `${root}/status`).catch(() => false), program);
  session = await request("POST", `${root}/session`, {
    capabilities: { alwaysMatch: capabilities },
  });
  test.diagnostic(`${session.capabilities.browserName} ${session.capabilities.browserVersion}`);
  await send("POST", "/window/rect", { width: 1280, height: 900 });

  /** Runs a function in the page. */
  const evaluate = (script, ...args) =>
    send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });

  /** Waits for an element that is shown, and whose label or text holds this. */
  const find = (selector, text = "") => {
    const search = (selector, text) =>
      [...document.querySelectorAll(selector)].find(
        (part) =>
          part.clientHeight + part.offsetHeight > 0 &&
          `${part.ariaLabel} ${part.textContent}`.includes(text),
      );
    return retry(() => evaluate(search, selector, text), `${selector} with "${text}"`);
  };

  return {
    evaluate,
    find,
    open: (file) => send("POST", "/url", { url: BASE + file }),
    back: () => send("POST", "/back", {}),
    async click(selector) {
      const [id] = Object.values(await find(selector));
      await send("POST", `/element/${id}/click`, {});
    },
    /** Presses keys, wherever the focus is. */
    async press(keys) {
      const actions = [...keys].flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
      await send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
  };
}
