import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open, visit } from "./site.js";

test("on a phone, only listings and figures scroll sideways, and they can be read", async () => {
  const page = await open("print.html", PHONE);
  const faults = await page.evaluate(async () => {
    for (const answer of document.querySelectorAll("details")) answer.open = true;
    await document.fonts.ready;
    dispatchEvent(new Event("resize"));
    const failing = (selector, isWrong) =>
      [...document.querySelectorAll(selector)]
        .filter(isWrong)
        .map((e) => e.textContent.slice(0, 60));
    const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);
    return {
      scrolling: failing(
        "html, .content, .table-wrapper",
        (e) => e.scrollWidth > e.clientWidth + 1,
      ),
      smallText: failing("main :is(p, td, code):not(svg *, .panel *)", (e) => sizeOf(e) < 12),
      smallFigures: failing("figure svg", (e) => e.clientWidth / e.viewBox.baseVal.width < 0.85),
    };
  });
  assert.deepEqual(faults, { scrolling: [], smallText: [], smallFigures: [] });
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
