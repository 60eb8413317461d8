// The book with a keyboard, a screen reader, a finger or an old browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open, play, started, type, visit } from "./site.js";

test("two presses of Tab lead to the first game", async () => {
  const page = await open("chapter9.html");
  for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
  assert.equal(await page.locator(":focus").innerText(), "Skip to the game");
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  await started(page.locator(".panel").first());
});

test("a screen reader hears what a shot did, and nothing of the board", async () => {
  const panel = await play(await open("chapter14.html"), "chapter14");
  await type(panel, "7 3 deep");
  assert.equal(await panel.getByRole("status").textContent(), "Kill! Player 2, fire where? ");
});

test("on a phone, all that unfolds or steps is large enough to tap", async () => {
  const page = await open("chapter3.html", PHONE);
  await page.getByRole("switch").tap();
  for (const selector of [".fold button", "summary", ".steps .slide-controls button"]) {
    const { height } = await page.locator(`${selector}:visible`).first().boundingBox();
    assert.ok(height >= 44, `${selector}: ${height}px`);
  }
});

test("a browser that is too old is told what the page needs", async () => {
  const page = await open("credits.html");
  assert.equal(await page.getByRole("note").count(), 0);
  await page.addInitScript(() => delete window.OffscreenCanvas);
  await page.reload();
  assert.match(await page.getByRole("note").innerText(), /Safari 16\.4/);
});

test("a table that is too wide for a phone labels its cells, and a figure says to swipe", async () => {
  const page = await open("performance.html", PHONE);
  const before = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => getComputedStyle(element, "::before").content);
  assert.match(await before(".too-wide td:last-child"), /\w.*: /);
  await visit(page, "chapter1.html");
  assert.match(await before(".too-wide + figcaption"), /Swipe/);
});
