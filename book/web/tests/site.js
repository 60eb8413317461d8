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

export const ROOT = path.resolve(import.meta.dirname, "../../..");
const SITE = path.join(ROOT, "target/book");

const PAGES = readdirSync(SITE).filter((file) => file.endsWith(".html"));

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
    (bytes) =>
      response.writeHead(200, { "content-type": type, "cache-control": "max-age=600" }).end(bytes),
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
  // No other host can be reached.
  args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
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
export async function open(file, { base = BASE, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  // This only catches a hang. A busy machine can take long over the page that holds the whole book.
  context.setDefaultTimeout(120_000);
  const isOwn = (href) => [base, ON_DISK, "blob:", "data:"].some((start) => href.startsWith(start));
  context.on("request", (request) => {
    if (!isOwn(request.url())) errors.push(`${file} asked for ${request.url()}`);
  });
  const page = await context.newPage();
  page.downloads = [];
  context.on("request", (request) => page.downloads.push(request.url().replace(BASE, "")));
  context.on("weberror", (error) => errors.push(`${error.page()?.url()}: ${error.error()}`));
  context.on("console", (line) => {
    // From the disk, a browser refuses the panels' scripts. And a room may refuse a call.
    const about = `${line.location().url} ${line.text()}`;
    const isExpected = about.includes(`${ON_DISK}play/`) || about.startsWith(`${base}api/`);
    if (line.type() === "error" && !isExpected) errors.push(`${file}: ${line.text()}`);
  });
  await page.goto(new URL(file, base).href);
  return page;
}

/** Goes to another page of the book in the same tab. */
export function visit(page, file) {
  return page.goto(new URL(file, page.url()).href);
}

/** What the margins leave of a sheet of A4, in pixels. */
const SHEET = { width: 680, height: 1000 };

/** Lays the page out as the browser does before it prints. */
export async function onPaper(page) {
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.setViewportSize(SHEET);
  await page.emulateMedia({ media: "print" });
  return page.locator("body").innerText();
}

/** Ends a print, and lays the page out for the screen again. */
export async function offPaper(page) {
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await page.emulateMedia({ media: "screen" });
}

/** Stores something while the page lies in the back-forward cache, which Playwright turns off. */
export function storeWhileAway(page, key, value) {
  const awayAndBack = ([key, value]) => {
    dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
    localStorage.setItem(key, value);
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  };
  return page.evaluate(awayAndBack, [key, value]);
}

/** Opens the slides at the first part of the page that matches. */
export async function openAt(file, selector, options) {
  const page = await open(file, options);
  await page
    .locator(selector)
    .first()
    .evaluate((part) => scrollBy(0, part.getBoundingClientRect().top - 20));
  await page.keyboard.press("p");
  return page;
}

/** Notes each line that is painted on a canvas, with its place and its size in the page. */
export function watchCanvas(page) {
  return page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    window.painted = [];
    prototype.fillText = function (text, x, y) {
      const zoom = this.getTransform().a / devicePixelRatio;
      const size = zoom * Number(/([\d.]+)px/.exec(this.font)[1]);
      window.painted.push({ text, size, x: x * zoom, y: y * zoom });
      fillText.call(this, text, x, y);
    };
  });
}

/** Loads the page again, in a browser that refuses its storage. */
export async function refuseStorage(page) {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await page.reload();
}

export async function sizeOf(file) {
  return (await readFile(path.join(SITE, file))).length;
}

/** Starts an example's panel by keyboard, waits until it shows something, and returns it. */
export async function play(page, example, seed = 7) {
  // To find it by its role would take far longer in a large page.
  const panel = page.locator(`[role=group][aria-label="examples/${example}.rs"]`);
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
