// A running room, and what a learner does in it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { ROOT, open } from "../site.js";

const folder = mkdtempSync(path.join(tmpdir(), "room-"));
let server;

/** Gives what `--json` prints. */
export async function start(port = new URL(room.url).port) {
  const command = ["--quiet", "room", folder, "--json", `--at=127.0.0.1:${port}`];
  server = spawn("cargo", command, { cwd: ROOT, stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(server.stdout)) return JSON.parse(line);
  throw new Error("the room did not open");
}

export async function kill() {
  server.kill("SIGKILL");
  await once(server, "exit");
}

export const room = await start(0);
after(async () => {
  await kill();
  rmSync(folder, { recursive: true });
});

/** A file of a learner's, as it is on the room's disk. */
export function stored(name, file) {
  return readFileSync(path.join(folder, name, file), "utf8");
}

export function solution(exercise) {
  return readFileSync(path.join(ROOT, `examples/${exercise}.rs`), "utf8");
}

/** Opens a page in a new browser, which says yes to every question. */
export async function browse(file, options) {
  const page = await open(file, {
    base: room.url,
    viewport: { width: 1366, height: 768 },
    ...options,
  });
  page.context().on("dialog", (dialog) => dialog.accept(page.answer));
  return page;
}

/** Fills in the form by keyboard. */
export async function fillIn(page, code, name) {
  await page.getByLabel("The room's code").and(page.locator(":focus")).waitFor();
  await page.keyboard.type(code);
  await page.keyboard.press("Tab");
  await page.keyboard.type(`${name}\n`);
}

export async function join(name, file = "chapter1.html", options = {}) {
  const page = await browse(file, options);
  await fillIn(page, room.code, name);
  await hasPoints(page, 0);
  return page;
}

export function hasPoints(page, points) {
  return page.getByRole("button", { name: ` · ${points} point` }).waitFor();
}

/** Waits for the editor of an exercise, and gives its workbench. */
export async function workbench(page, name = "Lab 1") {
  const bench = page.getByRole("region", { name, exact: true });
  await bench.locator(".code .cm-content").waitFor();
  return bench;
}

/** In a page: gives an editor the focus. The browser's own way puts the cursor back a moment later. */
export async function focus(content) {
  const { EditorView } = await import(`${location.origin}/room/vendor/codemirror.js`);
  EditorView.findFromDOM(content).focus();
}

/** Types at the cursor. */
export async function write(bench, text) {
  await bench.locator(".code .cm-content").evaluate(focus);
  await bench.page().keyboard.insertText(text);
}

export async function replaceAll(bench, text) {
  await bench.locator(".code .cm-content").press("Control+a");
  await write(bench, text);
}

/** Presses a button by keyboard, and gives what is announced when its work is done. */
export async function press(bench, label) {
  await bench.getByRole("button", { name: label, exact: true }).first().press("Enter");
  await bench.and(bench.page().locator(":not(.busy)")).waitFor();
  return bench.locator(".news[role=status]").textContent();
}

/** Waits until a part of the page has this text. */
export function has(parent, selector, text) {
  return parent.locator(selector, { hasText: text }).first().waitFor();
}

export function isSaved(bench) {
  return has(bench, ".saved", /^Saved$/);
}
