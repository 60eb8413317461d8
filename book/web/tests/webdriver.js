// Firefox and WebKit, as a system has them. Playwright drives only its own builds of those, so
// Selenium drives these. It is handed a running driver, so it looks for none and downloads nothing.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Capabilities, Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { BASE } from "./site.js";

/** This only catches a hang. */
const TIME_LIMIT = 120_000;

export const KEYS = {
  enter: Key.ENTER,
  escape: Key.ESCAPE,
  pageDown: Key.PAGE_DOWN,
  up: Key.ARROW_UP,
  right: Key.ARROW_RIGHT,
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

/** Starts one of the `BROWSERS`, which ends when the test does. */
export async function launch(test, { driver: [program, ...options], capabilities }) {
  const port = await findFreePort(hostname);
  const address = `http://${hostname}:${port}`;
  // Selenium would stop only the driver. A process group is stopped with all that it has started.
  const server = spawn(program, [...options, `--port=${port}`], {
    stdio: "ignore",
    detached: true,
  });
  await once(server, "spawn");
  const executor = new Executor(
    waitForServer(address, TIME_LIMIT).then(() => new HttpClient(address)),
  );
  const driver = WebDriver.createSession(executor, new Capabilities(capabilities));
  test.after(() => driver.quit().finally(() => process.kill(-server.pid)));
  await driver.manage().window().setRect({ width: 1280, height: 900 });

  /** Waits for an element that is shown, and whose label or text holds this. */
  const find = (selector, text = "") => {
    const search = (selector, text) =>
      [...document.querySelectorAll(selector)].find(
        (part) =>
          part.clientHeight + part.offsetHeight > 0 &&
          `${part.ariaLabel} ${part.textContent}`.includes(text),
      );
    const attempt = () => driver.executeScript(search, selector, text);
    return driver.wait(attempt, TIME_LIMIT, `${selector} with "${text}"`, 50);
  };

  return {
    find,
    evaluate: (script, ...args) => driver.executeScript(script, ...args),
    open: (file) => driver.get(new URL(file, BASE).href),
    back: () => driver.navigate().back(),
    click: async (selector) => (await find(selector)).click(),
    /** Presses keys, wherever the focus is. */
    press: (keys) => driver.actions({ async: true }).sendKeys(keys).perform(),
  };
}
