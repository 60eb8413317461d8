// The built site in a real browser. Run `cargo book` first.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const ROOT = path.resolve(import.meta.dirname, "../../..");
const SITE = path.join(ROOT, "target/book");

export const PAGES = readdirSync(SITE).filter((file) => file.endsWith(".html"));

/** The pages of the table of contents. */
export const BOOK_PAGES = PAGES.filter((file) => !/^(404|index|print|toc)\./.test(file));

/** The names of the chapters and the challenges. */
export const EXAMPLES = readdirSync(path.join(ROOT, "examples"))
  .map((file) => path.basename(file, ".rs"))
  .filter((name) => /^(chapter|challenge)\d+$/.test(name));

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

// The plainest of hosts: the site is in a subfolder, and WebAssembly gets no type of its own.
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
const server = createServer((request, response) => {
  const file = new URL(request.url, "http://host").pathname.replace("/a/course/", "");
  const type = TYPES[path.extname(file)] ?? "application/octet-stream";
  readFile(path.join(SITE, file)).then(
    (bytes) => response.writeHead(200, { "content-type": type }).end(bytes),
    () => response.writeHead(404).end(),
  );
});
await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
export const BASE = `http://127.0.0.1:${server.address().port}/a/course/`;

/** The same site, for a reader who opens it with no server. */
export const ON_DISK = `${pathToFileURL(SITE)}/`;

const onPath = process.env.PATH.split(path.delimiter).map((folder) =>
  path.join(folder, "chromium"),
);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
});

const errors = [];
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(errors.splice(0), []);
});
after(async () => {
  await browser.close();
  server.close();
});

/** Opens a page. An error in its console, or a request to another host, fails the test. */
export async function open(file, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  // This only catches a hang. A busy machine can take long over the page that holds the whole book.
  context.setDefaultTimeout(120_000);
  await context.route(
    (url) => !url.href.startsWith(BASE) && !url.href.startsWith(ON_DISK),
    (route) => {
      errors.push(`${file} asked for ${route.request().url()}`);
      return route.abort();
    },
  );
  const page = await context.newPage();
  page.downloads = [];
  context.on("request", (request) => page.downloads.push(request.url().replace(BASE, "")));
  page.on("pageerror", (error) => errors.push(`${file}: ${error}`));
  page.on("console", (line) => {
    // From the disk, a browser refuses the panels' scripts.
    const isExpected = `${line.location().url} ${line.text()}`.includes(`${ON_DISK}play/`);
    if (line.type() === "error" && !isExpected) errors.push(`${file}: ${line.text()}`);
  });
  await page.goto(new URL(file, BASE).href);
  return page;
}

/** Goes to another page of the book in the same tab. */
export function visit(page, file) {
  return page.goto(new URL(file, page.url()).href);
}

export async function sizeOf(file) {
  return (await readFile(path.join(SITE, file))).length;
}

/** Starts an example's panel by keyboard, waits until it shows something, and returns it. */
export async function play(page, example, seed = 7) {
  const panel = page.getByRole("group", { name: `examples/${example}.rs` });
  await panel.getByLabel("Seed").fill(String(seed));
  await page.keyboard.press("Enter");
  await started(panel);
  return panel;
}

export async function started(panel) {
  await panel.and(panel.page().locator("[aria-busy=false]")).waitFor();
  await panel.locator(".screen:not(:empty), canvas[aria-label]").waitFor();
}

/** Waits until the words in the canvas hold this text. */
export function shows(page, text) {
  return page.locator(`canvas[aria-label*="${text}"]`).waitFor();
}

/** Does something to a terminal, and waits for the answer. */
export async function act(panel, action) {
  const before = [await panel.elementHandle(), await screen(panel)];
  await action();
  const hasChanged = ([panel, old]) => panel.querySelector(".screen").textContent !== old;
  await panel.page().waitForFunction(hasChanged, before);
}

export async function type(panel, line) {
  await panel.getByLabel("Your line").fill(line);
  await act(panel, () => panel.page().keyboard.press("Enter"));
}

export function screen(panel) {
  return panel.locator(".screen").textContent();
}

/** What an example prints outside the browser, with no display. */
export function native(example, seed, lines) {
  const command = ["run", "--quiet", "--example", example, "--", "--seed", String(seed)];
  const input = lines.map((line) => `${line}\n`).join("");
  const env = { ...process.env, DISPLAY: "", WAYLAND_DISPLAY: "" };
  return execFileSync("cargo", command, { cwd: ROOT, input, env, encoding: "utf8" });
}
